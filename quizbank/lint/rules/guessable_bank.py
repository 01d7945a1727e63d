"""A student who knows nothing can beat chance by always picking the same kind of option.

The habits tried are the longest option, the shortest, "true" and "false". One is reported when luck would
give its score less than once in 1,000 banks.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import exp, floor, lgamma, log

from quizbank.bank.bank import Bank
from quizbank.bank.parse.parsed_file import Written
from quizbank.lint.advice import BankWarning, in_languages, notes
from quizbank.lint.options import single_picks

BAD = """
questions:
  - {id: fact-1, type: truefalse, prompt: Mars is red., answer: true}
  - {id: fact-2, type: truefalse, prompt: Ice floats., answer: true}
  - {id: fact-3, type: truefalse, prompt: Whales are mammals., answer: true}
  - {id: fact-4, type: truefalse, prompt: Gold is a metal., answer: true}
  - {id: fact-5, type: truefalse, prompt: Bats fly., answer: true}
  - {id: fact-6, type: truefalse, prompt: Sound needs a medium., answer: true}
  - {id: fact-7, type: truefalse, prompt: Spiders spin silk., answer: true}
  - {id: fact-8, type: truefalse, prompt: Salt dissolves., answer: true}
  - {id: fact-9, type: truefalse, prompt: Owls hunt at night., answer: true}
  - {id: fact-10, type: truefalse, prompt: Light bends., answer: true}
"""
GOOD = """
questions:
  - {id: fact-1, type: truefalse, prompt: Mars is red., answer: true}
  - {id: fact-2, type: truefalse, prompt: Lead floats., answer: false}
  - {id: fact-3, type: truefalse, prompt: Whales are mammals., answer: true}
  - {id: fact-4, type: truefalse, prompt: Glass is a metal., answer: false}
  - {id: fact-5, type: truefalse, prompt: Penguins fly., answer: false}
  - {id: fact-6, type: truefalse, prompt: Sound needs a medium., answer: true}
  - {id: fact-7, type: truefalse, prompt: Spiders spin silk., answer: true}
  - {id: fact-8, type: truefalse, prompt: Sand dissolves., answer: false}
  - {id: fact-9, type: truefalse, prompt: Owls hunt at night., answer: true}
  - {id: fact-10, type: truefalse, prompt: Light stands still., answer: false}
"""

_LUCK = 0.001
_Score = tuple[str, str, float, float]  # A habit, a language, the habit's mark and that of a random guess.


def note(question: Written) -> list[_Score]:
    if question.spec["type"] == "truefalse":
        answer = question.spec["answer"]
        return [('"true"', "", answer, 0.5), ('"false"', "", not answer, 0.5)]
    scores = []
    for language, key, others in single_picks(question):
        lengths = [len(key), *map(len, others)]
        for habit, length in (("the longest option", max(lengths)), ("the shortest option", min(lengths))):
            scores.append((habit, language, (len(key) == length) / lengths.count(length), 1 / len(lengths)))
    return scores


def check_bank(bank: Bank) -> Iterator[BankWarning]:
    if not bank.is_entire:
        return
    marks: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
    for *_, scores in notes(bank, __name__):
        for habit, language, mark, chance in scores:
            marks[habit, language].append((mark, chance))
    winners: dict[str, dict[str, tuple[float, float]]] = defaultdict(dict)
    for (habit, language), pairs in marks.items():
        won, expected = map(sum, zip(*pairs, strict=True))
        if won > expected and _chance_of_at_least(floor(won), len(pairs), expected / len(pairs)) < _LUCK:
            winners[habit][language] = (won / len(pairs), expected / len(pairs))
    for habit, results in winners.items():
        score, chance = max(results.values())
        where = "" if "" in results else in_languages(results, bank.languages)
        message = (
            f"Always picking {habit} scores {score:.0%}{where}, where chance is {chance:.0%}. Even it out."
        )
        yield BankWarning(bank.head_file, (1, 1), message)


def _chance_of_at_least(wins: int, tries: int, rate: float) -> float:
    """The binomial tail, which overstates luck a little when the questions' rates differ."""
    return sum(
        exp(
            lgamma(tries + 1)
            - lgamma(n + 1)
            - lgamma(tries - n + 1)
            + n * log(rate)
            + (tries - n) * log(1 - rate)
        )
        for n in range(wins, tries + 1)
    )
