"""What the student last chose on this machine, and the bank and language to use when none is given."""

from __future__ import annotations

import json
import locale
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from quizbank.system.errors import QuizbankError
from quizbank.system.files import replacing
from quizbank.system.folders import bundled
from quizbank.text.languages import closest_language

if TYPE_CHECKING:
    from quizbank.bank.bank import Bank

_TITLE = "title of "


class Settings:
    """Read and written at each use, since several windows share the file."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @property
    def language(self) -> str:
        return self._get("language")

    @language.setter
    def language(self, tag: str) -> None:
        self._set({"language": tag})

    @property
    def theme(self) -> str:
        return self._get("theme")

    @theme.setter
    def theme(self, name: str) -> None:
        self._set({"theme": name})

    @property
    def pictures(self) -> str:
        """How the app draws them. Empty leaves it to what the terminal says."""
        return self._get("pictures")

    @pictures.setter
    def pictures(self, method: str) -> None:
        self._set({"pictures": method})

    @property
    def offers_lessons(self) -> bool:
        return self._get("lessons") != "no"

    @offers_lessons.setter
    def offers_lessons(self, wanted: bool) -> None:
        self._set({"lessons": "yes" if wanted else "no"})

    def reordering_in(self, terminal: str) -> str:
        """What the student found that this terminal does to right-to-left text."""
        return self._get(f"reordering {terminal}")

    def remember_reordering(self, terminal: str, reordering: str) -> None:
        self._set({f"reordering {terminal}": reordering})

    def remember_bank(self, bank: Bank) -> None:
        title = bank.text(bank.title, bank.languages[0])
        self._set({"bank": str(bank.head), f"{_TITLE}{bank.head}": title})

    def known_banks(self) -> dict[Path, str]:
        """The titles of the banks that were studied here and still exist, by their heads."""
        stored = self._stored() or {}
        titles = {key.removeprefix(_TITLE): str(title) for key, title in stored.items() if _TITLE in key}
        return {Path(head): title for head, title in titles.items() if os.access(head, os.R_OK)}

    def default_bank(self) -> Path:
        """The bank around or just below the working folder, else the last one studied, else the course."""
        from quizbank.bank.find import banks_near  # Moving progress needs no bank.

        near, last = banks_near(Path.cwd()), self._get("bank")
        if len(near) > 1:
            studied = [path for path in near if last and Path(last).is_relative_to(path.resolve())]
            return studied[0] if studied else Path.cwd()
        if near:
            return near[0]
        return Path(last) if last and os.access(last, os.R_OK) else bundled("questions")

    def language_for(self, bank: Bank, asked: str | None = None) -> str:
        """The one asked for, else the last choice, the locale's, or the source."""
        if asked:
            if language := closest_language(asked, bank.languages):
                return language
            offered = ", ".join(bank.languages)
            raise QuizbankError(f"The bank {bank.id} has no language `{asked}`. Use {offered}.")
        found = (closest_language(wish, bank.languages) for wish in (self.language, _locale_name()) if wish)
        return next(filter(None, found), bank.languages[0])

    def _stored(self) -> dict[str, object] | None:
        """None if the file is there, and cannot be read."""
        try:
            return dict(json.loads(self._path.read_bytes()).items())
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, AttributeError):
            return None

    def _get(self, key: str) -> str:
        value = (self._stored() or {}).get(key)
        return value if isinstance(value, str) else ""

    def _set(self, values: dict[str, str]) -> None:
        """A convenience, so failing to store it never stops a session."""
        stored = self._stored()
        if (changed := (stored or {}) | values) != stored:
            with suppress(OSError, QuizbankError):
                self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                if stored is None:  # One slip in an edit by hand must not cost the rest.
                    self._path.replace(self._path.with_suffix(".unreadable.json"))
                with replacing(self._path) as file:
                    file.write(json.dumps(changed, indent=2).encode())


def _locale_name() -> str | None:
    # The variables work even when the locale that they name is not installed.
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    return named or locale.getlocale()[0]
