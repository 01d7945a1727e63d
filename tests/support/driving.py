"""Driving the app by keys and clicks, and reading its screen."""

import asyncio

from textual.events import Key, MouseDown

from quizbank.bank.load import load_bank
from quizbank.study import settings
from quizbank.study.session import StudyOptions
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


def drive(log, path, *steps, language="en", size=(80, 24), at_home=True, lessons=False, **options):
    """Each step is keys, sent in one burst, or a function of the pilot. Returns the screen after each."""
    if not lessons:
        settings.remember("lessons", "no")
    app = QuizbankApp(load_bank(path), log, StudyOptions(language, **{"seed": 1} | options), at_home=at_home)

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
