"""One question on the screen, for every page that shows one."""
