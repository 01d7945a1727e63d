"""Moodle's four text formats, and its category paths."""

import re
from functools import cache
from typing import TYPE_CHECKING

from quizbank.exchange.importers.markup.html import KNOWN_TAGS
from quizbank.exchange.importers.markup.prose import MATHJAX_AND_DOLLARS
from quizbank.exchange.importers.text_converter import TextConverter, check_length
from quizbank.text.languages import closest_language

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

BLANK = "_____"
_TAG_START = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9]*)?(?=[\s/>])|<")
_CODE_OR_MATHS = re.compile(rf"(```.*?```|`[^`]*`|\\\\)|{MATHJAX_AND_DOLLARS.pattern}", re.DOTALL)
_CONTEXT = re.compile(r"\$\w+\$")
# A text in one language, for Moodle's own filter and for the usual plug-in. A span may hold others.
_VERSION = re.compile(
    r"""<span(?=[^<>]*\bclass="multilang")[^<>]*\blang="([\w-]+)"[^<>]*>"""
    r"((?:<span\b[^<>]*>(?:(?!</?span).)*+</span>|(?!</?span).)*+)</span>"
    r"|\{mlang +([\w, -]+)\}((?:(?!\{mlang).)*+)\{mlang\}",
    re.DOTALL,
)
_VERSIONS = re.compile(rf"(?:{_VERSION.pattern})(?:\s*(?:{_VERSION.pattern}))*", re.DOTALL)
_TEX = re.compile(r"\[tex\]((?:(?!\[tex\]).)+?)\[/tex\]", re.DOTALL)


def converted(conversion: TextConverter, text: str, format_name: str) -> str:
    if not text:
        return ""
    if "lang" in text:
        text = _in_one_language(conversion, text)
    if format_name in ("plain", "plain_text"):
        return conversion.plain(text)
    if format_name == "markdown":
        check_length(text)
        text = _markdown().render(_CODE_OR_MATHS.sub(_kept_from_markdown, text))
    elif format_name != "html":
        if "<" in text:
            text = _with_only_meant_tags(text)
        # In Moodle's own format a line end is a break, except between tags.
        if "\n" in text:
            text = re.sub(r">\s*\n\s*<", "> <", text.strip()).replace("\n", "<br>")
    return conversion.html(_TEX.sub(r"\\(\1\\)", text) if "[tex]" in text else text, MATHJAX_AND_DOLLARS)


def category_path(text: str) -> tuple[str, ...]:
    """Two slashes are one in a name. The context and `top` are Moodle's own."""
    names = [name.replace("//", "/").strip() for name in re.findall(r"(?://|[^/])+", text.strip())]
    if names and _CONTEXT.fullmatch(names[0]):
        del names[0]
    return tuple(names[1:] if names[:1] == ["top"] else names)


def _in_one_language(conversion: TextConverter, text: str) -> str:
    def chosen(run: re.Match[str]) -> str:
        versions = {
            tag.strip().replace("_", "-"): found[2] or found[4] or ""
            for found in _VERSION.finditer(run[0])
            for tag in (found[1] or found[3]).split(",")
        }
        tag = closest_language(conversion.language, list(versions))
        tag = tag or ("other" if "other" in versions else next(iter(versions)))
        if len(versions) > 1:
            conversion.remark(f"Of its languages, only `{tag}` is kept. Choose another with --lang.")
        return versions[tag]

    return _VERSIONS.sub(chosen, text)


def _with_only_meant_tags(text: str) -> str:
    """`List<String>`, or an option `<p>`, is text that its author wants seen."""
    lowered = text.lower()
    opened, closed = (set(re.findall(f"<{slash}([a-z][a-z0-9]*)", lowered)) for slash in ("", "/"))
    meant = opened & closed | ({"img"} if "src" in lowered else set())
    if meant or not re.search(r"(?<!\S)<[bh]r ?/?>(?!\S)", lowered):
        meant |= {"br", "hr"}
    meant &= KNOWN_TAGS
    return _TAG_START.sub(
        lambda tag: tag[0] if (tag[2] or "").lower() in meant else f"&lt;{tag[0][1:]}", text
    )


def _kept_from_markdown(found: re.Match[str]) -> str:
    return found[1] or re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", found[0])


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable(["table", "strikethrough"])
