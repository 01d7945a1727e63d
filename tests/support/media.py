"""Small pictures and sounds, and a player and a viewer that only note what they are given."""

import os
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

# It notes its process, the end of the file and its arguments. A `long` sound plays until it is stopped.
_PROGRAM = """#!/bin/sh
for file; do :; done
heard=$(/usr/bin/tail -c 4 "$file")
echo "$$ $heard $*" >> '{}'
if [ "$heard" = long ]; then exec /bin/sleep 20; fi
[ "$heard" != fail ]
"""


def picture(name, size=(400, 300), colour="red"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(name)
    return Path(name)


def sound(name, four_letters):
    Path(name).write_bytes(b"ID3" + four_letters.encode())


def eventually(is_done):
    deadline = time.monotonic() + 10
    while not is_done() and time.monotonic() < deadline:
        time.sleep(0.005)
    return is_done()


class FakePlayer:
    """The only program on the PATH."""

    def __init__(self, monkeypatch, name="mpv"):
        if sys.platform == "win32":
            pytest.skip("The fake player is a shell script.")
        self._log, self.program = Path("played").resolve(), Path("bin", name).resolve()
        self.program.parent.mkdir(exist_ok=True)
        self.program.write_text(_PROGRAM.format(self._log))
        self.program.chmod(0o755)
        self._log.touch()
        monkeypatch.setenv("PATH", str(self.program.parent))

    @property
    def calls(self):
        return [line.split() for line in self._log.read_text(errors="replace").splitlines()]

    def heard(self, count):
        eventually(lambda: len(self.calls) >= count)
        return [call[1] for call in self.calls]

    def is_playing(self):
        try:
            os.kill(int(self.calls[-1][0]), 0)
        except ProcessLookupError:
            return False
        return True
