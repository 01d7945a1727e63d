"""Lint and the lock, on forms, parts, reverses and lessons."""

from pathlib import Path

import pytest
from support.common import findings, run, write

from quizbank import open_bank

FORMS = """
bank: b
languages: [en, nb]
questions:
  - id: q
    type: number
    vars: {n: {min: 2, max: 9}}
    prompt: {en: 'Twice {{n}}?', nb: 'To ganger {{n}}?'}
    answer: 2 * n
    explanation: {en: 'Start from {{n}}.', nb: 'Begynn med {{n}}.'}
    forms:
      - prompt: {en: 'Thrice {{n}}?', nb: 'Tre ganger {{n}}?'}
        answer: 3 * n
      - prompt: {en: 'Half of {{n}}?', nb: 'Halve {{n}}?'}
        answer: n / 2
"""
PARTS = """
bank: b
languages: [en, nb]
questions:
  - id: q
    type: parts
    vars: {n: {min: 2, max: 99}, m: {min: 2, max: 99}}
    context: {en: 'Take {{n}} and {{m}}.', nb: 'Ta {{n}} og {{m}}.'}
    parts:
      - id: sum
        type: number
        prompt: {en: 'Their sum?', nb: 'Summen?'}
        answer: n + m
      - id: root
        type: number
        require: n > m + 50
        vars: {gap: n - m}
        prompt: {en: 'Their difference?', nb: 'Differansen?'}
        answer: gap
"""
LESSON = """
bank: b
languages: [en, nb]
concepts: {sun: {en: It shines., nb: Den skinner.}}
lesson:
  - title: {en: Day, nb: Dag}
    text: {en: Look up., nb: Se opp.}
    concepts: [sun]
questions: [{id: q, type: card, concept: sun, prompt: Sol, answer: Helios, reverse: true}]
"""


def found(text):
    lines = write("b.yaml", text).read_text().splitlines()
    return [(one["rule"], lines[one["line"] - 1].strip(" -")) for one in findings("b.yaml")]


@pytest.mark.parametrize("text", [FORMS, PARTS, LESSON])
def test_a_valid_bank_has_no_findings_and_locks(text):
    assert found(text) == []
    run("lock")
    assert run("lock", "--check").exit_code == 0


@pytest.mark.parametrize(
    ("text", "old", "new", "rule", "line"),
    [
        (FORMS, "3 * n", "3 * k", "unknown-variable", "answer: 3 * k"),
        (FORMS, "answer: 3 * n", "anwser: 3 * n", "unknown-key", "anwser: 3 * n"),
        (FORMS, "answer: 3 * n", "type: card", "bad-key", "type: card"),
        (FORMS, "answer: 3 * n", "decimals: many", "bad-value", "decimals: many"),
        (FORMS, "Start from {{n}}", "Start from {{k}}", "unknown-variable", "explanation"),
        (
            FORMS,
            "  - prompt: {en: 'Thrice {{n}}?', nb: 'Tre ganger {{n}}?'}\n        answer: 3 * n",
            "  - vars: {k: 3}\n        prompt: '{{k}}?'\n        answer: k",
            "unknown-variable",
            "vars: {k: 3}",
        ),
        (FORMS, "n / 2", "1 / (n - 2)", "failing-formula", "answer: 1 / (n - 2)"),
        (FORMS, ", nb: 'Halve {{n}}?'", "", "missing-translation", "prompt: {en: 'Half"),
        (FORMS, "max: 9}}", "max: 9}, spare: 1}", "unused-variable", "vars"),
        (PARTS, "answer: gap", "answer: gap +", "bad-formula", "answer: gap +"),
        (PARTS, "Take {{n}}", "Take {{k}}", "unknown-variable", "context"),
        (PARTS, "id: root", "id: sum", "duplicate-id", "id: sum"),
        (PARTS, "        answer: n + m\n", "", "missing-key", "id: sum"),
        (
            PARTS,
            "type: number\n        require",
            "type: nubmer\n        require",
            "unknown-type",
            "type: nubmer",
        ),
        (PARTS, "{gap: n - m}", "{gap: n - m, n: 1}", "duplicate-key", "vars: {gap"),
        (PARTS, "n > m + 50", "n > m + 500", "no-valid-draw", "require"),
        (PARTS, "answer: n + m", "answer: n + m\n        require: m > n", "no-valid-draw", "parts:"),
        (PARTS, "answer: n + m", "answer: n + m\n        concept: none", "unknown-concept", "concept: none"),
        (PARTS, "answer: n + m", "answer: n + m\n        ignore: [nonsense]", "unknown-rule", "ignore"),
        (
            PARTS,
            "questions:\n",
            "questions:\n  - {id: q, type: card, prompt: p, answer: a}\n",
            "duplicate-id",
            "id: q",
        ),
        (LESSON, "concepts: [sun]", "concepts: [son]", "unknown-concept", "concepts: [son]"),
        (LESSON, "    text: {en: Look up., nb: Se opp.}\n", "", "missing-key", "title"),
        (LESSON, "Look up.", "'![The sky](sky.png)'", "bad-image", "text"),
        (LESSON, "reverse: true", "reverse: perhaps", "bad-value", "questions"),
    ],
)
def test_a_fault_is_one_finding_on_its_own_line(text, old, new, rule, line):
    assert old in text
    [(name, source)] = found(text.replace(old, new))
    assert name == rule
    assert source.startswith(line)


def test_a_step_with_a_warning_is_still_previewed():
    assert "Look up." in run("preview", write("b.yaml", LESSON.replace(", nb: Dag", ""))).stdout


def test_the_forms_of_a_cloze_keep_its_gaps():
    question = "{id: q, type: cloze, prompt: '{{c1::a}} b', forms: [\n{prompt: '{{c2::c}} d'}]}"
    assert found(f"bank: b\nquestions: [{question}]") == [("bad-gap", "{prompt: '{{c2::c}} d'}]}]")]


def test_a_warning_can_be_switched_off_for_one_form():
    text = FORMS.replace("n / 2", "1 / (n - 2)\n        ignore: [failing-formula]")
    assert found(text) == []
    assert [rule for rule, _ in found(text.replace("3 * n", "1 / (n - 3)"))] == ["failing-formula"]


def test_the_parts_of_a_draw_share_their_values_whatever_each_requires():
    bank = open_bank(write("b.yaml", PARTS))
    contexts = [{bank.draw(ref, "en", seed).context for ref in bank.item_refs()} for seed in range(30)]
    assert {len(each) for each in contexts} == {1}
    assert len(set.union(*contexts)) > 20


@pytest.mark.parametrize(
    ("text", "old", "line"),
    [
        (FORMS, "Thrice", "prompt: {en: 'New Thrice"),
        (FORMS, "Start from", "id: q"),
        (PARTS, "Their difference", "id: root"),
        (LESSON, "Look up", "title"),
    ],
)
def test_a_translation_goes_stale_by_itself_and_can_be_accepted(text, old, line):
    write("b.yaml", text)
    run("lock")
    [(rule, source)] = found(text.replace(old, f"New {old}"))
    assert rule == "stale-translation"
    assert source.startswith(line)
    [finding] = findings("b.yaml")
    run("lock")
    assert len(findings("b.yaml")) == 1
    run("lock", "--accept", finding["message"].split("--accept ")[1].strip("`.'"))
    assert findings("b.yaml") == []


def test_a_form_is_passed_over_where_it_is_untranslated_or_made_against_another_key():
    write("b.yaml", FORMS)
    run("lock")
    text = FORMS.replace("Thrice", "Four times").replace("3 * n", "4 * n").replace(", nb: 'Halve {{n}}?'", "")
    bank = open_bank(write("b.yaml", text))
    [question] = bank.questions()
    assert [bank.forms_in(question, tag) for tag in ("en", "nb")] == [[1, 2, 3], [1]]
    assert not bank.draw(question.item_refs()[0], "nb", 1).untranslated


def test_meta_and_points_are_no_part_of_the_lock():
    write("b.yaml", FORMS)
    run("lock")
    noted = FORMS.replace("    forms:", "    points: 3\n    meta: {level: 2, seen: yes}\n    forms:")
    assert found(noted + "meta: {licence: CC0}\n") == []
    assert run("lock", "--check").exit_code == 0


def test_a_card_called_concept_or_withdrawn_can_be_reversed():
    cards = ", ".join(
        f"{{id: {name}, type: card, prompt: {name}, answer: a, reverse: true}}"
        for name in ("concept", "withdrawn")
    )
    write("b.yaml", f"bank: b\nquestions: [{cards}]")
    run("lock")
    assert "withdrawn," not in run("export", "anki", "b.yaml", "-o", "deck.apkg").stderr
    write("b.yaml", Path("b.yaml").read_text().replace(", reverse: true", ""))
    assert [one["rule"] for one in findings("b.yaml")] == ["vanished-id"] * 2


def test_a_slip_in_a_rename_that_is_locked_and_then_fixed_withdraws_nothing():
    for name in ("id: root", "id: new\n        was: [root]", "id: new\n        was: [q#root]"):
        write("b.yaml", PARTS.replace("id: root", name))
        run("lock")
    result = run("export", "anki", "b.yaml", "-o", "deck.apkg")
    assert "Wrote 2 notes" in result.stdout
    assert "withdrawn" not in result.stderr


def test_the_preview_shows_every_form_and_the_lesson():
    shown = run("preview", write("b.yaml", FORMS)).stdout
    assert [word for word in shown.split() if word in ("Twice", "Thrice", "Half")] == [
        "Twice",
        "Thrice",
        "Half",
    ]
    assert "Look up." in run("preview", write("b.yaml", LESSON)).stdout
