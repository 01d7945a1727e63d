"""Colouring code blocks that name their language."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from quizbank.text.blocks import Block, Line, Paragraph, Span, text_of

# Pygments' token types, the more particular first.
_STYLES = {
    "Comment": "comment",
    "Keyword": "keyword",
    "Operator.Word": "keyword",
    "Literal.String": "string",
    "Literal": "number",
    "Name.Builtin": "name",
    "Name.Function": "name",
    "Name.Class": "name",
    "Name.Tag": "name",
}
# Some lexers backtrack badly on long input, and a bank may come from anyone.
_MOST_CHARACTERS = 5000
_NEW_LEXER = threading.Lock()  # The first of a kind compiles its class's rules in place.


def highlighted(blocks: Iterable[Block]) -> Iterator[Block]:
    for syntax, run in groupby(blocks, lambda block: isinstance(block, Paragraph) and block.syntax):
        if not syntax:
            yield from run
            continue
        lines = [block for block in run if isinstance(block, Paragraph)]
        styled = coloured("\n".join(text_of(line.spans) for line in lines), syntax)
        if len(styled) == len(lines):
            lines = [replace(line, spans=spans) for line, spans in zip(lines, styled, strict=True)]
        yield from lines


@lru_cache(maxsize=64)
def coloured(code: str, syntax: str) -> list[Line]:
    """Empty if the code is to stay as it is."""
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    if len(code) > _MOST_CHARACTERS:
        return []
    try:
        with _NEW_LEXER:
            lexer = get_lexer_by_name(syntax, stripnl=False)
    except ClassNotFound:
        return []
    lines: list[Line] = [()]
    for kind, text in lexer.get_tokens(code + "\n"):
        name = str(kind).removeprefix("Token.")
        style = next((style for prefix, style in _STYLES.items() if name.startswith(prefix)), "source")
        first, *rest = text.split("\n")
        lines[-1] += (Span(first, ("code", style)),)
        lines += [(Span(part, ("code", style)),) for part in rest]
    return lines[:-1]
