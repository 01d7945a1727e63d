import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.common import EVERY_TYPE, events, one_question, run, write

from quizbank.plain import study

QUESTION = "questions: [{{id: {0}, type: text, prompt: Say {0}, answers: [{0}]}}]"


@pytest.fixture
def bank():
    write("b/bank.yaml", "bank: b\nchapters: [{folder: z}, {folder: a}]")
    for name in ("z/2", "z/1", "a/1"):
        write(f"b/{name}.yaml", QUESTION.format(name.replace("/", "")))
    return Path("b")


def asked(*arguments):
    return re.findall(r"Say (\w+)", run("study", "--cram", *arguments, typed="x\n" * 2).stdout)


def test_a_path_names_a_bank_a_chapter_or_a_topic(bank):
    assert asked(bank) == ["z1", "z2", "a1"]
    assert set(asked("b/z")) == {"z1", "z2"}
    assert set(asked("b/a/1.yaml")) == {"a1"}


def test_without_a_path_the_near_bank_then_the_last_then_the_course(bank, monkeypatch, tmp_path):
    work, elsewhere = Path.cwd(), tmp_path / "elsewhere"
    elsewhere.mkdir()
    chosen = []
    for folder in (elsewhere, work, work / "b" / "z", elsewhere):
        monkeypatch.chdir(folder)
        chosen.append(run("study", typed="").stderr.split()[1])
    assert chosen == ["ml-basics", "b", "b", "b"]
    assert run("lint").exit_code == 2


def test_language_is_the_last_choice_then_the_locale_then_the_source(monkeypatch):
    def is_french(*arguments):
        return "Quelle planète" in run("study", EVERY_TYPE, *arguments, typed="").stdout

    assert not is_french()
    monkeypatch.setenv("LC_ALL", "fr_CA.UTF-8")
    assert is_french()
    assert not is_french("--lang", "en")
    assert not is_french()
    assert run("study", EVERY_TYPE, "--lang", "de").exit_code == 2


def test_plain_commands_and_unreadable_lines():
    path = one_question("type: number\nprompt: p\nanswer: 4\nhint: Count.\nexplanation: ✓ is text.")
    output = run("study", path, typed=":hint\nfour\n\n:udno\n5\n:undo\n:show\n:right\n").stdout
    assert "Hint: Count." in output
    assert re.findall("^[✓✗]", output, re.MULTILINE) == ["✗", "✗"]
    assert [(event["event"], event.get("response")) for event in events()] == [
        ("answer", "5"),
        ("undo", None),
        ("answer", None),
        ("regrade", None),
    ]
    assert "Right: 1 of 1." in output


@pytest.mark.parametrize(("command", "typed"), [("study", b"1\r2\r"), ("exam", b"\xef\xbb\xbf1\r\n2")])
def test_piped_answers_as_editors_save_them(command, typed):
    listed = ", ".join(f"{{id: {name}, type: number, prompt: {name}, answer: 1}}" for name in "ab")
    path = write("n.yaml", f"bank: n\nquestions: [{listed}]")
    arguments = [sys.executable, "-m", "quizbank", command, path]
    subprocess.run(arguments, input=typed, capture_output=True, check=True)
    assert [event["response"] for event in events()] == ["1", "2"]


def test_under_a_plan_a_right_answer_says_so_and_a_guess_is_confirmed(bank):
    run("plan", bank, "--exam", "+9")
    output = run("study", bank, typed="z1\n:guessed\n").stdout
    assert re.search(r"Returns when your exam plan.*counts as a miss\s+Returns today", output, re.DOTALL)


def test_a_miss_shows_feedback_answer_explanation_and_concept():
    shown = run("study", EVERY_TYPE, "--seed", 1, typed=":quit\n").stdout
    jupiter = re.search(r"(\d)\) Jupiter", shown)[1]
    output = run("study", EVERY_TYPE, "--seed", 1, "--limit", 1, typed=f"{jupiter}\n").stdout
    for text in ("shortest day", "Answer: Mercury", "88 days", "The farther a planet"):
        assert text in output


def test_limit_counts_answers_and_tag_selects():
    assert run("study", EVERY_TYPE, "--tag", "planets", "--limit", 3, typed=":show\n" * 9).exit_code == 0
    assert [event["item"] for event in events()] == ["shortest-year", "rocky-planets", "shortest-year"]
    assert "Tags here: planets" in run("study", EVERY_TYPE, "--tag", "comets").stderr


def test_a_broken_question_is_left_out_of_study_and_stops_an_export(bank):
    write("b/a/2.yaml", "questions: [{id: bad, type: card}]")
    result = run("study", bank, typed="z1\nz2\na1\n")
    assert (result.exit_code, result.stdout.count("✓")) == (0, 3)
    assert "Questions left out: 1" in result.stderr
    assert "quizbank lint b" in result.stderr
    assert run("export", "anki", bank, "-o", "deck.apkg").exit_code == 1
    assert not Path("deck.apkg").exists()


def test_stats(bank):
    run("study", bank, typed="z1\nwrong\n")
    report = json.loads(run("stats", bank, "--json").stdout)
    counts = [report[key] for key in ("items", "new", "due", "answers", "correct", "answers_today")]
    assert counts == [3, 1, 1, 2, 1, 2]
    assert re.search(r"Total +\| 3 +\| 1 +\| 1 +\| 2 +\| 50%", run("stats", bank).stdout)


def test_progress_export_to_a_file(bank):
    run("study", bank, typed="z1\n")
    run("progress", "export", "log.jsonl")
    (event,) = map(json.loads, Path("log.jsonl").read_text().splitlines())
    assert [event[key] for key in ("event", "bank", "item", "correct", "lang")] == [
        "answer",
        "b",
        "z1",
        True,
        "en",
    ]


def test_only_the_app_loads_textual():
    script = "import sys; from quizbank.cli.main import main\n"
    script += "for command in ('-h', 'stats', 'study'): main([command], standalone_mode=False)\n"
    script += "sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True).returncode == 0


def test_giving_up_on_a_card_shows_its_explanation():
    path = one_question("type: card\nprompt: p\nanswer: The answer.\nexplanation: The reason.")
    for typed in (":show\n", "\n1\n"):
        output = run("study", path, "--limit", 1, typed=typed).stdout
        assert (output.count("The answer."), output.count("The reason.")) == (1, 1)


def test_at_a_terminal_the_last_answer_can_be_overruled_and_undone(monkeypatch):
    path = one_question("type: text\nprompt: p\nanswers: [a]")
    run("study", path, "--limit", 1, typed="b\n:right\n")
    assert [event["event"] for event in events()] == ["answer"]
    monkeypatch.setattr(study, "is_interactive", lambda: True)
    run("study", path, "--plain", "--limit", 1, typed="b\n:right\n:undo\na\n:easy\n\n")
    assert [event["event"] for event in events()[1:]] == ["answer", "regrade", "undo", "answer", "regrade"]


def test_flags_are_printed_with_their_files_and_notes(bank):
    run("study", bank, typed="z1\n:flag Two \x1b[2Janswers fit\n")
    assert run("flags", bank).stdout == "z/2.yaml: z2\n  Say z2\n  ⚑ Two [2Janswers fit\n"
    assert [flag["item"] for flag in json.loads(run("flags", bank, "--json").stdout)] == ["z2"]


def test_stats_speak_the_chosen_language():
    output = run("stats", EVERY_TYPE, "--lang", "fr").stdout
    assert "Révisions à venir" in output
    assert "Réponses aujourd’hui" in output
    assert "\x1b" not in output
