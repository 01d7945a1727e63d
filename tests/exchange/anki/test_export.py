import json
import re
import zlib
from pathlib import Path

import pytest
from support.anki_steps import export
from support.common import COURSE, import_into, one_question, run, write

from quizbank.bank.load import load_bank
from quizbank.exchange.anki.note_type import guid, note_type


def test_the_guid_and_the_note_type_never_change():
    assert guid("ml-basics", "question#c1", "nb") == "0917cd3ac87b0eb28ae2e066"
    model = note_type()
    assert (model["id"], [template["id"] for template in model["tmpls"]]) == (1767225600001, [1767225600101])
    names = "Key Front Back Bank Item Language Direction Shape Data Spare1 Spare2 Spare3"
    assert [(field["id"], field["name"]) for field in model["flds"]] == list(
        enumerate(names.split(), 1767225600002)
    )


def test_new_templates_have_a_new_revision():
    """When this fails, move REVISED to the present, or Anki keeps the old templates. Then pin both anew."""
    model = note_type()
    assert (model["mod"], zlib.crc32(json.dumps(model).encode())) == (1799084616, 1652264405)
    assert all("{{" not in model["tmpls"][0][side].partition("<script>")[2] for side in ("qfmt", "afmt"))


def test_the_course_imports_in_five_languages_without_a_fault(anki):
    notes = 5 * len(load_bank(COURSE).item_refs())
    deck = export(COURSE, "--lang", "all")
    assert import_into(anki, deck) == {"new": notes, "updated": 0, "duplicate": 0, "conflicting": 0}
    assert import_into(anki, deck) == {"new": 0, "updated": 0, "duplicate": notes, "conflicting": 0}
    assert anki.card_count() == notes
    assert not anki.get_empty_cards().notes
    assert not anki.media.check().missing
    assert anki.fix_integrity()[1]
    assert 'lang="ar" dir="rtl"' in anki.get_card(anki.find_cards("Language:ar")[0]).question()


def two_chapters():
    head = """
        bank: b
        title: {en: Sky, fr: Ciel}
        languages: [en, fr, ar]
        chapters: [{folder: z, title: {en: "First::one", fr: Premier}}, {folder: a, title: Second}]
    """
    write("b/bank.yaml", head)
    write("b/z/t.yaml", "title: T\nquestions: [{id: p, type: card, tags: [x], prompt: {en: p}, answer: a}]")
    write("b/a/u.yaml", "title: U\nquestions: [{id: q, type: card, prompt: C++, answer: a}]")
    return "b"


def test_decks_nest_in_teaching_order_and_languages_sit_side_by_side(anki):
    import_into(anki, export(two_chapters(), "--lang", "fr", "--lang", "en", "--lang", "fr"))
    assert [anki.decks.name(anki.get_card(card).did) for card in anki.find_cards("", order="c.due")] == [
        "Sky (en)::01 First:one::01 T",
        "Sky (en)::02 Second::01 U",
        "Ciel (fr)::01 Premier::01 T",
        "Ciel (fr)::02 Second::01 U",
    ]


def test_each_text_has_its_own_direction(anki):
    import_into(anki, export(two_chapters(), "--lang", "ar"))
    untranslated, code = (anki.get_card(card).question() for card in anki.find_cards("", order="c.due"))
    assert re.search(r'lang="en" dir="ltr".*<div class="aside" lang="ar" dir="rtl">', untranslated)
    assert re.search(r'lang="ar" dir="rtl".*<span dir="ltr">C\+\+</span>', code)


@pytest.mark.parametrize(
    ("part", "item"), [(["b/a"], "q"), (["b/z/t.yaml"], "p"), (["b", "--tag", "x"], "p")]
)
def test_a_part_gives_the_same_notes_as_the_whole(anki, part, item):
    two_chapters()
    import_into(anki, export(*part))
    assert [anki.get_note(note)["Item"] for note in anki.find_notes("")] == [item]
    assert import_into(anki, export("b")) == {"new": 1, "updated": 0, "duplicate": 1, "conflicting": 0}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--tag", "y"], "has the tag `y`"),
        (["--lang", "all", "--lang", "de"], "no language `de`"),
        (["--lang", "all", "--progress"], "one language"),
        (["-o", "Collection.apkg"], "whole collection"),
        (["-o", "deck.colpkg"], "whole collection"),
    ],
)
def test_refusals_write_nothing(arguments, message):
    result = run("export", "anki", two_chapters(), "-o", "deck.apkg", *arguments)
    assert result.exit_code
    assert message in result.stderr
    assert list(Path().iterdir()) == [Path("b")]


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


def test_an_image_that_becomes_a_link_to_the_outside_is_not_packed():
    write("b/q.yaml", "bank: b\nquestions: [{id: q, type: card, prompt: '![it](p.svg)', answer: a}]")
    picture = write("b/p.svg", "<svg/>")
    before = Path(export("b/q.yaml")).read_bytes()
    picture.unlink()
    picture.symlink_to(write("private.svg", "<svg id='private'/>").absolute())
    assert "outside the bank" in run("export", "anki", "b/q.yaml", "-o", "deck.apkg").stderr
    assert Path("deck.apkg").read_bytes() == before


def test_no_key_lets_markup_through(anki):
    text = "<img src=x>'\" [sound:a] {{Back}} </template>"
    common = {"context": text, "hint": text, "explanation": text, "concept": "k", "prompt": text}
    own = [
        {"type": "choice", "options": [{"text": text, "feedback": text, "correct": True}, {"text": "b"}]},
        {"type": "text", "answers": [text], "mistakes": [{"answer": text + "x", "feedback": text}]},
        {"type": "number", "answer": 1, "unit": text},
        {"type": "cloze", "prompt": "{{c1::<img src=x>::[sound:a]}}"},
        {"type": "order", "steps": [text, "b"]},
        {"type": "match", "pairs": [{"left": text, "right": text}, {"left": "b", "right": "b"}]},
        {"type": "card", "answer": f"```<img\n{text}\n```\n\n```html\n{text}\n```\n\n$\\href{{a}}{{b}}$"},
    ]
    questions = [common | keys | {"id": f'<img"[sound:{n}]'} for n, keys in enumerate(own)]
    bank = {"bank": '<img"', "concepts": {"k": text}, "questions": questions}
    assert import_into(anki, export(write("b.yaml", json.dumps(bank))))["new"] == len(own)
    for card in map(anki.get_card, anki.find_cards("")):
        assert not card.answer_av_tags()
        assert not re.search(r"<img|\[sound:|</template>|\\\(\\href", card.answer())
