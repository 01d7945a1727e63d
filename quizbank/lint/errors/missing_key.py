"""A key that is required is missing."""

BAD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
"""
