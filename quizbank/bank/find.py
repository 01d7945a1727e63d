"""Which bank a path, or the working folder, belongs to."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from quizbank.bank.cache.bank_file import BANK_FILE, MAX_FILE_SIZE
from quizbank.bank.findings import Finding
from quizbank.bank.parse.document import decoded
from quizbank.system.errors import QuizbankError, cause_of

YAML_SUFFIXES = (".yaml", ".yml")
_PEEKED_BYTES = 65_536
_SEEMING_FOLDER = re.compile(r"""folder["']? *: *["']?([^"',}#\n]*[^"',}#\s])""")  # In a broken bank.yaml.


def head_of(path: Path) -> tuple[Path, Path]:
    """The file that declares the bank at `path`, and the real form of `path`."""
    try:
        real = path.resolve(strict=True)
    except (OSError, RuntimeError) as error:
        raise QuizbankError(f"Cannot open {path}: {cause_of(error)}.") from error
    if real.is_file():
        above = None if real.name == BANK_FILE else _bank_file_around(real.parent)
        # A file that names a bank is one by itself, unless it sits in a chapter.
        if above and _declares_bank(real) and real.parent not in _chapter_folders(above):
            above = None
        return above or real, real
    if around := _bank_file_around(real):
        return around, real
    match banks_near(real):
        case [only]:
            return head_of(only)
        case []:
            raise QuizbankError(
                f"{path} holds no bank. A bank has a {BANK_FILE}, or is one file with a `bank:` key."
            )
        case several:
            raise QuizbankError(
                f"{path} holds several banks: {', '.join(p.name for p in several)}. Name one."
            )


def banks_to_check(paths: Sequence[Path]) -> list[Path]:
    """An author's commands never fall back on the course, or on the bank last studied."""
    if not (
        targets := [bank for path in paths for bank in _split_into_banks(path)] or banks_near(Path.cwd())
    ):
        raise QuizbankError("There is no bank around or just below this folder. Give its path.")
    return targets


def _split_into_banks(path: Path) -> list[Path]:
    """The banks that a folder outside any bank holds, or else just `path`."""
    holds_banks = os.path.isdir(path) and not _bank_file_around(path.resolve())  # noqa: PTH112
    return (holds_banks and banks_near(path)) or [path]


def banks_near(folder: Path) -> list[Path]:
    """The bank around `folder`, or else those just below it."""
    if around := _bank_file_around(folder.resolve()):
        return [around.parent]
    try:
        children = sorted(child for child in folder.iterdir() if not child.name.startswith("."))
    except OSError:
        return []
    return [
        child
        for child in children
        if _is_file(child / BANK_FILE) or (child.suffix.lower() in YAML_SUFFIXES and _declares_bank(child))
    ]


def _is_file(path: Path) -> bool:
    """Unlike Path.is_file, this passes over a folder that may not be entered."""
    return os.path.isfile(path)  # noqa: PTH113


def _bank_file_around(folder: Path) -> Path | None:
    return next(
        (above / BANK_FILE for above in (folder, *folder.parents) if _is_file(above / BANK_FILE)), None
    )


def _start_of(path: Path, size: int) -> bytes:
    if not _is_file(path) or not os.access(path, os.R_OK):
        return b""
    with path.open("rb") as file:
        return file.read(size)


def _has_key(path: Path, key: str) -> bool:
    """Whether `key` is at the top level of a file, or seems to be in a broken one, which lint must find."""
    start = decoded(_start_of(path, _PEEKED_BYTES), "replace")
    # The usual files are told at a glance, since importing the reader would add 24 ms to a warm start.
    if re.search(rf"^{key} *:", start, re.MULTILINE):
        return True
    if not re.search(rf"""\b{key}["']?\s*:""", start):
        return False
    from quizbank.bank.parse.yaml_events import top_level_keys

    try:
        return key in top_level_keys(decoded(_start_of(path, MAX_FILE_SIZE), "replace"))
    except Finding:
        return bool(re.search(rf"""^(?:\{{(?!\{{)|["']{key}["'] *:)""", start, re.MULTILINE))


def _declares_bank(path: Path) -> bool:
    return _has_key(path, "bank")


def is_lone_topic(path: Path) -> bool:
    """Whether a file holds questions and is no bank by itself."""
    return _has_key(path, "questions") and not _declares_bank(path)


def _chapter_folders(bank_file: Path) -> list[Path]:
    from quizbank.bank.parse.yaml_events import load

    content = _start_of(bank_file, MAX_FILE_SIZE)
    try:
        head = load(content).root
    except Finding:
        names = _SEEMING_FOLDER.findall(decoded(content, "replace"))
    else:
        chapters = head.get("chapters", []) if isinstance(head, dict) else []
        names = [chapter.get("folder") for chapter in chapters if isinstance(chapter, dict)]
    return [bank_file.parent / name for name in names if isinstance(name, str)]
