"""A whole page as the lines of a screen: title, rows, scroll bar, notice and keys."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from quizbank.text.blocks import Block, Cell, Line, Span, columns, literal, words
from quizbank.text.languages import is_right_to_left
from quizbank.text.safety import one_line
from quizbank.text.terminal.charts import bar
from quizbank.text.terminal.layout import padded, restyled, screen_lines
from quizbank.text.terminal.wrapping import width_of, wrap
from quizbank.tui.toolkit.page import Command, Page
from quizbank.tui.toolkit.rows import MARGINS, Row, lines_of

_WIDEST = 104  # Longer lines are hard to read.
_EDGE = Span(" ")


def text_width(width: int) -> int:
    """The room for a row's blocks on a screen of `width`."""
    return max(row_width(width) - MARGINS, 1)


def row_width(width: int) -> int:
    return max(min(width - 2, _WIDEST), 1)


@dataclass
class Frame:
    lines: list[Line] = field(default_factory=list)
    targets: list[tuple[int, range, Callable[[], object]]] = field(default_factory=list)

    def faded(self) -> "Frame":
        def faint(span: Span) -> Span:
            """The styles that stand for a picture stay."""
            return Span(span.text, ("faint", *(name for name in span.styles if type(name) is not str)))

        return Frame([tuple(map(faint, line)) for line in self.lines])

    def action_at(self, x: int, y: int) -> Callable[[], object] | None:
        return next((run for line, span, run in self.targets if line == y and x in span), None)


def draw(
    page: Page, rows: Callable[[int], Sequence[Row]], commands: Sequence[Command], width: int, height: int
) -> Frame:
    """`rows` is told how many lines they have. A dialog may come out lower than `height`."""
    frame, inner, rtl = Frame(), row_width(width), is_right_to_left(page.language)
    margin = (width - inner) // 2
    before, blank, after = (
        Span(" " * (margin - 1)),
        (Span(" " * inner),),
        Span(" " * (width - inner - margin - 1)),
    )

    def add(row: Row | None, line: Line, scroll_bar: Span | None = None) -> None:
        if row and row.click:
            frame.targets.append((len(frame.lines), range(margin, margin + inner), row.click))
        edges = (_EDGE, scroll_bar or _EDGE)[:: -1 if rtl else 1]
        frame.lines.append((edges[0], before, *(line or blank), after, edges[1]))

    def across(block: Block, style: str) -> list[Line]:
        laid = screen_lines([block], text_width(width), rtl)
        return [restyled(_inset(line, margin + 2, width, rtl), style) for line in laid]

    status = page.status()
    title = Cell(words(one_line(page.title()), "strong"), clip=not page.is_dialog)
    frame.lines += across(columns(title, Cell(status, width_of(status) + 2, "end")), "bar")
    share = page.progress()
    rule = () if share is None else bar(share, width, "plain")
    frame.lines += screen_lines([columns(Cell(rule, width))], width, rtl)
    for row in page.pinned():
        for line in lines_of(row, inner, rtl):
            add(row, line)

    notice = across(literal(page.notice, "warning"), "card") if page.notice else []
    key_lines = list(_key_lines([each for each in commands if each.in_bar], text_width(width), rtl))
    room = max(height - len(frame.lines) - len(notice) - len(key_lines) - (height > 16), 1)
    page.viewport.show(rows(room), inner, room, page.right_to_left)
    thumb, visible = page.viewport.thumb(), page.viewport.visible()
    for y, (row, line) in enumerate(visible):
        add(row, line, Span("┃", ("dim",)) if y in thumb else Span("│", ("faint",)) if thumb else None)
    for _ in range((height > 16) + (0 if page.is_dialog else room - len(visible))):
        add(None, ())

    frame.lines += notice
    for chips in key_lines:
        line = tuple(span for _, chip in chips for span in chip)
        x = width - margin - 2 - width_of(line) if rtl else margin + 2
        for command, chip in chips:
            if command.run:
                frame.targets.append((len(frame.lines), range(x, x + width_of(chip)), command.run))
            x += width_of(chip)
        frame.lines.append(restyled(_inset(line, margin + 2, width, rtl), "bar"))
    return frame


def _inset(line: Line, margin: int, width: int, right_to_left: bool) -> Line:
    gap = (Span(" " * margin),)
    return padded(line + gap if right_to_left else gap + line, width, right_to_left)


def _key_lines(commands: list[Command], width: int, rtl: bool) -> Iterator[list[tuple[Command, Line]]]:
    """Each key with its label, from left to right."""
    chips: list[tuple[Command, Line]] = []
    step, used = -1 if rtl else 1, 0
    for command in commands:
        label = wrap(words(command.label), width, rtl)[0]
        parts = (words(command.key_names[0], "key"), words(" "), label, words("  "))
        chip = tuple(span for part in parts[::step] for span in part)
        if chips and used + width_of(chip) > width + 2:
            yield chips[::step]
            chips, used = [], 0
        chips.append((command, chip))
        used += width_of(chip)
    yield chips[::step]
