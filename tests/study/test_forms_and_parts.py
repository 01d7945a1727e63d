"""Studying forms, parts, reverses and lessons."""

import re
from itertools import pairwise

import pytest
from support.common import Clock, events, import_into, run, write
from support.driving import drive

from quizbank import Rating, Student, open_bank

CARD = "{id: q, type: card, prompt: one, answer: a}"
FORMS = "{id: q, type: card, prompt: one, answer: a, forms: [{prompt: two, answer: b}, {prompt: three}]}"
PARTS = """{id: q, type: parts, vars: {n: {min: 10, max: 9999}}, context: 'Take {{n}}.', concept: c, parts: [
    {id: a, type: card, prompt: first, answer: a},
    {id: b, type: card, prompt: second, answer: a, points: 3},
    {id: c, type: card, prompt: third, answer: a}]}"""
BOTH_WAYS = "{id: q, type: card, prompt: hund, answer: dog, hint: barks, reverse: true}"
LESSON = """
    lesson:
      - {title: Welcome, text: Start here.}
      - {title: Suns, text: They shine., concepts: [c]}
      - {title: Moons, text: They circle., concepts: [d]}
"""


def card(name, more=""):
    return f"{{id: {name}, type: card, prompt: {name}, answer: a, {more}}}"


def bank_of(*questions, head=""):
    head = "".join(line[4:] + "\n" for line in head.splitlines())
    text = f"bank: b\nconcepts: {{c: C., d: D.}}\n{head}questions: [{', '.join(questions)}]"
    return open_bank(write("b.yaml", text))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def student(clock):
    with Student(clock=clock) as opened:
        yield opened


def asked(session, rating=Rating.GOOD, most=99):
    items = []
    while len(items) < most and (item := session.current()):
        items.append(item)
        session.answer(rating)
    return items


def test_a_miss_returns_in_another_form_and_all_are_met_before_any_returns(student):
    forms = [item.form for item in asked(student.study(bank_of(FORMS)), Rating.AGAIN, 20)]
    assert sorted(forms[:3]) == [1, 2, 3]
    assert all(before != after for before, after in pairwise(forms))
    assert [event["form"] for event in events()] == forms


def test_the_last_form_is_not_repeated_by_a_later_session_or_an_exam(student, clock):
    bank, forms = bank_of(FORMS), []
    for _ in range(8):
        clock.advance(minutes=1)
        forms += [item.form for item in asked(student.study(bank, cram=True, seed=1))]
        exam = student.exam(bank, seed=1)
        exam.answer("words")
        assert student.resume_exam(bank).current() == exam.current()
        forms.append(student.resume_exam(bank).results()[0].task.item.form)
    assert all(before != after for before, after in pairwise(forms))


def test_undo_asks_the_same_form_again(student):
    session = student.study(bank_of(FORMS))
    [item] = asked(session, most=1)
    session.undo()
    assert session.current() == item


@pytest.mark.parametrize(
    ("old", "new", "form"),
    [
        ("answer: b}", "answer: z}", 2),
        ("{prompt: two, answer: b}", "{prompt: new, answer: n}, {prompt: two, answer: z}", 3),
        ("{prompt: two, answer: b}", "{prompt: reworded, answer: z}", 2),
        ("{prompt: two, answer: b}", "{prompt: new, answer: n}, {prompt: two, answer: b}", None),
        ("{prompt: two, answer: b}, ", "", None),
        ("{prompt: two, answer: b}, {prompt: three}", "{prompt: three}, {prompt: two, answer: b}", None),
    ],
)
def test_a_corrected_form_is_asked_at_once_and_only_once(old, new, form, student):
    session = student.study(bank_of(FORMS))
    asked(session, Rating.AGAIN, 3)
    asked(session)
    bank = bank_of(FORMS.replace(old, new))
    assert [item.form for item in asked(student.study(bank))] == ([form] if form else [])
    assert asked(student.study(bank)) == []


def test_adding_forms_keeps_the_progress_and_the_anki_note(student, anki):
    asked(student.study(bank_of(CARD)))
    run("export", "anki", "b.yaml", "-o", "deck.apkg")
    import_into(anki, "deck.apkg")
    [note] = anki.find_notes("")
    bank = bank_of(FORMS)
    assert asked(student.study(bank)) == []
    run("export", "anki", "b.yaml", "-o", "deck.apkg")
    assert import_into(anki, "deck.apkg") == {"new": 0, "updated": 1, "duplicate": 0, "conflicting": 0}
    assert re.findall(r'class="prompt">(\w+)', anki.get_note(note)["Data"]) == ["two", "three"]


def test_parts_are_first_met_together_on_one_draw_and_later_alone(student, clock):
    asked(student.study(bank_of(*map(card, "wxyz"))))
    clock.advance(days=30)
    bank = bank_of(*map(card, "wxyz"), PARTS, card("later"))
    student.set_new_per_day(bank, 1)
    items = asked(student.study(bank))
    start = [item.key for item in items].index("q#a")
    first = items[start : start + 3]
    assert [(item.key, item.part) for item in first] == [("q#a", (1, 3)), ("q#b", (2, 3)), ("q#c", (3, 3))]
    assert len({item.context for item in first}) == 1
    assert len(items) == 7
    clock.advance(days=30)
    again = [item for item in asked(student.study(bank, seed=1)) if "#" in item.key]
    assert [item.part for item in again] == [None] * 3
    assert len({item.context for item in again}) == 3


def test_a_miss_does_not_return_between_two_parts(student):
    session = student.study(bank_of(*map(card, "wxyz"), PARTS))
    asked(session, Rating.AGAIN, 1)
    assert [item.key for item in asked(session)] == ["x", "y", "z", "q#a", "q#b", "q#c", "w"]


def test_the_parts_share_the_form_of_their_whole(student):
    bank = bank_of(PARTS.replace("concept: c,", "forms: [{context: 'Drop {{n}}.'}],"))
    passes = [{item.context for item in asked(student.study(bank, cram=True))} for _ in range(2)]
    assert sorted(context[:4] for [context] in passes) == ["Drop", "Take"]


def test_an_exam_asks_parts_in_order_on_one_draw_and_weighs_them(student):
    exam = student.exam(bank_of(PARTS, BOTH_WAYS.replace("id: q", "id: r")), seed=3)
    tasks = exam.paper.tasks
    keys = "".join(task.ref.key.removesuffix("#reverse") for task in tasks)
    assert keys in ("q#aq#bq#cr", "rq#aq#bq#c")
    assert len({task.item.context for task in tasks if task.item.part}) == 1
    exam.pause()
    lines = [("mine" if task.ref.key == "q#b" else "") for task in tasks]
    shown = run("exam", "b.yaml", typed="\n".join([*lines, "3", ""])).stdout
    assert "Marks: 3/6" in shown
    assert "Part 2 of 3" in shown


def test_the_points_of_a_whole_are_divided_among_its_parts():
    bank = bank_of(PARTS.replace("concept: c,", "points: 10,"))
    assert [bank.draw(ref, "en", 1).points for ref in bank.item_refs()] == [2, 6, 2]


@pytest.mark.parametrize(
    ("question", "key"),
    [
        (PARTS.replace("{id: b,", "{id: b, was: [old],"), "q#b"),
        (BOTH_WAYS.replace("reverse: true", "reverse: {was: [old]}").replace("hund", "a"), "q#reverse"),
    ],
)
def test_a_part_or_a_reverse_takes_over_a_question_s_history_and_note(question, key, student, anki):
    asked(student.study(bank_of(card("old"))))
    run("lock")
    run("export", "anki", "b.yaml", "-o", "deck.apkg")
    import_into(anki, "deck.apkg")
    [note] = anki.find_notes("")
    bank = bank_of(question)
    assert list(student.progress(bank).states) == [key]
    assert student.progress(bank).corrected == {}
    assert run("export", "anki", "b.yaml", "-o", "deck.apkg").exit_code == 0
    assert import_into(anki, "deck.apkg")["new"] == len(bank.item_refs()) - 1
    assert re.search("second|dog", anki.get_note(note)["Front"])


def test_a_renamed_whole_keeps_the_history_of_its_parts(student):
    asked(student.study(bank_of(PARTS)))
    assert asked(student.study(bank_of(PARTS.replace("id: q,", "id: new, was: [q],")))) == []


def test_the_two_directions_of_a_card_are_never_asked_on_one_day(student, clock):
    bank, days = bank_of(BOTH_WAYS), []
    for _ in range(40):
        days.append(asked(student.study(bank)) + asked(student.study(bank)))
        clock.advance(days=1)
    assert max(map(len, days)) == 1
    first_two = [(item.key, item.prompt, item.shape.answer, item.hint) for [item] in days[:2]]
    assert first_two == [("q", "hund", "dog", "barks"), ("q#reverse", "dog", "hund", "")]


def taught(session):
    seen = []
    while item := session.current():
        if lesson := session.lesson_to_offer():
            seen += [step.title for step in session.turn.bank.lesson(lesson.topic, "en", lesson.steps)]
        seen.append(item.key)
        session.answer(Rating.GOOD)
    return seen


def lesson_bank():
    return bank_of(
        card("x", "concept: c"), card("plain"), card("y", "concept: d"), card("z", "concept: c"), head=LESSON
    )


def test_a_step_comes_just_before_its_first_question_and_only_then():
    with Student() as student:
        assert taught(student.study(lesson_bank(), limit=2)) == ["Welcome", "Suns", "x", "plain"]
    with Student() as student:
        assert taught(student.study(lesson_bank())) == ["Moons", "y", "z"]


def test_plain_mode_shows_a_step_without_reading_a_line_from_a_pipe():
    lesson_bank()
    shown = run("study", "b.yaml", typed="\n3\n" * 4).stdout
    assert re.findall(r"Welcome|Suns|Moons|\[\d", shown) == [
        "Welcome",
        "Suns",
        "[1",
        "[2",
        "Moons",
        "[3",
        "[4",
    ]
    assert "Right: 4 of 4" in shown


def test_the_app_shows_a_step_to_a_screen():
    steps = ["", "enter", "enter", "space 3 space 3"]
    welcome, suns, question, moons = drive(lesson_bank().head, *steps, at_home=False, lessons=True)
    assert "Start here." in welcome
    assert "They shine." not in welcome
    assert "They shine." in suns
    assert "Show the answer" in question
    assert "They circle." in moons
