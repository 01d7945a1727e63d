"""Fingerprints of a key as its author wrote it, which tell a correction from a rewording.

Answers store these, so what is hashed, and how, may never change. A fingerprint has a part for each
language, such as `en:accepted 3e0f1 77b2c;fr:accepted 90ad4`.
"""

import unicodedata
import zlib
from collections.abc import Iterable, Mapping


def of_accepted(answers: Iterable[str], *, exact: bool = False) -> str:
    return " ".join(["accepted", *sorted({_hash(answer, exact) for answer in answers})])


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


def is_replaced(old: str, new: str) -> bool:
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
        return not set(before) <= set(after)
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
