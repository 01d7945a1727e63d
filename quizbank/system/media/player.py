"""Playing sounds through a program of the system's, without waiting for it."""

import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

Failure = Literal["no player", "unplayable"]

# By their first bytes. A player is told the format, or it would follow a playlist that is named `.mp3`.
_FORMATS = {
    "wav": rb"RIFF....WAVE",
    "ogg": rb"OggS",
    "flac": rb"fLaC",
    "m4a": rb"....ftyp",
    "mp3": rb"ID3|\xff[\xe0-\xff]",
}
_ANY = " ".join(_FORMATS)
# Each with the formats that it plays, in the order that they are tried. The file comes last.
_PLAYERS = (
    ("afplay", _ANY),
    (
        "mpv --no-config --no-terminal --no-video --load-scripts=no --ytdl=no --access-references=no "
        "--demuxer=lavf --demuxer-lavf-format={}",
        _ANY,
    ),
    ("ffplay -nodisp -autoexit -loglevel error -protocol_whitelist file -f {} -i", _ANY),
    ("mpg123 -q", "mp3"),
    ("pw-play", "wav ogg flac mp3"),
    ("paplay", "wav ogg flac mp3"),
    ("play -q -t {}", "wav ogg flac mp3"),
    ("aplay -q -t {}", "wav"),
)
_WINDOWS_WAV = "import sys, winsound; winsound.PlaySound(sys.argv[1], winsound.SND_FILENAME)"


class Playback:
    """Plays `sounds` in turn, from now until it is stopped. `on_failure` is called from another thread."""

    def __init__(self, sounds: Sequence[Path], on_failure: Callable[[Failure], object]) -> None:
        self._lock, self._is_stopped = threading.Lock(), False
        self._process: subprocess.Popen[bytes] | None = None
        threading.Thread(target=self._play_all, args=(sounds, on_failure)).start()

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            if self._process:
                self._process.kill()

    def _play_all(self, sounds: Sequence[Path], on_failure: Callable[[Failure], object]) -> None:
        told: set[Failure] = set()
        for sound in sounds:
            try:
                failure = self._play(sound)
            except OSError:
                failure = "unplayable"
            if self._is_stopped:
                return
            if failure and failure not in told:
                told.add(failure)
                on_failure(failure)

    def _play(self, sound: Path) -> Failure | None:
        with sound.open("rb") as file:
            start = file.read(12)
        kind = next((name for name, mark in _FORMATS.items() if re.match(mark, start, re.DOTALL)), None)
        if not kind:
            return "unplayable"
        if not (commands := _commands(kind)):
            return "no player"
        with tempfile.TemporaryDirectory(prefix="quizbank-", ignore_cleanup_errors=True) as folder:
            # The desktop may show the name of what is playing, and a player may take it for an option.
            copy = shutil.copyfile(sound, Path(folder, f"sound.{kind}"))
            return None if any(self._ends_well([*each, str(copy)]) for each in commands) else "unplayable"

    def _ends_well(self, command: list[str]) -> bool:
        with self._lock:
            if self._is_stopped:
                return True
            nowhere = subprocess.DEVNULL
            self._process = process = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
        return process.wait() == 0


def _commands(kind: str) -> list[list[str]]:
    known = (command.format(kind).split() for command, kinds in _PLAYERS if kind in kinds.split())
    # Windows also looks in the working folder, which may be a stranger's bank.
    found = [
        [program, *options]
        for name, *options in known
        if (program := shutil.which(name)) and Path(program).is_absolute()
    ]
    if sys.platform == "win32" and kind == "wav":
        found.append([sys.executable, "-P", "-c", _WINDOWS_WAV])
    return found
