"""F1: the keys of the page that it was pressed on, and how the app works."""

from collections.abc import Sequence

from quizbank.text.blocks import Block, Cell, Span, columns, literal, marked, words
from quizbank.text.translations import say
from quizbank.tui.toolkit.page import Command, Page
from quizbank.tui.toolkit.rows import Row, spaced

_KEYS_WIDTH = 22


class HelpPage(Page):
    def __init__(self, about: Page) -> None:
        super().__init__()
        self._about = about

    def title(self) -> str:
        return say(self.language, "Help")

    def commands(self) -> list[Command]:
        return [Command("escape f1 enter", say(self.language, "Back"), self.host.close_page)]

    def rows(self) -> Sequence[Row]:
        language = self.language
        keys: dict[str, list[str]] = {}
        for command in self.host.commands_of(self._about):
            keys.setdefault(command.label, []).extend(command.key_names)
        keys |= {say(language, "Move"): ["↑ ↓ k j"], say(language, "Scroll"): ["PgUp PgDn"]}
        table: list[Block] = [
            columns(Cell(words(" ".join(names), "code", "key"), _KEYS_WIDTH), Cell(words(label)))
            for label, names in keys.items()
            if names
        ]
        notes = [
            say(language, "Study a little every day. Each question returns when you are about to forget it."),
            say(language, "Digits choose before the verdict, and rate your answer after it."),
            say(language, "The menu lists every action, so none needs a Latin letter. The mouse works too."),
            say(language, "Mastery grows as your memory lasts longer, and is full when it lasts a month."),
            say(language, "Each answer is saved at once, so you can leave at any time."),
        ]
        bullets = [block for note in notes for block in marked((Span("• ", ("dim",)),), [literal(note)])]
        return spaced(
            [Row([literal(say(language, "Keys"), "label"), *table])],
            [Row([literal(say(language, "How it works"), "label"), *bullets])],
        )
