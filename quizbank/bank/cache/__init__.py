"""Keeping what was parsed, so that a bank opens without parsing it again."""
