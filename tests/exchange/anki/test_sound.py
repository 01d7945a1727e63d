"""Which sounds Anki plays on each side of a card."""

import re
from pathlib import Path

from support.anki_steps import card_of, export
from support.common import EVERY_TYPE, import_into, one_question, write
from support.media import sound

BANK = """
bank: b
concepts: {c: '![](idea.mp3)'}
questions:
  - id: q
    type: number
    concept: c
    vars: {n: {min: 1, max: 99}}
    prompt: '{{n}} ![A call](asks.mp3) [sound:mine.mp3] <audio src="mine.mp3"></audio>'
    answer: n
    hint: '![](hint.mp3)'
    mistakes: [{answer: n + 100, feedback: '![](slip.mp3)'}]
    explanation: '![](said.mp3)'
"""


def test_a_side_plays_only_what_it_shows_at_once(anki):
    for name in ("idea", "asks", "hint", "slip", "said"):
        sound(f"{name}.mp3", name)
    import_into(anki, export(write("b.yaml", BANK)))
    card, folder = card_of(anki, "q"), Path(anki.media.dir())

    def heard(tags):
        return [(folder / tag.filename).read_text()[3:] for tag in tags]

    assert "<template>" in card.note()["Data"]
    assert heard(card.question_av_tags()) == ["asks"]
    assert heard(card.answer_av_tags()) == ["asks", "said", "idea"]
    assert "&#91;sound:mine.mp3]" in card.question()
    assert "asks" not in card.question()
    assert len(list(folder.iterdir())) == 5
    assert not anki.media.check().unused


def test_a_form_with_another_sound_stays_off_the_card(anki):
    sound("a.mp3", "some")
    sound("b.mp3", "else")
    forms = "[{prompt: 'Same ![](a.mp3)'}, {prompt: 'Other ![](b.mp3)'}]"
    path = one_question(f"type: card\nprompt: '![](a.mp3)'\nanswer: a\nforms: {forms}")
    import_into(anki, export(path))
    assert re.findall("Same|Other", card_of(anki, "q").note()["Data"]) == ["Same"]


def test_the_example_arrives_with_its_picture_and_its_sound(anki):
    import_into(anki, export(EVERY_TYPE))
    card, folder = card_of(anki, "ticking-star"), Path(anki.media.dir())
    (tag,) = card.question_av_tags()
    assert (folder / tag.filename).read_bytes() == (EVERY_TYPE.parent / "media/pulsar.wav").read_bytes()
    assert f'<img src="{next(folder.glob("*.png")).name}"' in card.question()
    assert "pulsar" not in card.question()
