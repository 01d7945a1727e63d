"""Picture and sound files: decoding them, and handing them to other programs. No message names a file."""
