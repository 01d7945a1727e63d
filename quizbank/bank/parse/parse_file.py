"""All that can be learned from one file by itself, in a form that can be cached."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from quizbank.bank.findings import Finding, Place, Route
from quizbank.bank.parse import quoting, schema
from quizbank.bank.parse.checks import check_question, complete_languages
from quizbank.bank.parse.document import Document
from quizbank.bank.parse.fields import FORMULA, MARKDOWN, Field, typed_fields
from quizbank.bank.parse.outline import Outline, Placed, QuestionOutline, empty_outline, placed
from quizbank.bank.parse.parsed_file import Adviser, ParsedFile, Written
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
    """The file's outline, all its questions, and the valid ones. Without `languages`, it heads a bank."""
    try:
        reading = _Reading(load(content), name, languages)
    except Finding as fault:
        return empty_outline(fault), [], []
    return reading.outline(advise), reading.questions, reading.valid


def _without_echoes(findings: list[Placed]) -> list[Placed]:
    """A line that YAML misread gets that error alone, and a wrong first language is told once a file."""
    misread = {found[0]: found for found in reversed(findings) if found[2] in _MISREAD}
    sourceless = [found for found in findings if found[2] == "missing-source"]
    echoes = set(sourceless[1:]) if len(sourceless) > _FEW else set()
    return [one for one in findings if misread.get(one[0], one) == one and one not in echoes]


class _Reading:
    def __init__(self, document: Document, name: schema.SchemaName, languages: Sequence[str] | None) -> None:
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
        self.valid: list[Written] = []
        self._check_texts()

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
            warnings, notes = advise(ParsedFile(self._document, self._languages, texts, self.valid))
            self._findings += warnings
        return {
            "header": header,
            "chapter_places": [
                place(("chapters", n, "folder")) for n in range(len(header.get("chapters", [])))
            ],
            "concepts": {
                key: (
                    "" if ("concepts", key) in self._spoilt else text,
                    place(("concepts", key), on_key=True),
                )
                for key, text in (concepts.items() if isinstance(concepts, dict) else ())
            },
            "questions": questions,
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

        outlines = []
        for index, question in enumerate(self.questions):
            outline = self._names(index)
            if self._languages and index not in undrawable:
                languages = complete_languages(fields[index], self._languages)
                faults, parts = check_question(question, fields[index], languages)
                self._findings += (
                    replace(fault, route=("questions", index, *fault.route)) for fault in faults
                )
                if not faults and index not in broken:
                    self.valid.append(Written(index, question, fields[index], parts))
                    suffixes = [part.suffix for part in parts[languages[0]]]
                    outline.update(
                        {"languages": languages, "suffixes": suffixes, "tags": question.get("tags", [])}
                    )
            outlines.append(outline)
        return outlines

    def _names(self, index: int) -> QuestionOutline:
        """A question's names are checked across the bank even when the rest of it is broken."""
        question, route = self.questions[index], ("questions", index)

        def usable(key: str) -> bool:
            return isinstance(question, dict) and key in question and (*route, key) not in self._spoilt

        def named(name: str, *steps: str | int) -> tuple[str, Place]:
            return name, self._document.place((*route, *steps))

        earlier = [named(old, "was", n) for n, old in enumerate(question["was"] if usable("was") else [])]
        return {
            "line": self._document.place(route)[0],
            "ids": [*earlier, named(question["id"], "id")] if usable("id") else [],
            "concept": named(question["concept"], "concept") if usable("concept") else None,
            "tags": [],
            "languages": [],
            "suffixes": [],
        }
