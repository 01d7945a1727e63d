"""The file holds nothing.

A failed save looks like this, so it is not passed over.
"""

BAD = {
    "bank.yaml": """
bank: geography
chapters: [{folder: europe}]
""",
    "europe/north.yaml": """
# To be written
""",
}
GOOD = {
    "bank.yaml": """
bank: geography
chapters: [{folder: europe}]
""",
    "europe/north.yaml": """
questions: []
""",
}
