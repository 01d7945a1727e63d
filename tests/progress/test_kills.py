"""Killed processes, a full disk and crowds. benchmarks/kills.py does the same many more times."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from random import Random
from threading import Timer

import pytest
from support.common import events, run
from support.interruptions import SCENES, interrupt
from support.killing import QUIZBANK, drafts_in, stop_a_session, stored_responses, typed_bank

from quizbank.system.files import replacing

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and pseudo-terminals")


@pytest.mark.parametrize("by_closing", [False, True])
@pytest.mark.parametrize("plain", [True, False])
def test_every_shown_verdict_survives_a_kill_or_a_closed_terminal(plain, by_closing, home):
    assert stop_a_session(typed_bank("typed.yaml"), home, Random(1), plain=plain, by_closing=by_closing)
    assert run("progress", "check").exit_code == 0


@pytest.mark.parametrize("scene", SCENES)
def test_a_kill_in_the_middle_of_a_command_loses_nothing(scene, tmp_path):
    steps = interrupt(scene, 0, tmp_path / "whole")
    interrupt(scene, steps * 3 // 4 or 1, tmp_path / "killed")


def test_an_abandoned_draft_is_cleared_and_one_in_use_is_not():
    Path(".quizbank-0123456789ab.tmp/chapter").mkdir(parents=True)
    with replacing(Path("one")) as one:
        with replacing(Path("two")):
            assert len(drafts_in(".")) == 2
        one.write(b"whole")
    assert (Path("one").read_bytes(), drafts_in(".")) == (b"whole", [])


def test_a_disk_that_fills_up_ends_the_session_with_no_false_verdict(home):
    import resource

    bank = typed_bank("typed.yaml", 5)
    run("study", bank)
    result = subprocess.run(
        [*QUIZBANK, "study", bank],
        input="wrong\n" * 100,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000)),
    )
    assert result.returncode == 2
    assert "has room" in result.stderr
    assert "Traceback" not in result.stderr
    assert 0 < result.stdout.count("✗") == len(stored_responses(home)) < 100


def test_a_session_outwaits_a_long_write(home):
    run("study", bank := typed_bank("typed.yaml", 2))
    with closing(sqlite3.connect(home / "progress.db", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        (release := Timer(3, other.rollback)).start()
        result = run("study", bank, typed="right\n")
        release.join()
    assert (result.exit_code, len(events())) == (0, 1)
