import os
import re
import shlex
import subprocess
import sys
from datetime import date, timedelta

import click
import pytest
from support.common import ROOT, findings, run, write

import quizbank
from quizbank.bank.parse.schema import schema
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

    page = "".join((ROOT / f"docs/{name}.md").read_text(encoding="utf-8") for name in ("format", "figures"))
    assert {
        key for key in [*keys(schema("bank")), *keys(schema("topic"))] if not re.search(rf"\b{key}[`:]", page)
    } == set()


def test_the_readme_bank_can_be_studied():
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    assert "✓ Right" in run("study", write("capitals.yaml", example), typed="oslo\n").stdout


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", *(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))])
def test_the_commands_of_a_page_run_in_order(page):
    write("words.csv", "Norwegian,English\nhund,dog\nkatt,cat\n")
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *arguments = shlex.split(
            line.replace("YYYY-MM-DD", str(date.today() + timedelta(30))), comments=True
        ) or [""]
        if program == "cd":
            os.chdir(*arguments)
            write("basics/02-planets.yaml", blocks(page, "yaml")[0])
        elif program == "quizbank" and not re.search(r"\[|\.\.\.", line):  # A synopsis is no command.
            result = run(*arguments, typed="")
            assert result.exit_code == 0, (line, result.output)


def test_the_guide_s_translations_are_whole():
    path = write(
        "b.yaml", "bank: b\nlanguages: [en, fr]\nquestions:\n" + blocks("docs/authoring.md", "yaml")[1]
    )
    assert findings(path) == []


def test_the_format_page_s_bank_is_valid():
    write("bank.yaml", blocks("docs/format.md", "yaml")[0])
    write("planets/a.yaml", "questions: []")
    assert findings() == []


def test_the_figures_of_their_page_can_be_drawn():
    bank, more = blocks("docs/figures.md", "yaml")
    shown = " ".join(f"![a](figure:{name})" for name in re.findall(r"^  (\w+):", more, re.MULTILINE))
    assert (
        findings(write("b.yaml", f"{bank}  - {{id: q, type: card, prompt: Q, answer: '{shown}'}}\n{more}"))
        == []
    )


def test_every_key_of_the_app_is_in_the_manual():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("quizbank/tui/**/*.py"))
    keys = {key for keys in re.findall(r'Command\(\s*"([^"]+)"', source) for key in keys.split()}
    names = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "↑↓": "↑ ↓"}
    assert len(keys) > 25
    written = {key: f"`{key}`" if len(key) == 1 else names.get(key, key.title()) for key in keys}
    assert {key for key, name in written.items() if name not in MANUAL} == set()


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
        for target in re.findall(r"\]\(([^)#:]+)[)#]", prose):
            assert (page.parent / target).exists(), (page.name, target)


def test_the_api_s_example_prints_what_the_page_says():
    write("example.py", blocks("docs/api.md", "python")[0])
    result = subprocess.run([sys.executable, "example.py"], capture_output=True, text=True)
    assert (result.stderr, result.stdout) == ("", blocks("docs/api.md", "text")[0])


def test_every_export_of_the_package_loads_and_is_known_to_type_checkers():
    source = (ROOT / "quizbank/__init__.py").read_text(encoding="utf-8")
    assert {getattr(quizbank, name).__name__ for name in quizbank.__all__} == set(
        re.findall(r"import (\w+) as", source)
    ) - {"__version__"}
