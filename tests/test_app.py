import asyncio
import re
import sqlite3

from conftest import COURSE, EVERY_TYPE, events, one_question, write
from textual.events import Key, Paste

from quizbank.bank.loading import load_bank
from quizbank.progress.log import ProgressLog
from quizbank.study.sitting import StudyOptions
from quizbank.tui.app import QuizbankApp


def drive(log, path, *steps, language="en", size=(80, 24), at_home=True):
    """Each step is keys to press, or a widget and an offset to click. Returns the screen after each."""
    app = QuizbankApp(load_bank(path), log, StudyOptions(language, seed=1), at_home=at_home)

    async def session():
        screens = []
        async with app.run_test(size=size) as pilot:
            for step in steps:
                await (pilot.press(*step.split()) if isinstance(step, str) else pilot.click(*step))
                await pilot.pause()
                screens.append("\n".join(strip.text for strip in app.screen._compositor.render_strips()))
        return screens

    return asyncio.run(session())


def test_one_key_reaches_a_question_of_the_course(log):
    home, question = drive(log, COURSE, "", "enter")
    assert "Data preparation" in home
    assert "1-4" in question
    assert "?" in question


def test_home_starts_a_chapter_in_another_language_and_counts_the_work(log):
    *_, question, home = drive(log, COURSE, "f2 f2", "up enter", "f4", "escape")
    assert "✗ Feil" in question
    assert "Svar i dag: 1" in home
    bank = load_bank(COURSE / "data-preparation")
    assert [(event["item"], event["lang"]) for event in events()] == [(bank.entries()[0].key, "nb")]


def test_hint_verdict_overrule_and_undo(log):
    hint, miss, overruled, undone = drive(log, EVERY_TYPE, "f3", "1", "f6", "u", at_home=False)
    assert "Think of distance." in hint
    for text in ("✗ Wrong", "✗ 1 (•) Jupiter", "shortest day", "88 days", "The farther a planet"):
        assert text in miss
    assert "✓ Right" in overruled
    assert "undone" in undone
    assert [event["event"] for event in events()] == ["answer", "regrade", "undo"]


def test_letters_and_digits_are_text_while_typing(log):
    path = one_question("type: text\nprompt: p\nanswers: [ujk 1]")
    empty, verdict, end = drive(log, path, "enter", "u j k space 1 enter", "enter", at_home=False)
    assert "Type your answer." in empty
    assert "✓ Right" in verdict
    assert "Right: 1 of 1." in end


def test_keys_that_arrive_together_keep_their_order(log):
    questions = [f"{{id: {word}, type: text, prompt: p, answers: [{word}]}}" for word in ("moon", "sun")]
    path = write("b.yaml", f"bank: b\nquestions: [{', '.join(questions)}]")
    app = QuizbankApp(load_bank(path), log, StudyOptions("en"))

    async def burst():
        async with app.run_test() as pilot:
            for key in [
                "enter",
                "m",
                "o",
                "o",
                "x",
                "backspace",
                "n",
                "enter",
                "u",
                "p",
                "enter",
                "s",
                "u",
                "n",
                "enter",
            ]:
                app.post_message(Key(key, key if len(key) == 1 else None))
            await pilot.press("f3")

    asyncio.run(burst())
    assert [(event["event"], event.get("response")) for event in events()] == [
        ("answer", "moon"),
        ("answer", "sun"),
    ]


def test_a_paste_keeps_its_place_among_keys(log):
    path = one_question("type: text\nprompt: p\nanswers: [moons]")
    app = QuizbankApp(load_bank(path), log, StudyOptions("en"), at_home=False)

    async def burst():
        async with app.run_test() as pilot:
            for event in (Key("m", "m"), Paste("oon\n"), Key("s", "s"), Key("enter", None)):
                app.post_message(event)
            await pilot.press("f3")

    asyncio.run(burst())
    assert [event["response"] for event in events()] == ["moons"]


def test_a_click_at_home_starts_that_row(log):
    assert "1/" in drive(log, COURSE, "", ("#scopes", (6, 2)))[1]


def test_a_sequence_by_arrows_mouse_and_azerty(log):
    path = one_question("type: order\nprompt: p\nsteps: [a, b, c]")
    steps = ("", "enter down down space backspace down space", ("#choices", (6, 0)), "é enter")
    shown = dict(re.findall(r"(\d) ([abc]) ", drive(log, path, *steps, at_home=False)[0]))
    assert [event["response"] for event in events()] == [[shown["3"], shown["1"], shown["2"]]]


def test_an_authors_text_is_never_markup(log):
    path = one_question('type: card\nprompt: "list[int] [/x] [bold]b <i> \\e[2J"\nanswer: a')
    assert "list[int] [/x] [bold]b <i> [2J" in drive(log, path, "", at_home=False)[0]


def test_a_long_question_scrolls_to_its_verdict(log):
    path = one_question(f"type: truefalse\nprompt: Start {'word ' * 300}\nanswer: true")
    top, verdict = drive(log, path, "", "1", size=(40, 12), at_home=False)
    assert ("Start" in top, "Start" in verdict, "✓ Right" in verdict) == (True, False, True)


def test_arabic_is_joined_and_at_the_right_margin_in_question_and_input(log):
    path = one_question("type: text\nprompt: سلام\nanswers: [باب]", "[ar]")
    typing, _ = drive(log, path, "ب ا ب", "enter", language="ar", at_home=False)
    assert " \ufee1\ufefc\ufeb3  \n" in typing
    assert "\ufe8f\ufe8e\ufe91" in typing
    assert [(event["response"], event["correct"]) for event in events()] == [("باب", True)]


def test_a_full_disk_ends_the_app_with_a_message(log, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(ProgressLog, "append", fail)
    app = QuizbankApp(load_bank(EVERY_TYPE), log, StudyOptions("en"), at_home=False)

    async def answer(pilot):
        await pilot.pause()
        app.simulate_key("f4")

    assert "disk is full" in str(app.run(headless=True, auto_pilot=answer))
