"""A variable's range is empty, its name is a word that formulas reserve, or it rounds what is no number."""

BAD = """
questions:
  - id: double
    type: number
    vars: {n: {min: 9, max: 1}}
    prompt: What is twice {{n}}?
    answer: 2 * n
"""
GOOD = """
questions:
  - id: double
    type: number
    vars: {n: {min: 1, max: 9}}
    prompt: What is twice {{n}}?
    answer: 2 * n
"""
