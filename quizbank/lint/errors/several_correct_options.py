"""A `choice` has more than one correct option.

The student can pick only one.
"""

BAD = """
questions:
  - id: giants
    type: choice
    prompt: Which are gas giants?
    options:
      - {text: Jupiter, correct: true}
      - {text: Saturn, correct: true}
      - {text: Mars}
"""
GOOD = """
questions:
  - id: giants
    type: multi
    prompt: Which are gas giants?
    options:
      - {text: Jupiter, correct: true}
      - {text: Saturn, correct: true}
      - {text: Mars}
"""
