"""A percentage has a tolerance in percent.

That could mean points, or a share of the answer. Give it in points.
"""

BAD = """
questions:
  - id: oxygen
    type: number
    prompt: How much of air is oxygen?
    answer: 21
    unit: '%'
    tolerance: 1%
"""
GOOD = """
questions:
  - id: oxygen
    type: number
    prompt: How much of air is oxygen?
    answer: 21
    unit: '%'
    tolerance: 1
"""
