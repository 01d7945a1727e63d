"""Giving ids, so that progress stays with its question however the source is edited and imported again."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from quizbank.bank.items.variables import Spec
from quizbank.exchange.importers.naming import Names, digest, id_for
from quizbank.exchange.importers.output.earlier import IdRecord, fingerprint
from quizbank.exchange.importers.source import SourceQuestion

_BY_GUID = "guid "
_PART = "\n"  # Between a question's key and a part's suffix.
_SHOWN_IDS = 20


class Imported(NamedTuple):
    place: str
    category: tuple[str, ...]
    wanted_id: str
    identity: str
    bodies: dict[str, str]  # Each part's YAML below its id, by its suffix.
    ids: dict[str, str]  # By suffix, once they are given.
    has_own_id: bool


def identify(entry: SourceQuestion, question: Spec, language: str) -> tuple[str, str]:
    """The id that it should have, and what it is known by at the next import."""
    prompt = question["prompt"] if isinstance(question["prompt"], str) else question["prompt"][language]
    wanted = id_for(entry.id_words or prompt, is_name=bool(entry.id_words or entry.guid))
    if entry.guid:
        return wanted, _BY_GUID + entry.guid
    # Questions that open alike differ in their answers. Feedback may be edited freely.
    options = [option["text"] for option in question.get("options", ())]
    asked = [prompt, *options, *map(question.get, ("answer", "answers", "pairs", "steps"))]
    return wanted, f"{wanted} {digest(' '.join(map(str, asked)))}"


def give_ids(questions: Sequence[Imported], earlier: IdRecord, taken: set[str]) -> IdRecord:
    """Sets each part's id. An id once given stays reserved, since progress may be filed under it."""
    present = _by_key(questions)
    traits = {
        key: (fingerprint(repr(one.category).encode()), fingerprint(repr(one.bodies).encode()))
        for key, one in present.items()
    }
    renamed = _edited(present, traits, earlier)
    ids = {}
    for key, name in earlier.ids.items():
        question, mark, suffix = key.partition(_PART)
        if name not in taken:
            ids[renamed.get(question, question) + mark + suffix] = name
    names = Names([*taken, *ids.values()])
    for key, one in present.items():
        if key not in ids:
            wanted = one.wanted_id
            ids[key] = names.take(f"{wanted}-{digest(one.identity)}" if wanted in names else wanted)
        for suffix in one.bodies:
            part = key + _PART + suffix if suffix else key
            one.ids[suffix] = ids[part] = ids.get(part) or names.take(ids[key] + suffix)
    return IdRecord(ids, traits)


def vanished(earlier: IdRecord, now: IdRecord) -> list[str]:
    """A notice of the last import's ids that no question has now, if there are any."""
    kept = {now.ids[key] for key in now.traits}
    if not (gone := sorted({earlier.ids[key] for key in earlier.traits} - kept)):
        return []
    more = f" and {len(gone) - _SHOWN_IDS:,} more" if len(gone) > _SHOWN_IDS else ""
    return [
        f"No question has these ids now, so their progress is unused: {', '.join(gone[:_SHOWN_IDS])}{more}."
    ]


def _by_key(questions: Sequence[Imported]) -> dict[str, Imported]:
    """By identity, and then by count where a source repeats a question."""
    seen: Counter[str] = Counter()
    keyed = {}
    for one in questions:
        seen[one.identity] += 1
        keyed[one.identity if seen[one.identity] == 1 else f"{one.identity} {seen[one.identity]}"] = one
    return keyed


def _edited(
    present: Mapping[str, Imported], traits: Mapping[str, tuple[str, str]], earlier: IdRecord
) -> dict[str, str]:
    """From an earlier key to the present one, where just one of each fits the other."""
    # A note that is gone has not been edited into another.
    old = {key: key.partition(" ")[0] for key in earlier.ids if key not in present and _PART not in key}
    old = {key: name for key, name in old.items() if not key.startswith(_BY_GUID)}
    new = {key: one for key, one in present.items() if key not in earlier.ids}
    last, renamed = earlier.traits, {}

    def pair(before: Iterable[tuple[object, str]], after: Iterable[tuple[object, str]]) -> None:
        olds, news = _unique(before), _unique(after)
        for sign in olds.keys() & news.keys():
            renamed[olds[sign]] = news[sign]
            del old[olds[sign]], new[news[sign]]

    # By content, for one that was renamed; by name and category; and by an id of the author's own.
    pair(((last[key][1], key) for key in old if key in last), ((traits[key][1], key) for key in new))
    pair(
        (((name, last[key][0]), key) for key, name in old.items() if key in last),
        (((one.wanted_id, traits[key][0]), key) for key, one in new.items()),
    )
    pair(
        ((name, key) for key, name in old.items()),
        ((one.wanted_id, key) for key, one in new.items() if one.has_own_id),
    )
    return renamed


def _unique(signed: Iterable[tuple[object, str]]) -> dict[object, str]:
    keys: dict[object, str] = {}
    for sign, key in signed:
        keys[sign] = "" if sign in keys else key
    return {sign: key for sign, key in keys.items() if key}
