"""Real quizbank processes, stopped at random moments. POSIX only; benchmarks/kills.py uses this too."""

import os
import select
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

QUIZBANK = [sys.executable, "-m", "quizbank"]
_PATIENCE = 120
_IN_A_TERMINAL = """
import os, signal, sys
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # As under a shell, whatever started the tests.
os.login_tty(0)
os.execv(sys.argv[1], sys.argv[1:])
"""


def typed_bank(path, size=300):
    questions = (f"- {{id: q{n}, type: text, prompt: Question {n}, answers: [right]}}\n" for n in range(size))
    Path(path).write_text("bank: typed\nquestions:\n" + "".join(questions))
    return str(path)


def stored_responses(home):
    """In the order given, from a file that must be intact."""
    if not (path := Path(home) / "progress.db").exists():
        return []
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        if not db.execute("SELECT 1 FROM sqlite_master").fetchall():
            return []
        return [text for (text,) in db.execute("SELECT json_extract(detail, '$.response') FROM events")]


class Study:
    """A session in a terminal of its own."""

    def __init__(self, bank, *, plain):
        self.plain, self.typed, self.verdicts, self._unread = plain, [], 0, b""
        self._terminal, theirs = os.openpty()
        command = [*QUIZBANK, "study", bank, "--limit", "100000", *["--plain"] * plain]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
        self.process = subprocess.Popen(
            [sys.executable, "-c", _IN_A_TERMINAL, *command], env=environment, **streams
        )
        os.close(theirs)

    def wait_for_question(self, deadline=None):
        return self._wait_for([b"> " if self.plain else b"Type your answer"], deadline)

    def answer(self, text, deadline=None):
        """False if the deadline came before the next question."""
        self.typed.append(text)
        os.write(self._terminal, f"{text}\r".encode())
        if not self._wait_for_verdict(deadline):
            return False
        if not self.plain:
            os.write(self._terminal, b"\r")
        return self.wait_for_question(deadline)

    def answer_until(self, deadline, random):
        for number in count():
            if not self.answer(random.choice(["right", f"wrong {number}"]), deadline):
                return

    def kill(self):
        self.process.kill()
        self.process.wait()
        if self.verdicts < len(self.typed):
            with suppress(OSError):  # What was written but not yet read would have been shown too.
                self._wait_for_verdict(time.monotonic() + 0.05)
        os.close(self._terminal)

    def close_terminal(self):
        os.close(self._terminal)
        try:
            self.process.wait(_PATIENCE)
        finally:
            self.process.kill()

    def check(self, stored):
        """One answer may have been stored without its verdict."""
        assert stored in (self.typed, self.typed[: self.verdicts]), (stored, self.typed, self.verdicts)

    def _wait_for_verdict(self, deadline):
        is_shown = self._wait_for(["✓".encode(), "✗".encode()], deadline)
        self.verdicts += is_shown
        return is_shown

    def _wait_for(self, signs, deadline):
        end = deadline or time.monotonic() + _PATIENCE
        while not (found := [sign for sign in signs if sign in self._unread]):
            left = end - time.monotonic()
            if left <= 0 or not select.select([self._terminal], [], [], left)[0]:
                assert deadline, self._unread
                return False
            self._unread += os.read(self._terminal, 65536)
        self._unread = self._unread.partition(found[0])[2]
        return True


def stop_a_session(bank, home, random, *, plain, by_closing=False, while_starting=False):
    """Returns the number of verdicts that were shown."""
    before, study = stored_responses(home), Study(bank, plain=plain)
    try:
        if while_starting:
            study.wait_for_question(time.monotonic() + random.uniform(0.1, 1))
        else:
            study.wait_for_question()
            study.answer("first")
            study.answer_until(time.monotonic() + random.uniform(0, 0.3), random)
    finally:
        study.close_terminal() if by_closing else study.kill()
    after = stored_responses(home)
    assert after[: len(before)] == before
    study.check(after[len(before) :])
    return study.verdicts


# Dies at the given step, where a step is an SQL statement or a change to a file's name.
# Run it with -B, or writing bytecode would count too.
_DYING = """
import os, sqlite3, sys
from quizbank.cli.main import main

left, connect = int(sys.argv.pop(1)), sqlite3.connect

def step(*_):
    global left
    if (left := left - 1) == 0:
        os.kill(os.getpid(), 9)

def traced(*arguments, **options):
    db = connect(*arguments, **options)
    db.set_trace_callback(step)
    return db

sqlite3.connect = traced
sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove", "os.mkdir") and step())
try:
    main()
finally:
    print(-left, file=sys.stderr)
"""


def run_until_step(step, *arguments):
    """Step 0 never comes: the command then ends, and its number of steps is returned."""
    result = subprocess.run(
        [sys.executable, "-B", "-c", _DYING, str(step), *map(str, arguments)], capture_output=True
    )
    assert result.returncode == (-9 if step else 0), result.stderr.decode()
    return None if step else int(result.stderr.split()[-1])


def drafts_in(folder):
    return list(Path(folder).rglob(".quizbank-*"))
