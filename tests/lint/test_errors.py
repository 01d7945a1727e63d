import unicodedata
from pathlib import Path

import pytest
from support.common import EVERY_TYPE, drawn, findings, one_question, run, write

from quizbank.bank.load import load_bank

CARD = "type: card\nanswer: a\n"
NUMBER = "type: number\nprompt: p\n"
CHOICE = "type: choice\nprompt: p\n"


@pytest.mark.parametrize(
    ("body", "line", "column", "rule", "words"),
    [
        (CARD + "prompt: Question : quoi", 7, 22, "syntax", "single quotes"),
        (CARD + "prompt: `fit` does?", 7, 13, "syntax", "single quotes"),
        (CARD + "prompt: *very* good", 7, 18, "syntax", "single quotes"),
        (CARD + "prompt: {{c1}} is", 7, 13, "syntax", "single quotes"),
        (CARD + "prompt: 'it's'", 7, 17, "syntax", "apostrophe"),
        (CARD + "prompt: 'open", 7, 13, "syntax", "never closed"),
        (CARD + "prompt: !wow p", 7, 13, "syntax", "single quotes"),
        (CARD + "prompt: Rule #1 says", 7, 18, "hash-in-text", "comment"),
        (CARD + r'prompt: "$\theta$"', 7, 15, "backslash-in-quotes", r"\theta"),
        (CARD + r'prompt: "$\nabla$"', 7, 15, "backslash-in-quotes", r"\nabla"),
        (CARD + r'prompt: "$\sum$"', 7, 15, "syntax", "backslash"),
        (CARD + "prompt: {en: Yes, always}", 7, 23, "comma-in-text", "comma"),
        (CARD + "prompt: p\nprompt: again", 8, 5, "duplicate-key", "line 7"),
        (CARD + "\tprompt: p", 7, 5, "invisible-character", "tab"),
        (CARD + "prompt:\n\xa0\xa0en: p", 8, 5, "invisible-character", "no-break space"),
        (CARD + "prompt:\xa0p", 7, 12, "invisible-character", "no-break space"),
        (CARD + "prompt\u200f: p", 7, 5, "invisible-character", "right-to-left mark"),
        (CARD + "prompt: é\x1b[2J", 7, 14, "invisible-character", "U+001B"),
        (CARD + "promt: p", 7, 5, "unknown-key", "`prompt`"),
        (CARD, 4, 5, "missing-key", "`prompt`"),
        (CARD + "prompt:", 7, 5, "empty-value", "`prompt`"),
        (CARD + "prompt: [a, b]", 7, 13, "bad-value", "text"),
        (CARD + "prompt: {English: p}", 7, 14, "bad-key", "language tag"),
        (CARD + "prompt: p\nconcept: nothing", 8, 14, "unknown-concept", "`nothing`"),
        (CARD + "prompt: p\nwas: [q]", 4, 9, "duplicate-id", "test.yaml:8"),
        (CARD + "prompt: '![x](../../secret.png)'", 7, 13, "bad-image", "outside"),
        (CARD + "prompt: '![x](gone.png)'", 7, 13, "bad-image", "missing"),
        ("type: choise\nprompt: p\noptions: []", 5, 11, "unknown-type", "`choice`"),
        ("type: truefalse\nprompt: p\nanswer: perhaps", 7, 13, "bad-value", "true or false"),
        (CHOICE + "options: [{text: a}, {text: b}]", 7, 5, "no-correct-option", "correct: true"),
        (CHOICE + "options: [{text: a, corect: true}, {text: b}]", 7, 25, "unknown-key", "`correct`"),
        (CHOICE + "options: [{text: a, correct: true}, {text: a}]", 7, 41, "duplicate-option", "`a`"),
        (
            CHOICE + "options: [{text: a, correct: yes}, {text: b, correct: yes}]",
            7,
            5,
            "several-correct-options",
            "multi",
        ),
        (NUMBER + "answer: 2 ^ 3", 7, 13, "bad-formula", "`**`"),
        (NUMBER + "answer: log(3)", 7, 13, "bad-formula", "`ln`"),
        (NUMBER + "answer: 0,5", 7, 13, "bad-formula", "decimal point"),
        (NUMBER + "answer: 1 / 0", 7, 13, "bad-formula", "zero"),
        (NUMBER + "answer: [0,5]", 7, 14, "comma-in-text", "`0,5`"),
        (NUMBER + "answer: rows\nvars: {row: 1}", 7, 13, "unknown-variable", "`row`"),
        (NUMBER + "answer: 1\nvars: {a: b, b: 1}", 8, 15, "unknown-variable", "before it is set"),
        (NUMBER + "answer: 1\nvars: {a: 1}\nhint: 'See {{b}}'", 9, 11, "unknown-variable", "`b`"),
        (NUMBER + "answer: 1\nvars: {lambda: 1}", 8, 12, "bad-variable", "Rename"),
        (NUMBER + "answer: 1\nvars: {a: {min: 2, max: 1}}", 8, 21, "bad-variable", "Swap"),
        (
            NUMBER + "answer: a\nvars: {a: {min: 1, max: 5}}\nrequire: [a > 5]",
            9,
            15,
            "no-valid-draw",
            "1,000",
        ),
        (NUMBER + "answer: 1\nunit: '%'\ntolerance: 1%", 9, 16, "ambiguous-tolerance", "points"),
        (
            NUMBER + "answer: 1\nmistakes: [{answer: 1.0, feedback: f}]",
            8,
            25,
            "mistake-is-right",
            "graded right",
        ),
        ("type: cloze\nprompt: No gap.", 6, 13, "bad-gap", "c1::"),
        ("type: cloze\nprompt: A {{c1::b", 6, 13, "bad-gap", "not closed"),
    ],
)
def test_one_mistake_gives_one_placed_error(body, line, column, rule, words):
    path = one_question(body)
    (found,) = findings(path)
    assert words in found.pop("message")
    assert found == {"path": "test.yaml", "line": line, "column": column, "rule": rule, "severity": "error"}
    assert load_bank(path).item_refs() == []


@pytest.mark.parametrize(
    "typed", ["no", "Yes", "off", "1.10", "010", "12:30", "1e3", "null", "2024-13-01", "~"]
)
def test_scalars_stay_as_typed(typed):
    (item,) = drawn(f"type: card\nprompt: {{no: '{typed}'}}\nanswer: {typed} # a comment", "no")
    assert (item.prompt, item.shape.answer) == (typed, typed)


def test_all_errors_come_in_one_run():
    write("b/bank.yaml", "bank: b\nchapters: [{folder: one}, {folder: gone}]")
    write("b/one/a.yaml", "questions: [\n")
    write(
        "b/one/b.yaml",
        """
        questions:
          - {id: x, type: choice, prompt: p, explanaton: e, options: [{text: a}, {text: b}]}
          - {id: y, type: number, prompt: p, answer: n}
          - {id: y, type: card, prompt: p}
        """,
    )
    assert [(Path(found["path"]).name, found["line"], found["rule"]) for found in findings("b")] == [
        ("bank.yaml", 2, "bad-chapter"),
        ("a.yaml", 2, "syntax"),
        ("b.yaml", 2, "unknown-key"),
        ("b.yaml", 2, "no-correct-option"),
        ("b.yaml", 3, "unknown-variable"),
        ("b.yaml", 4, "missing-key"),
        ("b.yaml", 4, "duplicate-id"),
    ]


def test_warnings_fail_only_under_strict():
    path = one_question(CARD + "prompt: {en: p}\nhint: {en: h, nb: h, de: h}", "[en, nb]")
    assert [found["rule"] for found in findings(path)] == ["missing-translation", "unknown-language"]
    assert (run("lint", path).exit_code, run("lint", "--strict", path).exit_code) == (0, 1)
    assert run("lint", path).stdout.startswith("test.yaml:7:5: warning: The `nb` translation is missing")


def test_translations_need_the_source_and_its_gaps():
    assert findings(one_question(CARD + "prompt: {nb: p}", "[en, nb]"))[0]["rule"] == "missing-source"
    path = one_question("type: cloze\nprompt: {en: 'a {{c1::b}}', nb: 'a {{c2::b}}'}", "[en, nb]")
    assert findings(path)[0]["rule"] == "bad-gap"


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: f"---\n{text}---\n".encode(),
    ],
)
@pytest.mark.usefixtures("example_media")
def test_files_as_people_save_them(save):
    def items(path):
        bank = load_bank(path)
        return bank.diagnostics, [bank.draw(ref, "fr", 1) for ref in bank.item_refs()]

    Path("saved.yaml").write_bytes(save(EVERY_TYPE.read_text(encoding="utf-8")))
    assert items(Path("saved.yaml")) == items(EVERY_TYPE)


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(10))


@pytest.mark.parametrize(
    ("content", "line", "rule"),
    [
        (b"# nothing\n", 1, "empty-file"),
        ("bank: b\ntitle: blåbær\n".encode("cp1252"), 2, "encoding"),
        (b"bank: b\nquestions: []\n---\nbank: c\n", 4, "second-document"),
        (ALIAS_BOMB.encode(), 7, "too-large"),
        (b"a: " + b"[" * 30_000, 1, "too-large"),
        (b"a: &a [*a]\n", 1, "syntax"),
        (b"questions: []\n", 1, "missing-key"),
        (b"- a list\n", 1, "bad-value"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_bank(content, line, rule):
    Path("f.yaml").write_bytes(content)
    assert [(found["line"], found["rule"]) for found in findings("f.yaml")] == [(line, rule)]


def test_anchors_and_merges():
    path = write(
        "f.yaml",
        """
        bank: b
        questions:
          - &first {id: a, type: card, context: &case A shop., prompt: One, answer: x}
          - {<<: *first, id: b, prompt: *case}
        """,
    )
    bank = load_bank(path)
    assert [bank.draw(ref, "en", 0).prompt for ref in bank.item_refs()] == ["One", "A shop."]


def test_a_bank_reads_nothing_outside_itself():
    write("secret/a.yaml", "questions: [{id: a, type: card, prompt: p, answer: a}]")
    write("b/bank.yaml", "bank: b\nchapters: [{folder: ../secret}, {folder: one}]")
    Path("b/one").mkdir()
    Path("b/one/link.yaml").symlink_to(Path("secret/a.yaml").resolve())
    assert [found["rule"] for found in findings("b")] == ["bad-chapter"] * 2
    assert load_bank(Path("b")).item_refs() == []


def test_diagnostics_hold_no_escape_sequences():
    output = run("lint", one_question(CARD + 'prompt: p\n"\\e[2J": x')).stdout
    assert "Unknown key `[2J`" in output


def test_a_bad_side_key_hides_no_other_fault():
    path = one_question(CHOICE + "tags: x\nhint: [y]\noptions: [{text: a}, {text: b}]")
    assert [found["rule"] for found in findings(path)] == ["bad-value", "bad-value", "no-correct-option"]


def test_one_list_may_be_text_here_and_numbers_there():
    assert drawn("type: order\nprompt: p\nsteps: &s [1, 2, 3]\nvars: {n: {choose: *s}}\nrequire: n + 1 > 2")


@pytest.mark.parametrize("root_is_known_by", ["folder", "worktree", "workspace"])
@pytest.mark.parametrize(("folder", "path"), [("repo/course", "b.yaml"), (".", "repo/course/b.yaml")])
def test_github_paths_count_from_the_repositorys_root(root_is_known_by, folder, path, monkeypatch):
    write("repo/course/b.yaml", "bank: b\nquestions: []\nstray: x")
    if root_is_known_by == "workspace":
        monkeypatch.setenv("GITHUB_WORKSPACE", str(Path("repo").resolve()))
    else:
        write("repo/.git/HEAD" if root_is_known_by == "folder" else "repo/.git", "")
    monkeypatch.chdir(folder)
    assert run("lint", "--format", "github", path).stdout.startswith("::error file=course/b.yaml,line=3,")
