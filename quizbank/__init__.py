"""A quiz and spaced-repetition engine for multilingual YAML question banks."""

__version__ = "0.3.0"
