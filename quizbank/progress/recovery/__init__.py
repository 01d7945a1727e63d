"""Backups, and every way of getting progress back."""
