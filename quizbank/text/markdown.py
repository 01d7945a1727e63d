"""The one Markdown dialect that questions are written in."""

import re
import threading
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from quizbank.text.figures.references import SCHEME

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MARKUP = re.compile(r"[\n\\`*_\[<$&~]")
_FIRST_USE = threading.Lock()


def has_markup(source: str) -> bool:
    """Most texts have none, and need no parser."""
    return bool(_MARKUP.search(source))


def is_one_line(source: str) -> bool:
    """One line is never a block: the options `> 5` and `# of rows` are not a quotation and a heading."""
    return "\n" not in source.strip()


def new_parser() -> "MarkdownIt":
    """Threads may share it."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    # Strict about spaces and digits, so that `$5 and $10` stays money.
    parser.use(
        dollarmath_plugin, allow_space=False, allow_digits=False, allow_labels=False, double_inline=True
    )
    # Its tables of rules and of escapes in links are filled on first use, and would be seen half full.
    with _FIRST_USE:
        parser.parse("<to:%20>")
    return parser


_parser = cache(new_parser)


def parse(source: str) -> list["Token"]:
    return _parser().parseInline(source.strip()) if is_one_line(source) else _parser().parse(source)


def image_source(token: "Token") -> str:
    return unquote(str(token.attrs["src"]))


def images_in(source: str) -> Iterator[str]:
    """The files that it shows or plays."""
    return (named for named in _sources(source) if not named.startswith(SCHEME))


def figures_in(source: str) -> Iterator[str]:
    return (named.removeprefix(SCHEME) for named in _sources(source) if named.startswith(SCHEME))


def descriptions_in(source: str) -> Iterator[str]:
    """Of its pictures, sounds and figures."""
    return (token.content for token in _images(source))


def _sources(source: str) -> Iterator[str]:
    return map(image_source, _images(source))


def _images(source: str) -> Iterator["Token"]:
    if "![" in source:
        for block in parse(source):
            yield from (token for token in block.children or () if token.type == "image")
