"""Commands that a card defines for its own formulas, often in its template, are written out in full."""

import re

from quizbank.exchange.importers.anki.latex_text import LINE_END
from quizbank.exchange.importers.markup.prose import MATHJAX
from quizbank.text.maths.formula import Unshowable
from quizbank.text.maths.macros import DEFINITION, Macros


def without_preamble(*sides: str) -> tuple[str, ...]:
    """`sides` are HTML, in the order that Anki shows them."""
    if not any(map(DEFINITION.search, sides)):
        return sides
    macros = Macros()

    def written_out(found: re.Match[str]) -> str:
        try:
            latex = macros.expanded(LINE_END.sub("\n", found[0][2:-2]).replace("&nbsp;", " "))
        except Unshowable:
            return found[0]
        return found[0][:2] + latex + found[0][-2:] if latex.strip() else ""

    return tuple(MATHJAX.sub(written_out, side) for side in sides)
