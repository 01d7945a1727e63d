"""What `quizbank plan` says: the plan with its forecast, or else the everyday settings."""

from quizbank.study.plan.forecast import Forecast, Readiness
from quizbank.study.plan.planning import PlanReport
from quizbank.text.blocks import Block, literal, plain_table
from quizbank.text.numbers import percent
from quizbank.text.safety import one_line
from quizbank.text.translations import say, say_count


def plan_blocks(report: PlanReport, language: str) -> list[Block]:
    work, preferences, bank = report.today, report.progress.preferences, report.progress.bank
    today = literal(
        say(
            language, "Left for today: {reviews} to review and {new} new.", reviews=work.reviews, new=work.new
        )
    )
    recall = f"{100 * preferences.target_recall:g}%"
    everyday = say(
        language,
        "target recall {recall}, new questions a day {count}",
        recall=recall,
        count=preferences.new_per_day,
    )
    if not (expected := report.forecast):
        return [
            literal(say(language, "Everyday scheduling: {settings}.", settings=everyday), "strong"),
            today,
            literal(say(language, "No exam is planned. Give its date with --exam."), "dim"),
        ]

    def row(title: str, scores: Readiness) -> tuple[str, ...]:
        return title, str(scores.items), percent(scores.today, language), percent(scores.on_the_day, language)

    heads = (
        say(language, "Expected score"),
        say(language, "Questions"),
        say(language, "Today"),
        say(language, "On the day"),
    )
    rows = [
        row(one_line(bank.text(chapter.title, language)), scores) for chapter, scores in expected.chapters
    ]
    if len(rows) > 1:
        rows.append(row(say(language, "Total"), expected.total))
    blocks: list[Block] = [
        literal(_when(expected, language), "strong"),
        literal(_pace(expected, language)),
        today,
        literal(" "),
        plain_table([heads, *rows]),
        literal(" "),
    ]
    if expected.uncovered:
        advice = f"{too_slow_warning(expected, language)} (--per-day {expected.per_day_to_cover})"
        blocks.append(literal(advice, "wrong"))
    if expected.days_left:
        note = say(
            language,
            "The forecast assumes that you keep this pace, and sharpens as it learns from your answers.",
        )
        blocks.append(literal(note, "dim"))
    return [*blocks, literal(say(language, "After the exam: {settings}.", settings=everyday), "dim")]


def too_slow_warning(expected: Forecast, language: str) -> str:
    return say_count(
        language,
        "At this pace, {count} question stays unseen. To see all, answer {pace} a day.",
        "At this pace, {count} questions stay unseen. To see all, answer {pace} a day.",
        expected.uncovered,
        pace=expected.per_day_to_cover,
    )


def _when(expected: Forecast, language: str) -> str:
    weekdays = say(language, "Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()
    day = f"{weekdays[expected.exam.weekday()]} {expected.exam}"
    if not expected.days_left:
        return say(language, "Exam on {day}, today.", day=day)
    return say_count(
        language,
        "Exam on {day}, tomorrow.",
        "Exam on {day}, in {count} days.",
        expected.days_left,
        day=day,
    )


def _pace(expected: Forecast, language: str) -> str:
    usual, final = expected.plan.per_day, expected.plan.final_per_day
    if final in (None, usual):
        return say(language, "Answers a day: {count}.", count=usual)
    return say(
        language,
        "Answers a day: {count}, and {final} on each of the last two days.",
        count=usual,
        final=final,
    )
