"""What the tests of `quizbank import` share."""

import json
import shutil
import textwrap
from dataclasses import dataclass
from pathlib import Path

import yaml

from quizbank.bank.load import load_bank
from quizbank.model.grading import grade
from quizbank.text.blocks import as_displayed
from support.common import run

PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489"
    "0000000a49444154789c63000100000500010d0a2db40000000049454e44ae426082"
)


@dataclass
class Result:
    summary: dict
    head: dict
    questions: list

    @property
    def only(self):
        (question,) = self.questions
        return {key: value for key, value in question.items() if key != "id"}

    def reasons(self, kind):
        return [f"{remark['place']}: {remark['reason']}" for remark in self.summary[kind]]

    def item(self, index=0, language="en"):
        bank = load_bank(Path("bank"))
        return bank.draw(bank.item_refs()[index], language, 1)

    def accepts(self, typed, index=0):
        return grade(self.item(index), typed).correct


def saved(name, content):
    if content is not None:
        data = content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode()
        Path(name).write_bytes(data)
    return name


def imported(name, content, *options):
    """Imports into `bank`, which must then be free of errors. Any YAML reader must read it as we do."""
    if "--force" not in options:
        shutil.rmtree("bank", ignore_errors=True)
    result = run("import", saved(name, content), "-o", "bank", "--json", *options)
    assert result.stdout, result.stderr
    summary = json.loads(result.stdout)
    assert result.exit_code == (0 if summary["imported"] else 1)
    if not summary["imported"]:
        return Result(summary, {}, [])
    assert load_bank(Path("bank"), use_cache=False).errors == []
    head = yaml.load(Path("bank/bank.yaml").read_bytes(), yaml.CSafeLoader)
    paths = [
        path
        for chapter in head["chapters"]
        for path in sorted(Path("bank", chapter["folder"]).glob("*.yaml"))
    ]
    return Result(
        summary, head, [q for p in paths for q in yaml.load(p.read_bytes(), yaml.CSafeLoader)["questions"]]
    )


def refusal(name, content, *options):
    result = run("import", saved(name, content), "-o", "refused", *options)
    assert result.exit_code in (1, 2)
    assert not Path("refused").exists()
    assert not list(Path().glob(".quizbank-*"))
    return result.stderr


def right_options(question):
    return [option["text"] for option in question["options"] if option.get("correct")]


def displayed(markdown):
    return " ".join(as_displayed(markdown).split())
