"""A progress log of any size for a given bank.

    python benchmarks/logs.py BANK HOME ANSWERS

A simulated student meets nine items in ten at an even pace, reviews whatever is due soonest, retries each
miss, and now and then undoes, overrules, flags or suspends. The last session was yesterday.
"""

import heapq
import sys
from datetime import datetime, time, timedelta
from pathlib import Path
from random import Random

from quizbank.bank.items.corrections import key_fingerprint
from quizbank.bank.load import load_bank
from quizbank.model.events import Answer, Event, Flag, Regrade, Suspend, Undo
from quizbank.progress.log import ProgressLog
from quizbank.progress.rows import row_of
from quizbank.schedule.days import study_day

_MOST_DAYS, _FEWEST_PER_DAY = 1000, 100
_WORDS = ["overfitting", "the test set", "0.75", "μέσος όρος", "kryssvalidering", "الانحدار", "précision"]


def fill(bank_path, home, answers, seed=1):
    """Add `answers` answers to the progress in the folder `home`."""
    bank = load_bank(Path(bank_path))
    Path(home).mkdir(parents=True, exist_ok=True)
    with ProgressLog(Path(home) / "progress.db") as log:
        log.merge_rows([map(row_of, history(bank.id, fingerprints(bank), answers, seed))])


def fingerprints(bank):
    return {ref.key: key_fingerprint(ref, "en") for ref in bank.item_refs()}


def history(bank, learnt, answers, seed=1):
    """`learnt` has the fingerprint of each item's key."""
    keys = list(learnt)
    random, today = Random(seed), study_day(datetime.now())
    days = max(1, min(_MOST_DAYS, answers // _FEWEST_PER_DAY))
    to_meet = max(1, min(len(keys) * 9 // 10, answers // 5))
    waiting, met = [], 0  # A heap of each item's due day, key, interval and chance of a guess.
    for number in range(days):
        day, quota = today - timedelta(days - number), (answers + number) // days
        at, session, step = datetime.combine(day, time(8)).astimezone(), random.getrandbits(96), 12e6 / quota
        for place in range(quota):
            if not waiting or (met < to_meet * (number + 1) / days and random.random() < 0.5):
                chance = random.choice((0.0, 0.0, 0.25, 0.25, 0.5))
                heapq.heappush(waiting, (day.min, keys[met], 0, chance))
                met += 1
            _, key, interval, chance = heapq.heappop(waiting)
            predicted = random.uniform(0.75, 0.97) if interval else None
            is_right = random.random() < (predicted or 0.6)
            interval = min(365, round(interval * random.uniform(1.5, 2.8)) + 1) if is_right else 1
            due = day + timedelta(interval * is_right)
            heapq.heappush(waiting, (due, key, interval, chance))
            words = " ".join(random.sample(_WORDS, random.randint(1, 3)))
            answer = Answer(
                correct=is_right,
                rating=random.choices((2, 3, 4), (1, 18, 1))[0] if is_right else 1,
                mode="exam" if number % 50 == 49 else "study",
                lang="en",
                seed=random.getrandbits(32),
                response=[words] if chance else words,
                chance=chance,
                duration_ms=round(random.lognormvariate(9, 0.6)),
                predicted=predicted,
                due=due.isoformat(),
                key=learnt[key],
            )
            at += timedelta(milliseconds=step * random.uniform(0.5, 1.5))
            name = f"{session:024x}{2 * place:08x}"
            yield Event(name, at, day, bank, key, answer)
            if random.random() < 0.02:
                overruled = Regrade(name, True, 3, (day + timedelta(interval)).isoformat())
                [detail] = random.choices([overruled, Undo(name), Flag(words), Suspend()], [50, 45, 4, 1])
                yield Event(f"{session:024x}{2 * place + 1:08x}", at, day, bank, key, detail)


if __name__ == "__main__":
    fill(sys.argv[1], sys.argv[2], int(sys.argv[3]))
