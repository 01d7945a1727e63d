"""The Unicode bidirectional algorithm (UAX #9), without explicit embeddings.

It works on positions and not on strings, so that styles and a cursor can follow the text.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_BRACKETS = dict(zip("([{⟨", ")]}⟩", strict=True))
MIRRORED = str.maketrans("()[]{}⟨⟩<>«»‹›≤≥", ")(][}{⟩⟨><»«›‹≥≤")
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)


def embedding_levels(chars: Sequence[str], right_to_left: bool) -> list[int]:
    """The level of each character of one paragraph. Odd levels run right to left."""
    base = "R" if right_to_left else "L"
    classes = _resolve_weak([unicodedata.bidirectional(char) or "L" for char in chars], base)
    _resolve_brackets(chars, classes, base)
    for start, end in _runs([kind not in _STRONG for kind in classes]):
        before = _STRONG[classes[start - 1]] if start else base
        after = _STRONG[classes[end]] if end < len(classes) else base
        classes[start:end] = [before if before == after else base] * (end - start)
    if right_to_left:
        return [1 if kind == "R" else 2 for kind in classes]
    return [{"L": 0, "R": 1}.get(kind, 2) for kind in classes]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The positions of one line's characters, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        for start, end in _runs([found >= level for found in levels]):
            order[start:end] = reversed(order[start:end])
    return order


def _runs(flags: list[bool]) -> Iterator[tuple[int, int]]:
    start = 0
    for flag, run in groupby(flags):
        end = start + len(list(run))
        if flag:
            yield start, end
        start = end


def _resolve_weak(classes: list[str], base: str) -> list[str]:
    """Rules W1 to W7: marks, numbers and their separators."""
    strong = previous = base
    for index, kind in enumerate(classes):
        previous = kind = previous if kind == "NSM" else kind
        strong = kind if kind in ("L", "R", "AL") else strong
        classes[index] = "AN" if (kind, strong) == ("EN", "AL") else "R" if kind == "AL" else kind
    for index in range(1, len(classes) - 1):
        before, kind, after = classes[index - 1 : index + 2]
        if before == after and (kind, before) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            classes[index] = before
    for start, end in _runs([kind == "ET" for kind in classes]):
        if "EN" in classes[max(start - 1, 0) : end + 1]:
            classes[start:end] = ["EN"] * (end - start)
    strong = base
    for index, kind in enumerate(classes):
        strong = kind if kind in ("L", "R") else strong
        if (kind, strong) == ("EN", "L"):
            classes[index] = "L"
    return classes


def _resolve_brackets(chars: Sequence[str], classes: list[str], base: str) -> None:
    """Rule N0: both brackets of a pair take the same direction."""
    pairs = []
    open_brackets: list[int] = []
    for index, char in enumerate(chars):
        if char in _BRACKETS:
            open_brackets.append(index)
        elif char in _BRACKETS.values():
            for depth in reversed(range(len(open_brackets))):
                if _BRACKETS[chars[open_brackets[depth]]] == char:
                    pairs.append((open_brackets[depth], index))
                    del open_brackets[depth:]
                    break
    for start, end in sorted(pairs):
        inside = {_STRONG[kind] for kind in classes[start:end] if kind in _STRONG}
        if inside:
            before = next((_STRONG[kind] for kind in reversed(classes[:start]) if kind in _STRONG), base)
            classes[start] = classes[end] = base if base in inside else before
