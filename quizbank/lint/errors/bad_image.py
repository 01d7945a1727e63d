"""An image or a sound is missing or lies outside the bank, or an image has too many pixels.

Its path counts from the YAML file. An export never packs a file from elsewhere. An image of more than
50 million pixels is never decoded, since a small file of that kind can fill the memory.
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
