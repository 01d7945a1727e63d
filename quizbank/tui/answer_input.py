"""A one-line input whose value stays in logical order while Arabic is drawn joined and right to left."""

from rich.segment import Segment
from textual.strip import Strip
from textual.widgets import Input

from quizbank.text.bidi import has_right_to_left
from quizbank.text.blocks import Span
from quizbank.text.layout import padded
from quizbank.text.wrapping import wrap


class AnswerInput(Input):
    right_to_left = False  # Of the question.

    def render_line(self, y: int) -> Strip:
        if y or not (has_right_to_left(self.value) or (self.right_to_left and not self.value)):
            return super().render_line(y)
        value, at, width = self.value, self.cursor_position, self.scrollable_content_region.width
        spans = (Span(value[:at]), Span(value[at : at + 1] or "\xa0", ("cursor",)), Span(value[at + 1 :]))
        lines = wrap(spans, max(width, 1), True)
        line = next((line for line in lines if any(span.styles for span in line)), lines[-1])
        cursor = self.get_component_rich_style("input--cursor")
        segments = [Segment(text, cursor if styles else None) for text, styles in padded(line, width, True)]
        return Strip(segments).apply_style(self.rich_style)

    def action_cursor_left(self, select: bool = False) -> None:
        (super().action_cursor_right if has_right_to_left(self.value) else super().action_cursor_left)(select)

    def action_cursor_right(self, select: bool = False) -> None:
        (super().action_cursor_left if has_right_to_left(self.value) else super().action_cursor_right)(select)
