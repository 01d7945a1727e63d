"""Writing the bank, so that its head names a whole bank at every moment."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from quizbank.bank.cache.bank_file import BANK_FILE
from quizbank.bank.new_bank import new_bank_id, schema_comment, schema_files
from quizbank.exchange.importers.output.earlier import RECORD, Earlier, IdRecord, record_of
from quizbank.exchange.importers.output.layout import Layout
from quizbank.exchange.importers.output.yaml_text import document_text, topic_text
from quizbank.system.files import replacing

_STAND_IN = ".import/stand-in-"


def head_for(layout: Layout, languages: list[str], earlier: Earlier) -> dict[str, Any]:
    """An earlier bank keeps its id, its title and the chapters that its author added."""
    head: dict[str, Any] = {"bank": new_bank_id(layout.title), "title": layout.title, "languages": languages}
    if len(languages) > 1:
        head["ignore"] = ["untranslated-prose"]  # A column without a language is meant for all of them.
    head |= {key: value for key, value in earlier.header.items() if key not in ("languages", "chapters")}
    head["chapters"] = chapters = [
        {"folder": folder, "title": title} for folder, title in layout.chapters.items()
    ]
    if kept := {path.rpartition("/")[0] for path in earlier.authors_topics(layout.topics)}:
        head["languages"] = list(dict.fromkeys([*languages, *earlier.header.get("languages", [])]))
        chapters += [
            c for c in earlier.header.get("chapters", []) if c["folder"] in kept - set(layout.chapters)
        ]
    return head


def write_draft(draft: Path, head: dict[str, Any], layout: Layout, ids: IdRecord) -> None:
    comment = schema_comment("topic", 1)
    files = {
        path: (comment + topic_text(topic.title, topic.questions())).encode()
        for path, topic in layout.topics.items()
    }
    files[BANK_FILE] = _head_text(head)
    for path, content in (schema_files() | {RECORD: record_of(files, ids)} | files).items():
        (draft / path).parent.mkdir(exist_ok=True)
        (draft / path).write_bytes(content)


def make_way(draft: Path, head: dict[str, Any], layout: Layout, earlier: Earlier) -> Iterator[str]:
    """Clear away the earlier import's topics, while a copy of the draft stands in for them.

    Says where each file that holds an author's work was put.
    """
    folder, stand_in = earlier.folder, f"{_STAND_IN}{os.urandom(4).hex()}"
    staying = set(earlier.authors_topics(layout.topics))
    shutil.copytree(draft, folder / stand_in, ignore=shutil.ignore_patterns(".*", BANK_FILE))
    if (folder / BANK_FILE).exists() and not earlier.is_as_imported(BANK_FILE):
        yield _back_up(folder, BANK_FILE)
    chapters = [
        chapter | {"folder": f"{stand_in}/{chapter['folder']}"}
        if chapter["folder"] in layout.chapters
        else chapter
        for chapter in head["chapters"]
    ]
    with replacing(folder / BANK_FILE) as file:
        file.write(_head_text(head | {"chapters": chapters}))
    for path in earlier.topics:
        if path not in staying:
            if not earlier.is_as_imported(path):
                yield _back_up(folder, path)
            (folder / path).unlink()
            with suppress(OSError):
                (folder / path).parent.rmdir()  # If it is empty.


def remove_stand_ins(folder: Path) -> None:
    for path in folder.glob(f"{_STAND_IN}*"):
        shutil.rmtree(path, ignore_errors=True)


def _head_text(head: dict[str, Any]) -> bytes:
    return (schema_comment("bank", 0) + document_text(head)).encode()


def _back_up(folder: Path, path: str) -> str:
    names = (f"{path}.bak" if number == 1 else f"{path}.{number}.bak" for number in count(1))
    name = next(name for name in names if not os.path.lexists(folder / name))
    shutil.copy2(folder / path, folder / name)
    return f"{path} was not as an import wrote it, and is kept as {name}."
