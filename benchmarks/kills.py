"""Kill real processes, crowd one file and fill a disk, and fail if anything is lost. POSIX only.

    python benchmarks/kills.py [--sessions 200] [--steps 10] [--crowds 10] [--small-disk FOLDER]

--steps is the number of kills for each other command that writes. FOLDER is on a file system of a few
megabytes, such as `mount -t tmpfs -o size=2m tmpfs FOLDER`, and is filled.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.interruptions import SCENES, exported, interrupt, migration, quizbank
from support.killing import QUIZBANK, drafts_in, stop_a_session, stored_responses, typed_bank


def use_home(folder):
    os.environ["QUIZBANK_HOME"] = str(folder)
    return folder


def sessions(count, scratch, random):
    bank, stops, verdicts = typed_bank(scratch / "typed.yaml", 1000), Counter(), Counter()
    for number in range(count + count // 10):
        home, plain = use_home(scratch / f"home-{number // 10}"), random.random() < 0.5
        # Every tenth is a first run, which is killed as it starts. The last ones lose their terminal.
        by_closing, while_starting = number >= count, number < count and number % 10 == 0
        kind = f"{'plain' if plain else 'app'}, {'terminal closed' if by_closing else 'killed'}"
        stops[kind] += 1
        verdicts[kind] += stop_a_session(
            bank, home, random, plain=plain, by_closing=by_closing, while_starting=while_starting
        )
        if number % 10 == 9:
            quizbank("progress", "check")
    for kind in sorted(stops):
        print(f"{kind}: {stops[kind]} times, {verdicts[kind]:,} verdicts shown, all stored", flush=True)


def commands(count, scratch, random):
    for scene in SCENES if count else ():
        steps = interrupt(scene, 0, scratch / scene.__name__)
        chosen = random.sample(range(1, steps + 1), min(count, steps))
        for step in chosen:
            interrupt(scene, step, scratch / f"{scene.__name__}-{step}")
        print(f"{scene.__name__}: killed at {len(chosen)} of its {steps} steps, nothing lost", flush=True)


def study(bank, responses):
    typed = "".join(f"{response}\n" for response in responses)
    return subprocess.run([*QUIZBANK, "study", bank], input=typed, capture_output=True, encoding="utf-8")


def crowds(count, scratch):
    """Eight sessions start at once, on no file or on one of the first format."""
    bank = typed_bank(scratch / "crowd.yaml", 10)
    typed = [[f"wrong {student} {number}" for number in range(25)] for student in range(8)]
    for number in range(count):
        (folder := scratch / f"crowd-{number}").mkdir()
        os.chdir(folder)
        home = use_home(folder / "home")
        if number % 2:
            next(migration())
        before = stored_responses(home)
        with ThreadPoolExecutor(len(typed)) as pool:
            for result in pool.map(partial(study, bank), typed):
                assert (result.returncode, "No backup" in result.stderr) == (0, False), result.stderr
        assert Counter(stored_responses(home)) == Counter(before) + sum(map(Counter, typed), Counter())
    print(f"8 sessions at once: {count} times, {200 * count:,} answers, none lost or doubled", flush=True)


def full_disk(folder, scratch):
    bank, verdicts, rooms = typed_bank(scratch / "full.yaml", 10), 0, range(0, 800_000, 40_000)
    for room in rooms:
        home, ballast = use_home(folder / "home"), folder / "ballast"
        study(bank, ["wrong"])
        ballast.write_bytes(bytes(max(0, shutil.disk_usage(folder).free - room)))
        result = study(bank, ["wrong"] * 500)
        ballast.unlink()
        assert (result.returncode, "has room" in result.stderr) == (2, True), result.stderr
        assert result.stdout.count("✗") + 1 == len(stored_responses(home)) == len(exported().splitlines())
        assert not drafts_in(home)
        verdicts += result.stdout.count("✗")
        shutil.rmtree(home)
    print(f"a full disk: {len(rooms)} times, {verdicts} verdicts shown, exactly those stored")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sessions", type=int, default=200)
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--crowds", type=int, default=10)
    parser.add_argument("--small-disk", type=lambda name: Path(name).resolve())
    options, random = parser.parse_args(), Random(1)
    os.environ["LC_ALL"] = "C.UTF-8"
    with tempfile.TemporaryDirectory() as name:
        sessions(options.sessions, Path(name), random)
        commands(options.steps, Path(name), random)
        if options.crowds:
            crowds(options.crowds, Path(name))
        if options.small_disk:
            full_disk(options.small_disk, Path(name))


if __name__ == "__main__":
    main()
