"""What an author does to a bank, other than linting it."""
