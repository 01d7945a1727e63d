"""A file of questions lies where the bank never looks.

A topic is a `.yaml` or `.yml` file directly inside a folder that `chapters` lists. Hidden folders are passed
over, so drafts can live in one.
"""

import os
from collections.abc import Iterator
from pathlib import Path

from quizbank.bank.bank import Bank
from quizbank.bank.cache.bank_file import BANK_FILE
from quizbank.bank.find import YAML_SUFFIXES, is_lone_topic
from quizbank.lint.advice import BankWarning

BAD = {
    "bank.yaml": """
bank: geography
chapters: [{folder: europe}]
""",
    "europe/north.yaml": """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
""",
    "asia/east.yaml": """
questions:
  - id: tokyo
    type: card
    prompt: Capital of Japan?
    answer: Tokyo
""",
}
GOOD = {
    "bank.yaml": """
bank: geography
chapters: [{folder: europe}, {folder: asia}]
""",
    "europe/north.yaml": """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
""",
    "asia/east.yaml": """
questions:
  - id: tokyo
    type: card
    prompt: Capital of Japan?
    answer: Tokyo
""",
}

_DEPTH = 3
_SAVED_AS_TEXT = tuple(f"{suffix}.txt" for suffix in YAML_SUFFIXES)


def check_bank(bank: Bank) -> Iterator[BankWarning]:
    if bank.head.name != BANK_FILE or any(found.rule == "bad-chapter" for found in bank.diagnostics):
        return
    root, read = bank.head.parent, {str(file.path) for file in bank.files}
    chapters = {(root / entry["folder"]).resolve() for entry in bank.head_file.outline["header"]["chapters"]}
    for place, folders, names in os.walk(root):
        folder = Path(place)
        is_other_bank = folder != root and BANK_FILE in names
        if is_other_bank or len(folder.relative_to(root).parts) >= _DEPTH:
            folders.clear()
        folders[:] = [name for name in folders if not name.startswith(".")]
        unread = [
            path
            for name in sorted(names)
            if name.lower().endswith((*YAML_SUFFIXES, *_SAVED_AS_TEXT)) and not name.startswith(".")
            if str(path := folder / name) not in read and not path.is_symlink() and is_lone_topic(path)
        ]
        if folder in chapters or folder == root:
            advice = "Move it into a chapter." if folder not in chapters else "End its name with `.yaml`."
            yield from (
                BankWarning(path, (1, 1), f"The bank never reads this file. {advice}") for path in unread
            )
        elif unread and not is_other_bank:
            name = folder.relative_to(root).as_posix()
            message = (
                f"The bank never reads this folder. Add `- folder: {name}` to `chapters` in {BANK_FILE}."
            )
            yield BankWarning(unread[0], (1, 1), message)
