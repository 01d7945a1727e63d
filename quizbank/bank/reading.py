"""All that can be learned from one file by itself, in a form that can be cached."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from quizbank.bank import schema, syntax
from quizbank.bank.checks import check_question, complete_languages
from quizbank.bank.document import Document
from quizbank.bank.fields import FORMULA, MARKDOWN, Field, typed_fields
from quizbank.bank.findings import Finding, Route
from quizbank.bank.loader import load
from quizbank.bank.outline import Adviser, Outline, QuestionOutline, empty_outline
from quizbank.text.markdown import images_in

_HEADER_KEYS = ("bank", "title", "languages", "chapters")


def read(
    content: bytes, name: schema.SchemaName, languages: Sequence[str] | None, advise: Adviser | None
) -> tuple[Outline, list[Any]]:
    """The file's outline and its questions in full. Without `languages`, the file is the head of a bank."""
    try:
        document = load(content)
    except Finding as fault:
        return empty_outline(fault), []

    # After `findings` the file still makes sense. Nothing under a route in `invalid` can be trusted.
    findings = list(document.findings)
    invalid: list[Finding] = []
    fields = typed_fields(document.root, name)
    if not schema.is_valid(document, name):
        findings += schema.mend_keys(document, name)
        fields = typed_fields(document.root, name)
        invalid += schema.violations(document, name)
    root = document.root if isinstance(document.root, dict) else {}
    if name == "topic" and root:
        findings += _misplaced_header(root, is_head=languages is None)
    texts = [field for field in fields if field.kind != FORMULA]
    if syntax.may_hold_altered_text(document):
        for text in texts:
            findings += (
                fault for route, _ in text.strings() for fault in syntax.altered_text(document, route)
            )

    if languages is None and not any(fault.route[:1] == ("languages",) for fault in invalid):
        languages = root.get("languages", ["en"])
    if languages:
        invalid += _without_source(texts, languages[0], _spoilt_by(invalid))
    is_spoilt = _spoilt_by(invalid)

    outline = empty_outline()
    outline["header"] = {key: root[key] for key in _HEADER_KEYS if key in root and not is_spoilt((key,))}
    if not languages:
        outline["header"] = {}  # Without its languages, nothing more can be said of a bank.
    outline["chapter_places"] = [
        document.place(("chapters", index, "folder"))
        for index in range(len(outline["header"].get("chapters", [])))
    ]
    if isinstance(concepts := root.get("concepts", {}), dict):
        outline["concepts"] = {
            key: (
                "" if is_spoilt(("concepts", key)) else text,
                document.place(("concepts", key), on_key=True),
            )
            for key, text in concepts.items()
        }
    outline["images"] = [
        (source, route[:2], document.place(route))
        for text in texts
        if text.kind == MARKDOWN
        for route, string in text.strings()
        for source in images_in(string)
    ]

    questions = root.get("questions")
    outline["is_whole"] = isinstance(questions, list) and isinstance(concepts, dict)
    questions = questions if isinstance(questions, list) else []
    fields_by_question = defaultdict(list)
    for route, kind, value in fields:
        if route[0] == "questions":
            fields_by_question[route[1]].append(Field(route[2:], kind, value))
    for index, question in enumerate(questions):
        entry = _identified(document, index, is_spoilt)
        if languages and not is_spoilt(("questions", index)):
            entry["languages"] = complete_languages(fields_by_question[index], languages)
            entry["tags"] = question.get("tags", [])
            faults, entry["suffixes"] = check_question(
                question, fields_by_question[index], entry["languages"]
            )
            findings += (replace(fault, route=("questions", index, *fault.route)) for fault in faults)
        outline["questions"].append(entry)

    findings += invalid
    for route in (fault.route for fault in findings):
        if route[:1] == ("questions",) and len(route) > 1 and isinstance(route[1], int):
            outline["questions"][route[1]]["suffixes"] = []
    if advise and languages:
        findings += advise([text for text in texts if not is_spoilt(text.route)], languages)
    outline["findings"] = [
        (
            *(found.place or document.place(found.route, found.on_key)),
            found.rule,
            found.severity,
            found.message,
        )
        for found in findings
    ]
    return outline, questions


def _spoilt_by(invalid: Iterable[Finding]) -> Callable[[Route], bool]:
    routes = {fault.route[:length] for fault in invalid for length in range(1, len(fault.route) + 1)}
    return routes.__contains__


def _misplaced_header(root: dict[str, Any], is_head: bool) -> Iterator[Finding]:
    if is_head and "bank" not in root:
        message = "This file is in no bank. Add a line such as `bank: my-course`, or move it into a chapter."
        yield Finding((), "missing-key", message)
    for key in ("bank", "languages") if not is_head else ():
        if key in root:
            message = f"`{key}` belongs in bank.yaml, since this file is one of its topics. Remove it here."
            yield Finding((key,), "unknown-key", message, on_key=True)


def _without_source(texts: list[Field], source: str, is_spoilt: Callable[[Route], bool]) -> list[Finding]:
    message = f"This has no text in `{source}`, the bank's first language. Add it, or correct `languages`."
    return [
        Finding(text.route, "missing-source", message, on_key=True)
        for text in texts
        if isinstance(text.value, dict) and source not in text.value and not is_spoilt(text.route)
    ]


def _identified(document: Document, index: int, is_spoilt: Callable[[Route], bool]) -> QuestionOutline:
    """The names in a question, which are checked across the bank even when the rest of it is broken."""
    question = document.root["questions"][index]

    def usable(key: str) -> bool:
        return isinstance(question, dict) and key in question and not is_spoilt(("questions", index, key))

    def named(value: str, *route: str | int) -> tuple[str, tuple[int, int]]:
        return value, document.place(("questions", index, *route))

    earlier = enumerate(question["was"] if usable("was") else [])
    return {
        "ids": [named(old, "was", n) for n, old in earlier] + [named(question["id"], "id")]
        if usable("id")
        else [],
        "concept": named(question["concept"], "concept") if usable("concept") else None,
        "tags": [],
        "languages": [],
        "suffixes": [],
    }
