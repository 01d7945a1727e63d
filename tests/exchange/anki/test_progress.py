from datetime import datetime, timedelta
from pathlib import Path

import pytest
from anki.collection import ImportAnkiPackageOptions, ImportAnkiPackageRequest
from support.anki_steps import card_of, export, from_anki, review
from support.common import EVERY_TYPE, events, import_into, item_count, run, write

from quizbank.model.events import Answer, Reset, Suspend, Undo
from quizbank.schedule.days import study_day


def today():
    return study_day(datetime.now())


def study(log):
    def add(item, days_ago, detail):
        with log.transaction():
            at = datetime.now().astimezone() - timedelta(days_ago, seconds=5)
            return log.append(at, today() - timedelta(days_ago), "every-type", item, detail)

    def answer(rating, due_in, mode="study"):
        due = (today() + timedelta(due_in)).isoformat()
        return Answer(rating > 1, rating, mode, "en", 0, None, 0.0, 4000, None, due)

    add("shortest-year", 9, answer(3, -5))
    add("shortest-year", 5, answer(1, -5))
    add("shortest-year", 5, answer(3, 7))
    add("shortest-year", 2, answer(3, 0, "cram"))
    add("shortest-year", 1, Undo(add("shortest-year", 1, answer(1, -1))))
    add("seasons", 4000, answer(3, -3990))  # Under an earlier id.
    add("solar-eclipse#c2", 1, answer(4, 12))
    add("solar-eclipse#c2", 0, Suspend())
    add("moons", 0, Suspend())
    add("outward", 3, answer(3, 2))
    add("outward", 2, Reset())


def take_along(anki):
    path = str(Path(export(EVERY_TYPE, "--progress")).absolute())
    options = ImportAnkiPackageOptions(with_scheduling=True)
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=path, options=options))


def reviews_in_log():
    return [(event["item"], event["rating"]) for event in events() if event.get("mode") == "anki"]


def test_progress_has_the_same_due_dates_in_anki(anki, log):
    study(log)
    take_along(anki)
    cards = {item: card_of(anki, item) for item in ("shortest-year", "seasons", "solar-eclipse#c2")}
    assert [card.due - anki.sched.today for card in cards.values()] == [7, -3990, 12]
    assert anki.find_cards("is:due") == [cards["seasons"].id]
    assert set(anki.find_cards("is:suspended")) == {cards["solar-eclipse#c2"].id, card_of(anki, "moons").id}
    assert len(anki.find_cards("is:new")) == item_count() - 3
    card = cards["shortest-year"]
    rows = anki.db.all("SELECT ease, type, time FROM revlog WHERE cid = ? ORDER BY id", card.id)
    assert rows == [[3, 0, 4000], [1, 1, 4000], [3, 2, 4000]]
    stability = log.states("every-type")["shortest-year"].stability
    assert (card.reps, card.lapses, card.memory_state.stability) == (3, 1, pytest.approx(stability, abs=0.01))
    assert anki.fix_integrity()[1]
    assert (
        "Import any learning progress"
        in run("export", "anki", EVERY_TYPE, "-o", "d.apkg", "--progress").stderr
    )


def test_without_the_option_no_progress_leaves(log):
    before = Path(export(EVERY_TYPE)).read_bytes()
    study(log)
    assert Path(export(EVERY_TYPE)).read_bytes() == before


def test_reviews_come_back_once_from_every_format(anki, log):
    study(log)
    take_along(anki)
    review(anki, "seasons", 3)
    review(anki, "our-galaxy", 1)
    due_in = card_of(anki, "seasons").due - anki.sched.today
    anki.sched.set_due_date([card_of(anki, "outward").id], "3")
    packages = [from_anki(anki, name) for name in ("old.apkg", "new.apkg", "old.colpkg", "new.colpkg")]
    before = len(events())
    lines = run("progress", "import", *packages).stdout.splitlines()
    assert lines == [
        "old.apkg: 2 new events, 0 known already",
        *(f"{name}: 0 new events, 2 known already" for name in packages[1:]),
    ]
    assert (len(events()) - before, reviews_in_log()) == (2, [("seasons", 3), ("our-galaxy", 1)])
    assert log.states("every-type")["seasons"].due == today() + timedelta(due_in)

    # Nor do they count again after a second trip, through a collection that lacks them.
    anki.remove_notes(anki.find_notes(""))
    anki.db.execute("DELETE FROM revlog")
    take_along(anki)
    assert card_of(anki, "seasons").reps == 2
    assert "0 new events" in run("progress", "import", from_anki(anki)).stdout


def test_a_copied_note_is_not_taken_for_its_original(anki):
    import_into(anki, export(EVERY_TYPE))
    original = card_of(anki, "moons").note()
    copy = anki.new_note(original.note_type())
    copy.fields = original.fields
    anki.add_note(copy, 1)
    anki.remove_notes([original.id])
    review(anki, "moons")
    result = run("progress", "import", from_anki(anki))
    assert events() == []
    assert "did not export them: 1" in result.stderr


def test_a_package_without_scheduling_names_the_box(anki):
    import_into(anki, export(EVERY_TYPE))
    review(anki, "moons")
    result = run("progress", "import", from_anki(anki, with_scheduling=False))
    assert "Include scheduling information" in result.stderr


def test_one_bad_file_changes_nothing(anki):
    foreign = from_anki(anki, "empty.apkg")
    import_into(anki, export(EVERY_TYPE))
    review(anki, "moons")
    Path("cut.apkg").write_bytes(Path(from_anki(anki)).read_bytes()[:2000])
    causes = {
        foreign: "no notes that quizbank exported",
        "cut.apkg": "damaged",
        write("a.apkg", "a"): "is not",
    }
    for name, cause in causes.items():
        result = run("progress", "import", "new.apkg", name)
        assert result.exit_code == 1
        assert cause in result.stderr
        assert events() == []
