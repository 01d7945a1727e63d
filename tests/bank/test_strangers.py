"""Banks that come from anyone, saved in any way."""

import json
import os
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.common import EVERY_TYPE, run, write

from quizbank.bank.findings import Finding
from quizbank.bank.load import load_bank
from quizbank.bank.parse.yaml_events import load
from quizbank.lint.fixing import fix_bank
from quizbank.model.grading import Unreadable, grade
from quizbank.model.items import Blank, Item, TextKey, Type

EXAMPLE = EVERY_TYPE.read_text(encoding="utf-8")
NUMBER = "bank: b\nquestions: [{{id: q, type: number, prompt: p, answer: '{}'}}]"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
in_one_folder = settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])


def command(*arguments, **options):
    return subprocess.run([sys.executable, "-m", "quizbank", *arguments], capture_output=True, **options)


def test_past_each_limit_the_refusal_needs_little_memory_and_time():
    resource = pytest.importorskip("resource")
    files = {
        "aliases": (ALIASES, "limit of 50,000,000"),
        "nesting": ("a: " + "[" * 1_000_000, "limit of 40"),
        "long": (NUMBER.format("1 + " * 100_000 + "1"), "500 characters"),
        "power": (NUMBER.format("9 ** 9 ** 9 ** 9"), "too large"),
        "repeat": (NUMBER.format('"x" * 10 ** 12'), "wrong arguments"),
        "code": (NUMBER.format('__import__("os").mkdir("ran")'), "not a formula"),
        "size": ("", "limit of 100 MB"),
    }
    write("b/bank.yaml", "bank: b\nchapters: [{folder: c}]")
    for name, (text, _) in files.items():
        write(f"b/c/{name}.yaml", text.replace("bank: b\n", "").replace("id: q", f"id: {name}"))
    os.truncate("b/c/size.yaml", 10**10)

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (300 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    found = json.loads(command("lint", "b", "--format", "json", preexec_fn=cap).stdout)
    messages = {Path(one["path"]).stem: one["message"] for one in found}
    assert {name for name, (_, words) in files.items() if words not in messages[name]} == set()
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    "arguments", [("lint", "--summary"), ("preview",), ("study", "--cram"), ("stats",), ("lock",)]
)
def test_no_command_passes_on_an_escape_sequence(arguments):
    text = '"a\\e[2J\\e]0;x\\a\\x9b2J &#27;[2J b"'
    write("b/bank.yaml", f"bank: b\ntitle: {text}\nchapters: [{{folder: c, title: {text}}}]")
    write(
        "b/c/\x1b[2J.yaml" if os.name == "posix" else "b/c/a.yaml",
        f"concepts: {{c: {text}, d: {text}}}\nquestions: [{{id: q, type: choice, concept: c, prompt: {text}, "
        f"tags: [{text}], explanation: {text}, "
        f"options: [{{text: {text}, feedback: {text}}}, {{text: k, correct: true}}]}}]",
    )
    write("b/bank.lock", "\x1b[2J en 1 a a a a \x1b[2J\n")
    result = command(*arguments, "b", input=b":show\n")
    output = (result.stdout + result.stderr).decode()
    assert result.returncode == 0
    assert "[2J" in output
    assert not {"\x1b", "\a", "\x9b"} & set(output)


def test_an_odd_folder_and_a_c_locale_change_nothing():
    def transcript(path, **variables):
        shutil.copytree(EVERY_TYPE.parent / "media", write(path, EXAMPLE).parent / "media")
        arguments = ("study", path, "--cram", "--lang", "fr", "--seed", "1", "--tag", "planets")
        result = command(*arguments, input=b"1\n1 2\n", env=os.environ | variables)
        return result.returncode, result.stdout

    odd = unicodedata.normalize("NFD", "été [1] #2 100% 'دفتر'/$b*.YML")
    clean = transcript("b.yaml", LC_ALL="C.UTF-8")
    assert "planète".encode() in clean[1]
    assert transcript(odd, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0") == clean
    assert [run(name, odd).exit_code for name in ("lint", "lock", "stats")] == [0, 0, 0]


texts = st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), min_size=1).map(
    lambda text: unicodedata.normalize("NFC", text)
)
keys = st.text("abc:#- '", min_size=1).filter(str.strip)
values = st.recursive(
    texts, lambda inner: st.lists(inner, min_size=1) | st.dictionaries(keys, inner, min_size=1), max_leaves=8
)


@settings(max_examples=100)
@given(
    values, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"]), st.booleans()
)
def test_the_loader_reads_back_what_was_written(value, encoding, line_break, is_flow):
    text = yaml.dump([value], allow_unicode=True, default_flow_style=is_flow, line_break=line_break)
    assert load(text.encode(encoding)).root == [value]


@given(st.binary(max_size=200))
def test_any_bytes_give_a_document_or_a_placed_fault(content):
    try:
        assert load(content).root is not None
    except Finding as fault:
        assert min(fault.place or (1, 1)) >= 1  # noqa: PT017


slips = st.tuples(
    st.integers(0, len(EXAMPLE)),
    st.integers(0, 12),
    st.sampled_from(["", *"\n\t\xa0:#,'\"[]{}$\\-*&", " #x", "{{", "1"]),
)


@in_one_folder
@given(st.lists(slips, min_size=1, max_size=3))
def test_after_any_slips_fixing_settles_and_what_is_left_can_be_asked(slips):
    text = EXAMPLE
    for start, length, typed in slips:
        text = text[:start] + typed + text[start + length :]
    path = Path("b.yaml")
    path.write_bytes(text.encode())
    fixed, _ = fix_bank(path, use_cache=False)
    assert fix_bank(path, use_cache=False)[1] == 0
    bank = load_bank(path, use_cache=False)
    assert bank.errors == fixed.errors
    for ref in bank.item_refs():
        assert not grade(bank.draw(ref, "fr", 3), None).correct


@settings(max_examples=100)
@given(texts, texts, st.sampled_from(["en", "el", "nb", "ar", "fr"]), st.booleans())
def test_a_key_is_right_as_written_and_no_answer_breaks_the_grader(key, typed, language, exact):
    item = Item("q", 0, language, "p", Type(TextKey((Blank((f"a{key}",), exact),)), ""))
    assert grade(item, f"a{key}").correct
    try:
        assert grade(item, typed).correct <= bool(typed.strip())
    except Unreadable:
        assert not any(map(str.isalnum, typed))


ESCAPES = "\x1b]0;x\a\x1b[8m\x9b2J\r\u202e"


@pytest.mark.skipif(os.name != "posix", reason="No file can have such a name.")
@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (("export", "anki", "b.yaml", "-o", f"{ESCAPES}.apkg"), 0),
        (("stats", "b.yaml", ESCAPES), 2),
        (("progress", "check", ESCAPES), 2),
    ],
)
def test_an_argument_is_printed_without_its_escape_sequences(arguments, status):
    write("b.yaml", NUMBER.format(1))
    result = command(*arguments)
    output = (result.stdout + result.stderr).decode()
    assert result.returncode == status
    assert "]0;x" in output
    assert not set("\x1b\a\x9b\r\u202e") & set(output)
    assert Path(f"{ESCAPES}.apkg").exists() == (status == 0)
