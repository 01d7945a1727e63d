"""The file is neither UTF-8 nor UTF-16.

Guessing another encoding could turn letters into other letters without a word.
"""

BAD = """
# Saved as cp1252
questions:
  - id: tromso
    type: card
    prompt: Where is Tromsø?
    answer: In Norway
"""
GOOD = """
# Saved as utf-8
questions:
  - id: tromso
    type: card
    prompt: Where is Tromsø?
    answer: In Norway
"""
