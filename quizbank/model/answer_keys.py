"""Fingerprints of a key as its author wrote it, which tell a correction from a rewording.

Answers store these, so what is hashed, and how, may never change. A fingerprint has a part for each
language, such as `en:accepted 3e0f1 77b2c;fr:accepted 90ad4`. If the question has several forms, it starts
with the form's number, their count and a hash of what it asks, as in `2/3/9f1c0@`, and `|` parts several.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

_UNIT = "unit="


def of_accepted(answers: Iterable[str], *, exact: bool = False) -> str:
    return " ".join(["accepted", *sorted({_hash(answer, exact) for answer in answers})])


def of_quantity(answers: Iterable[str], units: Iterable[str]) -> str:
    """`units` are the spellings of one unit, of which the first is shown."""
    spellings = dict.fromkeys(_UNIT + _hash(unit, exact=True) for unit in units)
    return " ".join([of_accepted(answers, exact=True), *spellings])


def of_options(options: Iterable[tuple[str, bool | str]]) -> str:
    """Each option's text, and whether it is right, or the condition under which it is."""
    rights = {True: "+", False: "-"}
    return " ".join(
        ["options"]
        + [
            f"{_label(text)}={rights[right] if isinstance(right, bool) else _hash(right)}"
            for text, right in options
        ]
    )


def of_steps(steps: Iterable[str]) -> str:
    return " ".join(["steps", *map(_hash, steps)])


def of_pairs(pairs: Iterable[tuple[str, str]]) -> str:
    return " ".join(["pairs", *(f"{_hash(left)}={_label(right)}" for left, right in pairs)])


def joined(parts: Mapping[str, str]) -> str:
    return ";".join(f"{language}:{part}" for language, part in parts.items())


def _by_language(fingerprint: str) -> dict[str, str]:
    return {language: part for each in fingerprint.split(";") for language, _, part in [each.partition(":")]}


def of_form(number: int, count: int, asked: str, fingerprint: str) -> str:
    return f"{number}/{count}/{_hash(asked)}@{fingerprint}"


def of_all_forms(fingerprints: Iterable[str]) -> str:
    return "|".join(fingerprints)


def with_latest(learnt: str, key: str) -> str:
    """The last key that a student has met in each form."""
    if not key or "@" not in key:
        return key or learnt
    new = _forms(key)[0]
    others = (old.text for old in _forms(learnt) if old.number != new.number and old.asked != new.asked)
    return of_all_forms([*others, key])


def last_language(fingerprint: str) -> str:
    return fingerprint.rpartition(":")[0].rpartition(";")[2].rpartition("@")[2].rpartition("|")[2]


def is_replaced(old: str, new: str) -> bool:
    return replaced_form(old, new) is not None


def replaced_form(old: str, new: str) -> int | None:
    """The present number of a form whose key was replaced. It is known by what it asks, or by its place."""
    current = _forms(new)
    for before in _forms(old):
        same = [form for form in current if form.asked == before.asked]
        if not same and (before.total in (1, len(current))):
            same = [form for form in current if form.number == before.number]
        if same and all(_is_key_replaced(before.key, form.key) for form in same):
            return next((form.number for form in same if form.number == before.number), same[0].number)
    return None


class _Form(NamedTuple):
    number: int
    total: int
    asked: str
    key: str
    text: str


def _forms(fingerprints: str) -> list[_Form]:
    found = []
    for text in fingerprints.split("|") if fingerprints else ():
        mark = re.match(r"(\d{1,4})/(\d{1,4})/(\w+)@", text)
        found.append(
            _Form(int(mark[1]), int(mark[2]), mark[3], text[mark.end() :], text)
            if mark
            else _Form(1, 1, "", text, text)
        )
    return found


def _is_key_replaced(old: str, new: str) -> bool:
    """Whether something that was marked right no longer is, in a language that both fingerprints have."""
    before, after = _by_language(old), _by_language(new)
    return any(_is_part_replaced(before[tag], after[tag]) for tag in before.keys() & after.keys())


def _is_part_replaced(old: str, new: str) -> bool:
    if old == new:
        return False
    (kind, *before), (new_kind, *after) = old.split(" "), new.split(" ")
    if kind != new_kind:
        return _right_texts(before).isdisjoint(_right_texts(after))
    if kind == "accepted":
        units, new_units = ([each for each in tokens if _UNIT in each] for tokens in (before, after))
        return not set(before) - set(units) <= set(after) or _is_other_unit(units, new_units)
    if kind == "steps":
        return [step for step in before if step in after] != [step for step in after if step in before]
    old_sides, new_sides = (dict(each.partition("=")[::2] for each in tokens) for tokens in (before, after))
    successors = _successors(list(old_sides), list(new_sides))
    if kind == "pairs":
        return any(
            _is_other_match(old_sides[left], new_sides[successor], old_sides.values(), new_sides.values())
            for left, successor in successors.items()
        )
    kept = {successors.get(option): right for option, right in old_sides.items() if right != "-"}
    return kept != {option: right for option, right in new_sides.items() if right != "-"} or any(
        _is_other_word(option, successor) for option, successor in successors.items() if successor in kept
    )


def _is_other_unit(old: list[str], new: list[str]) -> bool:
    """Whether both have a unit, and neither lists the spelling that the other shows."""
    return bool(old and new) and old[0] not in new and new[0] not in old


def _successors(before: list[str], after: list[str]) -> dict[str, str]:
    """What each text has become: itself, or else the next of those that are new."""
    old, new = set(before), set(after)
    reworded = zip(
        (text for text in before if text not in new),
        (text for text in after if text not in old),
        strict=False,
    )
    return {text: text for text in old & new} | dict(reworded)


def _is_other_match(old: str, new: str, olds: Iterable[str], news: Iterable[str]) -> bool:
    return old != new and (old in news or new in olds or _is_other_word(old, new))


def _is_other_word(old: str, new: str) -> bool:
    """`Sydney` is not a rewording of `Canberra`, nor 1945 of 1946."""
    starts = {label.partition(".")[2] for label in (old, new)}
    return len(starts) == 2 and "" not in starts


def _right_texts(tokens: Iterable[str]) -> set[str]:
    return {token.partition("=")[0].partition(".")[0] for token in tokens if not token.endswith("=-")}


def _label(text: str) -> str:
    """A lone word also has its start hashed, which a corrected spelling mostly keeps."""
    word = text.strip()
    if " " in word or not word.replace(".", "").replace(",", "").lstrip("-−").isalnum():
        return _hash(text)
    return f"{_hash(word)}.{_hash(word[:2] if word.isalpha() else word)[:3]}"


def _hash(text: str, exact: bool = False) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    plain = text if exact else text.casefold().rstrip(".")
    return f"{zlib.crc32(plain.encode(errors='surrogatepass')):08x}"[:5]
