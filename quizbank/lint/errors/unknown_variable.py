"""A formula or a `{{name}}` uses a variable that is not declared above it."""

BAD = """
questions:
  - id: double
    type: number
    vars: {n: {min: 1, max: 9}}
    prompt: What is twice {{n}}?
    answer: 2 * m
"""
GOOD = """
questions:
  - id: double
    type: number
    vars: {n: {min: 1, max: 9}}
    prompt: What is twice {{n}}?
    answer: 2 * n
"""
