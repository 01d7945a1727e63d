"""Markdown as HTML, with formulas marked for MathJax."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any

from quizbank.text.figures.references import SCHEME, geometry_in
from quizbank.text.languages import is_right_to_left
from quizbank.text.markdown import has_markup, image_source, is_one_line, new_parser
from quizbank.text.mathjax import for_mathjax
from quizbank.text.media import is_sound
from quizbank.text.safety import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

    from quizbank.text.blocks import Span

# These would let a formula link to a script, load one, or restyle the page.
_ACTIVE_TEX = re.compile(r"\\(?:href|require|style|class|cssId|data|mmlToken|unicode|bbox)(?![A-Za-z])")
_LONG_FORMULA = 30  # Characters. Such a one may be wider than a phone.


def to_html(source: str, image_name: Callable[[str], str]) -> str:
    """`image_name` turns an image's path, as written, into its `src`."""
    source = printable(source)
    if not has_markup(source):
        return escape(source.strip())
    parser, env = _parser(), {"image_name": image_name}
    html = parser.renderInline(source.strip(), env) if is_one_line(source) else parser.render(source, env)
    return printable(html).strip()  # An entity may stand for a control character.


def direction(language: str) -> str:
    return "rtl" if is_right_to_left(language) else "ltr"


def as_text(text: str) -> str:
    """MathJax typesets whatever stands between `\\(` and `\\)`, unless an element splits the pair."""
    return escape(text).replace("\\(", "\\<span></span>(").replace("\\[", "\\<span></span>[")


def _code(text: str) -> str:
    return f'<code dir="ltr">{escape(text)}</code>'


def _formula(tex: str, is_display: bool) -> str:
    if _ACTIVE_TEX.search(tex):
        return _code(tex)
    classes, tex = "maths long" if len(tex) > _LONG_FORMULA else "maths", for_mathjax(tex)
    if is_display:
        return f'<span class="maths display" dir="ltr">\\[{escape(tex)}\\]</span>'
    return f'<span class="{classes}" dir="ltr">\\({escape(tex)}\\)</span>'


def _code_block(code: str, info: str) -> str:
    from quizbank.text.highlighting import coloured

    code, syntax = code.removesuffix("\n"), info.strip().partition(" ")[0]
    html = "\n".join("".join(map(_token, line)) for line in coloured(code, syntax)) if syntax else ""
    return f'<pre dir="ltr"><code>{html or escape(code)}</code></pre>'


def _figure(geometry: str, description: str) -> str:
    from quizbank.text.figures.geometry import unpacked
    from quizbank.text.figures.svg import to_svg

    return to_svg(unpacked(geometry), description) if geometry else as_text(f"[{description}]")


def _token(span: "Span") -> str:
    kind = span.styles[-1]
    return (
        f'<span class="{kind}">{escape(span.text)}</span>'
        if span.text and kind != "source"
        else escape(span.text)
    )


@cache
def _parser() -> "MarkdownIt":
    parser = new_parser()

    def rule(name: str, render: Callable[["Token", dict[str, Any]], str]) -> None:
        def render_at(_: object, tokens: Sequence["Token"], index: int, __: object, env: Any) -> str:
            return render(tokens[index], env)

        parser.add_render_rule(name, render_at)

    def image(token: "Token", env: dict[str, Any]) -> str:
        if (source := image_source(token)).startswith(SCHEME):
            return _figure(geometry_in(source), token.content)
        name = escape(env["image_name"](source))
        if is_sound(source):
            return f'<audio src="{name}" controls preload="none"></audio> {as_text(token.content)}'.rstrip()
        return f'<img src="{name}" alt="{escape(token.content)}">'

    rule("text", lambda token, _: as_text(token.content))
    rule("image", image)
    rule("code_inline", lambda token, _: _code(token.content))
    rule("math_inline", lambda token, _: _formula(token.content, is_display=False))
    for name in ("math_inline_double", "math_block"):
        rule(name, lambda token, _: _formula(token.content, is_display=True))
    for name in ("fence", "code_block"):
        rule(name, lambda token, _: _code_block(token.content, token.info))
    return parser
