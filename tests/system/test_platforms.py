"""What other systems need, as far as it can be shown on any."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
from support.common import EVERY_TYPE, run

from quizbank.system import databases, files


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\share\my data\progress.db", "file:////server/share/my%20data/progress.db?mode=ro"),
        (r"C:\Users\å#1\progress.db", "file:///C:/Users/%C3%A5%231/progress.db?mode=ro"),
    ],
)
def test_a_windows_path_is_named_to_sqlite_without_a_host(path, uri):
    assert databases.read_only_uri(PureWindowsPath(path)) == uri


@pytest.mark.skipif(sys.platform == "win32", reason="the path stands in for a network path")
def test_sqlite_opens_a_path_that_starts_with_two_slashes(log):
    uri = databases.read_only_uri(PureWindowsPath(f"/{log.path}"))
    with closing(sqlite3.connect(uri, uri=True)) as db:
        assert db.execute("SELECT count(*) FROM events").fetchall() == [(0,)]


def test_the_log_asks_for_a_full_sync(log):
    assert log._db.execute("PRAGMA fullfsync").fetchall() == [(1,)]


def test_on_macos_a_file_and_its_folder_get_a_full_sync(monkeypatch):
    fcntl, calls = pytest.importorskip("fcntl"), []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"), raising=False)
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, command: calls.append(command))
    with files.replacing(Path("draft")) as file:
        file.write(b"whole")
    files.move_durably(Path("draft"), Path("kept"))
    assert calls == [51] * 4


def test_sqlite_gets_its_options_by_keyword_as_python_3_15_demands(monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda database, **options: connect(database, **options))
    assert run("study", EVERY_TYPE, typed="1\n").exit_code == 0
    assert run("progress", "restore", "latest").exit_code == 0
