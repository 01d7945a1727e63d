"""Small banks, and a student who answers them through the scheduler."""

from datetime import timedelta
from pathlib import Path

from conftest import Clock, write

from quizbank.bank.loading import load_bank
from quizbank.model.events import Rating
from quizbank.progress.log import ProgressLog
from quizbank.study.scheduler import Attempt, Scheduler


def card(name, more=""):
    return f"{{id: {name}, type: card, prompt: p, answer: a, {more}}}"


def cards(count):
    return [card(f"q{number}") for number in range(count)]


def bank_of(questions, head=""):
    return load_bank(write("bank/one.yaml", f"bank: b\n{head}\nquestions: [{', '.join(questions)}]"))


class Student(Scheduler):
    def __init__(self, bank, log=None):
        self.log, self.clock, self.entries = log or ProgressLog(Path(":memory:")), Clock(), bank.entries()
        self._items = {}
        super().__init__(bank, self.log, self.clock)

    @property
    def today(self):
        return self.overview().today

    def wait(self, days):
        self.clock.now += timedelta(days)

    def keys(self, more=0):
        return [entry.key for entry in self.queue(self.entries, more=more)]

    def entry(self, key):
        return next(entry for entry in self.entries if entry.key == key)

    def answer(self, key, rating=Rating.GOOD, mode="study", language="en"):
        entry = self.entry(key)
        if key not in self._items:
            self._items[key] = self.bank.deal(entry, language, 1)
        self.clock.advance(seconds=1)
        return self.record(Attempt(entry, self._items[key], None, rating, 8000), mode)

    def study(self):
        """Answers all of today's work rightly, and returns its keys."""
        keys = self.keys()
        for key in keys:
            self.answer(key)
        return keys
