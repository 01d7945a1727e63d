import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from quizbank import Student

pytest.register_assert_rewrite("support")
settings.register_profile("repeatable", derandomize=True, deadline=None, max_examples=300)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own data folder, an empty working folder and no locale."""
    monkeypatch.setenv("QUIZBANK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "home"


@pytest.fixture
def example_media(home):
    """For a copy of the example bank in the working folder."""
    shutil.copytree(Path(__file__).parents[1] / "docs" / "media", "media")


@pytest.fixture
def student():
    with Student() as opened:
        yield opened


@pytest.fixture
def log(student):
    return student.log


@pytest.fixture
def anki(tmp_path):
    from anki.collection import Collection

    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()
