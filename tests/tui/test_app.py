"""The study page, and what all pages share."""

import re
import sqlite3

from support.common import COURSE, EVERY_TYPE, events, one_question, write
from support.driving import click, drive
from textual.events import Paste

from quizbank.bank.load import load_bank
from quizbank.model.grading import grade
from quizbank.progress.log import ProgressLog
from quizbank.study.session_steps import Outcome
from quizbank.text.terminal.wrapping import width_of
from quizbank.tui.app import QuizbankApp
from quizbank.tui.question.answer_input import AnswerInput
from quizbank.tui.question.feedback import marked_rows, solved_rows
from quizbank.tui.toolkit.rows import lines_of
from quizbank.tui.toolkit.screen_layout import row_width


def study(path, *steps, **options):
    return drive(path, *steps, at_home=False, **options)


def logged(*fields):
    return [tuple(event.get(field) for field in fields) for event in events()]


def words(*names):
    questions = [f"{{id: {word}, type: text, prompt: Say {word}, answers: [{word}]}}" for word in names]
    return write("b.yaml", f"bank: b\nquestions: [{', '.join(questions)}]")


def test_a_lesson_comes_before_a_new_topic_and_only_then():
    lesson, question = drive(EVERY_TYPE, "enter", "enter", "f4", lessons=True)[:2]
    assert "Earth circles the Sun" in lesson
    assert "shortest year?" not in lesson
    assert "shortest year?" in question
    assert "shortest year?" in drive(EVERY_TYPE, "enter", lessons=True)[0]


def test_hint_verdict_overrule_and_undo():
    hint, miss, twice, overruled, undone = study(EVERY_TYPE, "f3", "1", "3", "f6", "u")
    assert "Think of distance." in hint
    for text in (
        "✗ Wrong",
        "✗ (•) Jupiter",
        "shortest day",
        "88 days",
        "The farther a planet",
        "Returns today",
    ):
        assert text in miss
    assert twice == miss
    assert re.search(r"✓ Right +Returns in \d days?", overruled)
    assert "undone" in undone
    assert logged("event") == [("answer",), ("regrade",), ("undo",)]


def test_a_guess_counts_as_a_miss_and_too_easy_as_easy():
    easy, guessed, again = study(words("a"), "a enter 4", "1", "enter")
    assert int(re.search(r"Returns in (\d+) days", easy)[1]) > 4
    assert "✗ Guessed" in guessed
    assert "2/2" in again
    assert logged("rating", "correct") == [(3, True), (4, True), (1, False)]


def test_suspend_flag_and_their_undoing():
    steps = ("f7 o d d enter", "f8", "f5", "f7")
    flagged, suspended, back, unflagged = study(words("moon", "sun"), *steps)
    assert "Esc Home" in flagged
    assert "Flagged" in flagged
    assert "Flagged" not in unflagged
    assert "Say sun" in suspended
    assert "Say moon" in back
    assert logged("event", "note") == [
        ("flag", "odd"),
        ("suspend", None),
        ("unsuspend", None),
        ("unflag", None),
    ]


def test_another_language_keeps_the_choices_and_lasts_one_question():
    english, french, verdict, following = study(EVERY_TYPE, "", "f2", "1", "enter")
    assert re.findall(r"\d \( \) (...)", english) == re.findall(r"\d \( \) (...)", french) != []
    assert "Quelle planète" in french
    assert "le jour le plus court" in verdict
    assert "Which planets" in following


def test_what_is_typed_outlasts_a_change_of_language():
    path = one_question("type: text\nprompt: p\nanswers: {en: [moon], fr: [lune]}", "[en, fr]")
    assert "✓ Right" in study(path, "m o f2 o n enter")[0]


def test_the_summary_offers_the_misses_again_without_scheduling_them():
    summary, again, _ = study(words("a", "b"), "f4 enter b enter enter a enter enter", "f6", "a enter")
    assert "Right: 2 of 3." in summary
    assert "✗ Say a" in summary
    assert "Say b" not in summary
    assert "Cramming · 1/1" in again
    assert logged("item", "mode")[-1] == ("a", "cram")


def test_the_summary_goes_beyond_the_allowance_on_request():
    steps = ("f8 down down down enter 1 enter escape", "enter a enter enter", "f7")
    _, summary, more = drive(words("a", "b", "c"), *steps)
    assert re.search(r"limit of new questions \(1\) is reached.\s+2 more questions are kept", summary)
    assert "Say b" in more


def test_letters_and_digits_are_text_while_typing():
    path = one_question("type: text\nprompt: p\nanswers: [ujk 1]")
    _, verdict, end = study(path, "enter", "u j k space 1 enter", "enter")
    assert "✓ Right" in verdict
    assert "Right: 1 of 1." in end


def test_keys_and_pastes_that_arrive_together_keep_their_order():
    def paste(pilot):
        pilot.app.post_message(Paste("u\x1b\n"))

    drive(words("moon", "sun"), "enter m o o x backspace n enter u p enter s n left", paste, "enter")
    assert logged("event", "response") == [("answer", "moon"), ("answer", "sun")]


def test_the_line_is_edited_by_words_and_ends():
    keys = "a space b space c ctrl+w ctrl+left x home delete y ctrl+right ctrl+k end z enter"
    study(words("q"), keys)
    assert logged("response") == [("y xbz",)]


def test_a_typo_that_was_another_word_is_compared_with_the_answer():
    (verdict,) = study(words("overfit"), "o v e r f t enter f4")
    assert "✗ Wrong" in verdict
    assert "Compare: overfit" in verdict


def test_a_sequence_by_arrows_mouse_and_azerty():
    path = one_question("type: order\nprompt: p\nsteps: [a, b, c]")
    steps = ("", "enter down down space backspace down space", click("  3 "), "é enter")
    shown = dict(re.findall(r"(\d) ([abc]) ", study(path, *steps)[0]))
    assert logged("response") == [([shown["1"], shown["3"], shown["2"]],)]


def test_a_row_of_a_match_can_be_changed():
    path = one_question("type: match\nprompt: p\npairs: [{left: l, right: a}, {left: m, right: b}]")
    shown = dict(re.findall(r"(\d) ([ab]) ", study(path, "", "١ enter ١ tab ٢ enter")[0]))
    assert logged("response") == [([shown["2"], shown["1"]],)]


def test_the_menu_reaches_an_action_by_arrows_alone_and_keys_can_be_clicked():
    menu, hint, verdict = study(EVERY_TYPE, "f9", "down down enter", click("I don't know"))
    assert re.search(r"Suspend +F8", menu)
    assert "Think of distance." in hint
    assert "✗ No answer" in verdict


def test_a_double_click_on_a_cards_keys_does_not_rate_it():
    def twice(pilot):
        click("Enter Show")(pilot)
        click("Enter Show")(pilot)

    assert "1 Again" in study(one_question("type: card\nprompt: p\nanswer: a"), "", twice)[1]
    assert events() == []


def test_help_lists_the_keys_of_the_moment():
    asking, _, marked = study(EVERY_TYPE, "f1", "escape f4", "f1")
    assert "I don't know" in asking
    assert "I was right" not in asking
    assert "I was right" in marked


def test_cram_and_limit_end_with_the_first_session():
    steps = ("", "a enter escape", "enter", "a enter")
    first, _, second, _ = study(words("a", "b", "c"), *steps, cram=True, limit=2)
    assert "Cramming · 1/2" in first
    assert "Cramming" not in second
    assert "1/3" in second
    assert logged("mode") == [("cram",), ("study",)]


def test_an_authors_text_is_never_markup_on_any_page():
    odd = '"[/x] [b]{0} <i> \\e[2J\\x9b"'
    question = f"{{id: q, type: card, concept: c, tags: [t], prompt: {odd}, answer: {odd}}}"
    path = write("b.yaml", f"bank: b\ntitle: {odd}\nconcepts: {{c: {odd}}}\nquestions: [{question}]")
    steps = ("", "enter", "enter enter", "1 escape f3", "enter", "escape escape f4", "escape d", "escape f5")
    for screen in drive(path, *steps, "enter x enter enter", "f5 enter", lessons=True, size=(80, 50)):
        assert "[/x] [b]{0} <i> [2J" in screen
        assert not re.search("[\x1b\x9b]", screen)


def test_a_long_question_scrolls_and_follows_a_resize():
    path = one_question(f"type: truefalse\nprompt: Start {'word ' * 300}\nanswer: true")
    steps = (
        "",
        "1",
        "home",
        lambda pilot: pilot.resize_terminal(120, 40),
        lambda pilot: pilot.resize_terminal(5, 3),
    )
    top, verdict, back, large, _ = study(path, *steps, size=(40, 12))
    assert "Start" in top
    assert "Start" not in verdict
    assert "✓ Right" in verdict
    assert "Start" in back
    assert "Start" in large
    assert "✓ Right" in large


def test_arabic_is_joined_and_at_the_right_margin_in_question_and_input():
    path = one_question("type: text\nprompt: سلام\nanswers: [باب]", "[ar]")
    typing, _ = study(path, "ب ب right ا left", "enter", language="ar")
    assert " \ufee1\ufefc\ufeb3   \n" in typing
    assert "\xa0\ufe8f\ufe8e\ufe91 ┃ \n" in typing
    assert logged("response", "correct") == [("باب", True)]


def test_every_item_of_the_course_fits_80_columns_in_every_language():
    bank, width = load_bank(COURSE), row_width(80)
    for language in bank.languages:
        for ref in bank.item_refs():
            item = bank.draw(ref, language, 0)
            rows = AnswerInput(item, print).rows(language) + solved_rows(item, language)
            for row in rows + marked_rows(Outcome(item, None, grade(item, None)), language)[:3]:
                assert {width_of(line) for line in lines_of(row, width, language == "ar")} == {width}, ref.key


def test_a_verdict_stays_in_view_when_the_next_questions_file_was_edited():
    def topic(name, answer):
        write(f"b/c/{name}.yaml", f"questions: [{{id: {name}, type: text, prompt: p, answers: [{answer}]}}]")

    def edit(_):
        topic("a", "new"), topic("b", "new")
        load_bank(path)  # Which puts the old text out of the cache.

    path = write("b/bank.yaml", "bank: b\nchapters: [{folder: c}]")
    topic("a", "x"), topic("b", "x")
    assert "✓ Right" in study(path, edit, "x enter")[1]


def test_a_full_disk_ends_the_app_with_a_message(student, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(ProgressLog, "append", fail)
    bank = load_bank(words("a"))
    app = QuizbankApp(student, bank, "en", start_with=student.study(bank))

    async def answer(pilot):
        await pilot.pause()
        app.simulate_key("f4")

    assert "disk is full" in str(app.run(headless=True, auto_pilot=answer))
