"""Each question type, through lint, grading, both front ends and the export."""

import asyncio
import re

import pytest
import yaml
from support.common import EVERY_TYPE, events, import_into, run, write

from quizbank.bank.load import load_bank
from quizbank.bank.parse.schema import schema
from quizbank.model.grading import grade
from quizbank.model.items import Pair, Pick, Reveal
from quizbank.plain.responses import read_response
from quizbank.tui.app import QuizbankApp

SOURCE = yaml.safe_load(EVERY_TYPE.read_text(encoding="utf-8"))
TYPES = schema("topic")["$defs"]["questionKeys"]["properties"]["type"]["enum"]


def period(item):
    return f"{float(re.search(r'at ([0-9.]+) au', item.prompt)[1]) ** 1.5:.1f}"


# A right answer, a wrong one, and what the Anki card's back must show.
ANSWERS = {
    "choice": (["Mercury"], ["Jupiter"], "✓ Mercury"),
    "multi": (["Mars", "Venus"], ["Mars"], "✓ Venus"),
    "truefalse": (["False"], ["True"], "✓ False"),
    "text": ("milky way", "Andromeda", "Milky Way"),
    "number": (period, "1", " years"),
    "cloze": ("moon", "Sun", "Moon"),
    "order": (["Mars", "Jupiter", "Uranus", "Neptune"], ["Jupiter", "Mars", "Uranus", "Neptune"], "<li>Mars"),
    "match": (["Mars", "Jupiter", "Jupiter"], ["Mars", "Jupiter", "Uranus"], "Io</bdi> ↔ <bdi>Jupiter"),
    "parts": (lambda item: str(2 * int(re.search(r"\d+", item.context)[0])), "1", "solution"),
    "card": ("3", "1", "Its axis is tilted."),
}
# The same for later questions, by id, that show other keys.
BY_ID = {
    "light-years": (
        lambda item: f"{int(re.search(r'at ([0-9]+)', item.prompt)[1]) * 9.461:.1f}*10^15 meters",
        "9.5e15 m",
        " × 10¹",
    ),
}


def line_for(item, answer):
    if isinstance(item.shape, Pick | Pair):
        shown = item.shape.choices if isinstance(item.shape, Pair) else [o.text for o in item.shape.options]
        return " ".join(str(shown.index(text) + 1) for text in answer)
    return answer(item) if callable(answer) else answer


async def answer_in_app(student, bank, item, line):
    student.settings.offers_lessons = False
    app = QuizbankApp(student, bank, "en", start_with=student.study(bank, cram=True, seed=5))
    async with app.run_test() as pilot:
        assert app.page.item == item
        if isinstance(item.shape, Reveal):
            await pilot.press("space", line)
        elif isinstance(item.shape, Pick | Pair):
            await pilot.press(*line.split(), "enter")
        else:
            await pilot.press(*line, "enter")


@pytest.mark.parametrize("name", [*TYPES, *BY_ID])
def test_type(name, student, anki):
    question = next(
        question for question in SOURCE["questions"] if name in (question["type"], question["id"])
    )
    path = write(
        "one.yaml",
        yaml.safe_dump(
            SOURCE | {"questions": [question], "ignore": ["unused-concept"]},
            allow_unicode=True,
            sort_keys=False,
        ),
    )
    assert run("lint", "--strict", path).exit_code == 0

    bank = load_bank(path)
    item = student.study(bank, cram=True, seed=5).current()
    right, wrong, back = (ANSWERS | BY_ID)[name]
    for answer, is_right in ((right, True), (wrong, False)):
        line = line_for(item, answer)
        assert grade(item, read_response(item.shape, line)).correct is is_right

        typed = ("\n" if isinstance(item.shape, Reveal) else "") + line + "\n"
        output = run("study", path, "--plain", "--cram", "--seed", 5, "--limit", 1, typed=typed).stdout
        assert re.findall("^[✓✗]", output, re.MULTILINE) == ["✓" if is_right else "✗"]

        asyncio.run(answer_in_app(student, bank, item, line))
    assert [event["correct"] for event in events()] == [True, True, False, False]

    assert run("export", "anki", path, "-o", "deck.apkg").exit_code == 0
    assert import_into(anki, "deck.apkg")["new"] == len(bank.item_refs())
    card = anki.get_card(anki.find_cards("", order="c.due")[0])
    assert back in card.note()["Back"]
    assert card.note()["Back"] in card.answer()
    assert card.note()["Back"] not in card.question()
