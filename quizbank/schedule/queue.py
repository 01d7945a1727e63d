"""Which items a day holds when no exam is planned, and the order in which any day asks them."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from quizbank.bank.bank import ItemRef, Question
from quizbank.model.events import ItemState
from quizbank.schedule.calibration import Calibration

_CONCEPT_GAP = 2  # Other items between two of one concept, where the day has them.
_LOOK_AHEAD = 12


@dataclass(frozen=True)
class Day:
    """What is known on a study day."""

    today: date
    states: Mapping[str, ItemState]
    calibration: Calibration
    asked: Collection[Question] = ()  # Those with gaps or a reverse that were answered today.


@dataclass(frozen=True)
class Work:
    reviews: list[ItemRef]
    new: list[ItemRef]
    waiting: list[ItemRef]  # Held back for another day, the most useful first.


def one_per_question(refs: Iterable[ItemRef], taken: set[Question]) -> tuple[list[ItemRef], list[ItemRef]]:
    """Those to ask, and those that another gap or the other direction would give away. Adds to `taken`."""
    free: list[ItemRef] = []
    siblings: list[ItemRef] = []
    for ref in refs:
        question = ref.question
        if not ref.suffix and not question.reverse:
            free.append(ref)
        else:
            (siblings if question in taken or question.reverse in taken else free).append(ref)
            taken.add(question)
    return free, siblings


def everyday_work(refs: Sequence[ItemRef], day: Day, allowance: int) -> Work:
    missed: list[ItemRef] = []
    due: list[ItemRef] = []
    unseen: list[ItemRef] = []
    for ref in refs:
        if (state := day.states.get(ref.key)) is None:
            unseen.append(ref)
        elif state.due <= day.today:
            (missed if state.last_day == day.today else due).append(ref)
    # Of a question's gaps, the one that has waited longest goes first.
    due.sort(key=lambda ref: day.states[ref.key].due)
    taken = set(day.asked)
    reviews, due_siblings = one_per_question(due, taken)
    new, new_siblings = one_per_question(unseen, taken)
    return Work(missed + reviews, new[:allowance], due_siblings + new[allowance:] + new_siblings)


def best_remembered_first(refs: Sequence[ItemRef], day: Day) -> list[ItemRef]:
    """Under a backlog, saving what is still remembered costs the least time for each item kept."""
    return sorted(refs, key=lambda ref: -day.calibration.recall(day.states[ref.key], day.today))


def mixed(reviews: Sequence[ItemRef], new: Sequence[ItemRef]) -> list[ItemRef]:
    """New items spread evenly among the reviews. Each kind keeps its order, and a review leads."""
    places = [(index / len(reviews), ref) for index, ref in enumerate(reviews)]
    places += [((index + 0.5) / len(new), ref) for index, ref in enumerate(new)]
    return [ref for _, ref in sorted(places, key=lambda placed: placed[0])]


def concepts_apart(refs: Sequence[ItemRef]) -> list[ItemRef]:
    """The same order, except that an item waits while its concept is fresh in mind."""
    left, ordered = deque(refs), []
    recent: deque[str | None] = deque(maxlen=_CONCEPT_GAP)
    while left:
        place = 0
        if (concept := left[0].question.concept) and concept in recent:
            ahead = (left[index].question.concept for index in range(min(_LOOK_AHEAD, len(left))))
            place = next((index for index, other in enumerate(ahead) if not other or other not in recent), 0)
        ordered.append(left[place])
        recent.append(left[place].question.concept)
        del left[place]
    return ordered


def with_whole_parts(work: Work, day: Day) -> Work:
    """The parts of a question are first met on one day, even if that passes the allowance."""
    if not (begun := {ref.question.whole for ref in work.new if ref.question.parts}):
        return work
    rest = (ref for ref in work.waiting if ref.question.whole in begun and ref.key not in day.states)
    added = dict.fromkeys(one_per_question(rest, {*day.asked, *(ref.question for ref in work.new)})[0])
    return Work(work.reviews, [*work.new, *added], [ref for ref in work.waiting if ref not in added])


def new_parts_together(refs: list[ItemRef], day: Day) -> list[ItemRef]:
    """The same order, except that a question's new parts follow its first, in their own order."""
    runs: dict[object, list[ItemRef]] = {}
    for ref in refs:
        is_new_part = ref.question.parts and ref.key not in day.states
        runs.setdefault(ref.question.whole if is_new_part else ref.key, []).append(ref)
    if len(runs) == len(refs):
        return refs
    return [ref for run in runs.values() for ref in sorted(run, key=lambda ref: ref.question.index)]
