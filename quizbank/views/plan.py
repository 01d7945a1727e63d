"""What `quizbank plan` says: the plan with its forecast, or else the everyday settings."""

from dataclasses import asdict
from typing import Any

from quizbank.bank.bank import Bank
from quizbank.schedule.preferences import Preferences
from quizbank.study.daily_queue import Workload
from quizbank.study.plan.planning import Forecast, Readiness
from quizbank.text.blocks import Block, literal, plain_table
from quizbank.text.numbers import percent
from quizbank.text.safety import one_line


def plan_blocks(
    bank: Bank, language: str, preferences: Preferences, work: Workload, expected: Forecast | None
) -> list[Block]:
    today = literal(f"Left for today: {work.reviews} to review and {work.new} new.")
    everyday = (
        f"target recall {100 * preferences.target_recall:g}%, new items a day {preferences.new_per_day}"
    )
    if not expected:
        return [
            literal(f"Everyday scheduling: {everyday}.", "strong"),
            today,
            literal("No exam is planned. Give its date with --exam.", "dim"),
        ]

    plan, days = expected.plan, expected.days_left
    when = {0: "today", 1: "tomorrow"}.get(days, f"in {days} days")
    pace = f"Answers a day: {plan.per_day}"
    if plan.final_per_day not in (None, plan.per_day):
        pace += f", and {plan.final_per_day} on each of the last two days"
    rows = [
        _row(one_line(bank.text(chapter.title, language)), scores) for chapter, scores in expected.chapters
    ]
    rows += [_row("Total", expected.total)] if len(rows) > 1 else []
    table = [("Expected score", "Items", "Today", "On the day"), *rows]
    blocks: list[Block] = [
        literal(f"Exam on {expected.exam:%A} {expected.exam}, {when}.", "strong"),
        literal(f"{pace}."),
        today,
        literal(" "),
        plain_table(table),
        literal(" "),
    ]
    if expected.uncovered:
        warning = (
            f"Warning: this pace cannot cover the material, and leaves {expected.uncovered} of "
            f"{expected.total.items} unseen. To see all, use --per-day {expected.per_day_to_cover}."
        )
        blocks.append(literal(warning, "wrong"))
    if days:
        note = "The forecast assumes that you keep this pace, and sharpens as it learns from your answers."
        blocks.append(literal(note, "dim"))
    return [*blocks, literal(f"After the exam: {everyday}.", "dim")]


def _row(title: str, scores: Readiness) -> tuple[str, ...]:
    return title, str(scores.items), percent(scores.today, "en"), percent(scores.on_the_day, "en")


def as_record(
    bank: Bank, language: str, preferences: Preferences, work: Workload, expected: Forecast | None
) -> dict[str, Any]:
    plan = expected and asdict(expected.plan) | {
        "days_left": expected.days_left,
        "uncovered": expected.uncovered,
        "score": asdict(expected.total),
        "chapters": [
            {"title": bank.text(chapter.title, language), **asdict(scores)}
            for chapter, scores in expected.chapters
        ],
    }
    return {
        "bank": bank.id,
        "target_recall": preferences.target_recall,
        "new_per_day": preferences.new_per_day,
        "today": asdict(work),
        "plan": plan,
    }
