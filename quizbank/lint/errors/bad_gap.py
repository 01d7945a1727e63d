"""A gap is missing, open or empty, or its number differs between languages.

The number pairs a gap across languages and carries its progress.
"""

BAD = """
questions:
  - id: capital
    type: cloze
    prompt: The capital of Norway is {{c1::Oslo.
"""
GOOD = """
questions:
  - id: capital
    type: cloze
    prompt: The capital of Norway is {{c1::Oslo}}.
"""
