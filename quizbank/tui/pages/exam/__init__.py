"""The screens of a mock exam."""
