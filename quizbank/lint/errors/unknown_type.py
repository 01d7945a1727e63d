"""`type` is not one of the question types."""

BAD = """
questions:
  - id: capital
    type: flashcard
    prompt: Capital of Norway?
    answer: Oslo
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
"""
