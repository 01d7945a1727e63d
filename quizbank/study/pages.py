"""What a sitting shows, as blocks that either front end can lay out."""

from dataclasses import replace

from quizbank.bank.contents import Bank
from quizbank.model.items import Item, Pair, Pick, Reveal, Shape, Type
from quizbank.model.wording import instruction, untranslated_notice
from quizbank.study.sitting import Outcome, Sitting
from quizbank.text.blocks import Block, Paragraph, Span, from_markdown, literal, marked, stacked
from quizbank.text.translations import say

_PAIRED = Span(" ↔ ", ("dim",))


def question_page(item: Item, language: str, *, solved: bool = False) -> list[Block]:
    notice: list[Block] = [literal(untranslated_notice(language), "dim")] if item.untranslated else []
    prompt = _optional((solved and item.solved_prompt) or item.prompt, "prompt")
    if advice := instruction(item.shape, language):
        prompt.append(literal(advice, "dim"))
    return stacked([notice, _optional(item.context), prompt])


def hint_page(item: Item, language: str) -> list[Block]:
    if not item.hint:
        return [literal(say(language, "This question has no hint."), "dim")]
    return labelled(say(language, "Hint:"), from_markdown(item.hint))


def solution_page(shape: Shape, language: str) -> list[Block]:
    match shape:
        case Pick(options):
            parts = [from_markdown(option.text) for option in options if option.correct]
        case Type(solution=text) | Reveal(text):
            parts = [from_markdown(text)]
        case Pair(choices, solution):
            parts = [
                slot_row(shape, slot, from_markdown(choices[right])) for slot, right in enumerate(solution)
            ]
    if len(parts) == 1:
        return labelled(say(language, "Answer:"), parts[0])
    bullet = (Span("• " if isinstance(shape, Pick) else ""),)
    return [literal(say(language, "Answer:"), "label"), *(b for part in parts for b in marked(bullet, part))]


def slot_row(pair: Pair, slot: int, filling: list[Block]) -> list[Block]:
    """A slot with what stands in it."""
    if pair.is_sequence:
        return marked((Span(f"{slot + 1}. ", ("dim",)),), filling)
    return _run_on(from_markdown(pair.slots[slot]), _PAIRED, filling)


def outcome_page(outcome: Outcome, language: str, *, with_solution: bool) -> list[Block]:
    """All that follows the verdict."""
    item, verdict = outcome.item, outcome.verdict
    sections = [
        _run_on(_optional(remark.about, "em"), Span(" — "), from_markdown(remark.text))
        for remark in verdict.feedback
    ]
    if with_solution and (verdict.near or not verdict.correct):
        sections.append(solution_page(item.shape, language))
    if with_solution or not isinstance(item.shape, Reveal):  # A card's back already holds it.
        sections.append(_optional(item.explanation))
    if item.concept and not verdict.correct:
        sections.append(labelled(say(language, "Remember:"), from_markdown(item.concept)))
    return stacked(sections)


def card_back(item: Item, language: str) -> list[Block]:
    return stacked([solution_page(item.shape, language), _optional(item.explanation)])


def summary_page(sitting: Sitting) -> list[Block]:
    language = sitting.options.language
    lines = []
    if sitting.answered:
        lines.append(
            say(language, "Right: {correct} of {total}.", correct=sitting.correct, total=sitting.answered)
        )
    if day := sitting.next_due():
        lines.append(say(language, "Nothing more is due today. Next review: {day}", day=day))
    return [literal(line) for line in lines]


def left_out_notice(bank: Bank, command: str, language: str) -> str:
    """Empty unless the bank has errors."""
    if not bank.errors:
        return ""
    counts = {"questions": bank.broken_questions, "files": bank.broken_files}
    notice = say(
        language, "This bank has errors. Questions left out: {questions}; whole files: {files}.", **counts
    )
    return notice + " " + say(language, "To see why, run: {command}", command=command)


def labelled(label: str, blocks: list[Block]) -> list[Block]:
    return _run_on([literal(label, "label")], Span(" "), blocks)


def _optional(markdown: str, *styles: str) -> list[Block]:
    return from_markdown(markdown, *styles) if markdown else []


def _run_on(before: list[Block], joint: Span, after: list[Block]) -> list[Block]:
    """Two texts on one line, where both are plain paragraphs at the seam."""
    if before and after:
        last, first = before[-1], after[0]
        if (
            isinstance(last, Paragraph)
            and isinstance(first, Paragraph)
            and not (last.verbatim or first.marker)
        ):
            return [*before[:-1], replace(last, spans=(*last.spans, joint, *first.spans)), *after[1:]]
    return before + after
