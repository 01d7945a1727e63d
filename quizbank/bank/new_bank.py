"""What every new bank is given, whether it is started from nothing or imported."""

import re
import secrets
from pathlib import Path

from quizbank.bank.cache.bank_file import BANK_FILE
from quizbank.bank.find import YAML_SUFFIXES
from quizbank.bank.parse.quoting import single_quoted
from quizbank.system.files import creating_folder
from quizbank.system.folders import bundled
from quizbank.text.safety import one_line

# Copies, since a path into this installation would mean nothing to a co-author's editor.
SCHEMA_FOLDER = ".schemas"


def start_bank(path: Path) -> Path:
    """Write a small working bank, overwriting nothing, and return its first topic."""
    is_one_file = path.suffix.lower() in YAML_SUFFIXES
    folder, name = (path.parent, path.stem) if is_one_file else (path, path.resolve().name)
    head = f"bank: {new_bank_id(name)}  # Progress hangs on this id, so never change it.\nlanguages: [en]\n"
    questions = Path(__file__).with_name("first-topic.yaml").read_text(encoding="utf-8")
    if is_one_file:
        texts = {path.name: schema_comment("topic", 0) + head + questions}
    else:
        head += f"title: {single_quoted(one_line(name) or 'My bank')}\n"
        texts = {
            "basics/01-first-topic.yaml": schema_comment("topic", 1) + questions,
            BANK_FILE: f"{schema_comment('bank', 0)}{head}chapters:\n  - folder: basics\n    title: Basics\n",
        }
    # One-file banks in one folder share the schemas.
    files = {name: content for name, content in schema_files().items() if not (folder / name).exists()}
    with creating_folder(folder) as draft:
        for relative, content in (files | {key: text.encode() for key, text in texts.items()}).items():
            (draft / relative).parent.mkdir(exist_ok=True)
            (draft / relative).write_bytes(content)
    return folder / next(iter(texts))


def new_bank_id(name: str) -> str:
    """The suffix keeps two strangers' `biology` from sharing progress and Anki notes."""
    words = "-".join(re.findall(r"[^\W_]+", name.lower()))[:40].strip("-")
    return f"{words or 'bank'}-{secrets.token_hex(3)}"


def schema_files() -> dict[str, bytes]:
    """By their paths from the bank's folder."""
    return {f"{SCHEMA_FOLDER}/{path.name}": path.read_bytes() for path in bundled("schemas").glob("*.json")}


def schema_comment(name: str, depth: int) -> str:
    """The first line of a `bank` or `topic` file that lies `depth` folders inside its bank."""
    return f"# yaml-language-server: $schema={'../' * depth or './'}{SCHEMA_FOLDER}/{name}.schema.json\n"
