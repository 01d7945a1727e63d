"""Anki's resets and its calendar, on the way back."""

import json
import os
import time
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from support.anki_steps import card_of, export, from_anki, review
from support.common import EVERY_TYPE, events, import_into, run, write

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sets the time zone")
FIRST_DAY = date(2026, 3, 1)


def run_in_zone(zone, *arguments):
    """Anki must not see the zone: it would go on using it for a moment, in the next test."""
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            assert run(*arguments).exit_code == 0
    finally:
        time.tzset()


def reset(anki, item):
    anki.sched.schedule_cards_as_new([card_of(anki, item).id])


def test_a_reset_comes_back_once(anki, log):
    import_into(anki, export(EVERY_TYPE))
    for item in ("our-galaxy", "moons", "outward"):
        review(anki, item, 4)
    reset(anki, "our-galaxy")
    reset(anki, "moons")
    review(anki, "moons", 1)
    anki.sched.set_due_date([card_of(anki, "outward").id], "3")
    assert "6 new events" in run("progress", "import", from_anki(anki)).stdout
    assert "0 new events" in run("progress", "import", from_anki(anki, "old.colpkg")).stdout
    assert {key: state.reviews for key, state in log.states("every-type").items()} == {
        "moons": 1,
        "outward": 1,
    }


def test_a_reset_of_a_card_that_was_new_in_anki_loses_nothing(anki):
    import_into(anki, export(EVERY_TYPE))
    reset(anki, "moons")
    run("progress", "import", from_anki(anki))
    assert events() == []


def studied_at_night(anki, rollover, hour):
    """Two reviews, three days apart, at `hour` o'clock ten hours east of UTC. Gives Anki's days for them."""
    days = [FIRST_DAY + timedelta(number) for number in (1, 4)]
    midnight = datetime.combine(FIRST_DAY, datetime.min.time(), UTC) - timedelta(hours=10)
    (card,) = anki.find_cards("")
    for _ in days:
        review_card = anki.get_card(card)
        review_card.start_timer()
        anki.sched.answerCard(review_card, 4)
    for row, day in zip(anki.db.list("SELECT id FROM revlog ORDER BY id"), days, strict=True):
        at = midnight + (day - FIRST_DAY) + timedelta(days=int(hour < rollover), hours=hour, minutes=30)
        anki.db.execute("UPDATE revlog SET id = ?, ivl = 3 WHERE id = ?", int(at.timestamp() * 1000), row)
    anki.db.execute("UPDATE cards SET due = 7, ivl = 3")
    anki.db.execute("UPDATE col SET crt = ?", int(midnight.timestamp()) + 4 * 3600)
    for name, value in {"rollover": rollover, "creationOffset": -600, "localOffset": -600}.items():
        anki.set_config(name, value)
    return [(day.isoformat(), (day + timedelta(3)).isoformat()) for day in days]


def days_in_log():
    return [(event["day"], event["due"]) for event in events()]


@pytest.mark.parametrize("name", ["new.apkg", "old.apkg", "new.colpkg"])
@pytest.mark.parametrize(("rollover", "hour", "here"), [(0, 2, "AAA-10"), (7, 5, "AAA-10"), (4, 9, "BBB+5")])
def test_a_review_has_ankis_day(anki, name, rollover, hour, here):
    import_into(
        anki, export(write("b.yaml", "bank: b\nquestions: [{id: q, type: card, prompt: p, answer: a}]"))
    )
    days = studied_at_night(anki, rollover, hour)
    run_in_zone(here, "progress", "import", from_anki(anki, name))
    assert days_in_log() == days


@pytest.mark.parametrize("is_old_first", [True, False])
def test_a_review_that_0_2_dated_too_early_is_put_right_and_stays_so(anki, monkeypatch, is_old_first):
    import_into(
        anki, export(write("b.yaml", "bank: b\nquestions: [{id: q, type: card, prompt: p, answer: a}]"))
    )
    days = studied_at_night(anki, 0, 2)
    run_in_zone("AAA-10", "progress", "import", from_anki(anki))
    old = events()
    for event, at in zip(old, anki.db.list("SELECT id FROM revlog ORDER BY id"), strict=True):
        event["at"] = datetime.fromtimestamp(at / 1000, UTC).isoformat()
        event |= {name: str(date.fromisoformat(event[name]) - timedelta(1)) for name in ("day", "due")}
    write("old.jsonl", "".join(json.dumps(event) + "\n" for event in old))
    monkeypatch.setenv("QUIZBANK_HOME", str(Path("other").absolute()))
    for name in ("old.jsonl", "new.apkg") if is_old_first else ("new.apkg", "old.jsonl"):
        run_in_zone("AAA-10", "progress", "import", name)
    assert days_in_log() == days


def test_an_imported_deck_brings_its_resets_and_days(anki):
    note = anki.new_note(anki.models.by_name("Basic"))
    note.fields = ["Titan", "Saturn"]
    anki.add_note(note, 1)
    days = studied_at_night(anki, 0, 2)
    run_in_zone("AAA-10", "import", from_anki(anki), "-o", "sky", "--progress")
    assert days_in_log() == days
    anki.sched.schedule_cards_as_new(note.card_ids())
    run("import", from_anki(anki), "-o", "sky", "--progress", "--force")
    assert [event["event"] for event in events()] == ["answer", "answer", "reset"]
