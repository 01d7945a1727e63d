"""The export script that an author would write: no validation, no variables, one note per question."""

import sys
from pathlib import Path

import genanki
import yaml
from markdown_it import MarkdownIt

markdown = MarkdownIt("commonmark").enable("table")
template = {"name": "Card", "qfmt": "{{Front}}", "afmt": "{{FrontSide}}<hr>{{Back}}"}
model = genanki.Model(1, "Basic", fields=[{"name": "Front"}, {"name": "Back"}], templates=[template])
deck = genanki.Deck(2, "Deck")


def html(*texts):
    return "".join(markdown.render(str(t.get("en", "") if isinstance(t, dict) else t)) for t in texts if t)


for path in sorted(Path(sys.argv[1]).glob("*/*.yaml")):
    for question in yaml.load(path.read_bytes(), yaml.CSafeLoader)["questions"]:
        options = question.get("options", [])
        front = html(question.get("context"), question["prompt"], *(option["text"] for option in options))
        notes = (option["text"] if option.get("correct") else option.get("feedback") for option in options)
        back = html(question.get("answer"), *notes, question.get("explanation"))
        deck.add_note(genanki.Note(model, [front, back], guid=question["id"]))
genanki.Package(deck).write_to_file(sys.argv[2])
