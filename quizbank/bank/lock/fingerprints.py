"""Short hashes of a question, for the lock to compare."""

import hashlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypedDict

from quizbank.model import answer_keys
from quizbank.model.items import Pair, Pick, Reveal, Shape, TextKey, Type
from quizbank.text.markdown import images_in

if TYPE_CHECKING:
    from quizbank.bank.parse.parsed_file import Written

_AIDS = {"hint", "explanation", "feedback", "mistakes"}
_NEVER_SHOWN = ("id", "was", "ignore", "concept", "calculator", "points")


class Fingerprint(TypedDict):
    """Each of the maps has the languages in which the question is complete."""

    key: str  # Of what is marked right in the source language.
    shown: dict[str, str]  # Of all that the question's own keys hold.
    wording: dict[str, str]  # Of the language's own texts: those asked, their order, and the aids.
    gaps: dict[str, dict[str, str]]  # Each gap's answer.
    items: dict[str, dict[str, str]]  # Each item's key, as `corrections.key_fingerprint` has that language.
    images: dict[str, list[str]]
    forms: list["Fingerprint"]  # The later ones. Their wording leaves out what they inherit.


def short_hash(*texts: str) -> str:
    return hashlib.sha256("\x1f".join(texts).encode(errors="surrogatepass")).hexdigest()[:12]


def fingerprint(forms: "Sequence[Written]") -> Fingerprint:
    from quizbank.bank.items.build import form_keys  # Counting items needs no formulas.

    result, *others = map(_of_form, forms)
    result["forms"], source = others, next(iter(forms[0].parts))
    spec = forms[0].spec | {"forms": [one.spec for one in forms[1:]]}
    for language in forms[0].parts:
        keys = [
            form_keys(spec, one.flat.form, [language if language in one.parts else source], source)
            for one in forms
        ]
        result["items"][language] = {
            suffix: answer_keys.of_all_forms(each[suffix] for each in keys) for suffix in keys[0]
        }
    return result


def _of_form(question: "Written") -> Fingerprint:
    fields = sorted(question.fields, key=lambda field: field.route)
    maps = [field.value for field in fields if isinstance(field.value, dict)]
    are_aids = [not _AIDS.isdisjoint(field.route) for field in fields if isinstance(field.value, dict)]
    is_own = [not question.flat.inherits(field.route) for field in fields if isinstance(field.value, dict)]
    shared = [field.value for field in fields if isinstance(field.value, str)]
    frame = _frame({k: v for k, v in question.spec.items() if k not in _NEVER_SHOWN}, set(map(id, maps)))
    frame += " ".join(question.spec.get("vars", ()))  # They are drawn in this order.
    rights = ([part.locked] if part.locked else marked_right(part.shape) for part in question.source_parts)
    key = short_hash(*(text for texts in rights for text in texts))
    result = Fingerprint(key=key, shown={}, wording={}, gaps={}, items={}, images={}, forms=[])
    for language, parts in question.parts.items():
        values = [texts[language] for texts in maps]
        texts = [value if isinstance(value, str) else "\x1e".join(value) for value in values]
        result["shown"][language] = short_hash(frame, *texts)
        # A new synonym calls for no new translation.
        firsts = [(value if isinstance(value, str) else value[0]).strip() for value in values]
        asked = [
            text for text, is_aid, own in zip(firsts, are_aids, is_own, strict=True) if own and not is_aid
        ]
        aids = sorted(
            text for text, is_aid, own in zip(firsts, are_aids, is_own, strict=True) if own and is_aid
        )
        hashes = short_hash(*sorted(asked)), short_hash(*asked)[:4], short_hash(*aids)[:8]
        result["wording"][language] = ".".join(hashes)
        if gaps := {part.suffix[1:]: ", ".join(marked_right(part.shape)) for part in parts if part.suffix}:
            result["gaps"][language] = gaps
        if images := [source for text in texts + shared if "![" in text for source in images_in(text)]:
            result["images"][language] = images
    return result


def marked_right(shape: Shape) -> list[str]:
    """The texts that make up the right answer, whatever the shuffle."""
    match shape:
        case Pick(options):
            return sorted(option.text for option in options if option.correct)
        case Pair(choices, solution) if shape.is_sequence:
            return [choices[index] for index in solution]
        case Pair(choices, solution, slots):
            return sorted(f"{slot} {choices[index]}" for slot, index in zip(slots, solution, strict=True))
        case Type(TextKey(blanks)):
            return [blank.spellings[0] for blank in blanks]
        case Type(_, answer) | Reveal(answer):
            return [answer]


def _frame(value: Any, left_out: set[int]) -> str:
    """A value without its translated texts, written the same way whatever the order of its keys."""
    if id(value) in left_out:
        return ""
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}:{_frame(value[key], left_out)}" for key in sorted(value)) + "}"
    if isinstance(value, list):
        return "[" + ",".join(_frame(entry, left_out) for entry in value) + "]"
    return ascii(value)
