"""One module per command, imported on use."""
