"""Small banks, and a student who answers them through the recorder."""

from datetime import date, timedelta
from pathlib import Path

from quizbank.bank.load import load_bank
from quizbank.model.events import Rating, TargetRecall
from quizbank.progress.log import ProgressLog
from quizbank.progress.rows import row_of, select_events
from quizbank.study.daily_queue import DailyQueue
from quizbank.study.recorder import Attempt, Recorder
from support.common import Clock, write


def card(name, more=""):
    return f"{{id: {name}, type: card, prompt: p, answer: a, {more}}}"


def cards(count):
    return [card(f"q{number}") for number in range(count)]


def bank_of(questions, head=""):
    return load_bank(write("bank/one.yaml", f"bank: b\n{head}\nquestions: [{', '.join(questions)}]"))


def events_in(log):
    with log._store.reading() as db:
        return list(select_events(db, "ORDER BY at, id", ()))


def merge_into(log, events):
    """How many were new."""
    return log.merge_rows([map(row_of, events)])[0]


class Learner(Recorder):
    def __init__(self, bank, log=None):
        self.log, self.clock, self.refs = log or ProgressLog(Path(":memory:")), Clock(), bank.item_refs()
        self._items = {}
        super().__init__(bank, self.log, self.clock)

    @property
    def today(self):
        return self.progress().today

    def wait(self, days):
        self.clock.now += timedelta(days)

    def queue(self, refs, more=0):
        today, later = DailyQueue(self.progress()).queue(refs, more)
        return today + later

    def keys(self, more=0):
        return [ref.key for ref in self.queue(self.refs, more=more)]

    def ref(self, key):
        return next(ref for ref in self.refs if ref.key == key)

    def answer(self, key, rating=Rating.GOOD, mode="study", language="en"):
        ref = self.ref(key)
        if key not in self._items:
            self._items[key] = self.bank.draw(ref, language, 1)
        self.clock.advance(seconds=1)
        return self.record(Attempt(ref, self._items[key], None, rating, 8000), mode)

    def study(self):
        """Answers all of today's work rightly, and returns its keys."""
        keys = self.keys()
        for key in keys:
            self.answer(key)
        return keys


DERIVED = ("item_state", "item_marks", "item_days", "day_totals")
CHOICE = "{id: pick, type: truefalse, prompt: p, answer: true}"


def derived(student):
    tables = {name: student.log._db.execute(f"SELECT * FROM {name}").fetchall() for name in DERIVED}
    days = (student.today, date.max)
    return tables, [student.log.calibration("b", day) for day in days], student.log.preferences("b")


def wander(student, random, recorded):
    ref = random.choice(student.refs)
    rating, roll = random.choice(list(Rating)), random.random()
    if roll < 0.55 or not recorded:
        recorded.append(student.answer(ref.key, rating, random.choice(["study"] * 4 + ["exam", "cram"])))
    elif roll < 0.62:
        student.undo(recorded.pop(random.randrange(len(recorded))))
    elif roll < 0.69:
        student.regrade(random.choice(recorded), rating)
    elif roll < 0.75:
        random.choice([student.suspend, student.unsuspend, student.flag, student.unflag])(ref)
    elif roll < 0.77:
        student.reset([ref])
    elif roll < 0.8:
        student.choose(TargetRecall(random.uniform(0.7, 0.95)))
    else:
        student.wait(random.choice([1, 1, 1, 2, 5, -1, -9]))
