"""A key is misspelt, or does not belong here.

What it holds would never be shown.
"""

BAD = """
questions:
  - id: capital
    type: card
    promt: Capital of Norway?
    answer: Oslo
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
"""
