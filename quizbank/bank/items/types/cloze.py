"""A prompt with gaps. Each gap number is an item."""

import re

from quizbank.bank.findings import Finding
from quizbank.bank.items.gaps import Gap, GapError, split_at_gaps
from quizbank.bank.items.types import Part
from quizbank.bank.items.variables import Spec, Variables
from quizbank.model import answer_keys
from quizbank.model.items import Blank, TextKey, Type
from quizbank.text.blocks import as_displayed
from quizbank.text.markdown import has_markup
from quizbank.text.maths.inserting import chemistry_at_end, needs_braces
from quizbank.text.regions import Region, code_span, escape_markdown

_BESIDE = 80  # Characters.
# In `**[…]**fitting` the bracket keeps Markdown from seeing emphasis, until an invisible joiner parts them.
_EMPHASIS_BROKEN_BY_LABEL = re.compile(r"\\\](?=\*+\w)|(?<=\w)\*+(?=\\\[)")
_SCRIPT_OPENING = re.compile(r"([_^])\{?\s*\Z")
_AFTER_ELEMENT = re.compile(r"[A-Za-z)\]]\Z")
_CHEMISTRY = re.compile(r"\\(?:ce|pu)\s*\{((?:[^{}]|\{[^{}]*\})*)\}")


def build(question: Spec, variables: Variables) -> list[Part]:
    route = ("prompt", variables.language)
    try:
        pieces = split_at_gaps(variables.local(question["prompt"]))
    except GapError as error:
        raise Finding(route, "bad-gap", str(error)) from error
    gaps = [piece for piece in pieces if isinstance(piece, Gap)]
    if not gaps:
        raise Finding(route, "bad-gap", "A `cloze` needs a gap in its prompt. Write one as `{{c1::answer}}`.")

    def prompt(hidden_number: int | None) -> str:
        written = "".join(_written(piece, hidden_number) for piece in pieces)
        return variables.text(
            _EMPHASIS_BROKEN_BY_LABEL.sub("\\g<0>\u2060", written) if "*" in written else written
        )

    parts, solved = [], prompt(None)
    for number in sorted({gap.number for gap in gaps}):
        asked = [gap for gap in gaps if gap.number == number]
        places = (at for at, piece in enumerate(pieces) if isinstance(piece, Gap) and piece.number == number)
        key = TextKey(
            tuple(_blank(gap, _beside(pieces, at), variables) for gap, at in zip(asked, places, strict=True))
        )
        solution = ", ".join(variables.text(_alone(gap.answers[0], gap)) for gap in asked)
        parts.append(Part(Type(key, solution), f"#c{number}", prompt(number), solved))
    return parts


def _written(piece: str | Gap, hidden_number: int | None) -> str:
    if isinstance(piece, str):
        return piece
    if piece.number != hidden_number:
        answer = piece.answers[0]
        if piece.region is Region.MATHS and needs_braces(piece.before, answer):
            return f"{{ {answer} }}"  # The spaces keep the braces from reading as a variable.
        return _in_prose(answer, piece.region)
    label = f"[{piece.hint or '…'}]"
    if piece.region is Region.MATHS:
        return "{\\text{" + re.sub(r"[\\$]", "", label) + "}}"
    return label if piece.region is Region.CODE else f"\\[{piece.hint or '…'}\\]"


def holds_code_or_maths(answer: str) -> bool:
    """Or a variable. A gap in prose reads such an answer as Markdown."""
    return bool(re.search(r"`.+`|\$.+\$|\{\{", answer))


def _in_prose(answer: str, region: Region) -> str:
    """An answer in prose is literal, as it must be typed, unless it holds code or maths."""
    is_markdown = region is not Region.PROSE or holds_code_or_maths(answer)
    return answer if is_markdown else escape_markdown(answer)


def _alone(answer: str, gap: Gap) -> str:
    """An answer as Markdown that reads the same outside its prompt."""
    if gap.region is Region.CODE:
        return code_span(answer)
    if command := chemistry_at_end(gap.before):
        if _SCRIPT_OPENING.search(gap.before) and "\\" not in answer:
            command = r"\text"  # By itself, `3+` would have its sign raised.
        return f"${command}{{{answer}}}$"
    return f"${answer}$" if gap.region is Region.MATHS else _in_prose(answer, gap.region)


def _as_chemistry(answer: str, gap: Gap) -> list[str]:
    r"""Without `\ce` or braces, and as it is displayed where its place makes it a count or a charge."""
    command = chemistry_at_end(gap.before)
    if not (command or _CHEMISTRY.search(answer)):
        return []
    bare = _CHEMISTRY.sub(r"\1", answer).replace("$", "").strip()
    spellings = [bare, re.sub("[{}]", "", bare)]
    script = _SCRIPT_OPENING.search(gap.before)
    if command == r"\ce" and (script or _AFTER_ELEMENT.search(gap.before.removesuffix(command))):
        placed = f"{script[1]}{{{bare}}}" if script else bare
        spellings.append(as_displayed(rf"$\ce{{X{placed}}}$").removeprefix("X"))
    return spellings


def _beside(pieces: list[str | Gap], at: int) -> tuple[str, str]:
    return str(pieces[at - 1])[-_BESIDE:], str(pieces[at + 1])[:_BESIDE]


def _blank(gap: Gap, beside: tuple[str, str], variables: Variables) -> Blank:
    spellings: list[str] = []
    for answer in gap.answers:
        as_written = variables.spellings(answer)
        spellings += as_written[-1:] if gap.region is Region.CODE else as_written
        if gap.region is not Region.CODE and has_markup(shown := variables.text(_alone(answer, gap))):
            # A formula can be typed as it is displayed, or as its source without dollars or backslashes.
            for displayed in (as_displayed(shown, to_type=True), as_displayed(shown)):
                spellings += [displayed, displayed.replace("−", "-")]
            if "$" in shown.replace("\\$", ""):
                spellings += [re.sub(marks, "", as_written[-1]) for marks in (r"\$", r"[$\\]")]
                spellings += _as_chemistry(as_written[-1], gap)
    return Blank(tuple(dict.fromkeys(spellings)), gap.region is not Region.PROSE, beside)


def written_keys(question: Spec, variables: Variables) -> dict[str, str]:
    gaps: dict[str, list[Gap]] = {}
    for piece in split_at_gaps(variables.local(question["prompt"])):
        if isinstance(piece, Gap):
            gaps.setdefault(f"#c{piece.number}", []).append(piece)
    return {
        suffix: answer_keys.of_accepted(
            (f"{place} {answer}" for place, gap in enumerate(asked) for answer in gap.answers),
            exact=any(gap.region is not Region.PROSE for gap in asked),
        )
        for suffix, asked in gaps.items()
    }
