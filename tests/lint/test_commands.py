"""What surrounds the rules: output, fixes and starting a bank."""

import codecs
import re
from pathlib import Path

import pytest
import yaml
from rich.cells import cell_len
from support.common import ROOT, findings, one_question, run, write

from quizbank.views.excerpts import underlined

CARD = "type: card\nanswer: a\n"


@pytest.mark.parametrize("before", ["Ποιο είναι το", "مَا هُوَ", "漢字", "e\u0301te\u0301"])
def test_the_carets_stand_under_the_place(before):
    _, source, carets, *_ = run("lint", one_question(f"{CARD}prompt: {before} $\\farc$ x")).stdout.split("\n")
    assert carets.strip(" |") == "^" * 5
    assert cell_len(source[: source.index("\\farc")]) == carets.index("^")


def test_on_a_screen_arabic_is_reordered_with_its_carets():
    source, carets = underlined(("ar: ", "درس", " وزارة"), in_visual_order=True)
    assert (source, carets) == ("ar: ﺓﺭﺍﺯﻭ ﺱﺭﺩ", " " * 10 + "^^^")


def test_a_long_line_is_cut_around_the_place():
    output = run("lint", one_question(f"{CARD}prompt: {'word ' * 900}#1 {'word ' * 900}")).stdout
    _, source, carets, *_ = output.split("\n")
    assert len(source) <= 120
    assert source[carets.index("^") :].startswith("#1")


def test_no_escape_sequence_reaches_an_excerpt():
    output = run("lint", one_question(CARD + "prompt: a\x1b[2J\u202e")).stdout
    assert "a�[2J�" in output


def test_github_annotations():
    write("a,b.yaml", "bank: b\nquestions: []\n100%: x")
    assert run("lint", "--format", "github", "a,b.yaml").stdout.startswith(
        "::error file=a%2Cb.yaml,line=3,col=1,title=unknown-key::Unknown key `100%25`."
    )


BEFORE = """\
# Comments stay.
bank: b   # and spacing
languages: [el]
questions:
  - id: q
    type: truefalse
    prompt\u200f: It's #1   # really
    answer: Yes
    hint: "$\\theta + \\sum$"
    explanation: "$\\\\pi \\nleq \\beta$"
  - id: r
    type: order
    prompt:
\xa0\xa0\xa0\xa0\xa0\xa0el: Aθήνα
    steps: [1.10, null, '010']
"""
AFTER = """\
# Comments stay.
bank: b   # and spacing
languages: [el]
questions:
  - id: q
    type: truefalse
    prompt: 'It''s #1'   # really
    answer: true
    hint: '$\\theta + \\sum$'
    explanation: "$\\\\pi \\\\nleq \\\\beta$"
  - id: r
    type: order
    prompt:
      el: Αθήνα
    steps: ['1.10', 'null', '010']
"""


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    ],
)
def test_fix_changes_only_the_faults_and_only_once(save):
    path = Path("f.yaml")
    path.write_bytes(save(BEFORE))
    path.chmod(0o640)
    assert run("lint", "--strict", "--fix", path).exit_code == 0
    assert path.read_bytes() == save(AFTER)
    stat = path.stat()
    run("lint", "--fix", path)
    assert (path.stat().st_ino, stat.st_mode & 0o777) == (stat.st_ino, 0o640)


@pytest.mark.parametrize(
    "body",
    [
        CARD + "\tprompt: p",
        CARD + "promt: p",
        CARD + "prompt: #include",
        CARD + "prompt: Oslo  #TODO check",
        CARD + r'prompt: "Open C:\Users\tom\notes.txt"',
        CARD + "prompt: IκB and ΔKE",
        "type: order\nprompt: p\nsteps: [July 4, 1776, May 8, 1945]",
        CARD + "prompt: p\ntags: [rule #1, two\n  ]",
        "type: order\nprompt: '{{n}}'\nsteps: &s [1, 2]\nvars: {n: {choose: *s}}",
        CARD + "prompt: '1'\nhint: 1.10\nignore: [ambiguous-scalar]",
    ],
)
def test_fix_leaves_what_it_cannot_be_sure_of(body):
    path = one_question(body)
    before = path.read_bytes()
    run("lint", "--fix", path)
    assert path.read_bytes() == before


def test_summary():
    text = """
        bank: sky
        languages: [en, fr]
        concepts: {sun: Sol}
        questions:
          - {id: a, type: card, concept: sun, prompt: Sol, answer: Helios, reverse: true}
          - {id: b, type: parts, parts: [{id: c, type: truefalse, prompt: {en: Luna}, answer: true}]}
    """
    shown = run("lint", "--summary", write("sky.yaml", text)).stdout
    rows = [re.split(r" *\| *", line) for line in shown.splitlines()]
    assert ["Chapter", "truefalse", "card", "All", "Concepts"] in rows
    assert ["sky", "1", "2", "3", "1/1"] in rows
    assert ["fr", "2", "1"] in rows


@pytest.mark.parametrize("path", ["It's: mine", "deep/er.yaml", "."])
def test_a_new_bank_works_and_is_never_overwritten(path):
    assert run("new", path).exit_code == 0
    assert findings(path) == []
    assert "What causes day and night?" in run("study", path).stdout
    files = {file: file.read_bytes() for file in Path().rglob("*.yaml")}
    for file, content in files.items():
        assert (
            file.parent / re.match(r"# yaml-language-server: \$schema=(\S+)", content.decode())[1]
        ).is_file()
    assert run("new", path).exit_code == 2
    assert {file: file.read_bytes() for file in Path().rglob("*.yaml")} == files


def test_new_banks_of_one_name_have_different_ids():
    assert [run("new", f"{place}/biology").exit_code for place in "ab"] == [0, 0]
    assert len({yaml.safe_load(path.read_bytes())["bank"] for path in Path().rglob("bank.yaml")}) == 2


def test_the_pre_commit_hooks_run():
    run("new", ".")
    run("lock")
    for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes()):
        assert run(*hook["entry"].split()[1:]).exit_code == 0
