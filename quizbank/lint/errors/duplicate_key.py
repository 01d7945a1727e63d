"""A map has the same key twice.

YAML tools keep the last and drop the first. Often the dash that starts a new entry is missing.
"""

BAD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    answer: Christiania
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
"""
