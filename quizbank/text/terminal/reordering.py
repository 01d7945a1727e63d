"""Lines for terminals that reorder right-to-left text themselves, and cannot be asked not to."""

import unicodedata
from itertools import groupby
from typing import Literal

from quizbank.text.blocks import Line, Span, text_of
from quizbank.text.terminal.bidi import MIRRORED, embedding_levels, has_right_to_left, visual_order
from quizbank.text.terminal.wrapping import clusters, merged

# What the terminal reverses: nothing, each word (kitty), or runs of words (macOS Terminal).
Reordering = Literal["none", "words", "lines"]
REORDERINGS: tuple[Reordering, ...] = ("none", "words", "lines")


def before_reordering(line: Line, reordering: Reordering) -> Line:
    """What to send so that the terminal draws `line`. Reversing twice changes nothing."""
    if reordering == "none" or not has_right_to_left(text_of(line)):
        return line
    cells = clusters(line)
    if reordering == "words":
        runs = groupby(cells, lambda cell: unicodedata.bidirectional(cell.text[0]) in ("R", "AL"))
        return merged([cell for is_word, run in runs for cell in list(run)[:: -1 if is_word else 1]])
    levels = embedding_levels([cell.text[0] for cell in cells], False)
    return merged(
        [
            Span(cells[at].text.translate(MIRRORED), cells[at].styles) if levels[at] % 2 else cells[at]
            for at in visual_order(levels)
        ]
    )
