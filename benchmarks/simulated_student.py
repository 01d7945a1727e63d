"""A simulated learner studying with quizbank's own scheduler and progress log."""

from collections import deque
from datetime import timedelta
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

from learners import START

from quizbank.bank.load import load_bank
from quizbank.model.events import Rating
from quizbank.model.items import Item, Option, Pick, Reveal
from quizbank.progress.log import ProgressLog
from quizbank.study.daily_queue import DailyQueue
from quizbank.study.plan.planning import change_plan, plan_report
from quizbank.study.recorder import Attempt, Recorder

FOUR_OPTIONS = Pick((Option("", True), *[Option("", False)] * 3))


def bank_of(items):
    questions = "".join(f"- {{id: q{item}, type: card, prompt: p, answer: a}}\n" for item in range(items))
    with TemporaryDirectory() as folder:
        path = Path(folder) / "bank.yaml"
        path.with_name("cards.yaml").write_text(f"bank: simulated\nquestions:\n{questions}")
        return load_bank(path.with_name("cards.yaml"), use_cache=False)


class SimulatedStudent:
    def __init__(self, learner, bank):
        self.learner, self.refs, self.now = learner, bank.item_refs(), START
        self.recorder = Recorder(bank, ProgressLog(Path(":memory:")), lambda: self.now)

    def wake(self, day):
        self.now = START + timedelta(day)

    def todays_work(self):
        return DailyQueue(self.recorder.progress()).queue(self.refs)[0]

    def plan(self, exam, per_day, final_per_day=None):
        change_plan(self.recorder, exam, per_day, final_per_day, [])

    def expected_score(self):
        return plan_report(self.recorder).forecast.total.on_the_day

    def study(self, day, most_answers=inf):
        """One session, which stops when the learner has given `most_answers` in all."""
        self.wake(day)
        queue = deque(self.todays_work())
        while queue and self.learner.answers < most_answers:
            ref = queue.popleft()
            number = ref.question.index
            right = self.learner.answer(number, day)
            item = Item(ref.key, 0, "en", "", FOUR_OPTIONS if self.learner.chances[number] else Reveal(""))
            self.now += timedelta(seconds=8)
            self.recorder.record(Attempt(ref, item, None, Rating.GOOD if right else Rating.AGAIN, 8000))
            if not right:
                queue.insert(4, ref)
            elif not queue:
                queue.extend(self.recorder.top_up(self.refs))
