"""What every screen has: a heading, a scrolling body, and the keys that work just now."""

from collections.abc import Iterable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widget import Widget

from quizbank.text.blocks import Block, Paragraph, Span, literal
from quizbank.text.languages import is_right_to_left
from quizbank.text.safety import one_line
from quizbank.tui.prose import Prose, Row


class Page(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
    ]

    def __init__(self, language: str) -> None:
        super().__init__()
        self.language = language
        self.body = VerticalScroll(id="body", can_focus=False)
        self._heading, self._notice, self._keys = Prose("heading"), Prose("notice"), Prose("keys")

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.language)

    def frame(self, body: Iterable[Widget]) -> ComposeResult:
        yield self._heading
        with self.body:
            yield from body
        yield self._notice
        yield self._keys

    async def take_key(self, event: events.Key) -> bool:
        """Act on a key at once, if it is bound."""
        active = self.active_bindings.get(event.key)
        return active is not None and await self.app.run_action(active.binding.action, active.node)

    def show_heading(self, title: str, status: str = "") -> None:
        trailer = (Span(f"{status}  " if self.right_to_left else f"  {status}", ("dim",)),)
        self._heading.show_rows([Row([literal(one_line(title), "strong")], trailer)], self.right_to_left)

    def show_notice(self, notice: str) -> None:
        blocks: list[Block] = [literal(notice, "warning")] if notice else []
        self._notice.show(blocks, self.right_to_left)

    def show_keys(self, keys: dict[str, str]) -> None:
        spans: list[Span] = []
        for key, action in keys.items():
            # As code, a key's name stays whole in Arabic. No-break spaces keep it with its action.
            spans += [Span("  "), Span(key, ("code", "key")), Span(f" {action}".replace(" ", "\xa0"))]
        self._keys.show([Paragraph(tuple(spans[1:]))], self.right_to_left)

    def action_turn_page(self, direction: int) -> None:
        self.body.scroll_relative(y=direction * max(self.body.size.height - 2, 1), animate=False)
