"""A question names a concept that no topic defines."""

BAD = """
concepts: {seat: A capital is the seat of government.}
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    concept: seats
"""
GOOD = """
concepts: {seat: A capital is the seat of government.}
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    concept: seat
"""
