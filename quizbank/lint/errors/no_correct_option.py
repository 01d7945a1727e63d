"""No option is correct, so every answer would be marked wrong."""

BAD = """
questions:
  - id: largest
    type: choice
    prompt: Which planet is largest?
    options:
      - {text: Jupiter}
      - {text: Saturn}
"""
GOOD = """
questions:
  - id: largest
    type: choice
    prompt: Which planet is largest?
    options:
      - {text: Jupiter, correct: true}
      - {text: Saturn}
"""
