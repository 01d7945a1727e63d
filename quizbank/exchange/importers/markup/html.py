"""HTML as Markdown. Colours, fonts and alignment are left behind."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from html import unescape
from typing import Any

from quizbank.exchange.importers.markup import blocks, mathml
from quizbank.exchange.importers.markup.prose import joined, paragraphs
from quizbank.exchange.importers.markup.scripts import scripted
from quizbank.exchange.importers.markup.stand_ins import STYLES, StandIns
from quizbank.exchange.importers.skip import Skip


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


_STYLE_OF = {
    **dict.fromkeys(_tags("b strong mark h1 h2 h3 h4 h5 h6 dt"), "**"),
    **dict.fromkeys(_tags("i em u cite dfn var"), "*"),
    **dict.fromkeys(_tags("s strike del"), "~~"),
}
_CSS_STYLES = {
    "**": re.compile("font-weight: *(?:bold|[6-9]00)"),
    "*": re.compile(": *(?:italic|underline)"),
    "~~": re.compile(": *line-through"),
}
_CSS_SCRIPT = re.compile("vertical-align: *(sup|sub)")  # As text is pasted from a word processor.
_PARAGRAPHS = _tags("p h1 h2 h3 h4 h5 h6 hr table dl figure details section article center address")
_LINES = _tags("div li tr td th dt dd caption figcaption summary header footer")
_UNSEEN = _tags("script style head title template button input select textarea rp annotation")
_EMBEDS = _tags("audio video iframe object embed svg canvas")
_CODE = _tags("code kbd samp tt")
KNOWN_TAGS = frozenset(
    {*_STYLE_OF, *_PARAGRAPHS, *_LINES, *_UNSEEN, *_EMBEDS, *_CODE}
    | _tags("a br img span font sub sup pre ul ol blockquote thead tbody tfoot small big ruby rt source q")
    | _tags("math semantics mrow mi mn mo mtext mstyle mspace mfrac msqrt mroot msup msub msubsup mfenced")
    | _tags("munder mover munderover mtable mtr mtd")
)

# The parser would drop all that follows the document's end, or a bracket that is never closed.
_TRAPS = re.compile(r"""<(?:/(?i:body|html)\s*>|(?=[A-Za-z])(?!(?:[^<>"]++|"[^"]{0,2000}+"|")*+>))""")
_WHITESPACE = re.compile("[ \t\n\r\f]+")
_HIDDEN = re.compile(r"display: *none|visibility: *hidden")
_EDGE = "\r"  # Of an element that has a line to itself.
_EDGES = re.compile(r"[\n\r][ \r]*")


@dataclass
class HtmlReader:
    held: StandIns
    maths: re.Pattern[str] | None
    image: Callable[[str, str], str]  # From a source and a description to Markdown.
    remark: Callable[[str], None]
    keeps_hidden: bool = True

    def markdown(self, html: str) -> str:
        if "<" not in html:
            return joined(paragraphs(_collapsed(unescape(html)), self.held, self.maths))
        html = _TRAPS.sub(lambda found: "&lt;" if found[0] == "<" else "", html)
        return joined(self.blocks_of(_parser()(f"<body>{html}")))

    def blocks_of(self, element: Any) -> list[str]:
        flow = _Flow(self)
        flow.children(element, ())
        flow.end_text()
        return flow.blocks


@cache
def _parser() -> Callable[[str], Any]:
    from lxml import etree  # Most sheets hold no HTML.

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True)

    def parse(html: str) -> Any:
        root = etree.fromstring(html.encode(), parser)
        # Only a text with that many tags can be past the parser's depth.
        if html.count("<") > 200 and any(error.level_name == "FATAL" for error in parser.error_log):
            raise Skip("Its HTML is nested too deeply to read.")
        return root

    return parse


class _Flow:
    """The contents of one container: running text, between blocks that Markdown has a form for."""

    def __init__(self, reader: HtmlReader) -> None:
        self._reader, self._hold = reader, reader.held.hold
        self._text: list[str] = []
        self.blocks: list[str] = []

    def children(self, element: Any, styles: tuple[str, ...]) -> None:
        if text := element.text:
            self._add(text, styles)
        for child in element:
            self._element(child, styles)
            if text := child.tail:
                self._add(text, styles)

    def end_text(self) -> None:
        text = "".join(self._text)
        if _EDGE in text:
            text = _EDGES.sub("\n", text)
        self.blocks += paragraphs(text, self._reader.held, self._reader.maths)
        self._text = []

    def _add(self, text: str, styles: tuple[str, ...]) -> None:
        text = _collapsed(text)
        if styles and (core := text.strip()):
            marked = core
            for style in reversed(styles):
                marked = STYLES[style][0] + marked + STYLES[style][1]
            text = text.replace(core, marked, 1)
        self._text.append(text)

    def _element(self, element: Any, styles: tuple[str, ...]) -> None:
        tag, css, reader = element.tag, element.get("style", ""), self._reader
        if css and (script := _CSS_SCRIPT.search(css)) and tag == "span":
            tag = script[1]
        if tag == "br":
            self._text.append("\n")
        elif tag in _UNSEEN or (tag == "span" and element.get("class") == "katex-html"):
            pass
        elif tag in ("math", "anki-mathjax"):
            latex = mathml.latex(element) if tag == "math" else "".join(element.itertext())
            self._add(f"\\({latex} \\)", styles)
        elif css and not reader.keeps_hidden and _HIDDEN.search(css):
            if "".join(element.itertext()).strip():
                reader.remark("Text that its front hides is left out.")
        elif tag in _EMBEDS:
            reader.remark(f"Its <{tag}> element is left out.")
        elif tag == "img":
            self._add(self._hold(reader.image(element.get("src", ""), element.get("alt", ""))), styles)
        elif tag in blocks.TAGS and (made := blocks.convert(element, reader)) is not None:
            self.end_text()
            self.blocks += made
        elif tag in _CODE:
            self._add(blocks.code(element, reader.held), styles)
        elif tag in ("sup", "sub", "rt") and element.find(".//img") is None:
            self._add(scripted(tag, "".join(element.itertext())), styles)
        elif tag == "a" and re.match(r"(?i)https?://|mailto:", address := element.get("href", "").strip()):
            self._link(element, address, styles)
        else:
            if tag == "a" and element.get("href", "").startswith("@@PLUGINFILE@@"):
                reader.remark(f"The attached file `{element.get('href').rpartition('/')[2]}` is left out.")
            styles = _with_styles(styles, tag, css) if css or tag in _STYLE_OF else styles
            edge = "\n\n" if tag in _PARAGRAPHS else _EDGE if tag in _LINES else ""
            self._text.append("“" if tag == "q" else edge)
            self.children(element, styles)
            self._text.append("”" if tag == "q" else edge)

    def _link(self, element: Any, address: str, styles: tuple[str, ...]) -> None:
        words = "".join(element.itertext())
        label = " ".join(self._reader.blocks_of(element)) if element.find(".//a") is None else ""
        if "\n" in label or not label:
            self.children(element, styles)
        else:
            before, after = (" " if words[:1].isspace() else ""), (" " if words[-1:].isspace() else "")
            self._add(before + self._hold(blocks.link(label, address, words)) + after, styles)


def _with_styles(styles: tuple[str, ...], tag: str, css: str) -> tuple[str, ...]:
    if not css:
        return styles if _STYLE_OF[tag] in styles else (*styles, _STYLE_OF[tag])
    by_css = (style for style, rule in _CSS_STYLES.items() if rule.search(css))
    return tuple(dict.fromkeys(filter(None, (*styles, _STYLE_OF.get(tag), *by_css))))


def _collapsed(text: str) -> str:
    is_loose = "\n" in text or "  " in text or "\t" in text or "\r" in text
    return _WHITESPACE.sub(" ", text) if is_loose else text
