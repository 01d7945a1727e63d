"""Time the commands that work on a whole progress log. POSIX only.

python benchmarks/progress.py [ANSWERS...]
"""

import os
import sys
import tempfile
from pathlib import Path

from logs import history
from measuring import measure

from quizbank.progress.rows import line_of, row_of

BACK_UP = "from quizbank import Student; Student().log.back_up('automatic')"


def timed(home, *arguments):
    return measure([sys.executable, *map(str, arguments)], env=os.environ | {"QUIZBANK_HOME": str(home)})


def steps(answers, scratch):
    home, events, again = scratch / "home", scratch / "events.jsonl", scratch / "again.jsonl"
    keys = {f"question-{number}": "en:accepted 2bcd6" for number in range(answers // 20)}
    with events.open("w") as file:
        file.writelines(line_of(row_of(event)) for event in history("bank", keys, answers))

    def progress(*arguments):
        return timed(home, "-m", "quizbank", "progress", *arguments)

    yield "import", progress("import", events)
    yield "import, all known", progress("import", events)
    yield "export", progress("export", again)
    yield "export, over the last", progress("export", again)
    yield "backup", timed(home, "-c", BACK_UP)
    yield "check", progress("check")
    with (home / "progress.db").open("r+b") as file:
        file.write(bytes(4096))
    yield "restore, damaged", progress("restore", "latest")
    progress("export", again)
    assert again.read_bytes() == events.read_bytes()


def main():
    previous = {}
    print(f"{'Answers':>10}  {'':22}{'Clock':>8}{'CPU':>9}{'Memory':>9}  CPU against the last size")
    for answers in map(int, sys.argv[1:] or (100_000, 1_000_000)):
        with tempfile.TemporaryDirectory() as scratch:
            for name, (clock, cpu, memory) in steps(answers, Path(scratch)):
                ratio = f"{cpu / previous[name]:.1f}×" if name in previous else ""
                print(
                    f"{answers:10,}  {name:22}{clock:6.1f} s{cpu:7.1f} s{memory:6.0f} MB  {ratio}", flush=True
                )
                previous[name] = cpu


if __name__ == "__main__":
    main()
