"""A module per error, named as the error is, which only explains it: bank/ finds the errors.

Its docstring and its examples are those of a module in `rules`.
"""
