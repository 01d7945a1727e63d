"""An export replaces only what it would not lose."""

from pathlib import Path

import pytest
from support.common import run
from support.killing import typed_bank


def study():
    run("study", typed_bank("typed.yaml", 3), typed="right\n")


def assert_needs_overwrite(path, cause):
    before, result = path.read_bytes(), run("progress", "export", path)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert path.read_bytes() == before
    assert run("progress", "export", path, "--overwrite").exit_code == 0
    assert path.read_text() == run("progress", "export", "-").stdout


@pytest.mark.parametrize("has_progress", [False, True])
def test_another_machine_s_export_is_kept(has_progress, monkeypatch):
    with monkeypatch.context() as laptop:
        laptop.setenv("QUIZBANK_HOME", "laptop")
        study()
        run("progress", "export", "laptop.jsonl")
    if has_progress:
        study()
    assert_needs_overwrite(Path("laptop.jsonl"), "`quizbank progress import`")


@pytest.mark.parametrize("content", [b"hund,dog\n", b'{"id": "x"}\n', b"PK\x03\x04\xff\x00", b"\0" * 9])
@pytest.mark.parametrize("follows_an_export", [False, True])
def test_any_other_content_is_kept(content, follows_an_export):
    study()
    start = run("progress", "export", "-").stdout_bytes if follows_an_export else b""
    (path := Path("words.csv")).write_bytes(start + content)
    assert_needs_overwrite(path, "not an export")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_earlier_export_is_replaced_however_it_was_saved(encoding):
    study()
    (path := Path("mine.jsonl")).write_text(run("progress", "export", "-").stdout, encoding)
    study()
    assert run("progress", "export", path).exit_code == 0
    assert path.read_text().count("\n") == 2
