"""None of 1,000 draws meets `require`."""

BAD = """
questions:
  - id: double
    type: number
    vars: {n: {min: 1, max: 9}}
    require: n > 10
    prompt: What is twice {{n}}?
    answer: 2 * n
"""
GOOD = """
questions:
  - id: double
    type: number
    vars: {n: {min: 1, max: 9}}
    require: n > 2
    prompt: What is twice {{n}}?
    answer: 2 * n
"""
