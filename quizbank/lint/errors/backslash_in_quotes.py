r"""Double quotes turn LaTeX into control characters.

In them `\theta` is a tab followed by `heta`, and `\nabla` starts a new line.
"""

BAD = r"""
questions:
  - id: theta
    type: card
    prompt: "What is $\theta$?"
    answer: An angle
"""
GOOD = r"""
questions:
  - id: theta
    type: card
    prompt: 'What is $\theta$?'
    answer: An angle
"""
FIXED = True
