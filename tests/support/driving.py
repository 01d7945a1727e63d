"""Driving the app by keys and clicks, and reading its screen."""

import asyncio
from datetime import datetime

from textual.events import Key, MouseDown

from quizbank import Student
from quizbank.bank.load import load_bank
from quizbank.tui.app import QuizbankApp


def key(name):
    return Key(name, " " if name == "space" else name if len(name) == 1 else None)


def screen_of(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


def click(text):
    def step(pilot):
        lines = screen_of(pilot.app).split("\n")
        x, y = next((line.index(text), y) for y, line in enumerate(lines) if text in line)
        pilot.app.post_message(MouseDown(None, x, y, 0, 0, 1, False, False, False))

    return step


def drive(
    path,
    *steps,
    language="en",
    size=(80, 24),
    at_home=True,
    lessons=False,
    clock=datetime.now,
    seed=1,
    **options,
):
    """Each step is keys, sent in one burst, or a function of the pilot. Returns the screen after each."""
    with Student(clock=clock) as student:
        if not lessons:
            student.settings.offers_lessons = False
        bank = load_bank(path)
        session = None if at_home else student.study(bank, language=language, seed=seed, **options)
        app = QuizbankApp(student, bank, language, tag=options.get("tag"), seed=seed, start_with=session)
        return play(app, steps, size)


def play(app, steps, size=(80, 24)):
    async def session():
        screens = []
        async with app.run_test(size=size) as pilot:
            for step in steps:
                if isinstance(step, str):
                    for name in step.split():
                        app.post_message(key(name))
                elif asyncio.iscoroutine(result := step(pilot)):
                    await result
                await pilot.pause(0)
                while app.is_running and app.page.prepare():
                    app.redraw()
                await pilot.pause(0.02)
                screens.append(screen_of(app) if app.is_running else "")
        return screens

    return asyncio.run(session())
