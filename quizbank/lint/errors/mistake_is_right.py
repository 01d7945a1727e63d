"""One of `mistakes` would be graded right, so its feedback is never shown."""

BAD = """
questions:
  - id: third
    type: number
    prompt: What is a third of 10?
    answer: 10 / 3
    decimals: 1
    mistakes:
      - {answer: 3.33, feedback: Keep one decimal.}
"""
GOOD = """
questions:
  - id: third
    type: number
    prompt: What is a third of 10?
    answer: 10 / 3
    decimals: 1
    mistakes:
      - {answer: 3, feedback: Keep one decimal.}
"""
