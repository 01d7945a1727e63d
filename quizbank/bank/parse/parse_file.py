"""All that can be learned from one file by itself, in a form that can be cached."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from quizbank.bank.findings import Finding, Route
from quizbank.bank.parse import quoting, schema
from quizbank.bank.parse.document import Document
from quizbank.bank.parse.fields import FORMULA, MARKDOWN, Field, typed_fields
from quizbank.bank.parse.flatten import is_flat
from quizbank.bank.parse.form_checks import check_written
from quizbank.bank.parse.outline import (
    Outline,
    Placed,
    QuestionOutline,
    StepOutline,
    empty_outline,
    placed,
)
from quizbank.bank.parse.parsed_file import Adviser, ParsedFile, Written
from quizbank.bank.parse.question_names import QuestionNames
from quizbank.bank.parse.yaml_events import load
from quizbank.text.markdown import images_in

_IMAGE_OR_ESCAPE = re.compile(r"![\[\\]|\\[xuU][0-9]")
_FEW = 5
_MISREAD = ("syntax", "hash-in-text", "comma-in-text")
_HEADER_KEYS = ("bank", "title", "languages", "chapters", "ignore", "calculator")
# A fault in one of these need not hide the rest of a question's faults.
_NOT_NEEDED_TO_DRAW = {"id", "was", "concept", "tags", "context", "hint", "explanation", "ignore"}


def read(
    content: bytes, name: schema.SchemaName, languages: Sequence[str] | None, advise: Adviser | None
) -> tuple[Outline, list[Any], list[Written]]:
    """The file's outline, its flat questions, and the valid ones. Without `languages`, it heads a bank."""
    try:
        reading = _Reading(load(content), name, languages)
    except Finding as fault:
        return empty_outline(fault), [], []
    return reading.outline(advise), reading.flat_questions, reading.valid


def _without_echoes(findings: list[Placed]) -> list[Placed]:
    """A line that YAML misread gets that error alone, and a wrong first language is told once a file."""
    misread = {found[0]: found for found in reversed(findings) if found[2] in _MISREAD}
    sourceless = [found for found in findings if found[2] == "missing-source"]
    echoes = set(sourceless[1:]) if len(sourceless) > _FEW else set()
    # Each question that shows a bad figure of the topic finds the fault, in words of its own.
    figures = {found[:2]: found for found in reversed(findings) if found[2] == "bad-figure"}
    echoes |= {found for found in findings if found[2] == "bad-figure"} - set(figures.values())
    return [one for one in findings if misread.get(one[0], one) == one and one not in echoes]


class _Reading:
    def __init__(self, document: Document, name: schema.SchemaName, languages: Sequence[str] | None) -> None:
        may_have_figures = "figure" in document.text or bool(_IMAGE_OR_ESCAPE.search(document.text))
        if may_have_figures:
            from quizbank.bank.parse import figures

            figures.lend_to_questions(document)
        self._document, self._findings = document, list(document.findings)
        self._spoilt: set[Route] = set()  # The routes of invalid values, and of all that hold them.
        self._fields = typed_fields(document, name)
        if not schema.is_valid(document, name):
            self._findings += schema.fix_keys(document, name)
            self._fields = typed_fields(document, name)
            self._reject(schema.violations(document, name))

        self._root: dict[str, Any] = document.root if isinstance(document.root, dict) else {}
        self._texts = [field for field in self._fields if field.kind != FORMULA]
        questions = self._root.get("questions")
        self.questions: list[Any] = questions if isinstance(questions, list) else []
        if name == "topic" and self._root:
            self._check_header_keys(is_head=languages is None)
        if languages is None and ("languages",) not in self._spoilt:
            languages = self._root.get("languages", ["en"])
        self._languages = list(languages or [])
        self.flat_questions: list[Any] = []
        self.valid: list[Written] = []
        self._names = QuestionNames(document, self._spoilt)
        self._check_texts()
        self._drawn: dict[Route, Any] = {}  # The concepts and the steps that show figures.
        if may_have_figures and self._languages:
            faults, self._drawn = figures.check_topic(self._root, self._fields, self._spoilt, self._languages)
            self._findings += faults

    def outline(self, advise: Adviser | None) -> Outline:
        place, concepts = self._document.place, self._root.get("concepts", {})
        # Without its languages, nothing more can be said of a bank.
        keys = [key for key in _HEADER_KEYS if key in self._root and self._languages]
        header = {key: self._root[key] for key in keys if (key,) not in self._spoilt}
        questions = self._question_outlines()
        notes = None
        may_have_images = bool(_IMAGE_OR_ESCAPE.search(self._document.text))
        if advise and self._languages:
            texts = [text for text in self._texts if text.route not in self._spoilt]
            written = [one for one in self.valid if "is_reverse" not in one.spec]
            warnings, notes = advise(ParsedFile(self._document, self._languages, texts, written))
            self._findings += warnings
        return {
            "header": header,
            "chapter_places": [
                place(("chapters", n, "folder")) for n in range(len(header.get("chapters", [])))
            ],
            "concepts": {
                key: (
                    "" if ("concepts", key) in self._spoilt else self._drawn.get(("concepts", key), text),
                    place(("concepts", key), on_key=True),
                )
                for key, text in (concepts.items() if isinstance(concepts, dict) else ())
            },
            "lesson": self._lesson(),
            "questions": questions,
            "groups": self._names.groups,
            "images": [
                (source, route[:2], place(route))
                for text in self._texts
                if may_have_images and text.kind == MARKDOWN
                for route, string in text.strings()
                for source in images_in(string)
            ],
            "findings": _without_echoes([placed(one, *self._document.extent(one)) for one in self._findings]),
            "notes": notes,
            "is_whole": isinstance(self._root.get("questions"), list) and isinstance(concepts, dict),
        }

    def _reject(self, faults: Iterable[Finding]) -> None:
        for fault in faults:
            self._findings.append(fault)
            self._spoilt.update(fault.route[:length] for length in range(1, len(fault.route) + 1))

    def _check_header_keys(self, is_head: bool) -> None:
        if is_head and "bank" not in self._root:
            message = (
                "This file is in no bank. Add a line such as `bank: my-course`, or move it into a chapter."
            )
            self._findings.append(Finding((), "missing-key", message))
        for key in ("bank", "languages"):
            if key in self._root and not is_head:
                message = (
                    f"`{key}` belongs in bank.yaml, since this file is one of its topics. Remove it here."
                )
                self._findings.append(Finding((key,), "unknown-key", message, on_key=True))

    def _check_texts(self) -> None:
        if quoting.may_hold_altered_text(self._document):
            for route, _ in (string for text in self._texts for string in text.strings()):
                self._findings += quoting.altered_text(self._document, route)
        for source in self._languages[:1]:
            message = (
                f"This has no text in `{source}`, the bank's first language. Add it, or correct `languages`."
            )
            self._reject(
                Finding(text.route, "missing-source", message, on_key=True)
                for text in self._texts
                if isinstance(text.value, dict)
                and source not in text.value
                and text.route not in self._spoilt
            )

    def _question_outlines(self) -> list[QuestionOutline]:
        fields = defaultdict(list)
        for route, kind, value in self._fields:
            if route[0] == "questions" and route[:3] not in self._spoilt:
                fields[route[1]].append(Field(route[2:], kind, value))
        faulty = [
            found.route for found in self._findings if found.route[1:] and found.route[0] == "questions"
        ]
        broken = {route[1] for route in faulty}
        undrawable = {
            route[1]
            for route in faulty
            if route in self._spoilt and _NOT_NEEDED_TO_DRAW.isdisjoint(route[2:3])
        }

        outlines: list[QuestionOutline] = []
        for position, question in enumerate(self.questions):
            names = self._names.of_question(question, position, len(outlines))
            written: list[Written] = []
            if self._languages and position not in undrawable:
                route = ("questions", position)
                if is_flat(question) or route not in self._spoilt:
                    faults, written = check_written(
                        question, fields[position], self._languages, position, len(outlines)
                    )
                    self._findings += (replace(fault, route=(*route, *fault.route)) for fault in faults)
            if written and position not in broken:
                self._take(written, names)
            else:
                self.flat_questions += [question, *[None] * (len(names) - 1)]
            outlines += names
        return outlines

    def _take(self, written: list[Written], names: list[QuestionOutline]) -> None:
        self.valid += written
        for outline, (_, group) in zip(names, groupby(written, lambda one: one.index), strict=True):
            first, *others = group
            forms = [one.spec | {"languages": list(one.parts)} for one in others]
            self.flat_questions.append(first.spec | {"forms": forms} if forms else first.spec)
            outline["languages"], outline["tags"] = list(first.parts), first.spec.get("tags", [])
            outline["form_places"] = [self._document.place(one.route) for one in others]
            outline["suffixes"] = [part.suffix for part in first.source_parts]

    def _lesson(self) -> list[StepOutline]:
        """Its valid steps."""
        steps, place = self._root.get("lesson"), self._document.place
        broken = {found.route[:2] for found in self._findings if found.severity == "error"}
        return [
            {
                "position": at,
                "place": place(("lesson", at)),
                "title": step["title"],
                "text": self._drawn.get(("lesson", at, "text"), step["text"]),
                "concepts": [
                    (name, place(("lesson", at, "concepts", n)))
                    for n, name in enumerate(step.get("concepts", []))
                ],
            }
            for at, step in enumerate(steps if isinstance(steps, list) else [])
            if ("lesson", at) not in broken
        ]
