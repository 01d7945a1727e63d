import asyncio
from pathlib import Path

import pytest
from support.common import EVERY_TYPE, item_count, run, write
from support.driving import key, screen_of

from quizbank import Student
from quizbank.authoring.preview import Preview
from quizbank.tui.pages.preview import PreviewPage
from quizbank.tui.toolkit.host import PageHost

pytestmark = pytest.mark.usefixtures("example_media")


def screens(*steps):
    """Each step is keys, or the text to replace and its replacement, which is then saved."""
    path = write("b.yaml", EVERY_TYPE.read_text(encoding="utf-8"))
    app, seen = PageHost(PreviewPage(Preview(path)), "en", Student().settings), []

    async def session():
        async with app.run_test(size=(100, 30)) as pilot:
            for step in steps:
                if isinstance(step, str):
                    for name in step.split():
                        app.post_message(key(name))
                elif step is None:
                    path.rename("gone")
                else:
                    source = path if path.exists() else Path("gone")
                    write(path, source.read_text(encoding="utf-8").replace(*step))
                app._tick()
                await pilot.pause(0.02)
                seen.append(screen_of(app))

    asyncio.run(session())
    return seen


def test_the_lesson_then_a_question_its_answer_and_its_translation(home):
    lesson, question, solved, french = screens("", "right", "space", "f2")
    assert "Earth circles the Sun" in lesson
    assert "shortest year" in question
    assert "shortest day" not in question
    assert "✓ Mercury" in solved
    assert "jour le plus court" in french
    assert {path.name for path in home.iterdir()} == {"parsed.db"}


def test_a_save_shows_what_it_changed_with_its_diagnostics():
    edited, broken, unreadable, fixed = screens(
        ("our galaxy", "this galaxy"),
        ("answer: false\n\n", "answer: flase\n\n"),
        ("Start from the Sun.", "'Start from the Sun."),
        ("'Start from the Sun.", "Start at the Sun."),
    )
    assert "What is this galaxy called?" in edited
    assert "moon-shines" in broken
    assert "must be true or false" in broken
    assert "answer: flase" in broken
    assert "[syntax]" in unreadable
    assert "✗1" in fixed


def test_a_file_that_is_gone_for_a_moment_is_waited_for():
    gone, back = screens(None, ("Titan", "Titan"))
    assert "Cannot open b.yaml" in gone
    assert "Cannot open" not in back


def test_without_a_terminal_everything_is_printed():
    output = run("preview", EVERY_TYPE, "--lang", "fr").stdout
    assert output.count("\n── ") == item_count() + 1  # One has a second form.
    assert "Voie lactée" in output
