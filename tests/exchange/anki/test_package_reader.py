import random
import sqlite3
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from quizbank.exchange.anki.package_reader import archive
from quizbank.exchange.anki.package_reader.package import open_package
from quizbank.system.errors import RefusedInput

FORMATS = ("old.apkg", "new.apkg", "old.colpkg", "new.colpkg")


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """One small collection, exported by Anki in each format."""
    from anki.collection import Collection, ExportAnkiPackageOptions

    folder = tmp_path_factory.mktemp("packages")
    anki = Collection(str(folder / "collection.anki2"))
    anki.media.write_data("blå.png", b"picture")
    for kind, text, deck in (
        ("Basic", '<img src="blå.png">', "Nature::Sky"),
        ("Cloze", "{{c2::a}}", "Nature"),
    ):
        note = anki.new_note(anki.models.by_name(kind))
        note.fields, note.tags = [text, "back"], ["one", "two::deep"]
        anki.add_note(note, anki.decks.id(deck))
    first, second = sorted(anki.find_cards(""))
    card = anki.get_card(first)
    card.start_timer()
    anki.sched.answerCard(card, 2)
    anki.sched.suspend_cards([second])
    for name in FORMATS:
        path, legacy = str(folder / name), name.startswith("old")
        if name.endswith("apkg"):
            options = ExportAnkiPackageOptions(with_scheduling=True, with_media=True, legacy=legacy)
            anki.export_anki_package(out_path=path, options=options, limit=None)
        else:
            anki.export_collection_package(path, include_media=True, legacy=legacy)
            anki.reopen()
    anki.close()
    return folder


def read_all(path):
    with open_package(Path(path)) as package:
        media = {name: package.media(name) for name in package.media_names()}
        return package.note_types, [*package.notes()], [*package.cards()], [*package.reviews()], media


def repacked(source, changes):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile("changed.apkg", "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)
    return "changed.apkg"


def altered(packages, script):
    db = sqlite3.connect(":memory:")
    with zipfile.ZipFile(packages / "old.apkg") as source:
        db.deserialize(source.read("collection.anki21"))
    db.executescript(script)
    return repacked(packages / "old.apkg", {"collection.anki21": db.serialize()})


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_reads_the_same(packages, name):
    types, notes, cards, reviews, media = read_all(packages / name)
    basic, cloze = (types[note.note_type] for note in notes)
    assert basic.name == "Basic"
    assert basic.fields == ("Front", "Back")
    assert not basic.is_cloze
    assert basic.templates[0].front == "{{Front}}"
    assert cloze.is_cloze
    assert not cloze.is_image_occlusion
    assert (notes[1].fields, notes[1].tags) == (("{{c2::a}}", "back"), ("one", "two::deep"))
    assert [card[1:] for card in cards] == [
        (notes[0].id, 0, ("Nature", "Sky"), False),
        (notes[1].id, 1, ("Nature",), True),
    ]
    assert [(review.card, review.ease) for review in reviews] == [(cards[0].id, 2)]
    assert media == {"blå.png": b"picture"}


def test_the_oldest_format_and_its_three_buttons(packages):
    with zipfile.ZipFile(altered(packages, "UPDATE col SET conf = '{}'")) as source:
        changes = {
            "collection.anki2": source.read("collection.anki21"),
            "collection.anki21": None,
            "meta": None,
        }
    assert [review.ease for review in read_all(repacked(packages / "old.apkg", changes))[3]] == [3]


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("new.apkg", {"collection.anki21b": b"not zstd"}, "is damaged"),
        ("new.apkg", {"media": archive.zstd.compress(b"\x0a\x7f")}, "malformed"),
        ("old.apkg", {"collection.anki21": b"not a database" * 99}, "not a database"),
        ("old.apkg", {"collection.anki21": None, "collection.anki2": None}, "holds no collection"),
        ("new.apkg", {"collection.anki21b": None}, "collection is missing"),
        ("new.apkg", {"meta": b"\x08\x04"}, "newer format"),
        ("old.apkg", {"media": b"[1"}, "is damaged"),
    ],
)
def test_damage_is_named_and_the_decoy_is_never_read(packages, name, changes, cause):
    with pytest.raises(RefusedInput, match=cause):
        read_all(repacked(packages / name, changes))


def test_a_view_in_place_of_a_table_is_refused(packages):
    script = "ALTER TABLE notes RENAME TO kept; CREATE VIEW notes AS SELECT * FROM kept"
    with pytest.raises(RefusedInput, match="no table of notes"):
        read_all(altered(packages, script))


@pytest.mark.parametrize("name", ["old.apkg", "new.apkg"])
def test_a_changed_byte_is_refused_or_harmless(packages, name):
    whole, chance, expected = (packages / name).read_bytes(), random.Random(1), read_all(packages / name)
    for _ in range(100):
        at = chance.choice([chance.randrange(len(whole)), len(whole) - chance.randrange(1, 300)])
        Path("hurt.apkg").write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        with suppress(RefusedInput):
            assert read_all("hurt.apkg")[:4] == expected[:4]


@pytest.mark.parametrize(("name", "pack"), [("old.apkg", bytes), ("new.apkg", archive.zstd.compress)])
def test_limits(packages, monkeypatch, name, pack):
    swollen = repacked(packages / name, {"0": pack(bytes(8 * archive.MB))})
    monkeypatch.setattr(archive, "EXPANSION_FLOOR", archive.MB)
    with pytest.raises(RefusedInput, match="more than 200 times its size"):
        read_all(swollen)
    monkeypatch.setattr(archive, "MAX_COLLECTION", 1000)
    with pytest.raises(RefusedInput, match="the collection is larger than the limit"):
        read_all(packages / name)
