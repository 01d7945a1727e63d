"""Failures that reach the user as one message."""


class QuizbankError(Exception):
    """The command could not run."""

    exit_code = 2


class RefusedInput(QuizbankError):
    """The command ran, and found its input at fault."""

    exit_code = 1


def cause_of(error: Exception) -> str:
    """The reason alone, without an errno or a path."""
    return getattr(error, "strerror", None) or str(error)
