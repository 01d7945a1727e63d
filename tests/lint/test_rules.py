"""Each rule's own examples, then the cases near its edge."""

import re
from pathlib import Path

import pytest
from support.common import ROOT, findings, one_question, run, write

from quizbank.lint.catalogue import rules, rules_page


def save(files, monkeypatch):
    for name, text in files.items():
        name = name or "example.yaml"
        head = "bank: example\n" * (name.endswith(".yaml") and "bank.yaml" not in files)
        path = write(f"b/{name}", "")
        encoding = re.match(r"# Saved as (\S+)", text)
        path.write_bytes((head + text).encode(encoding[1] if encoding else "utf-8"))
        if text.startswith("# Without permission"):
            refuse_to_read(path.resolve(), monkeypatch)


def refuse_to_read(path, monkeypatch):
    """File modes do not stop root."""
    read = Path.read_bytes

    def guarded(self):
        if self == path:
            raise PermissionError(13, "Permission denied")
        return read(self)

    monkeypatch.setattr(Path, "read_bytes", guarded)


def rules_found(rule, example, monkeypatch):
    if locked := rule.example("LOCKED"):
        save(locked, monkeypatch)
        assert run("lock", "b").exit_code == 0
    save(rule.example(example), monkeypatch)
    return [(found["rule"], found["severity"]) for found in findings("b")]


@pytest.mark.parametrize("name", rules())
def test_the_bad_example_gives_one_diagnostic(name, monkeypatch):
    rule = rules()[name]
    assert rules_found(rule, "BAD", monkeypatch) == [(name, rule.severity)]
    assert run("lint", "--strict", "--fix", "b").exit_code == (0 if rule.has_fix else 1)


@pytest.mark.parametrize("name", rules())
def test_the_good_example_is_clean(name, monkeypatch):
    assert rules()[name].example("GOOD")
    assert rules_found(rules()[name], "GOOD", monkeypatch) == []


def test_every_error_that_the_loader_names_has_a_module():
    source = " ".join(path.read_text(encoding="utf-8") for path in ROOT.glob("quizbank/bank/**/*.py"))
    named = set(re.findall(r'(?<!== )"([a-z]+(?:-[a-z]+)+)"[,)]', source))
    assert len(named) > 25
    assert named <= rules().keys()


def test_the_docs_page_is_current():
    assert (ROOT / "docs/rules.md").read_text(encoding="utf-8") == rules_page()


def test_explain():
    assert "75%" in run("lint", "--explain", "longest-answer").stdout
    result = run("lint", "--explain", "longest-anwser")
    assert result.exit_code == 2
    assert "`longest-answer`" in result.stderr


def options(*texts, prompt="Pick one."):
    lines = [f"  - text: {text}\n" + "    correct: true\n" * (not n) for n, text in enumerate(texts)]
    return f"type: choice\nprompt: {prompt}\noptions:\n{''.join(lines)}"


def card(prompt):
    return f"type: card\nanswer: a\nprompt: {prompt}"


def number(variables, answer, more=""):
    return f"type: number\nvars: {variables}\nprompt: '{{{{a}}}} {{{{b}}}}'\nanswer: {answer}\n{more}"


WIDE = "{a: {min: 1, max: 500}, b: {min: -500, max: 900}}"
NARROW = "{a: {min: 1, max: 9}, b: {min: 1, max: 9}}"


@pytest.mark.parametrize(
    ("languages", "body", "rule"),
    [
        ("[en]", options("one two three", "x"), None),
        ("[en]", options("aaaa bbbb cccc ddddd", "x" * 15), None),
        ("[en]", options("aaaa bbbb cccc ddddd", "x" * 14), "longest-answer"),
        ("[en]", options("x", "None of these."), "catch-all-option"),
        ("[nb]", options("x", "Ingen av de ovennevnte"), "catch-all-option"),
        ("[fr]", options("x", "Toutes les réponses ci-dessus"), "catch-all-option"),
        ("[el]", options("x", "Όλα τα παραπάνω", prompt="x"), "catch-all-option"),
        ("[ar]", options("x", "جميع ما سبق", prompt="x"), "catch-all-option"),
        ("[en]", options("x", "None of the features leak"), None),
        ("[en]", options("x", "Options 1 and 2"), "positional-option"),
        ("[nb]", options("x", "Både A og B"), "positional-option"),
        ("[fr]", options("x", "Ni A ni B"), "positional-option"),
        ("[el]", options("x", "Το Α και το Β", prompt="x"), "positional-option"),
        ("[ar]", options("x", "أ و ب", prompt="x"), "positional-option"),
        ("[en]", options("x", "1 and 2"), None),
        ("[en]", options("x", "Answer a question"), None),
        ("[en]", options("x", "A and B", prompt="Models A and B tie. Which wins?"), None),
        (
            "[en]",
            options("Ridge", "Lasso", "Trees", prompt="What does ridge regression use?"),
            "answer-in-prompt",
        ),
        ("[en]", options("Ridge", "Lasso", "Trees", prompt="Ridge beat lasso. Which won?"), None),
        ("[en]", "type: text\nprompt: Is it bias or variance?\nanswers: [bias]", None),
        ("[en]", "type: text\nprompt: Not unsupervised, but?\nanswers: [supervised]", None),
        ("[en]", "type: cloze\nprompt: A {{c1::test}} set is for the test.", "answer-in-prompt"),
        ("[en]", card("From $5 to US$9, or 10 $."), None),
        ("[en]", card("It costs $5 per m^2."), None),
        ("[en]", card("Is $E = mc2 right?"), "unbalanced-maths"),
        ("[en]", card("Is $ x + 1 $ right?"), "unbalanced-maths"),
        ("[en]", card('"$\\triangle ABC$"'), "backslash-in-quotes"),
        ("[en]", card('"From $5\\nand $$\\nxy\\n$$"'), None),
        ("[en]", card("&mut self"), "lost-text"),
        ("[en]", card("Is `x = 1 # note` valid"), "lost-text"),
        ("[en]", card("Oslo # checked"), None),
        ("[en]", card("#x"), "hash-in-text"),
        ("[en]", card("{en: red, white, and blue}"), "comma-in-text"),
        ("[en]", card("p\nid: r\ntype: card\nprompt: q"), "duplicate-key"),
        ("[en]", card("Twice {{ n }}?\nvars: {n: 1}"), "stray-braces"),
        ("[en]", options("A and D", "B and C", "C and E"), None),
        ("[en]", options("x", "The first option that matches"), None),
        ("[en]", options("x", "All are correct"), "catch-all-option"),
        ("[en, nb]", card("Vincent van Gogh"), None),
        ("[en]", card("Set $HOME, and `$x`."), None),
        ("[en]", card("What is $ x^2 $?"), "unbalanced-maths"),
        ("[en]", card("What is $x^{2$?"), "unbalanced-maths"),
        ("[en]", card(r"What is \(x\)?"), "unbalanced-maths"),
        ("[en]", "type: cloze\nprompt: Then $x is {{c1::zero}}.", "unbalanced-maths"),
        ("[en]", card("Use `{{ name }}` and ${{x}}$."), None),
        ("[en]", card("A {{c1::gap}}."), "stray-braces"),
        ("[en]", "type: cloze\nprompt: A {{c1::gap}} and {{c2:another}}.", "stray-braces"),
        ("[en]", number(WIDE, "a / b"), "failing-formula"),
        ("[en]", number(WIDE, "a + b", "mistakes: [{answer: sqrt(b), feedback: f}]"), "failing-formula"),
        ("[en]", number(NARROW, "1 / (a - b)"), "failing-formula"),
        ("[en]", number(NARROW, "1 / (a - b)", "require: a != b"), None),
        ("[en]", number(NARROW[:-1] + ", q: 1 / (a - b)}", "q", "require: a != b"), None),
        ("[en]", number(NARROW, "a / (a + b)"), None),
        ("[en, el]", card("{en: Random forest, el: Random forest}"), None),
        ("[en, el]", card("{en: Forest, el: غابة}"), "wrong-script"),
        ("[en, el]", card("{en: Ποιο δάσος είναι αυτό, el: Ποιο δάσος}"), "wrong-script"),
        ("[en, el]", card("{en: 'Δx', el: 'Η μεταβολή Δx, σε μm'}"), None),
        ("[en, el]", card("{en: The, el: Ποιο είναι τo δάσος}"), "latin-lookalike"),
        ("[en, nb]", card("New York, 5 km, `max depth`"), None),
        ("[en, nb]", card("Decision tree"), "untranslated-prose"),
        ("[en, nb]", card(r"{en: '$0.5 \text{ of } x$', nb: '$0{,}5\text{ av }x$'}"), None),
        ("[en, nb]", card("{en: $x + 1$, nb: $x - 1$}"), "mismatched-translation"),
        ("[en, nb, fr]", card("{en: $x + 1$, nb: $x$, fr: $x$}"), "mismatched-translation"),
        ("[en, nb]", card(r"{en: $\alpha$, nb: $\alfa$}"), "unshowable-maths"),
        ("[en, nb]", card("{en: $x + 1$, nb: $x + 1}"), "unbalanced-maths"),
        ("[en, nb]", card("{en: '{{n}}', nb: n}") + "\nvars: {n: 1}", "mismatched-translation"),
        (
            "[en, nb]",
            "type: cloze\nprompt: {en: 'x {{c1::a}} {{c1::b}}', nb: 'x {{c1::a}} b'}",
            "mismatched-translation",
        ),
        ("[en, nb]", card("{en: p, no: p}"), "unknown-language"),
        ("[en, nb, fr]", card("{en: p}\nhint: {en: h}"), "missing-translation"),
        ("[en]", "type: truefalse\nprompt: p\nanswer: yes", "ambiguous-scalar"),
        ("[en]", "type: order\nprompt: p\nsteps: [no, 12:30, 2024-13-01]", None),
        ("[en]", card("p\nignore: [syntax]"), "unknown-rule"),
    ],
)
def test_near_the_edge(languages, body, rule):
    assert [found["rule"] for found in findings(one_question(body, languages))] == [rule] * bool(rule)


def test_questions_from_one_template_are_not_duplicates():
    prompt = "In the table of elements that hangs in every school, which symbol stands for element number"
    rows = [f"  - {{id: q{n}, type: card, prompt: '{prompt} {n}?', answer: E{n}}}" for n in range(400)]
    rows.append(rows[7].replace("q7", "twin").replace("every", "each"))
    (found,) = findings(write("f.yaml", "bank: b\nquestions:\n" + "\n".join(rows)))
    assert found["line"] == 403
    assert "`q7` (f.yaml:10)" in found["message"]


@pytest.mark.parametrize(
    "prompts",
    [
        (
            "Which group of the periodic table does neon belong to?",
            "Which group of the periodic table does argon belong to?",
        ),
        (
            "What does `print(2 ** 3 - 2)` print when it is run in a terminal?",
            "What does `print(2 * 3)` print when it is run in a terminal?",
        ),
        ("Every square is a rectangle.", "Every rectangle is a square."),
    ],
)
def test_the_same_answer_to_another_question_is_no_duplicate(prompts):
    rows = [
        f"  - {{id: q{n}, type: card, prompt: '{prompt}', answer: a}}" for n, prompt in enumerate(prompts)
    ]
    assert findings(write("f.yaml", "bank: b\nquestions:\n" + "\n".join(rows))) == []


def test_a_bank_whose_longest_option_wins_is_guessable():
    def bank(wins):
        rows = [
            f"  - {{id: q{n}, type: choice, prompt: P{n}, options: "
            f"[{{text: {'a' * (4 if n < wins else 2)}{n}, correct: true}}, "
            f"{{text: bbb{n}}}, {{text: c{n}}}]}}"
            for n in range(30)
        ]
        return write("f.yaml", "bank: b\nquestions:\n" + "\n".join(rows))

    assert findings(bank(16)) == []
    assert "longest option scores 80%, where chance is 33%" in findings(bank(24))[0]["message"]


@pytest.mark.parametrize("level", ["bank", "file", "question"])
def test_a_warning_can_be_switched_off(level):
    def ignore(at):
        return "ignore: [catch-all-option, duplicate-question]" if at == level else "ignore: []"

    question = "type: choice, prompt: p, options: [{text: a, correct: true}, {text: None of these}]"
    write("b/bank.yaml", f"bank: b\nchapters: [{{folder: c}}]\n{ignore('bank')}")
    write("b/c/1.yaml", f"questions: [{{id: a, {question}}}]")
    write("b/c/2.yaml", f"{ignore('file')}\nquestions: [{{id: b, {question}, {ignore('question')}}}]")
    assert [Path(found["path"]).name for found in findings("b")] == ["1.yaml"] * (level != "bank")


def test_other_yaml_in_a_repository_is_not_an_unread_file():
    write("bank.yaml", "bank: b\nchapters: [{folder: c}]")
    for name in ("c/a.yaml", ".drafts/a.yaml", "other/c/a.yaml", "c/b.yaml.txt", "stray.yml"):
        write(name, "questions: []")
    write("other/bank.yaml", "bank: other\nchapters: [{folder: c}]")
    write("mkdocs.yml", "site_name: b")
    assert [Path(found["path"]).name for found in findings()] == ["b.yaml.txt", "stray.yml"]
