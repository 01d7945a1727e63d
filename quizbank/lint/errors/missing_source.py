"""A text lacks the bank's first language.

That language stands in for every missing translation, so it must be whole.
"""

BAD = """
languages: [en, nb]
questions:
  - id: capital
    type: card
    prompt:
      nb: Hovedstaden i Norge?
    answer: Oslo
"""
GOOD = """
languages: [en, nb]
questions:
  - id: capital
    type: card
    prompt:
      en: Capital of Norway?
      nb: Hovedstaden i Norge?
    answer: Oslo
"""
