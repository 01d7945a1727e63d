"""Items, grading, events and diagnostics: frozen values and pure functions."""
