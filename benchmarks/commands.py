"""Time the commands as users call them, beside their peers. POSIX only.

python benchmarks/commands.py [QUESTIONS...]
"""

import os
import pty
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from banks import generate

HERE, SCRIPTS = Path(__file__).resolve().parent, Path(sys.executable).parent
RUNS = 5
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self): yield Static("Study everything")
Empty().run()
"""


def to_the_end(*command):
    subprocess.run(command, check=True, capture_output=True, input=b"")


def to_the_first_frame(*command):
    ours, theirs = pty.openpty()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        seen = b""
        while b"Study everything" not in seen:
            seen += os.read(ours, 65536)
        process.kill()
    os.close(ours)


def seconds(measure, *command, before=lambda: None):
    times = []
    for _ in range(RUNS):
        before()
        start = time.perf_counter()
        measure(*command)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def compare(size, scratch):
    bank, home, quizbank = scratch / "bank", scratch / "home", SCRIPTS / "quizbank"
    os.environ.update(QUIZBANK_HOME=str(home), LC_ALL="C.UTF-8", TERM="xterm-256color")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    generate(bank, size)
    os.chdir(bank)
    topics = sorted(bank.glob("*/*.yaml"))

    def forget():
        shutil.rmtree(home, ignore_errors=True)

    def edit():
        text = topics[0].read_text(encoding="utf-8")
        topics[0].write_text(text.replace("title: ", "title: A ", 1), encoding="utf-8")

    def report(name, ours, peer="", theirs=None):
        beside = f"{peer} | {theirs:.2f} | {ours / theirs:.2f}" if theirs else " | | "
        print(f"| {size:,} | {name} | {ours:.2f} | {beside} |", flush=True)

    schema = HERE.parent / "schemas" / "topic.schema.json"
    for name, command, peer, peer_command in [
        (
            "lint",
            ["lint"],
            "check-jsonschema",
            [SCRIPTS / "check-jsonschema", "--schemafile", schema, *topics],
        ),
        (
            "export",
            ["export", "anki", "-o", scratch / "ours.apkg"],
            "genanki script",
            [sys.executable, HERE / "genanki_peer.py", bank, scratch / "theirs.apkg"],
        ),
    ]:
        theirs = seconds(to_the_end, *peer_command)
        report(f"{name}, cold", seconds(to_the_end, quizbank, *command, before=forget), peer, theirs)
        report(f"{name}, one file edited", seconds(to_the_end, quizbank, *command, before=edit), peer, theirs)
    empty = seconds(to_the_first_frame, sys.executable, "-c", EMPTY_APP)
    report("first frame, warm", seconds(to_the_first_frame, quizbank), "empty Textual app", empty)
    report("first plain question, warm", seconds(to_the_end, quizbank, "study"))
    report("stats, warm", seconds(to_the_end, quizbank, "stats"))
    os.chdir(HERE)


if __name__ == "__main__":
    print("| Questions | Command | Seconds | Peer | Peer's seconds | Ratio |\n|---|---|---|---|---|---|")
    for size in [int(argument) for argument in sys.argv[1:]] or [500, 5000]:
        with tempfile.TemporaryDirectory() as folder:
            compare(size, Path(folder))
