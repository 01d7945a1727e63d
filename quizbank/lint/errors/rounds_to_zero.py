"""An answer is so small that its `decimals` round it to zero.

A student who types 0 would be right. With variables, such a draw is repeated.
"""

BAD = """
questions:
  - id: paper
    type: number
    prompt: How many metres thick is a sheet of paper?
    answer: 0.0001
    decimals: 2
"""
GOOD = """
questions:
  - id: paper
    type: number
    prompt: How many metres thick is a sheet of paper?
    answer: 0.0001
    significant: 1
"""
