"""Two topics define the same concept.

A question could not say which it tests. Any topic may name another's concept.
"""

BAD = {
    "bank.yaml": """
bank: geography
chapters: [{folder: europe}]
""",
    "europe/north.yaml": """
concepts: {seat: A capital is the seat of government.}
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    concept: seat
""",
    "europe/south.yaml": """
concepts: {seat: Parliament meets in the capital.}
questions: []
""",
}
GOOD = {
    "bank.yaml": """
bank: geography
chapters: [{folder: europe}]
""",
    "europe/north.yaml": """
concepts: {seat: A capital is the seat of government.}
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    concept: seat
""",
    "europe/south.yaml": """
questions: []
""",
}
