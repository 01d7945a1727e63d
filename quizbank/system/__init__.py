"""Folders, files and the errors that users see."""
