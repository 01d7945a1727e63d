"""Writing a bank as an Anki package. Start at `package`."""
