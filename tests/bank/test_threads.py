"""Threads that share one bank get what a single thread gets."""

import shutil
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from threading import Barrier

import pytest
from support.common import COURSE, EVERY_TYPE, run

from quizbank.bank.items.formulas import evaluate
from quizbank.bank.load import load_bank
from quizbank.model.events import Rating
from quizbank.model.grading import grade
from quizbank.model.items import Pair, Pick, Type
from quizbank.text.blocks import as_displayed
from quizbank.text.html import to_html
from quizbank.text.markdown import new_parser

THREADS = 8


@pytest.fixture(autouse=True)
def frequent_switches():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


def at_once(work):
    """What `work` gives for each thread's number."""
    start = Barrier(THREADS)

    def when_all_are_ready(number):
        start.wait()
        return work(number)

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(when_all_are_ready, range(THREADS)))


def test_each_thread_evaluates_with_its_own_values():
    def results(number):
        return {evaluate("sum([a, a]) + a", {"a": Fraction(number)}) for _ in range(500)}

    assert at_once(results) == [{3 * number} for number in range(THREADS)]


def test_parsing_formulas_leaves_the_warning_filters_alone():
    filters = list(warnings.filters)
    for turn in range(10):
        at_once(lambda number, turn=turn: [evaluate(f"{turn} + {number} * {n}", {}) for n in range(50)])
        assert warnings.filters == filters


def test_a_new_markdown_parser_can_be_shared():
    source = "- **a** `b` $c$\n\n> d"
    for _ in range(200):
        parser = new_parser()
        shown = at_once(lambda _, parser=parser: parser.render(source))
        assert shown == [parser.render(source)] * THREADS


def right_response(shape):
    match shape:
        case Pick(options):
            return tuple(index for index, option in enumerate(options) if option.correct)
        case Pair():
            return shape.solution
        case Type():
            return as_displayed(shape.solution)
    return Rating.GOOD


def studied(bank):
    """Every item in every language, as it is shown and graded."""
    results = []
    for ref in bank.item_refs():
        for seed, language in enumerate(bank.languages):
            item = bank.draw(ref, language, seed)
            shown = as_displayed(item.prompt), to_html(item.explanation, str)
            results.append(
                (item, shown, grade(item, right_response(item.shape)), bank.changed_at(ref, language))
            )
    return results


@pytest.mark.parametrize("cache", ["cold", "warm"])
@pytest.mark.parametrize("source", [COURSE / "bank.yaml", EVERY_TYPE], ids=["course", "every type"])
def test_threads_that_share_a_bank_get_the_items_that_one_thread_gets(source, cache, home, tmp_path):
    copy = shutil.copytree(source.parent, tmp_path / "bank") / source.name
    assert run("lock", copy).exit_code == 0
    (home / "parsed.db").unlink()
    if cache == "warm":
        studied(load_bank(copy))
    bank = load_bank(copy)
    assert at_once(lambda _: studied(bank)) == [studied(load_bank(copy, use_cache=False))] * THREADS
