"""The release, apart from the package's exports so that any layer can read it."""

__version__ = "0.3.0"
