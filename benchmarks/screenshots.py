"""Photograph the real app in xterm, for docs/screenshots. The progress shown is a simulated student's.

xvfb-run python benchmarks/screenshots.py

Needs xterm, xdotool, ImageMagick and the DejaVu fonts.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

from student import Clock, study_until

from quizbank import Student, open_bank
from quizbank.model.items import Pick
from quizbank.system.folders import bundled

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "screenshots"
QUIZBANK = Path(sys.executable).parent / "quizbank"
XTERM = [
    "xterm",
    "-u8",
    "-b",
    "0",
    "-bw",
    "0",
    "-fa",
    "DejaVu Sans Mono",
    "-fs",
    "12",
    "-geometry",
    "84x27+0+0",
]
DAYS = 70


@contextmanager
def window(language, theme):
    """Gives a function that presses keys, and then takes a picture if it is given a name."""
    Student().settings.theme = theme
    with subprocess.Popen(
        [*XTERM, "-e", "env", "COLORTERM=truecolor", QUIZBANK, "study", "--lang", language, "--seed", "1"]
    ) as xterm:
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(xterm.pid)]
        handle = subprocess.check_output(search, text=True, timeout=60).split()[0]
        subprocess.run(["xdotool", "windowfocus", handle], check=True)
        time.sleep(4)

        def press(keys, name=None):
            for key in keys.split():
                typing = ["type", key[1:]] if key.startswith("=") else ["key", key]
                subprocess.run(["xdotool", *typing], check=True)
                time.sleep(1.5)
            if name:
                subprocess.run(["import", "-window", handle, "-strip", f"{FOLDER / name}.png"], check=True)

        try:
            press("Escape")
            yield press
        finally:
            xterm.terminate()


def a_wrong_answer(bank, student):
    """The keys that find a short question with a formula, and choose a wrong option."""
    for ref in bank.item_refs():
        item = student.study(bank, refs=[ref], language="en", cram=True, seed=1).current()
        is_choice = isinstance(item.shape, Pick) and not item.shape.many and len(item.shape.options) > 2
        is_short = (
            len(item.context + item.prompt + item.explanation) < 380 and "\n" not in item.prompt.strip()
        )
        if is_choice and is_short and "$" in item.prompt + item.explanation:
            wrong = next(number for number, option in enumerate(item.shape.options, 1) if not option.correct)
            return f"F3 ={ref.key} F6 {wrong}"
    raise LookupError("The course has no question that fits the picture.")


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(QUIZBANK_HOME=home, LC_ALL="C.UTF-8")
        os.chdir(home)
        bank, now = open_bank(bundled("questions")), datetime.now().astimezone()
        with Student(clock=Clock(now - timedelta(DAYS + 1))) as student:
            student.settings.offers_lessons = False
            student.set_new_per_day(bank, max(len(bank.item_refs()) // DAYS, 1))
        study_until(now, DAYS, bank)
        with Student() as student:
            student.plan(bank, exam="+18")
            miss = a_wrong_answer(bank, student)
        with window("en", "quizbank-dark") as press:
            press("", "home")
            press("F4", "statistics")
            press(f"Escape {miss}", "study")
        with window("ar", "quizbank-light") as press:
            press(miss, "arabic")


if __name__ == "__main__":
    main()
