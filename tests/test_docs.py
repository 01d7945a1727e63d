import re

import click
from conftest import ROOT, run, write

from quizbank.bank.schema import schema
from quizbank.cli.main import main

MANUAL = "\n".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md"))


def names_of(command, words):
    yield from (
        option for parameter in command.params for option in parameter.opts if option.startswith("--")
    )
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield f"{words} {name}"
            yield from names_of(command.get_command(None, name), f"{words} {name}")


def test_every_command_and_option_is_in_the_manual():
    assert {name for name in names_of(main, "quizbank") if name not in MANUAL} == set()


def test_every_key_is_in_the_format_page():
    def keys(part):
        if isinstance(part, dict):
            yield from part.get("properties", ())
            yield from (key for inner in part.values() for key in keys(inner))

    page = (ROOT / "docs/format.md").read_text(encoding="utf-8")
    assert {
        key for key in [*keys(schema("bank")), *keys(schema("topic"))] if not re.search(rf"\b{key}[`:]", page)
    } == set()


def test_the_readme_bank_can_be_studied():
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    assert "✓ Right" in run("study", write("capitals.yaml", example), typed="oslo\n").stdout
