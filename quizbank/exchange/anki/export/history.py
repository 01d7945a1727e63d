"""A student's progress, in the terms of Anki's cards and review log."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from quizbank.bank.bank import ItemRef
from quizbank.exchange.anki import codes
from quizbank.exchange.anki.export.tables import CREATED, LogRow, Schedule
from quizbank.exchange.anki.note_type import EXPORTED_FACTOR
from quizbank.model.events import Answer, Event, ItemState, Rating
from quizbank.progress.log import ProgressLog
from quizbank.schedule.memory import DECAY
from quizbank.schedule.replay import standing_answers

_STARTING_EASE = 2500


@dataclass(frozen=True)
class AnkiProgress:
    log: ProgressLog
    bank: str
    states: Mapping[str, ItemState]  # By the items' present keys, as is `suspended`.
    suspended: Collection[str]
    target_recall: float

    def schedule(self, ref: ItemRef) -> Schedule:
        is_suspended = ref.key in self.suspended
        if not (state := self.states.get(ref.key)):
            return Schedule(queue=codes.SUSPENDED if is_suspended else codes.NEW)
        standing = standing_answers(self.log.history(self.bank, ref.all_keys))
        # The state counts those since the last reset.
        answers = [(event, answer) for event, answer in standing if answer.mode != "cram"][-state.reviews :]
        memory = {
            "s": round(state.stability, 4),
            "d": round(state.difficulty, 3),
            "dr": self.target_recall,
            "decay": -DECAY,
            "lrt": int(answers[-1][0].at.timestamp()),
        }
        return Schedule(
            kind=codes.REVIEW,
            queue=codes.SUSPENDED if is_suspended else codes.REVIEW,
            due=(state.due - CREATED.date()).days,
            interval=max(1, (state.due - state.last_day).days),
            factor=_STARTING_EASE,
            reviews=state.reviews,
            lapses=state.lapses,
            data=json.dumps(memory),
            log=tuple(_log_rows(answers)),
        )


def _log_rows(answers: list[tuple[Event, Answer]]) -> Iterator[LogRow]:
    kind, last_day, last_interval, missed = codes.LEARNING, answers[0][0].day, 0, False
    for event, answer in answers:
        if event.day > last_day:
            kind = codes.REVIEWING
        elif missed and kind != codes.LEARNING:
            kind = codes.RELEARNING
        interval = max(0, (date.fromisoformat(answer.due) - event.day).days) if answer.due else 0
        at = round(event.at.timestamp() * 1000)
        yield LogRow(at, answer.rating, interval, last_interval, EXPORTED_FACTOR, answer.duration_ms, kind)
        last_day, last_interval, missed = event.day, interval, answer.rating == Rating.AGAIN
