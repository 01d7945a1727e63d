"""The front and back of one drawn item: HTML that reads well alone, and that the script builds on."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from html import escape

from quizbank.exchange.anki.export.sounds import on_request
from quizbank.exchange.anki.export.typed_keys import prepared_key
from quizbank.model.events import Rating
from quizbank.model.grading import Verdict
from quizbank.model.items import Blank, Item, NumberKey, Pair, Pick, Reveal, Shape, TextKey, Type
from quizbank.model.wording import instruction, untranslated_notice, verdict_line
from quizbank.text.html import as_text, direction
from quizbank.text.markdown import is_one_line
from quizbank.text.safety import printable
from quizbank.text.translations import say

Render = Callable[[str], str]  # From Markdown to HTML.

_ANKI_MARKUP = re.compile(r"\[(?=sound:|anki:|/?latex\]|/?\$|\[type:)", re.IGNORECASE)
_RIGHT_TO_LEFT_LETTER = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def inert(html: str) -> str:
    """Keep Anki from playing or typesetting what an author wrote as text."""
    return _ANKI_MARKUP.sub("&#91;", html)


def isolating(render: Render) -> Render:
    """For a right-to-left card, which would turn `C++` or `2 < 3` around if it stood alone."""

    def isolated(source: str) -> str:
        if not source or _RIGHT_TO_LEFT_LETTER.search(source):
            return render(source)
        tag = "span" if is_one_line(source) else "div"
        return f'<{tag} dir="ltr">{render(source)}</{tag}>'

    return isolated


def front(item: Item, language: str, render: Render) -> str:
    """`language` is the student's, which an untranslated item is not in."""
    notice = as_text(untranslated_notice(language)) if item.untranslated else ""
    hint = item.hint and f"<summary>{as_text(say(item.language, 'Hint'))}</summary>{render(item.hint)}"
    parts = (
        box("aside", notice, f' lang="{escape(language)}" dir="{direction(language)}"'),
        box("context", render(item.context)),
        box("prompt", render(item.prompt)),
        box("aside", as_text(printable(instruction(_with_one_blank(item.shape), item.language)))),
        _controls(item, render),
        hint and f'<details class="tappable">{on_request(hint)}</details>',
    )
    return box("dealt", "".join(parts))


def back(item: Item, render: Render) -> str:
    key = ""
    match item.shape:
        case Pick(options):
            solution = "".join(
                _marked(
                    option.correct, render(option.text), render(option.feedback), f' data-option="{index}"'
                )
                for index, option in sorted(enumerate(options), key=lambda pair: not pair[1].correct)
                if option.correct or option.feedback
            )
        case Type(solution=text, mistakes=mistakes):
            key = f" data-key='{_json(prepared_key(item.shape, item.language))}'"
            solution = box("right", render(text)) + box(
                "solved", on_request(render(item.solved_prompt)), " hidden"
            )
            for index, mistake in enumerate(mistakes):
                feedback = box("aside", on_request(render(mistake.feedback)))
                solution += box("", feedback, f' data-mistake="{index}" hidden')
        case Pair(choices, rights, slots):
            key = f' data-key="{_numbers(rights)}"'
            filled = [render(choices[right]) for right in rights]
            pairs = (
                f"<bdi>{render(slot)}</bdi> ↔ <bdi>{text}</bdi>"
                for slot, text in zip(slots, filled, strict=False)
            )
            solution = box("right", on_request(_list("ul", pairs) if slots else _list("ol", filled)))
        case Reveal(text):
            solution = box("right", render(text))
    return box(
        "dealt", f'<div class="solution"{key}>{solution}</div>' + box("explanation", render(item.explanation))
    )


@cache
def script_words(language: str) -> str:
    """All that the script says, as the value of an attribute in single quotes."""
    return _json(
        {
            "right": verdict_line(Verdict(Rating.GOOD), language),
            "near": verdict_line(Verdict(Rating.GOOD, near=True, misspelt=True), language),
            "wrong": verdict_line(Verdict(Rating.AGAIN), language),
            "unsure": say(language, "Compare the two, and judge for yourself."),
            "yours": say(language, "Your answer"),
        }
    )


def box(name: str, html: str, attributes: str = "") -> str:
    return f'<div class="{name}"{attributes}>{html}</div>' if html else ""


def _controls(item: Item, render: Render) -> str:
    match item.shape:
        case Pick(options, many) as pick:
            pinned = _numbers(index for index, option in enumerate(options) if option.pinned)
            attributes = f' class="choices" data-pinned="{pinned}"' + (" data-many" if many else "")
            return _list("ol", map(render, pick.choices), attributes)
        case Pair(choices, solution, ()):
            advice = box("aside when-live", as_text(say(item.language, "Tap the steps in order.")), " hidden")
            return advice + _list(
                "ul", map(render, choices), f' class="choices" data-avoid="{_numbers(solution)}"'
            )
        case Pair(choices, _, slots):
            advice = box(
                "aside when-live", as_text(say(item.language, "Tap the match for each row.")), " hidden"
            )
            rows = _list("ul", map(render, slots), ' class="slots"')
            return advice + rows + _list("ol", map(render, choices), ' class="choices"')
        case Type(NumberKey()):
            return '<div class="blanks" data-kinds="number"></div>'
        case Type(TextKey(blanks)):
            kinds = " ".join("exact" if blank.exact else "words" for blank in blanks)
            return f'<div class="blanks" data-kinds="{kinds}"></div>'
    return ""


def _with_one_blank(shape: Shape) -> Shape:
    """A card has a box for each gap, so it needs no advice about commas."""
    if isinstance(shape, Type) and isinstance(shape.key, TextKey) and len(shape.key.blanks) > 1:
        return replace(shape, key=TextKey((Blank((), any(blank.exact for blank in shape.key.blanks)),)))
    return shape


def _marked(is_right: bool, text: str, feedback: str, attributes: str) -> str:
    name, sign = ("right", "✓") if is_right else ("wrong", "✗")
    return box(name, on_request(f"{sign} {text}{box('aside', feedback)}"), attributes)


def _list(tag: str, entries: Iterable[str], attributes: str = "") -> str:
    return f"<{tag}{attributes}>{''.join(f'<li>{entry}</li>' for entry in entries)}</{tag}>"


def _numbers(values: Iterable[int]) -> str:
    return " ".join(map(str, values))


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return escape(printable(text), quote=False).replace("'", "&#39;")
