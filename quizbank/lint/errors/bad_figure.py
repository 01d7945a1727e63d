"""A figure is unknown, or cannot be drawn.

Its formulas must be valid, its ranges must not be empty, and its points and bars must lie inside them. It may
have 12 layers, 500 points and 20 names of bars. Only the questions that show it are left out.
"""

BAD = """
figures:
  square:
    x: {min: 3, max: -3}
    layers:
      - curve: x ** 2
questions:
  - id: shape
    type: card
    prompt: '![A curve shaped like a cup](figure:square) What is this curve called?'
    answer: A parabola
"""
GOOD = BAD.replace("{min: 3, max: -3}", "{min: -3, max: 3}")
