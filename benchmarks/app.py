"""Time the app through a real pseudo-terminal: its first frame, and each key until its repaint. POSIX only.

python benchmarks/app.py [BANK] [--home FOLDER] [--lang L] [--answers N]

The data folder is copied first, so it is never changed. The copy lies beside it, on the same disk.
"""

import argparse
import fcntl
import math
import os
import pty
import select
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from measuring import EMPTY_APP, FIRST_FRAME, measure
from student import right_response

from quizbank import Student
from quizbank.bank.load import load_bank
from quizbank.model.events import Rating
from quizbank.model.items import Pick, Reveal
from quizbank.system.folders import bundled

QUIZBANK = Path(sys.executable).parent / "quizbank"
RUNS, SECONDS_BETWEEN_KEYS, PATIENCE = 7, 0.12, 600
ENTER, ESCAPE, DOWN, F3, F4 = "\r", "\x1b", "\x1b[B", "\x1bOR", "\x1bOS"
QUERY, CLEAR = "training data", "\x15"
# A terminal that admits to synchronised output is told where each repaint ends.
SYNCHRONISED, END_OF_REPAINT = b"\x1b[?2026;2$y", b"\x1b[?2026l"


class Terminal:
    def __init__(self, descriptor, process):
        self.descriptor, self.process = descriptor, process

    def wait_for(self, text):
        seen = b""
        while text not in seen:
            if not select.select([self.descriptor], [], [], PATIENCE)[0]:
                raise TimeoutError(seen[-500:])
            seen += os.read(self.descriptor, 1 << 16)

    def settle(self, seconds):
        """Reads until nothing has come for `seconds`, and gives the moment of the last output."""
        last = time.perf_counter()
        while select.select([self.descriptor], [], [], seconds)[0]:
            os.read(self.descriptor, 1 << 16)
            last = time.perf_counter()
        return last

    def ready(self):
        self.wait_for(FIRST_FRAME)
        os.write(self.descriptor, SYNCHRONISED)
        self.settle(1)

    def press(self, key):
        start = time.perf_counter()
        os.write(self.descriptor, key.encode())
        self.wait_for(END_OF_REPAINT)
        milliseconds = (time.perf_counter() - start) * 1000
        self.settle(SECONDS_BETWEEN_KEYS)
        return milliseconds


@contextmanager
def running(*command):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 40, 120, 0, 0))
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        try:
            yield Terminal(ours, process)
        finally:
            process.kill()
            os.close(ours)


def rehearsal(bank, spare, language, answers):
    """The keys of a session that misses every fifth item, each with the kind of work that it causes."""
    with Student(spare) as student:
        session = student.study(bank, language=language, limit=answers, seed=1)
        while item := session.current():
            if session.lesson_to_offer():
                yield "next question", ENTER
            response = right_response(item)
            if isinstance(item.shape, Reveal):
                yield from [("choosing, typing", ENTER), ("answer, with its commit", str(Rating.GOOD.value))]
            else:
                if session.answered % 5 == 4:
                    response, keys = None, [F4]
                elif isinstance(response, str):
                    keys = [*response, ENTER]
                else:
                    takes_one = isinstance(item.shape, Pick) and not item.shape.many
                    keys = [str(index + 1) for index in response] + ([] if takes_one else [ENTER])
                yield from (("choosing, typing", key) for key in keys[:-1])
                yield from [("answer, with its commit", keys[-1]), ("next question", ENTER)]
            session.answer(response)


def report_first_frames(study):
    commands = {"empty Textual app": (sys.executable, "-c", EMPTY_APP), "home": (QUIZBANK,), "study": study}
    rounds = [
        [1000 * measure(command, FIRST_FRAME).seconds for command in commands.values()]
        for _ in range(RUNS + 1)
    ][1:]
    medians = [statistics.median(column) for column in zip(*rounds, strict=True)]
    print("| First frame | Median, ms | Ratio |\n|---|---|---|")
    for name, median in zip(commands, medians, strict=True):
        print(f"| {name} | {median:.0f} | {median / medians[0]:.2f} |", flush=True)


def time_session(study, bank, spare, language, answers):
    times, keys = defaultdict(list), list(rehearsal(bank, spare, language, answers))
    with running(*study) as terminal:
        terminal.ready()
        for kind, key in keys:
            times[kind].append(terminal.press(key))
    with Student(spare) as expected, Student() as actual:
        totals = [[day[:2] for day in one.progress(bank).days.values()] for one in (expected, actual)]
    assert totals[0] == totals[1], "The app did not store the rehearsed answers."
    return times | {"every key of the session": [each for kind in times.values() for each in kind]}


def time_pages(bank):
    times = {}
    for _ in range(2):  # The first search fills the cache.
        with running(QUIZBANK) as terminal:
            terminal.ready()
            if bank.chapters[0].number:
                times["moving at home"] = [terminal.press(DOWN) for _ in range(60)]
            times["opening the statistics"] = [terminal.press(F4)]
            terminal.press(ESCAPE)
            start = time.perf_counter()
            terminal.press(F3 + QUERY)
            times["opening the browser and searching, to the last result"] = [
                (terminal.settle(3) - start) * 1000
            ]
            terminal.press(CLEAR)
            times["typing a search"] = [terminal.press(key) for key in QUERY]
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bank", nargs="?", type=Path, default=bundled("questions"))
    parser.add_argument("--home", type=Path, help="a data folder to start from; default: an empty one")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--answers", type=int, default=100)
    given = parser.parse_args()
    path = given.bank.resolve()
    with tempfile.TemporaryDirectory(dir=given.home and given.home.resolve().parent) as scratch:
        home, spare = Path(scratch, "home"), Path(scratch, "rehearsal")
        if given.home:
            shutil.copytree(given.home, home)
        os.environ.update(
            QUIZBANK_HOME=str(home), LC_ALL="C.UTF-8", TERM="xterm-256color", COLORTERM="truecolor"
        )
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.chdir(scratch)
        study = (QUIZBANK, "study", path, "--lang", given.lang, "--seed", "1", "--limit", str(given.answers))
        subprocess.run(study, input=b"", check=True, capture_output=True)  # Fills the cache; names the bank.
        shutil.copytree(home, spare, ignore=shutil.ignore_patterns("parsed.*"))
        report_first_frames(study)
        bank = load_bank(path)
        times = time_session(study, bank, spare, given.lang, given.answers) | time_pages(bank)
    print("\n| Key to repaint | Keys | Median, ms | 95th percentile, ms | Most, ms |\n|---|---|---|---|---|")
    for kind, each in times.items():
        p95 = sorted(each)[math.ceil(0.95 * len(each)) - 1]
        print(f"| {kind} | {len(each)} | {statistics.median(each):.1f} | {p95:.1f} | {max(each):.1f} |")


if __name__ == "__main__":
    main()
