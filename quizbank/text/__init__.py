"""Markdown, maths, numbers, right-to-left layout and translations."""
