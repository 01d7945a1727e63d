"""Two banks with one id, and the editions of one bank."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from support.common import events, run, write
from support.driving import drive

CAPITALS = {
    "Norway": "Oslo",
    "Peru": "Lima",
    "Italy": "Rome",
    "Egypt": "Cairo",
    "Cuba": "Havana",
    "Mali": "Bamako",
}
SYMBOLS = {"iron": "Fe", "gold": "Au", "tin": "Sn", "lead": "Pb", "zinc": "Zn", "neon": "Ne"}


def questions(prompt, facts, name="q{number}"):
    return [
        {
            "id": name.format(number=number, key=key),
            "type": "text",
            "prompt": prompt.format(key),
            "answers": [value],
        }
        for number, (key, value) in enumerate(facts.items(), 1)
    ]


GEOGRAPHY = questions("What is the capital of {}?", CAPITALS)
CHEMISTRY = questions("What is the symbol of {}?", SYMBOLS)
NAMED_CHEMISTRY = questions("What is the symbol of {}?", SYMBOLS, "symbol-of-{key}")


def save(path, content, **head):
    return write(path, json.dumps({"bank": "quiz", **head, "questions": content}))


def study(path, answers=6):
    assert run("study", path, typed=":show\n" * answers).exit_code == 0
    assert events()
    return path


def is_stopped(*arguments):
    result = run(*arguments, typed="")
    assert result.exit_code == (2 if "same-bank" in result.stderr else 0), result.output
    return result.exit_code == 2


@pytest.mark.parametrize(
    "command",
    [
        "study",
        "exam",
        "exam --restart",
        "plan",
        "stats",
        "flags",
        "progress reset -y",
        "export anki -o b.apkg",
    ],
)
def test_another_bank_with_the_id_gets_nothing(command):
    first, before = study(save("a.yaml", GEOGRAPHY)), events()
    assert is_stopped(*command.split(), save("b.yaml", CHEMISTRY))
    assert events() == before
    assert not Path("b.apkg").exists()
    assert not is_stopped("stats", first)


def test_an_authors_commands_never_stop():
    study(save("a.yaml", GEOGRAPHY))
    other = save("b.yaml", CHEMISTRY)
    assert [name for name in ("lint", "lock", "preview") if is_stopped(name, other)] == []


@pytest.mark.parametrize("path", ["a.yaml", "b.yaml"])
@pytest.mark.parametrize(
    "content",
    [
        CHEMISTRY,
        NAMED_CHEMISTRY,
        CHEMISTRY[:1],
        GEOGRAPHY[:2] + CHEMISTRY[2:],
        questions("What is the capital of {}?", {"Chile": "Santiago", "Spain": "Madrid"}),
        questions("What is the capital of {}?", dict(zip(CAPITALS, SYMBOLS, strict=True))),
    ],
)
def test_other_questions_are_another_bank_even_at_the_same_path(path, content):
    study(save("a.yaml", GEOGRAPHY))
    assert is_stopped("stats", save(path, content))


@pytest.mark.parametrize("path", ["a.yaml", "elsewhere/b.yaml"])
@pytest.mark.parametrize(
    ("content", "languages"),
    [
        (GEOGRAPHY, ["en"]),
        (GEOGRAPHY + questions("Double {}.", {n: str(2 * n) for n in range(40)}, "d{key}"), ["en"]),
        (GEOGRAPHY[4:], ["en"]),
        (questions("Which city governs {}?", CAPITALS), ["en"]),
        (questions("What is the capital of {}?", CAPITALS | {"Peru": "x", "Mali": "y"}), ["en"]),
        (questions("What is the capital of {}?", CAPITALS, "capital-{key}"), ["en"]),
        (
            [q | {"id": f"n{q['id']}", "was": [q["id"]], "prompt": "Say: " + q["prompt"]} for q in GEOGRAPHY],
            ["en"],
        ),
        ([q | {"prompt": {"fr": f"Capitale {q['id']}", "en": q["prompt"]}} for q in GEOGRAPHY], ["fr", "en"]),
    ],
)
def test_an_edition_shares_the_progress(path, content, languages):
    study(save("a.yaml", GEOGRAPHY))
    assert not is_stopped("stats", save(path, content, languages=languages))
    assert not is_stopped("stats", save("old.yaml", GEOGRAPHY))


def test_a_translation_without_its_source_is_known_by_its_ids():
    study(save("a.yaml", NAMED_CHEMISTRY))
    translated = [q | {"prompt": f"Σύμβολο {n}", "answers": [f"α{n}"]} for n, q in enumerate(NAMED_CHEMISTRY)]
    assert not is_stopped("stats", save("b.yaml", translated, languages=["el"]))


def test_word_lists_with_the_same_answers_are_two_banks():
    study(save("a.yaml", questions("{}", {"hund": "dog", "katt": "cat"})))
    assert is_stopped("stats", save("b.yaml", questions("{}", {"chien": "dog", "chat": "cat"})))


@pytest.mark.parametrize("way", ["bank: [^`]+", "same-bank [^`]+"])
def test_both_ways_out_work_for_good(way):
    first, other = study(save("a.yaml", GEOGRAPHY)), save("my b.yaml", CHEMISTRY)
    advice = re.search(way, run("stats", other).stderr)[0]
    if advice.startswith("bank:"):
        save(other, CHEMISTRY, bank=advice.split()[1])
    else:
        assert run(*shlex.split(advice)).exit_code == 0
    assert [path for path in (other, first, other) if is_stopped("stats", path)] == []


@pytest.mark.parametrize(
    ("command", "stake"),
    [("stats", None), ("exam", "unfinished exam"), ("export anki -o a.apkg", "Anki notes")],
)
def test_it_stops_only_where_something_is_at_stake(command, stake):
    run(*command.split(), save("a.yaml", GEOGRAPHY), typed="")
    other = save("b.yaml", CHEMISTRY)
    if stake:
        assert stake in run("stats", other).stderr
    else:
        study(other)
        assert is_stopped("stats", "a.yaml")


def test_the_starter_questions_and_an_only_question_can_be_rewritten():
    run("new", "mine")
    study("mine")
    write("mine/basics/01-first-topic.yaml", json.dumps({"questions": GEOGRAPHY}))
    assert not is_stopped("stats", "mine")
    study(save("a.yaml", GEOGRAPHY[:1]))
    assert not is_stopped("stats", save("a.yaml", NAMED_CHEMISTRY[:1]))
    assert is_stopped("stats", save("b.yaml", CHEMISTRY[1:2]))


def test_leftover_starter_questions_do_not_make_two_banks_one():
    for name, content in (("a", GEOGRAPHY), ("b", NAMED_CHEMISTRY)):
        run("new", name)
        write(f"{name}/bank.yaml", "bank: quiz\nchapters: [{folder: basics}]")
        write(f"{name}/basics/02.yaml", json.dumps({"questions": content}))
    study("a")
    assert is_stopped("stats", "b")


def chapters(folder, **contents):
    write(f"{folder}/bank.yaml", json.dumps({"bank": "quiz", "chapters": [{"folder": c} for c in contents]}))
    for name, content in contents.items():
        write(f"{folder}/{name}/1.yaml", json.dumps({"questions": content}))


def test_a_chapter_is_judged_with_its_whole_bank():
    chapters("a", one=GEOGRAPHY)
    study("a/one")
    chapters("moved", one=GEOGRAPHY, two=NAMED_CHEMISTRY)
    chapters("other", one=questions("Double {}.", {2: "4", 3: "6"}))
    assert not is_stopped("stats", "moved/two")
    assert is_stopped("stats", "other/one")


def test_a_file_may_be_broken_for_a_while():
    chapters("a", one=GEOGRAPHY)
    study("a")
    chapters("a", one=GEOGRAPHY, two=NAMED_CHEMISTRY)
    write("a/one/1.yaml", "questions: [")
    assert not is_stopped("stats", "a")
    chapters("a", one=GEOGRAPHY)
    assert not is_stopped("stats", "a")
    assert is_stopped("stats", save("b.yaml", NAMED_CHEMISTRY))


@pytest.mark.parametrize(
    ("path", "content", "title", "expected"),
    [
        ("a.yaml", GEOGRAPHY, "Capitals", False),
        ("clone.yaml", GEOGRAPHY, "Capitals", False),
        ("b.yaml", CHEMISTRY, "Capitals", True),
        ("a.yaml", NAMED_CHEMISTRY, "Capitals", True),
        ("a.yaml", CHEMISTRY, "Symbols", True),
    ],
)
def test_progress_without_a_record_goes_by_known_banks_and_ids(path, content, title, expected, home):
    study(save("a.yaml", GEOGRAPHY, title="Capitals"))
    shutil.rmtree(home / "bank-ids", ignore_errors=True)
    assert is_stopped("stats", save(path, content, title=title)) == expected
    assert not is_stopped("stats", save("a.yaml", GEOGRAPHY, title="Capitals"))


def test_a_damaged_record_is_made_again(home):
    path = study(save("a.yaml", GEOGRAPHY))
    [record] = (home / "bank-ids").iterdir()
    record.write_bytes(b"\xff{")
    assert not is_stopped("stats", path)
    assert is_stopped("stats", save(path, CHEMISTRY))


def test_a_forced_import_is_judged_like_any_edition():
    def bring(facts):
        write("a.csv", "question,answer\n" + "".join(f"{key},{value}\n" for key, value in facts.items()))
        assert run("import", "a.csv", "-o", "a", "--force").exit_code == 0
        return "a"

    study(bring(CAPITALS))
    assert not is_stopped("stats", bring(CAPITALS | {"Peru": "Cusco", "Chad": "N'Djamena"}))
    assert is_stopped("stats", bring(SYMBOLS))


def test_the_app_does_not_switch_to_it():
    first = study(save("a.yaml", GEOGRAPHY, title="Capitals"))
    save("b.yaml", CHEMISTRY)
    refused, still_open = drive(first, "d up enter b . y a m l enter", "escape")
    assert "same-bank" in refused
    assert "Capitals" in still_open


def test_true_or_false_statements_can_be_reworded():
    def statements(prompt, facts):
        return [
            {"id": f"q{number}", "type": "truefalse", "prompt": prompt.format(*fact), "answer": True}
            for number, fact in enumerate(facts.items())
        ]

    study(save("a.yaml", statements("The capital of {} is {}.", CAPITALS)))
    assert not is_stopped(
        "stats", save("b.yaml", statements("The seat of government of {} is {}.", CAPITALS))
    )
    assert is_stopped("stats", save("c.yaml", statements("The symbol of {} is {}.", SYMBOLS)))
