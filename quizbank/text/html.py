"""Markdown as HTML, with formulas marked for MathJax."""

from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any

from quizbank.text.markdown import has_markup, image_source, is_one_line, new_parser
from quizbank.text.safety import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


def to_html(source: str, image_name: Callable[[str], str]) -> str:
    """`image_name` turns an image's path, as written, into its `src`."""
    source = printable(source)
    if not has_markup(source):
        return escape(source.strip())
    parser, env = _parser(), {"image_name": image_name}
    html = parser.renderInline(source.strip(), env) if is_one_line(source) else parser.render(source, env)
    return printable(html).strip()


def _literal(text: str) -> str:
    """MathJax typesets whatever stands between `\\(` and `\\)`, unless an element splits the pair."""
    return escape(text).replace("\\(", "\\<span></span>(").replace("\\[", "\\<span></span>[")


@cache
def _parser() -> "MarkdownIt":
    parser = new_parser()

    def rule(name: str, render: Callable[["Token", dict[str, Any]], str]) -> None:
        def render_at(_: object, tokens: Sequence["Token"], index: int, __: object, env: Any) -> str:
            return render(tokens[index], env)

        parser.add_render_rule(name, render_at)

    def image(token: "Token", env: dict[str, Any]) -> str:
        return f'<img src="{escape(env["image_name"](image_source(token)))}" alt="{escape(token.content)}">'

    rule("text", lambda token, _: _literal(token.content))
    rule("image", image)
    rule("code_inline", lambda token, _: f'<code dir="ltr">{escape(token.content)}</code>')
    rule("math_inline", lambda token, _: f'<span dir="ltr">\\({escape(token.content)}\\)</span>')
    for name in ("math_inline_double", "math_block"):
        rule(name, lambda token, _: f'<span dir="ltr">\\[{escape(token.content)}\\]</span>')
    for name in ("fence", "code_block"):
        rule(name, lambda token, _: f'<pre dir="ltr"><code>{escape(token.content)}</code></pre>')
    return parser
