"""What a BCP 47 tag implies. Directions and number marks follow Unicode CLDR."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from quizbank.text import directions


class NumberMarks(NamedTuple):
    decimal: str
    group: str


_ENGLISH_MARKS = NumberMarks(".", ",")
_TAGS_BY_MARKS = {
    NumberMarks(",", "."): "az bs ca da de el es eu fo fy hr ia id is it jv kl ku lb ln lo lu mk nl ps pt rn "
    "ro rw sc sg sl sr su tr vi wo ar-dz ar-lb ar-ly ar-ma ar-mr ar-tn",
    NumberMarks(",", "\xa0"): "af ba be bg br cs cv eo et ff fi fr gl ht hu hy ie ka kk ky lt lv nb nn nr "
    "pl rm ru se sk sq ss sv tg tk ts tt uk uz ve en-za",
    NumberMarks(".", "’"): "de-ch de-li it-ch",
    _ENGLISH_MARKS: "es-419 es-cu es-do es-gt es-hn es-mx es-ni es-pa es-pe es-pr es-sv es-us",
}
_MARKS = {tag: marks for marks, tags in _TAGS_BY_MARKS.items() for tag in tags.split()}
_SCRIPT_OR_REGION = re.compile(r"[a-z]+(?:-[a-z]{3})*-(?:(?P<script>[a-z]{4})|(?P<region>[a-z]{2}))\b")
_OWN_NAMES = {"en": "English", "el": "Ελληνικά", "nb": "Norsk", "ar": "العربية", "fr": "Français"}


def _normal(tag: str) -> str:
    """Also reads a POSIX locale such as `nb_NO.UTF-8`."""
    return tag.partition(".")[0].partition("@")[0].replace("_", "-").lower()


@cache
def base_language(tag: str) -> str:
    base = _normal(tag).partition("-")[0]
    return "nb" if base == "no" else base


@cache
def is_right_to_left(tag: str) -> bool:
    """By the script that the tag names, or else the one that is likely for its language and region."""
    base = base_language(tag)
    is_usually = base in directions.RIGHT_TO_LEFT_LANGUAGES
    if not (subtags := _SCRIPT_OR_REGION.match(_normal(tag))):
        return is_usually
    if subtags["script"]:
        return subtags["script"] in directions.RIGHT_TO_LEFT_SCRIPTS
    return directions.IS_RIGHT_TO_LEFT_IN_REGION.get(f"{base}-{subtags['region']}", is_usually)


@cache
def number_marks(tag: str) -> NumberMarks:
    return _MARKS.get(_normal(tag)) or _MARKS.get(base_language(tag), _ENGLISH_MARKS)


def own_name(tag: str) -> str:
    return _OWN_NAMES.get(tag, tag)


def closest_language(wanted: str, offered: Sequence[str]) -> str | None:
    same = [tag for tag in offered if _normal(tag) == _normal(wanted)]
    related = [tag for tag in offered if base_language(tag) == base_language(wanted)]
    return next(iter(same + related), None)
