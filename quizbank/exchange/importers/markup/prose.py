"""Running text as Markdown. Only what would otherwise be read as markup is escaped."""

import re
from collections.abc import Iterable

from quizbank.exchange.importers.markup.stand_ins import CLOSERS, HELD, OPENERS, STYLES, StandIns
from quizbank.text.markdown import parse


def _between(opening: str, closing: str, name: str) -> str:
    start, end = re.escape(opening), re.escape(closing)
    return rf"{start}(?P<{name}>(?:(?!{start}|{end})(?:\\\\|.))++){end}"


_MATHJAX = _between("\\(", "\\)", "inline") + "|" + _between("\\[", "\\]", "display")
MATHJAX = re.compile(_MATHJAX, re.DOTALL)
MATHJAX_AND_DOLLARS = re.compile(f"{_MATHJAX}|{_between('$$', '$$', 'dollars')}", re.DOTALL)

_MARKS = OPENERS + CLOSERS + HELD
_NEEDS_CARE = re.compile(rf"[\\`*_\[<$&~\n{_MARKS}]")
_MAY_BE_SPECIAL = re.compile(r"[`$\\*<&~!]")
_SPECIAL = re.compile(
    rf"""
      [`$]
    | \\(?![^\W_]|\ )
    | (?<!\ )\* | \*(?!\ )
    | <(?=[A-Za-z/]|[^\s<>]+>)
    | &(?=\#?\w+;)
    | (?<=[~{_MARKS}])~ | ~(?=[~{_MARKS}])
    | !(?=[{HELD}])
    """,
    re.VERBOSE,
)
# A run inside a word, or a blank to fill in, makes no emphasis.
_UNDERSCORES = re.compile(rf"(?<=[^\W_])_++(?=[^\W_])|(?<!\S)_++(?![\w{_MARKS}])|(_+)")
_MAY_BE_LINK = re.compile(rf"\][(:]|[{HELD}]")
_BLOCK_START = re.compile(
    r"\d{1,9}(?=[.)](?: |\\?$))|(?=#{1,6}(?: |$)|>|[-+*](?: |$)|(?:[-=|: ]+|[_ ]+|[* ]+)$)"
)
_SAME_STYLE_AGAIN = re.compile("|".join(f"{closer}( *){opener}" for opener, closer in STYLES.values()))
_TIGHT_STYLE = re.compile(
    rf"[{OPENERS}{CLOSERS}](?:(?<=\S[{OPENERS}])|(?<=[{CLOSERS}])(?![\s.,;:!?)]|\\\n|$))"
)
_AS_MARKDOWN = {ord(mark): style for style, marks in STYLES.items() for mark in marks}
_UNSTYLED = dict.fromkeys(_AS_MARKDOWN)
_STYLE = re.compile(f"[{OPENERS}{CLOSERS}]")
_TOUCHES_DOLLAR = re.compile(rf"[\d{HELD}]|\\[(\[]|\$\$")
_IN_FORMULA = re.compile(r"(\\.)|\$|\\$")
_EMPTY_LINE = re.compile(r"\n\s*\n")


def is_plain(text: str) -> bool:
    """Most texts read the same as plain text, HTML and Markdown."""
    return not _NEEDS_CARE.search(text)


def paragraphs(text: str, held: StandIns, maths: re.Pattern[str] | None) -> list[str]:
    """`text` is literal but for its stand-ins. A line end is a break, and an empty line parts paragraphs."""
    if is_plain(text):
        return [text] if (text := " ".join(text.split())) else []
    merged = int(len(_STYLE.findall(text)) > 2)
    while merged:
        text, merged = _SAME_STYLE_AGAIN.subn(lambda found: found[found.lastindex or 0], text)
    if maths and ("\\" in text or "$$" in text):
        text = maths.sub(lambda found: _formula(found, held), text)
    return [_paragraph(part, held) for part in _EMPTY_LINE.split(text) if part.strip()]


def joined(blocks: Iterable[str]) -> str:
    """One line by itself is never read as a list or a heading, but among others it could be."""
    kept = list(filter(None, blocks))
    return kept[0] if len(kept) == 1 else "\n\n".join(map(guarded, kept))


def guarded(block: str) -> str:
    """A block that holds a line end, if only at its end, is meant as it is."""
    if "\n" in block:
        return block.rstrip("\n")
    start = _BLOCK_START.match(block)
    return f"{start[0]}\\{block[start.end() :]}" if start else block


def _formula(found: re.Match[str], held: StandIns) -> str:
    inside = found[found.lastgroup or 0]
    closed = opened = ""
    if _STYLE.search(inside):  # A style that starts or ends inside the formula is moved out of it.
        closed = "".join(c for o, c in STYLES.values() if inside.count(c) > inside.count(o))
        opened = "".join(o for o, c in STYLES.values() if inside.count(o) > inside.count(c))
        inside = inside.translate(_UNSTYLED)
    latex = " ".join(inside.split())
    latex = _IN_FORMULA.sub(lambda part: part[1] or ("\\$" if part[0] == "$" else ""), latex).strip()
    if not latex:
        return closed + opened
    text, start, end = found.string, found.start(), found.end()
    before, after = text[max(start - 80, 0) : start], text[end : end + 80]
    is_alone = not (before.rpartition("\n")[2] + after.partition("\n")[0]).strip()
    if found.lastgroup != "inline" and is_alone:
        return f"\n\n{held.hold(f'$${latex}$$')}\n\n"
    # Dollars that touch a digit are money, and two formulas that touch would be one.
    left = " " if _TOUCHES_DOLLAR.match(before[-1:]) else ""
    right = " " if _TOUCHES_DOLLAR.match(after) else ""
    return f"{left}{held.hold(f'${latex}$')}{closed}{right}{opened}"


def _paragraph(text: str, held: StandIns) -> str:
    has_link = ("[" in text or "]" in text) and bool(_MAY_BE_LINK.search(text))
    typed = text.strip().split("\n")
    lines = [_escaped(" ".join(line.split()), has_link) for line in typed]
    if len(lines) > 1:
        indents = (len(line) - len(line.lstrip()) for line in map(str.expandtabs, typed))
        # Markdown drops the indentation of code, unless it is of no-break spaces.
        lines = [
            "\xa0" * n + line if n > 1 else guarded(line) for n, line in zip(indents, lines, strict=True)
        ]
    marked = "\\\n".join(lines)
    if not _STYLE.search(marked):
        return held.release(marked)
    styled = held.release(_STYLE.sub(lambda mark: _AS_MARKDOWN[ord(mark[0])], marked))
    # Markdown cannot mark every stretch, as in `a**(b)**c`, and stray stars would change the text.
    if _TIGHT_STYLE.search(marked) and not _keeps_styles(marked, styled):
        return _paragraph(text.translate(_UNSTYLED), held)
    return styled


def _escaped(line: str, has_link: bool) -> str:
    if _MAY_BE_SPECIAL.search(line):
        line = _SPECIAL.sub(lambda found: f"\\{found[0]}", line)
    if "_" in line:
        line = _UNDERSCORES.sub(lambda run: "\\_" * len(run[1]) if run[1] else run[0], line)
    return line.replace("[", "\\[").replace("]", "\\]") if has_link else line


def _keeps_styles(marked: str, styled: str) -> bool:
    tokens = [token.type for block in parse(styled) for token in block.children or ()]
    return all(
        tokens.count(kind) == marked.count(opener) == marked.count(closer)
        for kind, (opener, closer) in zip(("strong_open", "em_open", "s_open"), STYLES.values(), strict=True)
    )
