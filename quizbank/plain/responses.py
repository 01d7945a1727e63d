"""Reading a typed line as a response."""

import re

from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable
from quizbank.model.items import Pair, Pick, Reveal, Shape
from quizbank.text.numbers import western_digits


def read_response(shape: Shape, line: str) -> Response:
    match shape:
        case Pick() | Pair():
            return _positions(line, len(shape.choices))
        case Reveal():
            if (digit := western_digits(line).strip()) not in ("1", "2", "3", "4"):
                raise Unreadable
            return Rating(int(digit))
    return line


def _positions(line: str, count: int) -> tuple[int, ...]:
    if not re.fullmatch(r"[\d\s,;،؛.)]*", line) or re.search(r"\d{100}", line):
        raise Unreadable
    # With fewer than ten choices, `312` can only mean three numbers.
    return tuple(int(number) - 1 for number in re.findall(r"\d" if count < 10 else r"\d+", line))
