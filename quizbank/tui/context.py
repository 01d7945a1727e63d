"""The student and the open bank, which all pages share."""

from dataclasses import dataclass
from functools import cached_property

from quizbank.bank.bank import Bank, ItemRef, Text
from quizbank.study.student import Student
from quizbank.text.safety import one_line
from quizbank.tui.toolkit.page import Page


@dataclass(frozen=True)
class AppContext:
    student: Student
    bank: Bank
    tag: str | None = None
    seed: int | None = None

    @cached_property
    def refs(self) -> list[ItemRef]:
        return self.bank.item_refs(self.tag)


class BankPage(Page):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context, self.student, self.bank = context, context.student, context.bank

    def text(self, text: Text) -> str:
        return one_line(self.bank.text(text, self.language))

    def choose_language(self, language: str) -> None:
        self.host.language = self.student.settings.language = language
