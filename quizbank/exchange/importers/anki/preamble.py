"""Commands that a card defines for its own formulas, often in its template, are written out in full."""

import re

from quizbank.exchange.importers.markup.prose import MATHJAX
from quizbank.text.maths.formula import Unshowable
from quizbank.text.maths.macros import DEFINITION, Macros

_LINE_END = re.compile(r"<(?:br|/?div)\b[^<>]*>")


def without_preamble(*sides: str) -> tuple[str, ...]:
    """`sides` are HTML, in the order that Anki shows them."""
    if not any(map(DEFINITION.search, sides)):
        return sides
    macros = Macros()

    def written_out(found: re.Match[str]) -> str:
        start, end = found.span(found.lastgroup or 0)
        html = found.string[start:end]
        try:
            latex = macros.expanded(_LINE_END.sub("\n", html).replace("&nbsp;", " "))
        except Unshowable:
            return found[0]
        return found.string[found.start() : start] + latex + found.string[end : found.end()]

    return tuple(MATHJAX.sub(written_out, side) for side in sides)
