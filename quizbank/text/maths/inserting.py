r"""Putting a value or a gap's answer into a formula.

In maths it needs braces, to stay whole in `x^{{k}}`. Inside `\ce` and `\pu`, braces would make it plain text.
"""

import re

_MARK = re.compile(r"\\(?:ce|pu)\s*\{|\\.|[{}$`]", re.DOTALL)
_AWAITS_ARGUMENT = re.compile(r"(?:\\[A-Za-z]+|frac\{[^{}]*\})\Z")
_POWER_OF_TEN = re.compile(r" \\times 10\^\{(-?\d+)\}")
_LOOK_BACK = 80  # Characters.


def chemistry_at_end(before: str) -> str:
    r"""`\ce` or `\pu` if what follows `before` is read by that command, and otherwise nothing."""
    if r"\ce" not in before and r"\pu" not in before:
        return ""
    if before.endswith((r"\ce", r"\pu")):
        return before[-3:]
    opened: list[str] = []
    for mark in _MARK.findall(before):
        if mark == "`":
            opened.clear()
        elif mark == "}" or (mark == "$" and opened[-1:] == ["$"]):
            del opened[-1:]
        elif (mark == "$" and opened) or (mark.endswith("{") and mark != r"\{"):
            opened.append(mark[:3])
    return next((mark for mark in reversed(opened) if mark != "{"), "").strip("$")


def needs_braces(before: str, inserted: str) -> bool:
    if not chemistry_at_end(before):
        return True
    if before.endswith(("^", "_")):
        return not inserted.isdigit()  # Bare digits join the sign after them: `Fe^3+`.
    return bool(_AWAITS_ARGUMENT.search(before[-_LOOK_BACK:]))


def value_after(before: str, shown: str) -> str:
    """A value that is `shown` as maths, as it is to be written after `before`."""
    if command := chemistry_at_end(before):
        shown = shown.replace("{,}", ",")
        if command == r"\pu":
            shown = _POWER_OF_TEN.sub(r"e\1", shown)
    return f"{{{shown}}}" if needs_braces(before, shown) else shown
