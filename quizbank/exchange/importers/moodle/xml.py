"""Moodle XML: the file, its categories, and what all of its question types share."""

import re
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import Any

from lxml import etree

from quizbank.exchange.importers.answers import after_verdicts
from quizbank.exchange.importers.markup.prose import joined
from quizbank.exchange.importers.moodle import kinds
from quizbank.exchange.importers.moodle.texts import category_path
from quizbank.exchange.importers.moodle.xml_question import XmlQuestion, value_of
from quizbank.exchange.importers.moodle.xml_types import TYPES
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.source import Contents, Parts, Source, SourceQuestion
from quizbank.exchange.importers.text_converter import TextConverter

MAX_XML_SIZE = 300_000_000
MAX_ELEMENTS = 5_000_000
# Moodle fills in `Your answer is correct.` and its like. Any other text may be the author's, and is kept.
_BARE_VERDICT = re.compile(
    r"(?i)(?:(?:your answer is )?(?:in|partially )?correct"
    r"|votre réponse est (?:in|partiellement )?correcte"
    r"|(?:die|ihre) antwort ist (?:(?:teilweise )?richtig|falsch)"
    r"|respuesta (?:in|parcialmente )?correcta"
    r"|(?:svaret ditt|ditt svar) er (?:(?:delvis )?(?:riktig|korrekt)|feil|galt)"
    r"|η απάντησή σας είναι (?:(?:μερικώς )?σωστή|λανθασμένη))\W*"
)


def read(source: Source) -> Contents:
    content = source.content(MAX_XML_SIZE)
    if source.encoding:
        content = source.decoded(content).encode()
    if content.count(b"<") - content.count(b"</") > MAX_ELEMENTS:
        raise source.refusal(f"The file is past the limit of {MAX_ELEMENTS:,} elements. Split it.")
    count = content.count(b"<question ") - content.count(b'<question type="category"')
    return Contents(count, _entries(source, content))


def _entries(source: Source, content: bytes) -> Iterator[SourceQuestion]:
    category: tuple[str, ...] = ()
    # Editors and templates leave empty lines before the declaration, which XML forbids.
    lead = re.match(rb"(?:\xef\xbb\xbf)*(?:\s+(?=<\?xml))?", content)
    skipped = lead[0] if lead else b""
    stream, lines_before = BytesIO(content), skipped.count(b"\n")
    stream.seek(len(skipped))
    events: Any = etree.iterparse(
        stream,
        tag=("quiz", "question"),
        encoding="utf-8" if source.encoding else None,
        resolve_entities=False,
        no_network=True,
        huge_tree=True,  # An embedded image is one text of any size.
        remove_comments=True,
    )
    is_quiz = False
    try:
        for _, element in events:
            if not is_quiz:
                _check_start(source, element)
                is_quiz = True
            if element.tag != "question":
                continue
            if element.get("type") == "category":
                category = category_path(value_of(element, "category/text") or value_of(element, "category"))
            else:
                name = value_of(element, "name/text")
                words = name or value_of(element, "idnumber")
                yield SourceQuestion(
                    f"line {element.sourceline + lines_before}",
                    partial(_question, element),
                    name,
                    category,
                    words,
                )
            # What is read is cut loose, and so is freed once it is converted.
            while (earlier := element.getprevious()) is not None:
                element.getparent().remove(earlier)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", use XML_.*|,? line \d+.*", "", str(error.msg), flags=re.DOTALL).strip()
        advice = "Name its encoding, as in --encoding cp1252." if "encoding" in cause.lower() else "Fix it."
        raise source.refusal(
            f"This is not valid XML: {cause}. {advice}", (error.lineno or 1) + lines_before
        ) from error
    if not is_quiz:
        raise source.refusal("This is not Moodle XML, which has <question> elements inside <quiz>.")


def _check_start(source: Source, element: Any) -> None:
    tree = element.getroottree()
    if tree.getroot().tag != "quiz":
        raise source.refusal(
            f"This is not Moodle XML, which starts with <quiz> and not <{tree.getroot().tag}>."
        )
    if (declarations := tree.docinfo.internalDTD) is not None and declarations.entities():
        raise source.refusal("The file declares entities, which Moodle never does. Remove its DOCTYPE.")


def _question(element: Any, conversion: TextConverter) -> Parts:
    kind = element.get("type", "")
    if kind not in TYPES:
        raise Skip(f"Moodle's type `{kind}` has no counterpart here.")
    question = XmlQuestion(element, conversion)
    parts = TYPES[kind](question)
    general = "" if kind == "essay" else question.text("generalfeedback")
    shared = question.variables()
    if question.has("tags"):
        tags = (" ".join(value_of(tag, "text").split()) for tag in element.iter("tag"))
        shared["tags"] = list(dict.fromkeys(filter(None, tags)))
    if question.has("hint"):
        shared["hint"] = joined(map(question.text_of, element.iterchildren("hint")))
    by_verdict = _combined_feedback(question)
    return {suffix: shared | kinds.explained(part, general, by_verdict) for suffix, part in parts.items()}


def _combined_feedback(question: XmlQuestion) -> str:
    right, partly, wrong = (
        question.text(f"{name}feedback") for name in ("correct", "partiallycorrect", "incorrect")
    )
    if all(not text or _BARE_VERDICT.fullmatch(text) for text in (right, partly, wrong)):
        return ""  # The verdict says as much.
    return after_verdicts(question.conversion.language, [right], [wrong, partly])
