"""Checking every form and part of a written question, and those faults that lie between them."""

from collections.abc import Iterator, Sequence

from quizbank.bank.findings import Finding
from quizbank.bank.items.build import CHECKED_SEED, first_valid_draw
from quizbank.bank.items.variables import Spec
from quizbank.bank.parse.checks import check_question, complete_languages
from quizbank.bank.parse.fields import Field
from quizbank.bank.parse.flatten import flattened
from quizbank.bank.parse.parsed_file import Written


def check_written(
    question: Spec, fields: Sequence[Field], languages: Sequence[str], position: int, first_index: int
) -> tuple[list[Finding], list[Written]]:
    """Its faults, with routes that start at it, or else all its flat questions."""
    try:
        members = flattened(question)
    except Finding as misfit:
        return [misfit], []
    faults: dict[object, Finding] = {}
    written: list[Written] = []
    for index, forms in enumerate(members, first_index):
        for flat in forms:
            own = flat.fields(fields)
            found, parts = check_question(flat.spec, own, complete_languages(own, languages))
            for fault in found:  # One in what several share is told once.
                faults.setdefault((flat.origin(fault.route), fault.rule, fault.message), flat.placed(fault))
            written.append(Written(index, position, flat, own, parts, written))
            if faults and len(forms) > 1 and flat.form == 1:
                break  # The later forms would only echo it.
        if faults and question["type"] != "parts":
            break
    between = [] if faults or len(written) == 1 else [*_other_gaps(written), *_no_common_draw(written)]
    return [*faults.values(), *between], [] if faults or between else written


def _other_gaps(written: Sequence[Written]) -> Iterator[Finding]:
    wanted: dict[int, list[str]] = {}
    for one in written:
        gaps = [part.suffix[1:] for part in one.source_parts]
        if gaps != wanted.setdefault(one.index, gaps):
            numbers = ", ".join(wanted[one.index])
            message = f"The gaps of this form differ from those of the first. Number them {numbers}."
            yield one.flat.placed(Finding(("prompt",), "bad-gap", message))


def _no_common_draw(written: Sequence[Written]) -> Iterator[Finding]:
    cases: dict[int, list[Written]] = {}
    for one in written:
        if "case" in one.spec:
            cases.setdefault(one.spec["case"], []).append(one)
    for number, (first, *others) in cases.items():
        try:
            together = [one.spec for one in (first, *others)]
            first_valid_draw(
                first.spec, list(first.parts)[:1], CHECKED_SEED, together, next(iter(first.parts))
            )
        except Finding:
            message = (
                "No draw of the variables suits all the parts at once. Loosen a `require`, or widen a range."
            )
            yield Finding(
                first.flat.route if number > 1 else ("parts",), "no-valid-draw", message, on_key=number == 1
            )
