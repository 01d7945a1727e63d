import ast
import subprocess
import sys

import pytest
from support.common import COURSE, import_into, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks workers.")

THREE_CORES = """
import os
from quizbank.system.workers import in_parallel
os.sched_getaffinity = lambda _: {0, 1, 2}
parent = os.getpid()
"""


def in_new_process(code):
    """The test runner has threads, so nothing would fork here."""
    command = [sys.executable, "-W", "always::DeprecationWarning", "-c", THREE_CORES + code]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def printed(code):
    result = in_new_process(code)
    assert result.stderr == ""
    return ast.literal_eval(result.stdout)


def test_results_keep_their_order():
    results = printed("print(in_parallel(lambda task: (task * 2, os.getpid()), range(8)))")
    assert [doubled for doubled, _ in results] == list(range(0, 16, 2))
    assert len({process for _, process in results}) == 3


def test_no_tasks_give_no_results():
    assert printed("print(in_parallel(str, []))") == []


def test_a_workers_error_is_raised_here():
    assert "ZeroDivisionError" in in_new_process("in_parallel(lambda task: 1 / task, [1, 0, 2])").stderr


def test_a_lost_workers_share_is_done_here():
    code = "print(in_parallel(lambda task: task if os.getpid() == parent else os._exit(1), range(4)))"
    assert printed(code) == [0, 1, 2, 3]


def test_nothing_forks_beside_a_native_thread():
    code = "import faulthandler; faulthandler.dump_traceback_later(60)\n"  # It waits in a thread of C's.
    assert printed(code + "print(in_parallel(lambda _: os.getpid() == parent, range(3)))") == [True] * 3


def test_workers_parse_and_render_what_one_process_does(anki, home):
    arguments = ["export", "anki", str(COURSE), "-o", "deck.apkg"]
    assert in_new_process(f"from quizbank.cli.main import main; main({arguments})").returncode == 0
    notes = import_into(anki, "deck.apkg")["new"]
    (home / "parsed.db").unlink()
    run(*arguments)  # Anki's threads keep this one from forking. A note that differs would be updated.
    assert import_into(anki, "deck.apkg") == {"new": 0, "updated": 0, "duplicate": notes, "conflicting": 0}
