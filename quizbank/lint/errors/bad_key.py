"""A language tag, a concept's id or a variable's name is malformed."""

BAD = """
questions:
  - id: capital
    type: card
    prompt: {English: 'Capital of Norway?'}
    answer: Oslo
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: {en: 'Capital of Norway?'}
    answer: Oslo
"""
