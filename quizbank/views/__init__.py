"""The engine's results as terminal blocks, shared by the app, plain mode and the commands."""
