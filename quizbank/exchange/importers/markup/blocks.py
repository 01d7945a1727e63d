"""The HTML elements that have a form of their own in Markdown: lists, tables, quotations, code and links."""

import re
import textwrap
from string import ascii_lowercase
from typing import Any, Protocol
from urllib.parse import quote

from quizbank.exchange.importers.markup.prose import guarded
from quizbank.exchange.importers.markup.stand_ins import StandIns
from quizbank.text.regions import code_span

TAGS = frozenset(("ul", "ol", "table", "blockquote", "pre", "code"))
_LABELS = {"a": " ".join(ascii_lowercase), "i": "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv"}
_WIDEST_SPAN, _MOST_CELLS = 50, 3000


class Reader(Protocol):
    """Converts what a list, a table or a quotation holds."""

    @property
    def held(self) -> StandIns: ...
    def blocks_of(self, element: Any) -> list[str]: ...


def convert(element: Any, reader: Reader) -> list[str] | None:
    """None if the element is better read as running text."""
    match element.tag:
        case "ul" | "ol":
            return _list(element, reader)
        case "table":
            return _table(element, reader)
        case "blockquote":
            quoted = "\n\n".join(map(guarded, reader.blocks_of(element)))
            return [textwrap.indent(quoted, "> ", lambda _: True) if "\n" in quoted else quoted]
    if element.find(".//img") is not None or (element.tag == "code" and element.find(".//br") is None):
        return None
    return _code_block(element, reader.held)


def code(element: Any, held: StandIns) -> str:
    text = _verbatim(element)
    if not (words := " ".join(text.split())):
        return text
    span = code_span(words) if "`" in words else f"`{words}`"
    return (" " if text[0].isspace() else "") + held.hold(span) + (" " if text[-1].isspace() else "")


def link(label: str, address: str, words: str = "") -> str:
    """`label` is Markdown, and `words` its text."""
    target = quote(address, safe="/:?#@&=+,;%!~_*", errors="ignore")
    if words.strip() == target:
        return f"<{target}>"
    if "](" not in label:
        label = re.sub(r"(\\.|`[^`]*`|\$[^$]*\$)|[\[\]]", lambda found: found[1] or f"\\{found[0]}", label)
    return f"[{label}]({target})"


def _verbatim(element: Any) -> str:
    text = element.text or ""
    for child in element:
        if child.tag == "br" or (child.tag in ("div", "p") and text and not text.endswith("\n")):
            text += "\n"
        text += _verbatim(child) + (child.tail or "")
    return str(text).replace("\xa0", " ")


def _code_block(element: Any, held: StandIns) -> list[str]:
    lines = held.release(_verbatim(element)).expandtabs(4).split("\n")
    if not (text := "\n".join(map(str.rstrip, lines)).strip("\n")):
        return []
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    classes = " ".join(part.get("class", "") for part in element.iter())
    language = re.search(r"\blanguage-([\w+-]+)", classes)
    return [f"{fence}{language[1] if language else ''}\n{text}\n{fence}"]


def _list(element: Any, reader: Reader) -> list[str] | None:
    loose = (element.text or "") + "".join(child.tail or "" for child in element)
    if loose.strip() or any(child.tag not in ("li", "ul", "ol") for child in element):
        return None
    items: list[list[str]] = []
    for child in element:
        made = _list(child, reader) if child.tag != "li" else None
        made = reader.blocks_of(child) if made is None else made
        if child.tag != "li" and items:
            items[-1] += made  # Editors put an inner list beside its item.
        elif made:
            items.append(made)
    start, lines = element.get("start", ""), []
    first = int(start) if re.fullmatch("[0-9]{1,6}", start) else 1
    # Markdown numbers with digits alone, and an option may speak of `a and b` or `II only`.
    if element.tag == "ol" and first and len(labels := _labels(element)[first - 1 :]) >= len(items):
        return [
            block
            for label, (opening, *rest) in zip(labels, items, strict=False)
            for block in (*([f"{label}.", opening] if "\n" in opening else [f"{label}. {opening}"]), *rest)
        ]
    for number, item in enumerate(items, first):
        bullet = f"{number}. " if element.tag == "ol" else "- "
        body = textwrap.indent("\n\n".join(map(guarded, item)), " " * len(bullet))
        lines.append(bullet + body[len(bullet) :])
    return ["\n".join([*lines, ""])] if lines else []


def _labels(element: Any) -> list[str]:
    style = re.search("(lower|upper)-(alpha|latin|roman)", element.get("style", ""))
    kind = element.get("type", "")
    if style:
        kind = "i" if style[2] == "roman" else "a"
        kind = kind.upper() if style[1] == "upper" else kind
    labels = _LABELS.get(kind.lower(), "")
    return (labels.upper() if kind.isupper() else labels).split()


def _table(element: Any, reader: Reader) -> list[str] | None:
    rows = [row.xpath("td|th") for row in element.iter("tr")]
    # A table that only lays out a page has nothing to keep.
    if element.xpath(".//table|.//pre") or max(map(len, rows), default=0) < 2:
        return None
    if element.xpath(".//text()[normalize-space() and not(ancestor::td|ancestor::th|ancestor::caption)]"):
        return None
    if sum(_span(cell, "rowspan") * _span(cell, "colspan") for row in rows for cell in row) > _MOST_CELLS:
        return None
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in grid[number]:
                column += 1
            for covered in grid[number : number + _span(cell, "rowspan")]:
                covered.update(dict.fromkeys(range(column, column + _span(cell, "colspan")), ""))
            text = re.sub(r"\\?\n\s*", " ", " ".join(reader.blocks_of(cell)).strip())
            grid[number][column] = text.replace("|", "\\|")
    width = max(max(row, default=0) for row in grid) + 1
    head, *body = ("| " + " | ".join(row.get(n, "") for n in range(width)) + " |" for row in grid if row)
    captions = [block for caption in element.iter("caption") for block in reader.blocks_of(caption)]
    return [*captions, "\n".join([head, "|---" * width + "|", *body])]


def _span(cell: Any, name: str) -> int:
    value = cell.get(name, "")
    return min(int(value), _WIDEST_SPAN) if re.fullmatch("[1-9][0-9]{0,3}", value) else 1
