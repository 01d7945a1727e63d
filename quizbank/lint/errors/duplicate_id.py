"""Two questions have the same id, now or under `was`.

Progress and Anki notes hang on the id, so the two would share one history.
"""

BAD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
  - id: capital
    type: card
    prompt: Capital of Greece?
    answer: Athens
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
  - id: greek-capital
    type: card
    prompt: Capital of Greece?
    answer: Athens
"""
