"""Reading an answer cell as a letter, a number or an option's text. The whole sheet settles which it is."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from quizbank.exchange.importers.sheets.labels import LABELLED, labels_in
from quizbank.exchange.importers.sheets.rows import SheetRow
from quizbank.exchange.importers.skip import Skip

Readings = dict[str, frozenset[int]]  # For each way to read the cell that works, the right options.
_WAYS = {
    "text": "an option's text",
    "letter": "a letter",
    "header": "an option's header",
    "number": "a number, counted from 1",
    "index": "a number, counted from 0",
}
_DECIMAL = re.compile(r"-?[0-9]+\.[0-9]+")


def readings(answer: str, options: Sequence[str], headers: Sequence[str] = ()) -> Readings:
    """`options` has an entry for each column, empty ones too."""
    found = {}
    if places := _by_text(answer, options):
        found["text"] = places
    if (labelled := LABELLED.fullmatch(answer)) and (places := _by_text(labelled[2], options)):
        # In `B) Oslo`, the letter and the text must agree.
        agree = not labelled[1].isalpha() or ord(labelled[1].lower()) - ord("a") in places
        return found or ({"text": places} if agree else {})
    labels = labels_in(answer)
    if labels and all(map(str.isalpha, labels)):
        found["letter"] = frozenset(ord(label.lower()) - ord("a") for label in labels)
    elif labels and all(map(str.isdigit, labels)):
        found["number"] = frozenset(int(label) - 1 for label in labels)
        found["index"] = frozenset(map(int, labels))
    if not found and answer:
        named = answer.lower()
        if places := frozenset(
            n for n, name in enumerate(headers) if name == named or name.endswith(f" {named}")
        ):
            found["header"] = places
    return {way: at for way, at in found.items() if all(0 <= n < len(options) and options[n] for n in at)}


def are_distractors(keys: Sequence[tuple[str, Readings]], lacks_first_option: bool) -> bool:
    """Whether the options are only the wrong ones, from each answer and its readings."""
    if not keys or any("text" in found or "header" in found for _, found in keys):
        return False
    # A few short answers may look like letters or numbers by chance.
    return lacks_first_option or 2 * sum(bool(labels_in(answer)) for answer, _ in keys) < len(keys)


def looks_like_key(rows: list[SheetRow], columns: list[int]) -> bool:
    """Whether the last of `columns` picks among the others, in nearly every row."""
    sample = rows[:200]
    picks = (readings(row.cell(columns[-1]), [row.cell(n) for n in columns[:-1]]) for row in sample)
    return len(columns) > 2 and sum(map(bool, picks)) >= 0.8 * len(sample)


@dataclass(frozen=True)
class Keys:
    votes: Counter[str]

    @classmethod
    def of(cls, rows: Sequence[Readings], chosen: str | None, is_named_index: bool) -> "Keys":
        if chosen:
            return cls(Counter([chosen]))
        votes = Counter(way for found in rows for way in found)
        # One sheet counts from one place. Where nothing shows which, people count from 1 and an index from 0.
        zeros = sum("index" in found and "number" not in found for found in rows)
        lasts = votes["number"] - votes["index"] + zeros
        if not is_named_index and lasts < zeros <= 3 * lasts:
            votes["number"] = votes["index"]  # The zeros may as well stand for no answer.
        else:
            del votes["number" if zeros + is_named_index > lasts else "index"]
        # A few numbers that happen to fit are no sign of what the column holds.
        return cls(votes if 2 * sum(map(bool, rows)) >= len(rows) else Counter(text=votes["text"]))

    def notice(self) -> str:
        return f"Answers are read as {_WAYS[self.votes.most_common(1)[0][0]]}."

    def right(self, answer: str, found: Readings) -> tuple[frozenset[int], str]:
        """The right options, and a remark if this row is unlike the rest."""
        ways = sorted((way for way in found if self.votes[way]), key=self.votes.__getitem__, reverse=True)
        if not ways:
            raise Skip(
                f"Its answer `{answer[:40]}` names none of its options." if answer else "The answer is empty."
            )
        best = ways[0]
        if ways == ["index"] and self.votes["number"]:
            raise Skip("Its answer is 0, though others count from 1. Give --answer-as.")
        if rival := next(
            (w for w in ways if found[w] != found[best] and self.votes[w] == self.votes[best]), None
        ):
            raise Skip(
                f"Its answer `{answer[:40]}` could be {_WAYS[best]} or {_WAYS[rival]}. Give --answer-as."
            )
        is_odd = best != "text" and self.votes[best] < max(self.votes.values())
        return found[best], (
            f"Unlike most, its answer `{answer[:40]}` is read as {_WAYS[best]}." if is_odd else ""
        )


def _by_text(answer: str, options: Sequence[str]) -> frozenset[int]:
    if places := _places(answer, options):
        return places
    for separator in "|;\n,":
        if separator in answer and all(
            each := [_places(part.strip(), options) for part in answer.split(separator)]
        ):
            return frozenset().union(*each)
    return frozenset()


def _places(text: str, options: Sequence[str]) -> frozenset[int]:
    if text in options:
        return frozenset(index for index, option in enumerate(options) if option == text and text)
    loose = _loosely(text)
    alike = frozenset(index for index, option in enumerate(options) if option and _loosely(option) == loose)
    return alike if len(alike) == 1 else frozenset()


def _loosely(text: str) -> list[str]:
    if text.endswith("0") and _DECIMAL.fullmatch(text):  # A spreadsheet formats each column by itself.
        text = text.rstrip("0")
    return text.casefold().removesuffix(".").split()
