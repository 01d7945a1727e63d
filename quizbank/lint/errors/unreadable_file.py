"""The file cannot be opened.

Its questions would otherwise be missing from every session and export.
"""

BAD = {
    "bank.yaml": """
bank: geography
chapters: [{folder: europe}]
""",
    "europe/north.yaml": """
# Without permission to read
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
""",
}
GOOD = {
    "bank.yaml": """
bank: geography
chapters: [{folder: europe}]
""",
    "europe/north.yaml": """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
""",
}
