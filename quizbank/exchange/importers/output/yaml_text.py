"""YAML as an author would lay it out: block text, indented lists, and quotes only where they are needed.

With PyYAML's C dumper instead, importing 50,000 questions takes 27% longer (38% in CPU time). That dumper
also leaves lists unindented and writes an emoji as an escape, in files that authors go on to edit.
"""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any

from quizbank.bank.parse.quoting import single_quoted

_WIDTH = 110
_LONGEST_FLOW = 80
# Whatever some version of YAML reads as a number, a date, a truth value or nothing is quoted too.
_NEEDS_QUOTES = re.compile(
    r"""[-?:,\[\]{}#&*!|>'"%@`\s]"""
    r"|(?i:y|n|yes|no|on|off|true|false|null|~|=|<<|\+?\.(?:inf|nan)|[+.]*[0-9][-+0-9a-fox_.:tz ]*|\.[._]*|)$"
)
_BREAKS_FLOW = re.compile(r"[,\[\]{}:?]")
_FLOW_KEYS = frozenset(("tags", "languages", "answers", "answer", "choose", "ignore"))
_ORDER = ("type", "tags", "vars", "context", "prompt")


def question_text(question: dict[str, Any]) -> str:
    """All but the id, which is given later."""
    ordered = {key: question[key] for key in _ORDER if key in question} | question
    ordered.pop("id", None)
    return "\n".join(_entries(ordered, "    "))


def topic_text(title: str, questions: list[tuple[str, str]]) -> str:
    written = (f"\n  - id: {_quoted(name)}\n{body}\n" for name, body in questions)
    return f"{document_text({'title': title})}\nquestions:{''.join(written)}"


def document_text(mapping: dict[str, Any]) -> str:
    return "\n".join(_entries(mapping, "")) + "\n"


def _entries(mapping: dict[str, Any], indent: str) -> list[str]:
    lines, inner = [], indent + "  "
    for key, value in mapping.items():
        start = f"{indent}{_key(key)}:"
        if type(value) is not dict and type(value) is not list:
            lines.append(f"{start} {_scalar(value, inner, len(start))}")
        elif flow := _flow(key, value):
            lines.append(f"{start} {flow}")
        elif type(value) is dict:
            lines += [start, *_entries(value, inner)]
        else:
            lines += [start, *(_item(entry, inner) for entry in value)]
    return lines


def _item(value: Any, indent: str) -> str:
    if type(value) is dict:
        return f"{indent}- " + "\n".join(_entries(value, indent + "  ")).lstrip(" ")
    return f"{indent}- {_scalar(value, indent + '  ', len(indent))}"


def _flow(key: str, value: Any) -> str | None:
    if type(value) is dict:
        is_range = "min" in value and type(value["min"]) is not str
        return "{" + ", ".join(f"{k}: {_number(v)}" for k, v in value.items()) + "}" if is_range else None
    if key not in _FLOW_KEYS or any(type(entry) is str and _BREAKS_FLOW.search(entry) for entry in value):
        return None
    flow = ", ".join(_scalar(entry, "", 0) for entry in value)
    return f"[{flow}]" if len(flow) <= _LONGEST_FLOW and "\n" not in flow else None


def _scalar(value: Any, indent: str, column: int) -> str:
    if type(value) is not str:
        return str(value).lower() if type(value) is bool else _number(value)
    if "\n" in value:
        return "|-" + "".join(f"\n{indent}{line}" if line else "\n" for line in value.split("\n"))
    if column + len(value) >= _WIDTH and " " in value and "  " not in value and "\t" not in value:
        return ">-" + "".join(f"\n{indent}{line}" for line in _wrapped(value, _WIDTH - len(indent)))
    return _quoted(value)


def _quoted(text: str) -> str:
    ends_early = ": " in text or " #" in text or "\t" in text or text.endswith(":")
    starts_safely = len(text) > 5 and text[0].isalpha()
    return single_quoted(text) if ends_early or (not starts_safely and _NEEDS_QUOTES.match(text)) else text


_key = lru_cache(maxsize=256)(_quoted)


def _number(value: float) -> str:
    """YAML 1.1 takes an exponent only after a decimal point."""
    exact = Decimal(repr(value))
    return f"{exact:f}" if abs(exact.adjusted()) < 16 else re.sub(r"^(-?\d)e", r"\1.0e", f"{exact:e}")


def _wrapped(text: str, width: int) -> Iterator[str]:
    start = 0
    while len(text) - start > width:
        if (end := text.rfind(" ", start, start + width + 1)) < 0 and (end := text.find(" ", start)) < 0:
            break
        yield text[start:end]
        start = end + 1
    yield text[start:]
