import os

import pytest

from quizbank.system.workers import in_parallel

pytestmark = pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="Only Linux forks workers.")


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2})


def test_results_keep_their_order():
    results = in_parallel(lambda task: (task * 2, os.getpid()), range(8))
    assert [doubled for doubled, _ in results] == list(range(0, 16, 2))
    assert len({process for _, process in results}) == 3
    assert in_parallel(str, []) == []


def test_a_workers_error_is_raised_here():
    with pytest.raises(ZeroDivisionError):
        in_parallel(lambda task: 1 / task, [1, 0, 2])


def test_a_lost_workers_share_is_done_here():
    parent = os.getpid()
    assert in_parallel(lambda task: task if os.getpid() == parent else os._exit(1), range(4)) == [0, 1, 2, 3]
