"""How far a student has come with some items, and where they are weakest."""

from collections import defaultdict
from collections.abc import Sequence
from math import log1p

from quizbank.bank.bank import ItemRef
from quizbank.schedule.forecast import evenly
from quizbank.study.bank_progress import BankProgress

_MASTERED_DAYS = 30
_FRESH_RECALL = 0.9
_FEWEST_ANSWERS = 3


def mastery(progress: BankProgress, refs: Sequence[ItemRef], most: int = 400) -> float:
    """An item counts in full once its memory lasts a month, and fades when it is overdue.

    Recall alone would not do, since it is near 100% for anything that was seen today. Of more than `most`
    items, an even sample is taken.
    """
    sample = refs if len(refs) <= most else evenly(refs, most)
    total = 0.0
    for state in progress.states_of(sample):
        growth = min(log1p(state.stability) / log1p(_MASTERED_DAYS), 1)
        total += growth * min(progress.calibration.recall(state, progress.today) / _FRESH_RECALL, 1)
    return total / max(len(sample), 1)


def weakest_concepts(
    progress: BankProgress, refs: Sequence[ItemRef], count: int
) -> list[tuple[str, int, int]]:
    """Each with its misses and answers, the most often missed first."""
    misses: dict[str, int] = defaultdict(int)
    answers: dict[str, int] = defaultdict(int)
    for ref in refs:
        if (name := ref.question.concept) and (state := progress.states.get(ref.key)):
            misses[name] += state.misses
            answers[name] += state.reviews
    known = (name for name in misses if misses[name] and name in progress.bank.concepts)
    # As if each had a few right answers already, so that one slip does not top the list.
    ranked = sorted(known, key=lambda name: -misses[name] / (answers[name] + _FEWEST_ANSWERS))
    return [(name, misses[name], answers[name]) for name in ranked[:count]]
