"""In words, when an item returns and what is left of the day."""

from quizbank.bank.bank import ItemRef
from quizbank.study.bank_progress import BankProgress
from quizbank.study.session import Outlook, StudySession
from quizbank.study.session_steps import Outcome
from quizbank.text.blocks import Block, literal
from quizbank.text.translations import say, say_count


def returns_line(outcome: Outcome, language: str) -> str:
    if outcome.is_planned:
        return say(language, "Returns when your exam plan needs it")
    if outcome.returns_in is None:
        return ""
    if outcome.returns_in <= 0:
        return say(language, "Returns today")
    return say_count(language, "Returns in {count} day", "Returns in {count} days", outcome.returns_in)


def failing_advice(outcome: Outcome, language: str) -> str:
    if outcome.keeps_failing and not outcome.verdict.correct:
        return say(language, "You often miss this one. Read its lesson again, or suspend it.")
    return ""


def standing(progress: BankProgress, ref: ItemRef, language: str) -> str:
    if ref.key in progress.suspended:
        return say(language, "Suspended")
    if not (state := progress.states.get(ref.key)):
        return say(language, "New")
    if (days := (state.due - progress.today).days) <= 0:
        return say(language, "Due")
    return say_count(language, "In {count} day", "In {count} days", days)


def summary_blocks(session: StudySession, outlook: Outlook) -> list[Block]:
    language = session.language
    lines = []
    if session.answered:
        lines.append(
            say(language, "Right: {correct} of {total}.", correct=session.correct, total=session.answered)
        )
    if outlook.next_due:
        lines.append(say(language, "Nothing more is due today. Next review: {day}", day=outlook.next_due))
    if outlook.is_done and outlook.waiting and not session.is_cramming:
        if (allowance := outlook.allowance) is not None:
            lines.append(
                say(language, "The daily limit of new questions ({count}) is reached.", count=allowance)
            )
        lines.append(
            say_count(
                language,
                "{count} more question is kept for another day.",
                "{count} more questions are kept for other days.",
                outlook.waiting,
            )
        )
    if outlook.is_done and not lines:
        lines.append(say(language, "There is nothing to ask now."))
    return [literal(line) for line in lines]
