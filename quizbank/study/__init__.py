"""What the front ends share. Nothing here prints."""
