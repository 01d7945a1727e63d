"""The lock file, which records how each question stood, so that changes can be found."""
