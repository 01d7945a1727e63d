import re
from pathlib import Path

import pytest
from support.common import events, open_log, run
from support.importing import PNG, displayed, imported, refusal

from quizbank.progress.recovery.backups import Backups


def add(anki, kind, *fields, deck="Sky::Moons", tags=()):
    note = anki.new_note(anki.models.by_name(kind))
    note.fields[: len(fields)], note.tags = fields, list(tags)
    anki.add_note(note, anki.decks.id(deck))
    return note


def exported(anki, legacy=False):
    from anki.collection import ExportAnkiPackageOptions

    options = ExportAnkiPackageOptions(with_scheduling=True, with_media=True, legacy=legacy)
    anki.export_anki_package(out_path=str(Path("sky.apkg").resolve()), options=options, limit=None)
    return "sky.apkg"


def fill(anki):
    anki.media.write_data("io ö.png", PNG)
    add(anki, "Basic", '<b>Which</b> moon?<br><img src="io ö.png">', r"Io, \(r &lt; 2\)", tags=["a::b"])
    add(anki, "Basic (and reversed card)", "Titan", "Saturn")
    add(anki, "Basic (optional reversed card)", "Triton", "Neptune")
    add(anki, "Basic (type in the answer)", "Red planet?", "<i>Mars</i>&nbsp;*", deck="Sky::Planets")
    add(anki, "Cloze", "{{c1::<b>Earth</b>::planet}} has {{c2::one|1}} moon.", "Ours.", deck="Sky::Planets")


EXPECTED = [
    {"id": "titan", "type": "card", "prompt": "Titan", "answer": "Saturn"},
    {"id": "titan-reverse", "type": "card", "prompt": "Saturn", "answer": "Titan"},
    {"id": "triton", "type": "card", "prompt": "Triton", "answer": "Neptune"},
    {"id": "red-planet", "type": "text", "prompt": "Red planet?", "answers": ["Mars *"]},
    {
        "id": "earth-planet-has-one-1-moon",
        "type": "cloze",
        "prompt": r"{{c1::Earth::planet}} has {{c2::one\|1}} moon.",
        "explanation": "Ours.",
    },
]


@pytest.mark.parametrize("form", ["new", "old", "collection", "text"])
def test_each_note_type_comes_from_each_kind_of_export(anki, form):
    fill(anki)
    if form == "collection":
        anki.export_collection_package(
            name := str(Path("sky.colpkg").resolve()), include_media=True, legacy=False
        )
    elif form == "text":
        columns = dict.fromkeys(("with_html", "with_tags", "with_deck", "with_notetype", "with_guid"), True)
        anki.export_note_csv(out_path=(name := str(Path("sky.txt").resolve())), limit=None, **columns)
        Path("io ö.png").write_bytes(PNG)
    else:
        name = exported(anki, legacy=form == "old")
    result = imported(name, None)
    first, *rest = result.questions
    assert rest == EXPECTED
    assert (first["tags"], first["answer"]) == (["a::b"], "Io, $r < 2$")
    assert first["prompt"].startswith("**Which** moon?\\\n![](../images/io-")
    assert [path.read_bytes() for path in Path("bank/images").iterdir()] == [PNG]
    assert [result.head["title"], *(c["title"] for c in result.head["chapters"])] == [
        "Sky",
        "Moons",
        "Planets",
    ]
    assert (result.summary["imported"], result.summary["skipped"], result.summary["simplified"]) == (
        5,
        [],
        [],
    )
    assert run("export", "anki", "bank", "-o", "again.apkg").exit_code == 0


def test_templates_decide_what_is_asked_and_losses_are_named(anki):
    kind = anki.models.new("Word")
    for name in ("Word", "Meaning", "Clue", "Sound", "Source"):
        anki.models.add_field(kind, anki.models.new_field(name))
    template = anki.models.new_template("Recognition")
    template["qfmt"] = (
        "{{kanji:Word}}?{{hint:Clue}}{{^Clue}}!{{/Clue}}"
        '<i style="display:none">{{Sound}}x</i><script>a<b</script>'
    )
    template["afmt"] = (
        "{{furigana:Word}}<hr id=answer>{{Meaning}}{{#Sound}}{{Sound}}{{/Sound}}{{tts ja:Word}}"
    )
    anki.models.add_template(kind, template)
    anki.models.add(kind)
    add(anki, "Word", "月[つき]", "moon", "night", "[sound:tsuki.mp3]", "a book")
    add(anki, "Cloze", "{{c1::The {{c2::Moon}}}} shines")
    add(anki, "Cloze", r"\(E = {{c1::mc^{2}}}\) <code>{{c2::std::cout}}</code>")
    add(anki, "Basic", "[sound:only.mp3]", "x")
    add(anki, "Image Occlusion", "{{c1::image-occlusion:rect:left=.1:top=.1:width=.1:height=.1}}")
    result = imported(exported(anki), None)
    word, outer, inner, formula = result.questions
    assert (word["prompt"], word["hint"], word["answer"]) == ("月?", "night", "月(つき)\n\nmoon")
    assert (outer["prompt"], inner["prompt"], inner["answer"]) == (
        "[…] shines",
        "The […] shines",
        "The Moon shines",
    )
    assert formula["prompt"] == "$E = {{c1::mc^{2} }}$ `{{c2::std::cout}}`"
    assert "`tsuki.mp3`" in result.reasons("simplified")[0]
    assert "`Source`" in result.summary["notices"][0]
    assert [remark["reason"][:21] for remark in result.summary["skipped"]] == [
        "The sound `only.mp3` ",
        "Image occlusion has n",
    ]


def test_progress_follows_each_card_and_comes_in_once(anki):
    reversed_note = add(anki, "Basic (and reversed card)", "Titan", "Saturn")
    cloze = add(anki, "Cloze", "{{c1::Io}} {{c3::Europa}}")
    for card, ease in ((reversed_note.cards()[1], 4), (cloze.cards()[1], 1)):
        card.start_timer()
        anki.sched.answerCard(card, ease)
    anki.sched.suspend_cards([cloze.cards()[0].id])
    imported(exported(anki), None)
    assert events() == []

    first = imported("sky.apkg", None, "--force", "--progress")
    assert first.summary["reviews"] == 2
    assert [(event["item"], event["event"], event.get("correct")) for event in events()] == [
        ("io-europa#c1", "suspend", None),
        ("titan-reverse", "answer", True),
        ("io-europa#c3", "answer", False),
    ]
    with open_log() as log:
        assert "titan-reverse" in log.states(first.head["bank"])

    reversed_note.fields[0] = "Its largest moon"
    anki.update_note(reversed_note)
    again = imported(exported(anki), None, "--force", "--progress")
    assert (again.summary["reviews"], len(events()), again.questions[0]["id"]) == (0, 3, "titan")


def test_an_empty_package_does_not_give_its_decoy(anki):
    assert "holds no question" in refusal(exported(anki), None)
    assert "Only an Anki package" in refusal("words.csv", "a,b\n", "--progress")


def test_raised_and_lowered_digits_can_be_typed(anki):
    add(anki, "Basic (type in the answer)", "Water?", "H<sub>2</sub>O")
    add(anki, "Cloze", "A hundred is {{c1::10<sup>2</sup>}}.")
    result = imported(exported(anki), None)
    assert [result.accepts("h2o"), result.accepts("10^2", 1), result.accepts("102", 1)] == [True, True, False]


def test_progress_is_backed_up_before_any_is_brought_in(anki):
    def studied(*fields):
        card = add(anki, "Basic", *fields).cards()[0]
        card.start_timer()
        anki.sched.answerCard(card, 3)
        anki.sched.suspend_cards([card.id])
        imported(exported(anki), None, "--force", "--progress")

    studied("Titan", "Saturn")
    studied("Io", "Jupiter")
    with open_log() as log:
        backups = [(backup.reason, backup.event_count()) for backup in Backups(log.path).listed()]
        assert (backups, log.event_count()) == ([("import", 2)], 4)


def test_a_link_or_a_bullet_is_no_part_of_what_is_typed(anki):
    link = '<a href="https://example.org/Io">Io</a>'
    add(anki, "Basic (type in the answer)", "Moon?", f"<ul><li>{link}</li></ul>")
    add(anki, "Cloze", f"{{{{c1::{link}}}}} is a moon.")
    result = imported(exported(anki), None)
    assert [result.accepts("Io"), result.accepts("Io", 1)] == [True, True]


@pytest.mark.parametrize(
    ("front", "back", "answer"),
    [
        ("{{Back}}", "{{Back}}<hr id=answer>{{kana:Front}} means {{Back}}.", "つき means moon."),
        ("{{kana:Front}}", "{{kana:Front}} {{kanji:Front}}", "月"),
    ],
)
def test_a_back_may_use_a_field_of_the_front(anki, front, back, answer):
    basic = anki.models.by_name("Basic")
    basic["tmpls"][0].update(qfmt=front, afmt=back)
    anki.models.update_dict(basic)
    add(anki, "Basic", "月[つき]", "moon")
    assert imported(exported(anki), None).only["answer"] == answer


@pytest.mark.parametrize("kind", ["Basic", "Cloze"])
def test_commands_that_a_template_defines_are_written_out(anki, kind):
    model = anki.models.by_name(kind)
    preamble = "\\(% slopes\n\\newcommand{\\dd}[1]{\\frac{d}{d{#1}}}\\)<br>"
    model["tmpls"][0]["qfmt"] = preamble + model["tmpls"][0]["qfmt"]
    anki.models.save(model)
    asked = r"\(\dd{t} x\)"
    add(anki, kind, f"Speed is {{{{c1::{asked}}}}}" if kind == "Cloze" else f"Speed is {asked}", r"\(\dd y\)")
    question = imported(exported(anki), None).only
    assert displayed(re.sub(r"\{\{c1::|\}\}$", "", question["prompt"])) == "Speed is (d/(dt))x"
    assert displayed(question.get("answer") or question["explanation"]) == "d/(dy)"


def test_latex_prose_becomes_markdown(anki):
    front = r"[latex]% page 3<br>When is \textbf{$f$ odd}, in 50\% of \unknown{cases}?[/latex]"
    back = r"[latex]\begin{enumerate}\item $a &lt; b$\item \emph{never}\end{enumerate}"
    add(anki, "Basic", front, back + r"\begin{align*}x&amp;=1\\y&amp;=2\end{align*}[/latex]")
    question = imported(exported(anki), None).only
    assert question["prompt"] == r"When is **$f$ odd**, in 50% of \unknown{cases}?"
    assert displayed(question["answer"]) == "1. a < b 2. never x = 1; y = 2"
