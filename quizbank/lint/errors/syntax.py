"""The file is not YAML.

Most often a text holds a colon and a space, or starts with a backtick, `*` or `{{`. Single quotes fix all of
these. The rest of the file is not checked until this is fixed.
"""

BAD = """
questions:
  - id: capital
    type: card
    prompt: Norway: which capital?
    answer: Oslo
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: 'Norway: which capital?'
    answer: Oslo
"""
