"""A chapter's folder is missing, is listed twice, or leads outside the bank.

A bank reads nothing outside itself, not even through a link.
"""

BAD = {
    "bank.yaml": """
bank: geography
chapters: [{folder: eruope}]
""",
    "europe/north.yaml": """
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
