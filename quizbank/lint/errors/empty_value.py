"""A key has no value.

Often the text under it is not indented.
"""

BAD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    hint:
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    hint: It lies on a fjord.
"""
