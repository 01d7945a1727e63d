"""Two options, steps or lefts read alike.

The student would be marked on a choice that cannot be seen.
"""

BAD = """
questions:
  - id: largest
    type: choice
    prompt: Which planet is largest?
    options:
      - {text: Jupiter, correct: true}
      - {text: Saturn}
      - {text: Jupiter}
"""
GOOD = """
questions:
  - id: largest
    type: choice
    prompt: Which planet is largest?
    options:
      - {text: Jupiter, correct: true}
      - {text: Saturn}
      - {text: Neptune}
"""
