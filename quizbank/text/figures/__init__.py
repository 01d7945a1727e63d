"""Plots. `geometry` is what a drawn figure holds, and `cells`, `svg` and `words` each show it."""
