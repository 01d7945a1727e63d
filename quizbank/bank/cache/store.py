"""A disposable store of parsed files. Whatever goes wrong here counts as a miss."""

import hashlib
import json
import os
import sqlite3
import threading
import weakref
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any

from quizbank.system.databases import read_only_uri
from quizbank.system.folders import PACKAGE, bundled, user_folder
from quizbank.version import __version__

_FAILURES = (sqlite3.Error, UnicodeDecodeError)
_SET_UP = (
    # Nothing here needs to survive a crash: a checksum guards each value.
    "PRAGMA synchronous = OFF",
    "PRAGMA journal_mode = MEMORY",
    "CREATE TABLE IF NOT EXISTS slots (name BLOB PRIMARY KEY, checksum BLOB, value BLOB)",
    "CREATE TABLE IF NOT EXISTS parts (file, version, name, PRIMARY KEY (file, version, name)) WITHOUT ROWID",
    "CREATE TABLE IF NOT EXISTS outdated (file, version, PRIMARY KEY (file, version)) WITHOUT ROWID",
)
_DROP_OUTDATED = (
    # In one step, or a kill could leave an outline without its questions.
    "DELETE FROM slots WHERE name IN (SELECT name FROM outdated JOIN parts USING (file, version))",
    "DELETE FROM parts WHERE (file, version) IN outdated",
    "DELETE FROM outdated",
)


@cache
def _product_stamp() -> str:
    """Two installs from git may share a version, so the files that decide a parse count too."""
    folders = [*(PACKAGE / layer for layer in ("bank", "lint", "model", "text")), bundled("schemas")]
    files = [f"{root}/{name}" for folder in folders for root, names in _sources(folder) for name in names]
    stats = map(os.stat, sorted(files))  # Without Path objects, which are slow to make and to sort.
    return f"{__version__} {zlib.crc32(repr([(stat.st_size, stat.st_mtime_ns) for stat in stats]).encode())}"


def _sources(folder: Path) -> Iterator[tuple[str, list[str]]]:
    for root, inner, names in os.walk(folder):
        inner[:] = [name for name in inner if name not in ("__pycache__", "locales")]
        yield root, [name for name in names if name.endswith((".py", ".json"))]


def packed(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="surrogatepass")


class ParseCache:
    """JSON values in named slots. A value is returned only for the stamp that it was stored with.

    The parts of a file are kept by version, so that an open bank can still read the one that it began
    with. Outdated versions are dropped at a start that finds no other bank open.
    """

    def __init__(self, enabled: bool = True, *, holds_versions: bool = False) -> None:
        self._path = user_folder("cache") / "parsed.db"
        self._connection: sqlite3.Connection | None = None
        self._in_use = threading.Lock()  # Threads would share the connection's prepared statements.
        self._can_write = False
        if enabled:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                self._connection = self._connect(self._path, 0.2)
            except (OSError, sqlite3.Error):
                return
            self._can_write = True
            for statement in _SET_UP:
                self._write(statement)
            if self._read("PRAGMA user_version") == [(0,)]:  # Its slots have names that are no longer read.
                self._write("DELETE FROM slots")
                self._write("PRAGMA user_version = 1")
            if holds_versions:
                with suppress(sqlite3.Error):
                    self._hold_versions()

    def get(self, name: str, stamp: str) -> Any:
        value = self.get_packed(name, stamp)
        return None if value is None else json.loads(value)

    def get_packed(self, name: str, stamp: str) -> bytes | None:
        for checksum, value in self._read("SELECT checksum, value FROM slots WHERE name = ?", _key(name)):
            if isinstance(value, bytes) and checksum == _checksum(name, stamp, value):
                return value
        return None

    def put(self, name: str, stamp: str, value: Any) -> None:
        if self._can_write:
            self.put_packed(name, stamp, packed(value))

    def put_packed(self, name: str, stamp: str, value: bytes) -> bool:
        """Whether it was stored. After one failure nothing more is, so no value lacks those before it."""
        return self._can_write and self._write(
            "REPLACE INTO slots VALUES (?, ?, ?)", _key(name), _checksum(name, stamp, value), value
        )

    def get_part(self, file: str, digest: str, part: str) -> bytes | None:
        return self.get_packed(f"{part} {file} {_version(digest)}", digest)

    def put_part(self, file: str, digest: str, part: str, value: bytes) -> bool:
        name = f"{part} {file} {_version(digest)}"
        self._write("INSERT OR IGNORE INTO parts VALUES (?, ?, ?)", _key(file), _version(digest), _key(name))
        return self.put_packed(name, digest, value)

    def mark_current(self, file: str, digest: str) -> None:
        """Every other version of the file is then outdated."""
        values = _key(file), _version(digest)
        self._write("DELETE FROM outdated WHERE file = ? AND version = ?", *values)
        self._write(
            "INSERT OR IGNORE INTO outdated SELECT file, version FROM parts WHERE file = ? AND version != ?",
            *values,
        )

    def _hold_versions(self) -> None:
        """Each open bank has a read lock on an empty database, which the system frees if it is killed."""
        lock = self._connect(self._path.with_suffix(".lock"), 0)
        if self._read("SELECT 1 FROM outdated LIMIT 1"):
            with suppress(sqlite3.OperationalError):
                lock.execute("BEGIN EXCLUSIVE")
                for statement in _DROP_OUTDATED:
                    self._write(statement)
                lock.rollback()
        lock.execute("PRAGMA busy_timeout = 5000")
        lock.execute("BEGIN")
        lock.execute("SELECT 1 FROM sqlite_master").fetchall()

    def _connect(self, path: Path, timeout: float) -> sqlite3.Connection:
        """It stays open for as long as the bank does, and so outlives the deletion of its file."""
        connection = sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)
        weakref.finalize(self, connection.close)
        return connection

    def _read(self, sql: str, *values: object) -> list[Any]:
        if self._connection is None:
            return []
        with self._in_use:
            try:
                return self._connection.execute(sql, values).fetchall()
            except _FAILURES as error:
                self._stop_writing(error)
                if not _is_busy(error):
                    return []
        # The checksums make it safe to read past another process's lock.
        address = read_only_uri(self._path.absolute(), is_closed=True)
        with suppress(*_FAILURES), closing(sqlite3.connect(address, uri=True)) as unlocked:
            return unlocked.execute(sql, values).fetchall()
        return []

    def _write(self, sql: str, *values: object) -> bool:
        with self._in_use:
            if self._connection and self._can_write:
                try:
                    self._connection.execute(sql, values).fetchall()
                except _FAILURES as error:
                    self._stop_writing(error)
            return self._can_write

    def _stop_writing(self, error: Exception) -> None:
        if self._connection and self._can_write:
            self._can_write = False
            with suppress(OSError, *_FAILURES):
                if _is_busy(error):
                    self._connection.execute("PRAGMA busy_timeout = 0")
                else:
                    self._path.unlink()


def _is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY


def _version(digest: str) -> str:
    return f"{_product_stamp()} {digest}"


def _key(name: str) -> bytes:
    return name.encode(errors="surrogatepass")


def _checksum(name: str, stamp: str, value: bytes) -> bytes:
    return hashlib.sha256(_key(f"{_product_stamp()} {name} {stamp} ") + value).digest()
