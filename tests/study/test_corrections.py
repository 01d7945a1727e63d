"""A student who has learnt a wrong key is asked again once the author corrects it."""

import json

import pytest
from support.common import events, one_question, run, write
from support.studying import Learner

from quizbank.bank.items.corrections import key_fingerprint
from quizbank.bank.load import load_bank

MATCH = "type: match\npairs: [{{left: Chile, right: {}}}, {{left: Peru, right: {}}}]"
NUMBER = "type: number\nvars: {{r: {{min: 1, max: {}}}, area: {}}}\nanswer: area\ndecimals: 1"
UNIT = "type: number\nanswer: 25\nunit: {}"


def options(*texts, kind="choice"):
    listed = (f"{{text: {text.strip('*')}, correct: {'*' in text}}}" for text in texts)
    return f"type: {kind}\noptions: [{', '.join(listed)}]"


def due_after(before, after, languages="[en]", language="en"):
    def bank(body):
        return load_bank(one_question(body if "prompt" in body else f"prompt: p\n{body}", languages))

    first = Learner(bank(before))
    key = first.refs[0].key
    first.answer(key, language=language)
    assert not first.queue(first.refs[:1])
    later = Learner(bank(after), first.log)
    return bool(later.queue([later.ref(key)]))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("type: text\nanswers: [Sydney]", "type: text\nanswers: [Canberra]"),
        ("type: text\nanswers: [Canberra, Sydney]", "type: text\nanswers: [Canberra]"),
        ("type: text\nanswers: [Head]\nexact: true", "type: text\nanswers: [head]\nexact: true"),
        ("type: truefalse\nanswer: true", "type: truefalse\nanswer: false"),
        ("type: number\nanswer: 3", "type: number\nanswer: 4"),
        (UNIT.format("L"), UNIT.format("mL")),
        (UNIT.format("mW"), UNIT.format("MW")),
        (UNIT.format("m s"), UNIT.format("ms")),
        (UNIT.format("m²"), UNIT.format("m³")),
        (UNIT.format("[mol/L, M]"), UNIT.format("[mmol/L, M]")),
        (UNIT.format("L"), "type: number\nanswer: 26\nunit: L"),
        (NUMBER.format(5, "{formula: r / 3, decimals: 2}"), NUMBER.format(5, "{formula: r, decimals: 2}")),
        (NUMBER.format(5, "2 * pi * r"), NUMBER.format(5, "pi * r ** 2")),
        ("type: card\nanswer: Sydney", "type: card\nanswer: Canberra"),
        ("type: cloze\nprompt: '{{c1::a}} {{c1::b}}'", "type: cloze\nprompt: '{{c1::b}} {{c1::a}}'"),
        (options("Sydney*", "Canberra"), options("Sydney", "Canberra*")),
        (options("Sydney*", "Canberra"), options("Canberra*", "Sydney")),
        (options("Sydney*", "Perth"), options("Canberra*", "Perth")),
        (options("1945*", "1918"), options("1946*", "1918")),
        (options("the old*", "the new"), options("an old one", "a new one*")),
        (options("a*", "b", "c", kind="multi"), options("a*", "b*", "c", kind="multi")),
        ("type: order\nsteps: [a, b, c]", "type: order\nsteps: [b, a, c]"),
        (MATCH.format("Lima", "Santiago"), MATCH.format("Santiago", "Lima")),
        (MATCH.format("Santiago", "Cusco"), MATCH.format("Santiago", "Lima")),
        (options("Sydney*", "Perth"), "type: text\nanswers: [Canberra]"),
    ],
)
def test_a_replaced_key_is_due_at_once(before, after):
    assert due_after(before, after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("type: text\nanswers: [label]", "type: text\nanswers: [target, Label]"),
        ("type: text\nanswers: [label]", "type: text\nprompt: Reworded\nanswers: [label]"),
        ("type: number\nanswer: 3", "type: number\nanswer: 3.0\ntolerance: 0.1"),
        ("type: number\nanswer: 25", UNIT.format("L")),
        (UNIT.format("L"), "type: number\nanswer: 25"),
        (UNIT.format("L"), UNIT.format("[litres, L]")),
        (UNIT.format("[litres, L]"), UNIT.format("L")),
        (UNIT.format("ul"), UNIT.format("µL")),
        (UNIT.format("mol dm-3"), UNIT.format("$mol \\cdot dm^{-3}$")),
        (NUMBER.format(5, "r / 3"), NUMBER.format(5, "{formula: r / 3, decimals: 2}")),
        (NUMBER.format(5, "pi*r**2"), NUMBER.format(9, "pi * r ** 2")),
        ("type: cloze\nprompt: '{{c1::a}} {{c2::b}}'", "type: cloze\nprompt: 'So {{c1::a|x}} {{c2::z}}'"),
        (options("Canberra*", "Perth"), options("Perth", "Canberra*", "Hobart")),
        (options("Canberra*", "Perth"), options("The city of Canberra*", "Darwin")),
        (options("Canbera*", "Perth"), options("Canberra*", "Perth")),
        (options("It fits noise*", "It is slow"), options("The model memorises*", "Training takes long")),
        ("type: order\nsteps: [a, b, c]", "type: order\nsteps: [a, then b, c]"),
        (MATCH.format("Santiago", "Lima"), MATCH.format("Santiago de Chile", "Lima")),
        (options("Canberra*", "Perth"), "type: text\nanswers: [Canberra]"),
    ],
)
def test_another_wording_is_no_correction(before, after):
    assert not due_after(before, after)


@pytest.mark.parametrize(
    ("language", "english", "french", "is_due"),
    [("fr", "cat", "chien", True), ("fr", "dog", "chat", True), ("en", "cat", "chien", False)],
)
def test_a_correction_reaches_those_who_study_its_language_or_a_translation_of_it(
    language, english, french, is_due
):
    body = "type: text\nanswers: {{en: [{}], fr: [{}]}}"
    assert due_after(body.format("cat", "chat"), body.format(english, french), "[en, fr]", language) is is_due


def test_it_says_why_and_is_asked_once_under_a_new_id_too():
    bank = "bank: b\nquestions: [{{id: {}, type: text, prompt: Capital of Australia, answers: [{}]}}]"
    run("study", write("b.yaml", bank.format("q", "Sydney")), typed="sydney\n")
    run("plan", "b.yaml", "--exam", "+20")
    write("b.yaml", bank.format("capital, was: [q]", "Canberra"))
    assert json.loads(run("stats", "b.yaml", "--json").stdout)["due"] == 1
    assert "has been corrected" in run("study", "b.yaml", typed="canberra\n").stdout
    assert "Capital" not in run("study", "b.yaml", typed="").stdout


def test_an_answer_without_a_fingerprint_is_left_alone(monkeypatch, tmp_path):
    run("study", one_question("type: text\nprompt: p\nanswers: [a]"), typed="a\n")
    (event,) = events()
    del event["key"]
    monkeypatch.setenv("QUIZBANK_HOME", str(tmp_path / "other"))
    run("progress", "import", write("old.jsonl", json.dumps(event)))
    assert events() == [event]
    stats = run("stats", one_question("type: text\nprompt: p\nanswers: [b]"), "--json")
    assert json.loads(stats.stdout)["due"] == 0


def test_fingerprints_never_change():
    bodies = ("type: text\nanswers: [Oslo]", options("Oslo*", "a town"), "type: number\nanswer: 0.5")
    refs = (load_bank(one_question(f"prompt: p\n{body}")).item_refs()[0] for body in bodies)
    assert [key_fingerprint(ref, "en") for ref in refs] == [
        "en:accepted 00f3b",
        "en:options 00f3b.6ab=+ de094=-",
        "en:accepted 00233",
    ]
