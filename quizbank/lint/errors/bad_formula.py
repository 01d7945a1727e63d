"""A formula is malformed, or has no value.

`^` and `log` are refused because they mean different things in different tools.
"""

BAD = """
questions:
  - id: byte
    type: number
    prompt: How many values fit in a byte?
    answer: 2 ^ 8
"""
GOOD = """
questions:
  - id: byte
    type: number
    prompt: How many values fit in a byte?
    answer: 2 ** 8
"""
