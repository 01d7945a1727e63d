"""A comma inside `{...}` or `[...]` cuts a text or a number in two.

`{en: Yes, always}` has two keys, and `[0,5]` has two entries.
"""

BAD = """
questions:
  - id: ice
    type: card
    prompt: Does ice float?
    answer: {en: Yes, always}
"""
GOOD = """
questions:
  - id: ice
    type: card
    prompt: Does ice float?
    answer: {en: 'Yes, always'}
"""
