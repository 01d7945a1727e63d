import json
import subprocess
import sys
from pathlib import Path

import pytest
from support.common import findings, run, write

from quizbank.bank.find import banks_near, head_of

QUESTIONS = [{"id": "q", "type": "card", "prompt": "A river's bank?", "answer": "Its side"}]
TOPIC = f"questions: {json.dumps(QUESTIONS)}\n"


@pytest.mark.parametrize(
    "text",
    [
        f"bank: b\n{TOPIC}",
        f'"bank": b\n{TOPIC}',
        f"{TOPIC}'bank' : b\n",
        f"  bank: b\n  {TOPIC}",
        f"{{bank: b, {TOPIC}}}",
        json.dumps({"questions": QUESTIONS, "bank": "b"}),
        json.dumps({"bank": "b", "questions": QUESTIONS}, indent=2),
    ],
)
def test_a_bank_is_found_however_its_key_is_written(text):
    Path("b.yaml").write_text(text, encoding="utf-8")
    assert banks_near(Path()) == [Path("b.yaml")]
    assert findings() == []


@pytest.mark.parametrize(
    "text",
    [
        "account:\n  bank: Nordea\n",
        '{"account": {"bank": "Nordea"}, "kind": "bank"}',
        '{"kind": "bank", "note": "bank: none"}',
        "- bank\n- bank: Nordea\n",
        "# bank: b\ntitle: t\n",
        "{{ template }}\naccount:\n  bank: Nordea\n",
    ],
)
def test_other_yaml_is_no_bank(text):
    write("other.yaml", text)
    assert banks_near(Path()) == []


@pytest.mark.parametrize(
    "text",
    [
        "title: a: b\nbank: b\n",
        'title: a: b\n"bank": b\n',
        '{"bank": "b", "questions": [',
        '{\n  "title": "t"\n  "bank": "b"\n}',
    ],
)
def test_lint_finds_a_broken_bank(text):
    write("b.yaml", text)
    assert [found["rule"] for found in findings()] == ["syntax"]


@pytest.mark.parametrize(
    ("head", "is_listed"),
    [
        ("bank: b\nchapters: [{folder: one}]", True),
        ("bank: b\nchapters: [{folder: ./one/}]", True),
        ('{"bank": "b", "chapters": [{"folder": "one"}]}', True),
        ('{"bank": "b" "chapters": [{"folder": "one"}]}', True),
        ("bank: b: c\nchapters:\n  - folder: one  # The first.\n", True),
        ("bank: b\nchapters:\n  - folder: two\n  # - folder: one\n", False),
        ("bank: b\nchapters: one", False),
    ],
)
def test_a_file_that_names_a_bank_is_a_topic_only_in_a_chapter(head, is_listed):
    bank, topic = write("bank.yaml", head), write("one/t.yaml", f"bank: own\n{TOPIC}")
    assert head_of(topic)[0] == (bank if is_listed else topic).resolve()


def test_lint_notices_an_unread_topic_in_json_style():
    write("bank.yaml", "bank: b\nchapters: [{folder: one}]")
    write("one/t.yaml", TOPIC)
    write("two/t.yaml", json.dumps({"questions": QUESTIONS}))
    assert [found["rule"] for found in findings()] == ["unread-file"]


@pytest.mark.parametrize(
    ("folder", "arguments"), [("whole", []), ("whole", ["one/t.yaml"]), ("single", []), (".", ["single"])]
)
def test_a_warm_start_needs_no_yaml_parser(folder, arguments):
    write("whole/bank.yaml", "bank: whole\nchapters: [{folder: one}]")
    write("whole/one/t.yaml", TOPIC)
    write("single/b.yaml", f"bank: single\n{TOPIC}")
    write("single/compose.yaml", "services: {}")
    for bank in ("whole", "single"):
        run("study", bank, typed="")
    script = "import sys; from quizbank.cli.main import main; "
    script += f"main(['study', *{arguments}], standalone_mode=False); sys.exit('yaml' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True, cwd=folder)
    assert b"river" in result.stdout
    assert result.returncode == 0
