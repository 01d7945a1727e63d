"""Finding `{{c1::answer|alternative::hint}}` in a prompt."""

import re
from dataclasses import dataclass

from quizbank.text.regions import Region, region_finder

OPENING = re.compile(r"\{\{c([0-9]{1,9})::")
_BARE_DOLLAR = re.compile(r"(?<!\\)\$")
_TOKEN = re.compile(r"[^\\:|{}]+|\\.|::|.", re.DOTALL)


class GapError(Exception):
    pass


@dataclass(frozen=True)
class Gap:
    number: int
    answers: tuple[str, ...]
    hint: str
    region: Region
    before: str  # In maths, the prompt up to the gap, with other gaps masked.


def split_at_gaps(prompt: str) -> list[str | Gap]:
    """The prompt as text and gaps in turn."""
    found = []
    position = 0
    while opening := OPENING.search(prompt, position):
        answers, hint, position = _read_gap(prompt, opening)
        found.append((opening.start(), position, int(opening[1]), answers, hint))

    # A `$` or a backtick inside one gap must not decide where another stands.
    masked = prompt
    for start, end, _, answers, _ in found:
        filler = "0" if re.match(r"\d|\{\{", answers[0]) else "x"  # `$5-$9` is money.
        masked = masked[:start] + filler * (end - start) + masked[end:]
    region_at = region_finder(masked)

    def text(start: int, end: int | None) -> str:
        """Dollars in prose are escaped, since hiding a digit could turn two of them into maths."""
        return _BARE_DOLLAR.sub(
            lambda dollar: "\\$" if region_at(start + dollar.start()) is Region.PROSE else "$",
            prompt[start:end],
        )

    pieces: list[str | Gap] = []
    position = 0
    for start, end, number, answers, hint in found:
        region = region_at(start)
        before = masked[:start] if region is Region.MATHS else ""
        pieces += [text(position, start), Gap(number, answers, hint, region, before)]
        position = end
    return [*pieces, text(position, None)]


def _read_gap(prompt: str, opening: re.Match[str]) -> tuple[tuple[str, ...], str, int]:
    parts, in_hint, depth = [""], False, 0
    for found in _TOKEN.finditer(prompt, opening.end()):
        token = found[0]
        if token == "{" and OPENING.match(prompt, found.start()):
            break
        if depth == 0 and prompt.startswith("}}", found.start()):
            hint = parts.pop().strip() if in_hint else ""
            if not all(answers := tuple(part.strip() for part in parts)):
                raise GapError(
                    f"Gap c{opening[1]} has an empty answer. Write one, or `\\|` for a literal bar."
                )
            return answers, hint, found.start() + 2
        if depth == 0 and not in_hint and token in ("|", "::"):
            parts.append("")
            in_hint = token == "::"
        else:
            depth = max(depth + (token == "{") - (token == "}"), 0)
            parts[-1] += token[1] if token in ("\\|", "\\:") else token
    raise GapError(f"Gap c{opening[1]} is not closed. End it with `}}}}` before any other gap.")
