"""What each language's writers leave off or vary when they type, by base language."""

import re
from functools import cache
from unicodedata import normalize

# Articles that can stand for one another are in one group. Any two others disagree, as in gender.
_ARTICLE_GROUPS = {
    "en": "the a|the an",
    "fr": "le un|la une|les des|l' un|l' une",
    "nb": "en den|ei en|et det|de|å",
    "nn": "ein den|ei den|eit det|dei|å",
    "da": "en den|et det|de|at",
    "sv": "en den|ett det|de|att",
    "el": "ο ενασ τον εναν|η μια τη την|το ενα|οι|τα|του|τησ|των",
    "de": "der ein|das ein|die eine",
    "nl": "de een|het een",
    "es": "el un|la una|los unos|las unas",
    "pt": "o um|a uma|os uns|as umas",
    "it": "il un|lo uno|la una|l' un|l' un'|i|gli|le",
    "hu": "a egy|az egy",
    "ro": "un|o",
}

_NORDIC_ACCENTS = "áàéèêóòô"
# Accents that are commonly left off. Any other makes a letter of its own.
_OPTIONAL_ACCENTS = {
    "en": "áàâçéèêëíîïóôúû",
    "fr": "àâçéèêëîïôùûüÿ",
    "es": "áéíóúü",
    "ca": "àéèíïóòúü",
    "pt": "áàâãçéêíóôõú",
    "it": "àèéìíòóù",
    "nl": "áäéèêëíïóöúü",
    "de": "é",
    "tr": "âîû",
    "ru": "ё",
    **dict.fromkeys(("nb", "nn", "da", "sv"), _NORDIC_ACCENTS),
}

# What a keyboard without the letter gives, and the slips that native writers make every day.
_STAND_INS = {
    **{language: {"å": "aa", "æ": "ae", "ø": "oe"} for language in ("nb", "nn", "da")},
    "de": {"ä": "ae", "ö": "oe", "ü": "ue"},
    "ar": {"ة": "ه", "ى": "ي", "ؤ": "ء", "ئ": "ء"},
    "fa": {"آ": "ا", "أ": "ا", "ۀ": "ه"},
    "hi": {"\u093c": "", "\u0901": "\u0902"},
}

# Words that are another well-known word without their accent or their ß.
_DISTINCT_WORDS = {
    "en": "résumé|exposé|rosé|pâté|lamé|saké",
    "fr": "à|là|où|dû|sûre?s?|mûre?s?|crû|dès|çà|jeûnes?|tâches?|côtes?|côtés?|cotés?|pâtes?|pâtés?|forêts?|"
    "marchés?|salée?s?|âgée?s?|mâtins?|nôtre|vôtre|maïs|rôder|châsses?|boîtes?|hâler|pêchés?",
    "es": r"\w+ó|él|tú|mí|sí|sé|té|dé|más|aún|qué|quién|cuál|cómo|dónde|cuándo|cuánto|estás?|esté|papá|mamá|"
    "inglés|sábanas?|bebés?|hacía|sería|sabía|río",
    "pt": "é|à|às|dá|nós|nó|pôr|pôde|está|país|avós?|avôs?|maçãs?|sábia|sabiá|secretária|têm|vêm|faça|força|"
    "caça|cocô|manhã|lã",
    "it": "è|dà|là|lì|né|sé|sì|tè|però|papà|metà|farò|casinò",
    "nl": "één|vóór",
    "de": "maßen?|buße",
    "el": "ή|πού|πώς",
    "ru": "всё|всём|нёбо|осёл|мёл|узнаём|совершённый",
    "nb": "én|fôr|fór|allé|armé",
    "da": "én|allé",
    "sv": "armé|idé",
}


@cache
def article_groups(base: str) -> list[set[str]]:
    return [set(group.split()) for group in _ARTICLE_GROUPS.get(base, "").split("|") if group]


@cache
def articles(base: str) -> frozenset[str]:
    return frozenset().union(*article_groups(base))


@cache
def lenient_letters(base: str) -> dict[int, str]:
    """For `str.translate`."""
    bare = {letter: normalize("NFD", letter)[0] for letter in _OPTIONAL_ACCENTS.get(base, "")}
    return str.maketrans(bare | _STAND_INS.get(base, {}))


def is_distinct_word(word: str, base: str) -> bool:
    """A bank in English is often a vocabulary of another language, so it minds them all."""
    patterns = _DISTINCT_WORDS.values() if base == "en" else [_DISTINCT_WORDS.get(base, "")]
    return any(re.fullmatch(pattern, word) for pattern in patterns)
