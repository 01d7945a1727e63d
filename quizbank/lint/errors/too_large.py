"""The file is past a limit on size, nesting or what its aliases expand to.

A few lines can otherwise take all of a student's memory. The limits are far above real use.
"""

BAD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    tags: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    tags: [europe]
"""
