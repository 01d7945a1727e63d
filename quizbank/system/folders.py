"""Where quizbank keeps things."""

import os
from pathlib import Path
from typing import Literal, NamedTuple

import platformdirs

from quizbank.system.errors import QuizbankError, cause_of

PACKAGE = Path(__file__).resolve().parent.parent
LOG_FILE = "progress.db"


def user_folder(kind: Literal["data", "config", "cache"]) -> Path:
    if home := os.environ.get("QUIZBANK_HOME"):
        return Path(home).expanduser()
    folder: Path = getattr(platformdirs.PlatformDirs("quizbank", appauthor=False), f"user_{kind}_path")
    return folder


class Folders(NamedTuple):
    """One student's. The cache belongs to the machine, and holds nothing of a student's."""

    data: Path
    config: Path

    @classmethod
    def at(cls, home: "str | os.PathLike[str] | None" = None) -> "Folders":
        if home is None:
            return cls(user_folder("data"), user_folder("config"))
        folder = Path(home).expanduser().absolute()
        return cls(folder, folder)

    def data_file(self, name: str) -> Path:
        """A path in the data folder, which is made if need be."""
        try:
            self.data.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise unusable_data(self.data, error) from error
        return self.data / name


def unusable_data(path: Path, error: Exception) -> QuizbankError:
    return QuizbankError(
        f"Cannot write to {path}: {cause_of(error)}. "
        "Make sure that the folder is writable and has room, or set QUIZBANK_HOME to another."
    )


def bundled(name: Literal["questions", "schemas"]) -> Path:
    """A wheel holds these folders inside the package, and a checkout beside it."""
    packed = PACKAGE / "_data"
    return (packed if packed.is_dir() else PACKAGE.parent) / name


def shown_path(path: Path) -> str:
    """A path as the user would type it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
