import subprocess
import sys
from collections import Counter

import pytest
from support.common import COURSE, EVERY_TYPE, ROOT, run

from quizbank.bank.load import load_bank
from quizbank.bank.parse.schema import schema
from quizbank.model.grading import grade
from quizbank.model.items import Type
from quizbank.study.session import Outcome
from quizbank.text.blocks import from_markdown, text_of
from quizbank.text.terminal.layout import screen_lines, stream_lines
from quizbank.text.terminal.wrapping import width_of
from quizbank.views.question import hint_blocks, outcome_blocks, question_blocks

LANGUAGES = ["en", "el", "nb", "ar", "fr"]


@pytest.fixture(scope="module")
def course():
    return load_bank(COURSE, use_cache=False)


def source_of(ref):
    return ref.question.file.question(ref.question.index)


def test_it_lints_clean():
    assert run("lint", "--strict", COURSE, EVERY_TYPE).exit_code == 0
    assert run("lock", "--check", COURSE).exit_code == 0
    assert not any("ignore:" in path.read_text(encoding="utf-8") for path in COURSE.rglob("*.yaml"))


@pytest.mark.parametrize(
    ("name", "files"), [("bank", [COURSE / "bank.yaml"]), ("topic", [*COURSE.glob("*/*.yaml"), EVERY_TYPE])]
)
def test_another_validator_accepts_it_with_the_shipped_schemas(name, files):
    command = [sys.executable, "-m", "check_jsonschema", "--schemafile", ROOT / f"schemas/{name}.schema.json"]
    result = subprocess.run([*command, *files], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_it_meets_its_standard(course):
    questions = list({ref.question: source_of(ref) for ref in course.item_refs()}.values())
    types = Counter(question["type"] for question in questions)
    assert (len(course.chapters), len([*course.topics()]), len(course.concepts)) == (6, 28, 162)
    assert len(questions) >= 300
    assert all(len(topic.questions) >= 8 for topic in course.topics())
    assert set(types) == set(schema("topic")["$defs"]["questionKeys"]["properties"]["type"]["enum"]) - {
        "parts"
    }
    assert types["choice"] <= len(questions) / 2
    assert {question["concept"] for question in questions} == set(course.concepts)
    for question in questions:
        assert question["explanation"]
        assert all(option.get("correct") or option["feedback"] for option in question.get("options", []))
    true = sum(question["answer"] for question in questions if question["type"] == "truefalse")
    assert 0.4 <= true / types["truefalse"] <= 0.6


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("extreme", [max, min])
def test_length_does_not_give_the_answer_away(course, language, extreme):
    edges = []
    for ref in course.item_refs():
        if source_of(ref)["type"] == "choice":
            options = course.draw(ref, language, 0).shape.options
            length = extreme(len(option.text) for option in options)
            picked = [option.correct for option in options if len(option.text) == length]
            edges.append(sum(picked) / len(picked) - 1 / len(options))
    assert abs(sum(edges) / len(edges)) <= 0.08


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_typed_answer_is_right_as_it_is_displayed(course, language):
    for ref in course.item_refs():
        for seed in range(200 if "vars" in source_of(ref) else 1):
            item = course.draw(ref, language, seed)
            if isinstance(item.shape, Type):
                (displayed,) = stream_lines(from_markdown(item.shape.solution))
                assert grade(item, displayed).correct, (ref.key, seed)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_item_fits_the_screen_with_no_source_showing(course, language):
    for ref in course.item_refs():
        item = course.draw(ref, language, 0)
        page = question_blocks(item, language) + hint_blocks(item, language)
        page += outcome_blocks(Outcome(item, None, grade(item, None)), language, with_solution=True)
        for line in screen_lines(page, 74, language == "ar"):
            assert width_of(line) <= 74
            assert not {"\\", "{", "`"} & set(text_of(line)), ref.key
