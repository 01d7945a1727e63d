"""Reading a typed line as a response."""

import re
from collections.abc import Callable

from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable, Verdict
from quizbank.model.items import Item, Pair, Pick, Reveal, Shape
from quizbank.model.wording import calculator_hint, how_to_answer, unit_advice, verdict_line
from quizbank.plain.console import Quit, read_line, show, tell
from quizbank.study.calculator import BadCalculation, Calculation
from quizbank.text.blocks import literal
from quizbank.text.numbers import western_digits
from quizbank.text.translations import say
from quizbank.views.typed_diff import comparison

_YES, _NO = ("y", "yes", "1", ":right"), ("n", "no", "2")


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


def ask_for_answer(item: Item, language: str) -> None:
    tell(how_to_answer(item.shape, language))
    if hint := calculator_hint(item, language):
        tell(hint)


def works_out(line: str, calculate: Callable[[str], Calculation | None]) -> bool:
    """Prints a calculation's value, or its fault. False if the line is an answer."""
    try:
        calculation = calculate(line)
    except BadCalculation as error:
        tell(str(error))
        return True
    if calculation:
        show([literal(str(calculation))])
    return calculation is not None


def tell_unreadable(item: Item, line: str, language: str) -> None:
    tell(unit_advice(item, line, language) or say(language, "That could not be read as an answer."))


def ask_if_same(item: Item, typed: str, language: str) -> bool:
    tell(verdict_line(Verdict(Rating.AGAIN, close=True), language))
    show(comparison(item, typed, language))
    while True:
        tell(say(language, "Type y or 1 if it is the same, and n or 2 if it is not."))
        if (line := western_digits(read_line()).lower()) == ":quit":
            raise Quit
        if line in _YES + _NO:
            return line in _YES
