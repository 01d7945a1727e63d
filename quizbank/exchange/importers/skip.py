"""How any step of an import gives up on one question."""


class Skip(Exception):
    """One question cannot be imported. The message says why."""
