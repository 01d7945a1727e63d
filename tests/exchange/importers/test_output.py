import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.common import ROOT, findings, run, write
from support.importing import imported, refusal, saved

from quizbank.bank.load import load_bank
from quizbank.exchange.importers import batches, source

WORDS = "front,back,deck\nsol,sun,Sky\nmåne,moon,Sky\nelv,river,Land\n"
LATER = "front,back,deck\nsol,sun,Sky\nfjell,mountain,High land\n"
OWN = "questions:\n  - {id: %s, type: card, prompt: Mine, answer: Yes indeed}\n"
# Dies without any cleaning up just before the given number of changes to the disk.
KILLED = """
import os, sys
from quizbank.cli.main import main
import shutil, quizbank.exchange.importers.run, quizbank.exchange.importers.sheets.sheet
for allowed in range(1000):
    folder = f"bank{allowed}"
    if os.path.exists("bank"):
        shutil.copytree("bank", folder)
    if not os.fork():
        def watch(event, details):
            global allowed
            allowed -= event in ("os.rename", "os.remove", "os.rmdir", "shutil.copyfile")
            if allowed < 0:
                os._exit(9)
        sys.addaudithook(watch)
        main(["import", "later.csv", "-o", folder, "--force"], standalone_mode=False)
        os._exit(0)
    if not os.wait()[1]:
        break
"""


def files(folder="bank"):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def ids(folder):
    bank = load_bank(Path(folder), use_cache=False)
    assert bank.errors == []
    return sorted(entry.key for entry in bank.item_refs())


def test_the_bank_reads_as_written_and_can_be_studied():
    long = "A long answer, " * 9
    result = run(
        "import", saved("my words.csv", f'sol,"{long}"\nmåne,"moon\n- or month"\nhalf\n'), "-o", "a b/c"
    )
    assert result.stdout.splitlines()[1:] == [
        "Skipped line 4 (half): The answer is empty.",
        "Imported 2 of 3: 0 simplified, 1 skipped.",
    ]
    assert Path("a b/c/my-words/01-my-words.yaml").read_text(encoding="utf-8") == (
        "# yaml-language-server: $schema=../.schemas/topic.schema.json\ntitle: my words\n\nquestions:\n"
        f"  - id: sol\n    type: card\n    prompt: sol\n    answer: >-\n"
        f"      {long[:104]}\n      {long[105:-1]}\n\n"
        "  - id: måne\n    type: card\n    prompt: måne\n    answer: |-\n      moon\\\n      \\- or month\n"
    )
    assert findings("a b/c") == []
    assert run("study", "a b/c", typed="\n3\n\n3\n").stdout.count("✓") == 2


def test_a_second_import_needs_force_and_then_changes_nothing():
    imported("words.csv", WORDS)
    before = files()
    result = run("import", "words.csv", "-o", "bank")
    assert result.exit_code == 2
    assert "--force" in result.stderr
    assert files() == before
    imported("words.csv", None, "--force")
    assert files() == before


def test_ids_stay_with_their_questions_when_rows_come_and_go():
    rows = ["Which is true?,a\n", "Which is true?,b\n", "C++,c\n", "C#,d\n"]
    first = {q["answer"]: q["id"] for q in imported("q.csv", "".join(rows)).questions}
    later = imported("q.csv", "Which is true?,new\n" + "".join(rows[::-1]), "--force")
    assert len(set(first.values())) == 4
    assert first.items() < {q["answer"]: q["id"] for q in later.questions}.items()


def test_force_keeps_all_that_an_import_did_not_write():
    bank_id = imported("words.csv", WORDS, "--lang", "nb").head["bank"]
    own = [
        write("bank/notes.txt", "mine"),
        write("bank/land/mine.yaml", OWN % "fjell"),
        write("bank/x/y.yaml", "1"),
    ]
    edited = Path("bank/sky/01-sky.yaml")
    edited.write_bytes(edit := edited.read_bytes() + b"# my remark\n")
    before = [path.read_bytes() for path in own]

    result = imported("words.csv", LATER + "ex,x,X\n", "--force")
    assert [path.read_bytes() for path in own] == before
    assert Path("bank/sky/01-sky.yaml.bak").read_bytes() == edit
    assert "kept as sky/01-sky.yaml.bak" in result.summary["notices"][-1]
    assert (result.head["bank"], result.head["languages"]) == (bank_id, ["nb"])
    assert [chapter["folder"] for chapter in result.head["chapters"]] == ["sky", "high-land", "x-2", "land"]
    assert [key[:6] for key in ids("bank")] == ["ex", "fjell", "fjell-", "sol"]


def test_a_failed_import_leaves_the_earlier_bank(monkeypatch):
    imported("words.csv", WORDS)
    before = files()
    assert run("import", saved("cut.xml", "<quiz><question>"), "-o", "bank", "--force").exit_code == 1

    def full(path, _):
        raise OSError(28, "No space left on device")

    saved("later.csv", LATER)
    monkeypatch.setattr(Path, "write_bytes", full)
    assert "No space left" in run("import", "later.csv", "-o", "bank", "--force").stderr
    assert files() == before


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Needs fork.")
@pytest.mark.parametrize("is_replacing", [False, True])
def test_a_kill_at_any_step_leaves_a_whole_bank_or_none(is_replacing):
    if is_replacing:
        imported("words.csv", WORDS)
    saved("later.csv", LATER)
    subprocess.run(
        [sys.executable, "-B", "-c", KILLED], check=True, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    folders = [str(path) for path in Path().glob("bank?*")]
    seen = {tuple(ids(folder)) for folder in folders}
    assert seen == {("fjell", "sol"), *[("elv", "måne", "sol")] * is_replacing}
    for folder in folders:
        assert run("import", "later.csv", "-o", folder, "--force").exit_code == 0
        assert ids(folder) == ["fjell", "sol"]
        assert sorted(path.name for path in Path(folder).glob("[!.]*/*.yaml*")) == [
            "01-high-land.yaml",
            "01-sky.yaml",
        ]


def test_names_in_the_source_lead_nowhere_and_control_nothing():
    rows = "front,back,deck\na,b,../../out\nc,d,CON\ne,f,images\n\x1b[2Jg,,x\n"
    result = run("import", saved("w.csv", rows), "-o", "bank")
    assert "\x1b" not in result.output
    assert sorted(path.name for path in Path().iterdir()) == ["bank", "w.csv"]
    assert sorted(path.parent.name for path in Path("bank").glob("*/*.yaml")) == [
        "con-chapter",
        "images-2",
        "out",
    ]
    assert ids("bank") == ["a", "c", "e"]


def test_many_rows_keep_their_order_across_processes_and_topics(monkeypatch):
    monkeypatch.setattr(batches, "_PER_TASK", 40)
    monkeypatch.setattr(batches, "_PER_BATCH", 150)
    result = imported("n.csv", "".join(f"w{n},{n}\n" for n in range(401)))
    assert [question["answer"] for question in result.questions] == [str(n) for n in range(401)]
    assert len(list(Path("bank/n").iterdir())) == 3


def test_limits_are_refused_by_name(monkeypatch):
    assert "1,000 columns" in refusal("w.csv", "a," * 1000 + "b\n")
    result = imported("w.csv", f"a,b\nc,{'d' * 100_001}\ne,{'f' * 200_000}\n")
    assert [("past the limit" in reason) for reason in result.reasons("skipped")] == [True, True]
    assert "nested too deeply" in imported("q.gift", f"[html]{'<b>' * 300}Q{{T}}").reasons("skipped")[0]
    monkeypatch.setattr(source, "MAX_QUESTIONS", 2)
    assert "limit of 2 questions" in refusal("q.gift", "Q{T}\n\n" * 3)
    monkeypatch.setattr(source, "MAX_TEXT_SIZE", 10**6)
    assert "limit of 1 MB" in refusal("w.csv", "a,b\n" * 10**6)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.csv", None, "missing"),
        ("book.xlsx", b"PK", "Save it as CSV"),
        ("empty.csv", "", "holds no question"),
        ("prose.txt", "Only words\n", "No row has two cells"),
        ("binary.txt", b"ab\0\0\0c", "--encoding"),
        ("cut.apkg", b"PK\3\4", "cut.apkg"),
    ],
)
def test_a_file_that_cannot_be_imported_says_why(name, content, cause):
    assert cause in refusal(name, content)


def ids_after(*prompts):
    result = imported("q.gift", "".join(f"::Question 1::{p}{{T}}\n\n" for p in prompts), "--force")
    return [question["id"] for question in result.questions], " ".join(result.summary["notices"])


def test_an_edited_question_keeps_its_id_beside_a_namesake():
    first, _ = ids_after("Mars is red.", "Snow is wite.")
    assert ids_after("Mars is red.", "Snow is white.") == (first, "")


def test_an_id_that_is_gone_is_reported_and_never_given_to_another():
    first, _ = ids_after("Mars is red.", "Snow is wite.")
    later, notices = ids_after("Snow is white.")
    assert later[0] not in first
    assert ", ".join(first) in notices
    last, notices = ids_after("Snow is white.", "Ice is cold.")
    assert last[0] == later[0]
    assert last[1] not in first
    assert notices == ""
    assert ids_after("Mars is red.")[0] == first[:1]


def test_a_numeric_id_holds_through_any_edit():
    imported("q.csv", "id,question,answer,chapter\n101,Captial of Peru?,Lima,A\n")
    imported("q.csv", "id,question,answer,chapter\n101,Capital of Peru?,Lima,B\n", "--force")
    assert ids("bank") == ["101"]


def test_row_numbers_are_no_ids_and_a_gap_in_them_loses_nothing():
    result = imported("q.csv", "id,question,answer\n1,sol,sun\n2,elv,river\n")
    assert "only count the rows" in result.summary["notices"][-1]
    imported("q.csv", "id,question,answer\n2,elv,river\n", "--force")
    assert ids("bank") == ["elv"]
