"""Question banks, and the engine that asks, grades and schedules them. See docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from quizbank.version import __version__ as __version__

if TYPE_CHECKING:
    from quizbank.bank.bank import Bank as Bank
    from quizbank.bank.bank import ItemRef as ItemRef
    from quizbank.bank.opening import open_bank as open_bank
    from quizbank.lint.checking import lint_bank as lint_bank
    from quizbank.model.diagnostics import Diagnostic as Diagnostic
    from quizbank.model.events import Rating as Rating
    from quizbank.model.grading import Unreadable as Unreadable
    from quizbank.model.grading import Verdict as Verdict
    from quizbank.model.items import Item as Item
    from quizbank.model.items import Pair as Pair
    from quizbank.model.items import Pick as Pick
    from quizbank.model.items import Reveal as Reveal
    from quizbank.model.items import Type as Type
    from quizbank.study.calculator import BadCalculation as BadCalculation
    from quizbank.study.exam.session import ExamSession as ExamSession
    from quizbank.study.session import StudySession as StudySession
    from quizbank.study.session_steps import Outcome as Outcome
    from quizbank.study.student import Student as Student
    from quizbank.system.errors import QuizbankError as QuizbankError

# Imported on first use, since every command starts by importing this package.
_EXPORTS = {
    "bank.bank": ("Bank", "ItemRef"),
    "bank.opening": ("open_bank",),
    "lint.checking": ("lint_bank",),
    "model.diagnostics": ("Diagnostic",),
    "model.events": ("Rating",),
    "model.grading": ("Unreadable", "Verdict"),
    "model.items": ("Item", "Pair", "Pick", "Reveal", "Type"),
    "study.calculator": ("BadCalculation",),
    "study.exam.session": ("ExamSession",),
    "study.session": ("StudySession",),
    "study.session_steps": ("Outcome",),
    "study.student": ("Student",),
    "system.errors": ("QuizbankError",),
}

if not TYPE_CHECKING:  # Or a type checker would accept any misspelt name.
    __all__ = [name for names in _EXPORTS.values() for name in names]

    def __getattr__(name: str) -> object:
        for module, names in _EXPORTS.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
