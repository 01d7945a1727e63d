"""The interface's own words."""

import gettext
from functools import cache
from pathlib import Path

from quizbank.text.languages import base_language

CATALOGUES = Path(__file__).parent / "locales"


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("quizbank", CATALOGUES, [base_language(language)], fallback=True)


def say(language: str, message: str, **values: object) -> str:
    """Translate `message`, or leave it in English, and fill in its `{names}`."""
    return _catalogue(language).gettext(message).format(**values)
