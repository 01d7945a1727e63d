"""A character that cannot be seen changes the file's structure.

Tabs and no-break spaces do not indent, and a direction mark makes a key another key. They come with pasted
text. A tab has no fix, since its width is unknown.
"""

BAD = """
# A right-to-left mark follows `prompt`
questions:
  - id: capital
    type: card
    prompt\u200f: Capital of Norway?
    answer: Oslo
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
"""
FIXED = True
