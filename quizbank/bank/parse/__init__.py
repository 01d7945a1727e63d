"""From a file's bytes to its outline and its faults. Nothing here reads the disk. Start at `parse_file`."""
