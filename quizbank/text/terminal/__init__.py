"""Laying text out in character cells: wrapping, charts, and right-to-left scripts."""
