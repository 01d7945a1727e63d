"""An image is missing, or lies outside the bank.

Its path counts from the YAML file. An export never packs a file from elsewhere.
"""

BAD = {
    "flags.yaml": """
questions:
  - id: flag
    type: card
    prompt: 'Whose flag is this? ![A cross on red](../flag.svg)'
    answer: Norway
""",
}
GOOD = {
    "flags.yaml": """
questions:
  - id: flag
    type: card
    prompt: 'Whose flag is this? ![A cross on red](flag.svg)'
    answer: Norway
""",
    "flag.svg": """
<svg xmlns="http://www.w3.org/2000/svg"/>
""",
}
