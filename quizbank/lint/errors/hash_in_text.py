"""A `#` after a space turns the rest of a text into a comment.

A `#` with a space after it is taken to be a comment on purpose.
"""

BAD = """
questions:
  - id: first-rule
    type: card
    prompt: What does rule #1 say?
    answer: Never lose data
"""
GOOD = """
questions:
  - id: first-rule
    type: card
    prompt: 'What does rule #1 say?'
    answer: Never lose data
"""
FIXED = True
