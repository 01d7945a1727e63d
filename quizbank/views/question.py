"""A question, and what follows its answer."""

from dataclasses import replace

from quizbank.model.items import UNFILLED, Item, Pair, Pick, Reveal, Shape, Type
from quizbank.model.wording import instruction, untranslated_notice, verdict_line
from quizbank.study.session_steps import Outcome
from quizbank.text.blocks import BLANK, Block, Line, Paragraph, Span, from_markdown, literal, marked, stacked
from quizbank.text.figures.references import without_geometry
from quizbank.text.translations import say

_PAIRED = Span(" ↔ ", ("dim",))


def question_blocks(item: Item, language: str, *, solved: bool = False) -> list[Block]:
    notice: list[Block] = [literal(untranslated_notice(language), "dim")] if item.untranslated else []
    prompt = _optional((solved and item.solved_prompt) or item.prompt, "prompt")
    if item.part:
        number, count = item.part
        prompt.insert(
            0, literal(say(language, "Part {number} of {count}", number=number, count=count), "label")
        )
    if advice := instruction(item.shape, language):
        prompt.append(literal(advice, "dim"))
    return stacked([notice, _optional(item.context), prompt])


def choices_blocks(item: Item) -> list[Block]:
    """The rows of a match, and the numbered choices."""
    if not isinstance(shape := item.shape, Pick | Pair):
        return []
    slots = shape.slots if isinstance(shape, Pair) else ()
    numbered = (marked((Span(f"{at}) "),), from_markdown(text)) for at, text in enumerate(shape.choices, 1))
    rows = [block for slot in slots for block in marked((Span("- "),), from_markdown(slot))]
    return stacked([rows, [block for choice in numbered for block in choice]])


def choice_box(pick: Pick, is_chosen: bool) -> Span:
    box = ("[{}] " if pick.many else "({}) ").format("•" if is_chosen else " ")
    return Span(box, ("label" if is_chosen else "dim",))


def hint_blocks(item: Item, language: str) -> list[Block]:
    if not item.hint:
        return [literal(say(language, "This question has no hint."), "dim")]
    return labelled(say(language, "Hint:"), from_markdown(item.hint))


def solution_blocks(shape: Shape, language: str) -> list[Block]:
    match shape:
        case Pick(options):
            parts = [from_markdown(option.text) for option in options if option.correct]
        case Type(solution=text) | Reveal(text):
            parts = [from_markdown(text)]
        case Pair(choices, solution):
            parts = [
                slot_row(shape, slot, from_markdown(choices[right])) for slot, right in enumerate(solution)
            ]
    return _listed(say(language, "Answer:"), parts, shape)


def _listed(label: str, parts: list[list[Block]], shape: Shape) -> list[Block]:
    if len(parts) == 1:
        return labelled(label, parts[0])
    bullet = (Span("• " if isinstance(shape, Pick) else ""),)
    return [literal(label, "label"), *(b for part in parts for b in marked(bullet, part))]


def slot_row(pair: Pair, slot: int, filling: list[Block]) -> list[Block]:
    """A slot with what stands in it."""
    if pair.is_sequence:
        return marked((Span(f"{slot + 1}. ", ("dim",)),), filling)
    return _run_on(from_markdown(pair.slots[slot]), _PAIRED, filling)


def verdict_of(outcome: Outcome, language: str) -> str:
    if outcome.is_guess:
        return "✗ " + say(language, "Guessed, so it counts as a miss")
    if outcome.response is None and not outcome.verdict.correct:
        return "✗ " + say(language, "No answer")
    return verdict_line(outcome.verdict, language)


def outcome_blocks(outcome: Outcome, language: str, *, with_solution: bool) -> list[Block]:
    """All that follows the verdict."""
    item, verdict = outcome.item, outcome.verdict
    slips = (
        (say(language, "You missed:"), verdict.missed),
        (say(language, "Does not apply:"), verdict.extra),
    )
    sections = [
        [block for label, texts in slips for text in texts for block in labelled(label, from_markdown(text))]
    ]
    sections += [
        _run_on(_optional(remark.about, "em"), Span(" — "), from_markdown(remark.text))
        for remark in verdict.feedback
    ]
    if with_solution and (verdict.near or not verdict.correct):
        sections.append(solution_blocks(item.shape, language))
    if with_solution or not isinstance(item.shape, Reveal):  # A card's back already holds it.
        sections.append(_optional(item.explanation))
    if not verdict.correct:
        sections.append(concept_blocks(item, language))
    return stacked(sections)


def concept_blocks(item: Item, language: str) -> list[Block]:
    return labelled(say(language, "Remember:"), from_markdown(item.concept)) if item.concept else []


def typed_line(typed: str, language: str) -> list[Block]:
    return labelled(say(language, "You typed:"), [literal(typed)])


def response_blocks(outcome: Outcome, language: str) -> list[Block]:
    """What the student answered, for reading without the choices."""
    shape, response = outcome.item.shape, outcome.response
    if isinstance(shape, Pick | Pair) and isinstance(response, tuple):
        chosen = [
            (slot, from_markdown(shape.choices[at])) for slot, at in enumerate(response) if at != UNFILLED
        ]
        parts = [slot_row(shape, *each) if isinstance(shape, Pair) else each[1] for each in chosen]
        return _listed(say(language, "You chose:"), parts, shape)
    return typed_line(response, language) if isinstance(response, str) else []


def card_back(item: Item, language: str) -> list[Block]:
    return stacked([solution_blocks(item.shape, language), _optional(item.explanation)])


def headline(item: Item) -> Line:
    """The start of the prompt, for a list."""
    # A bare string has descriptions in place of pictures and figures.
    blocks = from_markdown(without_geometry(str(item.prompt)))
    first = next((block for block in blocks if isinstance(block, Paragraph)), BLANK)
    return first.spans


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
            spans, formulas = (*last.spans, joint, *first.spans), last.formulas + first.formulas
            return [*before[:-1], replace(last, spans=spans, formulas=formulas), *after[1:]]
    return before + after


def as_clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
