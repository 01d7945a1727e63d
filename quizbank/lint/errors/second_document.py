"""A `---` starts a second YAML document.

Some tools drop all that follows it. A file is one topic.
"""

BAD = """
questions: []
---
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
"""
