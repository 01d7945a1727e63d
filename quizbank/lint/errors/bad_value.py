"""A value is of the wrong kind, or out of range."""

BAD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    tags: europe
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    tags: [europe]
"""
