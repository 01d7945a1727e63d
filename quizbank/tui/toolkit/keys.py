"""From a key to what it does on a page."""

from collections.abc import Sequence

from quizbank.tui.toolkit.page import Command, Page

# The digit row of a French keyboard, without Shift.
_AZERTY_DIGITS = str.maketrans("&é\"'(-è_ç", "123456789")
_STEPS = {"up": -1, "k": -1, "down": 1, "j": 1}


def press(page: Page, commands: Sequence[Command], key: str, character: str) -> None:
    """`character` is empty unless the key is printable."""
    if line_input := page.line_input:
        if character:
            return line_input.insert(character)
        if line_input.take_key(key):
            return None
    if character and page.take_character(character):
        return None
    if (digit := character.translate(_AZERTY_DIGITS)).isdecimal():
        return page.take_digit(int(digit))

    name = character.strip() or key
    if run := next((each.run for each in commands if each.run and name in each.keys.split()), None):
        run()
    elif name in _STEPS:
        page.move(_STEPS[name])
    elif name in ("pageup", "pagedown"):
        page.turn(max(page.viewport.height - 2, 1) * (-1 if name == "pageup" else 1))
    elif name in ("home", "end"):
        page.turn(1_000_000 * (-1 if name == "home" else 1))
    return None
