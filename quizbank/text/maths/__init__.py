"""LaTeX formulas as Unicode that means the same. Start at `reader.py`."""
