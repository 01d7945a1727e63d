"""A line being typed. Its value stays in logical order, while Arabic is drawn joined and right to left.

Textual's Input can draw neither that nor a cursor inside it.
"""

import re
import unicodedata
from dataclasses import dataclass

from quizbank.text.blocks import Paragraph, Span
from quizbank.text.safety import printable
from quizbank.text.terminal.bidi import has_right_to_left
from quizbank.tui.toolkit.rows import Row

_MOST_CHARACTERS = 500


@dataclass
class LineInput:
    value: str = ""
    behind: int = 0  # How many characters follow the cursor.

    def insert(self, text: str) -> None:
        before, after = self._halves()
        text = re.sub(r"\s", " ", printable(text))[: _MOST_CHARACTERS - len(self.value)]
        self.value = before + text + after

    def take_key(self, key: str) -> bool:
        before, after = self._halves()
        if has_right_to_left(self.value):
            key = re.sub("left|right", lambda side: "right" if side[0] == "left" else "left", key)
        word_start = len(re.sub(r"\S*\s*$", "", before, count=1))
        match key:
            case "left":
                self.behind = min(self.behind + 1, len(self.value))
            case "right":
                self.behind = max(self.behind - 1, 0)
            case "ctrl+left":
                self.behind = len(self.value) - word_start
            case "ctrl+right":
                self.behind = len(re.sub(r"^\s*\S*", "", after))
            case "home" | "ctrl+a":
                self.behind = len(self.value)
            case "end" | "ctrl+e":
                self.behind = 0
            case "backspace":
                self.value = before[:-1] + after
            case "ctrl+w" | "ctrl+backspace":
                self.value = before[:word_start] + after
            case "ctrl+u":
                self.value = after
            case "delete" | "ctrl+d":
                self.value, self.behind = before + after[1:], len(after[1:])
            case "ctrl+k":
                self.value, self.behind = before, 0
            case _:
                return False
        return True

    def row(self, placeholder: str = "") -> Row:
        before, after = self._halves()
        if before and after and unicodedata.category(after[0]) == "Mn":  # A mark has no cell of its own.
            before, after = before[:-1], before[-1] + after
        spans = (Span(before), Span(after[:1] or "\xa0", ("caret",)), Span(after[1:]))
        hint = () if self.value else (Span(placeholder, ("dim",)),)
        # Only once there is text, so that a long question is first seen from its start.
        return Row([Paragraph(spans + hint)], "note", is_focus=bool(self.value))

    def _halves(self) -> tuple[str, str]:
        at = len(self.value) - self.behind
        return self.value[:at], self.value[at:]
