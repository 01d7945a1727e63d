"""The front and back of a card, as HTML that needs no script."""

import re
from collections.abc import Callable, Iterable
from html import escape

from quizbank.model.items import Item, Pair, Pick, Reveal, Type
from quizbank.model.wording import instruction, untranslated_notice
from quizbank.text.safety import printable
from quizbank.text.translations import say

Render = Callable[[str], str]  # From Markdown to HTML.

_ANKI_MARKUP = re.compile(r"\[(?=sound:|anki:|/?latex\]|/?\$|\[type:)", re.IGNORECASE)


def inert(html: str) -> str:
    """Keep Anki from playing, typesetting or splitting what an author wrote as text."""
    return _ANKI_MARKUP.sub("&#91;", printable(html))


def front(item: Item, language: str, render: Render) -> str:
    choices = ""
    match item.shape:
        case Pick(choices=texts):
            choices = _list("ol", map(render, texts))
        case Pair(choices=texts, slots=slots):
            choices = _list("ul", map(render, slots)) + _list("ol", map(render, texts))
    hint = f"<summary>{escape(say(language, 'Hint'))}</summary>{render(item.hint)}"
    return "".join(
        [
            _box("aside", escape(untranslated_notice(language)) if item.untranslated else ""),
            _box("context", render(item.context)),
            _box("prompt", render(item.prompt)),
            _box("aside", escape(instruction(item.shape, language))),
            choices,
            f"<details>{hint}</details>" if item.hint else "",
        ]
    )


def back(item: Item, render: Render, render_concept: Render) -> str:
    match item.shape:
        case Pick(options):
            solution = "".join(
                _box(
                    "right" if option.correct else "wrong",
                    f"{'✓' if option.correct else '✗'} {render(option.text)}"
                    + _box("aside", render(option.feedback)),
                )
                for option in sorted(options, key=lambda option: not option.correct)
                if option.correct or option.feedback
            )
        case Type(solution=text) | Reveal(text):
            solution = _box("right", render(text))
        case Pair(choices, rights, slots):
            filled = [render(choices[right]) for right in rights]
            pairs = (
                f"<bdi>{render(slot)}</bdi> ↔ <bdi>{text}</bdi>"
                for slot, text in zip(slots, filled, strict=False)
            )
            solution = _box("right", _list("ul", pairs) or _list("ol", filled))
    return (
        solution
        + _box("explanation", render(item.explanation))
        + _box("concept", render_concept(item.concept))
    )


def _box(name: str, html: str) -> str:
    return f'<div class="{name}">{html}</div>' if html else ""


def _list(tag: str, entries: Iterable[str]) -> str:
    html = "".join(f"<li>{entry}</li>" for entry in entries)
    return f"<{tag}>{html}</{tag}>" if html else ""
