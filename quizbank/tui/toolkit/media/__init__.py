"""The pictures and sounds that a page holds."""
