"""When automatic backups are made, so that nobody waits for one."""

import shutil
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Thread

from quizbank.progress.database import IN_MEMORY
from quizbank.progress.recovery.backups import Backups
from quizbank.system.errors import QuizbankError

_INTERVAL = timedelta(hours=12)
_COPIED_IN_A_MOMENT = 2**23  # Bytes.


class AutoBackup:
    def __init__(self, database: Path) -> None:
        self._database, self._backups = database, Backups(database)
        self._thread: Thread | None = None
        self._failure: Exception | None = None

    def begin(self) -> None:
        """With each new event. SQLite does the work, and lets other threads run meanwhile."""
        if self._thread is None and self._database != IN_MEMORY:
            self._thread = Thread(target=self._back_up_if_due, daemon=True)
            self._thread.start()

    def finish(self, notify: Callable[[str], object]) -> None:
        """A small file is copied after every session too."""
        if self._thread is None:
            return
        self._thread.join(1)
        if self._thread.is_alive():
            notify("Finishing a backup. Your answers are stored, so Ctrl+C is safe.")
            self._thread.join()
        if not self._failure:
            self._back_up(largest=_COPIED_IN_A_MOMENT)
        if self._failure:
            notify(f"No backup was made. {self._failure}")

    def _back_up_if_due(self) -> None:
        latest = self._backups.listed()[:1]
        if not latest or abs(datetime.now(UTC) - latest[0].at) > _INTERVAL:
            self._back_up()

    def _back_up(self, largest: float = float("inf")) -> None:
        try:
            if (size := self._database.stat().st_size) > largest:
                return
            if shutil.disk_usage(self._database.parent).free < 2 * size + _COPIED_IN_A_MOMENT:
                raise QuizbankError("The disk is nearly full, and answers come first.")
            self._backups.make("automatic")
        except (QuizbankError, OSError) as error:
            self._failure = error
