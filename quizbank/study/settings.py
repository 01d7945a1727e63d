"""What the student last chose."""

import json
import os
from contextlib import suppress
from pathlib import Path

from quizbank.bank.bank import Bank
from quizbank.system.errors import QuizbankError
from quizbank.system.files import replacing
from quizbank.system.folders import user_folder


def _path() -> Path:
    return user_folder("config") / "settings.json"


def _stored() -> dict[str, str]:
    try:
        return {
            key: value for key, value in json.loads(_path().read_bytes()).items() if isinstance(value, str)
        }
    except (OSError, ValueError, AttributeError):
        return {}


def recalled(key: str) -> str:
    return _stored().get(key, "")


def remember(key: str, value: str) -> None:
    """A convenience, so failing to store it never stops a sitting."""
    if (stored := _stored()).get(key) != value:
        with suppress(OSError, QuizbankError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            with replacing(_path()) as file:
                file.write(json.dumps(stored | {key: value}, indent=2).encode())


def offers_lessons() -> bool:
    return recalled("lessons") != "no"


def remember_bank(bank: Bank) -> None:
    remember("bank", str(bank.head))
    remember(f"title of {bank.head}", bank.text(bank.title, bank.languages[0]))


def known_banks() -> dict[Path, str]:
    """The titles of the banks that were studied here and still exist, by their heads."""
    titles = {key.removeprefix("title of "): title for key, title in _stored().items() if "title of " in key}
    return {Path(head): title for head, title in titles.items() if os.access(head, os.R_OK)}
