from pathlib import Path

from conftest import COURSE, EVERY_TYPE, import_into, one_question, run, write

from quizbank.exchange.anki.note_type import guid, note_type


def export(path, *arguments):
    assert run("export", "anki", path, "-o", "deck.apkg", *arguments).exit_code == 0
    return "deck.apkg"


def test_the_guid_and_the_note_type_never_change():
    assert guid("ml-basics", "question#c1", "nb") == "0917cd3ac87b0eb28ae2e066"
    model = note_type()
    assert (model["id"], [template["id"] for template in model["tmpls"]]) == (1767225600001, [1767225600101])
    names = "Key Front Back Bank Item Language Direction Shape Data Spare1 Spare2 Spare3"
    assert [(field["id"], field["name"]) for field in model["flds"]] == list(
        enumerate(names.split(), 1767225600002)
    )


def test_the_course_imports_in_five_languages_without_a_fault(anki):
    counts = [import_into(anki, export(COURSE, "--lang", tag)) for tag in ("en", "el", "nb", "ar", "fr")]
    notes = counts[0]["new"]
    assert counts == [{"new": notes, "updated": 0, "duplicate": 0, "conflicting": 0}] * 5
    assert anki.card_count() == 5 * notes > 300
    assert not anki.get_empty_cards().notes
    assert anki.fix_integrity()[1]
    assert anki.decks.by_name("Machine learning basics (en)::01 Supervised learning")
    assert 'lang="ar" dir="rtl"' in anki.get_card(anki.find_cards("Language:ar")[0]).question()


def test_an_unchanged_bank_gives_the_same_bytes():
    assert Path(export(EVERY_TYPE)).read_bytes() == Path(export(EVERY_TYPE)).read_bytes()


def test_an_edit_a_revert_and_a_rename_touch_only_their_note(anki):
    original = EVERY_TYPE.read_text(encoding="utf-8")
    import_into(anki, export(write("sky.yaml", original)))
    card = anki.get_card(anki.find_cards("Item:shortest-year")[0])
    card.start_timer()
    anki.sched.answerCard(card, 3)

    edited = original.replace("88 days", "about 88 days")
    renamed = original.replace("id: shortest-year", "id: quick\n    was: [shortest-year]")
    for text, updated in ((edited, 1), (original, 1), (renamed, 0)):
        counts = import_into(anki, export(write("sky.yaml", text)))
        assert counts == {"new": 0, "updated": updated, "duplicate": 10 - updated, "conflicting": 0}
        assert ("about 88" in anki.get_note(card.nid)["Back"]) is (text is edited)
    assert anki.get_card(card.id).reps == 1


def test_text_stays_text(anki):
    body = r"""
        type: card
        tags: [two words]
        prompt: '<script>x</script> [sound:a.mp3] [latex]a[/latex] [[type:Back]] $a<b$ `<i>`'
        answer: "a\x1Fb \\\\(c)"
    """
    import_into(anki, export(one_question(body)))
    card = anki.get_card(anki.find_cards("")[0])
    assert not card.question_av_tags()
    for wanted in ("&lt;script&gt;", "&#91;sound:", "&#91;latex]", "&#91;[type:", r"\(a&lt;b\)", "&lt;i&gt;"):
        assert wanted in card.question()
    assert r"ab \<span></span>(c)" in card.answer()
    assert card.note().tags == ["two_words"]


def test_images_are_packed(anki):
    write("pictures/blå plot.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")
    import_into(
        anki, export(one_question("type: card\nprompt: '![A plot](<pictures/blå plot.svg>)'\nanswer: a"))
    )
    (packed,) = Path(anki.media.dir()).iterdir()
    assert f'<img src="{packed.name}" alt="A plot">' in anki.get_card(anki.find_cards("")[0]).question()


def test_a_concepts_image_comes_from_the_concepts_folder(anki):
    write("b/bank.yaml", "bank: b\nchapters: [{folder: one}, {folder: two}]")
    write("b/one/t.yaml", "concepts: {k: 'See ![it](p.svg)'}\nquestions: []")
    write("b/two/t.yaml", "questions: [{id: q, type: card, concept: k, prompt: p, answer: a}]")
    write("b/one/p.svg", "<svg id='one'/>")
    write("b/two/p.svg", "<svg id='two'/>")
    import_into(anki, export("b"))
    assert [path.read_text() for path in Path(anki.media.dir()).iterdir()] == ["<svg id='one'/>"]
