"""From a note to questions: one for each of its cards, or one with all of its gaps."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from quizbank.bank.items.variables import Spec
from quizbank.exchange.anki.package_reader.records import NoteType, Template
from quizbank.exchange.importers.anki.cloze import STYLING, cloze_parts
from quizbank.exchange.importers.anki.latex_text import as_html
from quizbank.exchange.importers.anki.preamble import without_preamble
from quizbank.exchange.importers.anki.templates import Side, back_side, field_names, front_side
from quizbank.exchange.importers.answers import spellings
from quizbank.exchange.importers.markup.prose import MATHJAX, joined
from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.naming import slug
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.source import Parts
from quizbank.exchange.importers.text_converter import TextConverter

_SOUND = re.compile(r"\[sound:([^\[\]]*)\]")
_LIST = re.compile(r"</?(?:ul|ol|li)\b[^<>]*>")
_MATHS_TAGS = {"[$]": "\\(", "[/$]": "\\)", "[$$]": "\\[", "[/$$]": "\\]"}
_LATEX = re.compile(r"\[latex\]((?:(?!\[latex\]).)*?)\[/latex\]|\[/?\$\$?\]", re.DOTALL)


@lru_cache(maxsize=256)
def suffix_of(note_type: NoteType, ordinal: int) -> str:
    """What the card of a standard note type adds to the note's id."""
    if ordinal == 0:
        return ""
    first, own = note_type.templates[0], note_type.templates[ordinal]
    if not re.fullmatch(r"\D+\d+", own.name) and (name := slug(own.name)):
        is_shared = sum(slug(template.name) == name for template in note_type.templates) > 1
        return f"-{name}-{ordinal + 1}" if is_shared else f"-{name}"
    is_reverse = ordinal == 1 and field_names(first.front) <= field_names(own.back)
    return "-reverse" if is_reverse else f"-card-{ordinal + 1}"


def note_parts(
    note_type: NoteType,
    values: Mapping[str, str],
    cards: Mapping[int, str],
    tags: Sequence[str],
    conversion: TextConverter,
) -> Parts:
    """`values` are HTML by field name, and `cards` are suffixes by ordinal."""
    if note_type.is_image_occlusion:
        raise Skip("Image occlusion has no counterpart here.")
    if note_type.is_cloze:
        parts = _cloze(note_type.templates[0], values, conversion) if note_type.templates else {}
    else:
        parts = {suffix: _card(note_type.templates[n], values, conversion) for n, suffix in cards.items()}
    kept_tags = list(dict.fromkeys(filter(None, map(clean, tags))))
    return {suffix: part | {"tags": list(kept_tags)} for suffix, part in parts.items()}


def _card(template: Template, values: Mapping[str, str], conversion: TextConverter) -> Spec:
    front = front_side(template.front, values)
    asked, hint, after = _sides(template, values, front)
    prompt, back = _markdown(conversion, asked, is_front=True), _markdown(conversion, after)
    question = {"prompt": prompt, "hint": _markdown(conversion, hint)}
    if front.typed is None:
        return question | {"type": "card", "answer": back}
    answer = _markdown(conversion, _LIST.sub(" ", STYLING.sub("", values[front.typed])))
    if "![" in answer or re.search(r"(?<!\\)\$", answer):
        conversion.remark("Its answer cannot be typed, so it became a card.")
        return question | {"type": "card", "answer": joined([answer, back])}
    return question | {"type": "text", "answers": spellings([answer]), "explanation": back}


def _cloze(template: Template, values: Mapping[str, str], conversion: TextConverter) -> Parts:
    asked, hint, after = _sides(template, values, front_side(template.front, values))
    parts = cloze_parts(conversion, asked, partial(_markdown, conversion, is_front=True), is_html=True)
    shared = {"hint": _markdown(conversion, hint), "explanation": _markdown(conversion, after)}
    return {suffix: part | shared for suffix, part in parts.items()}


def _sides(template: Template, values: Mapping[str, str], front: Side) -> tuple[str, ...]:
    """The HTML of the front, its hints and the back."""
    return without_preamble(front.html, "<p>".join(front.hints), back_side(template.back, values, front).html)


def _markdown(conversion: TextConverter, html: str, is_front: bool = False) -> str:
    """What a front hides may be its answer. What a back hides is extra reading, behind a button."""
    if not html:
        return ""
    if "[" in html:
        for name in _SOUND.findall(html):
            conversion.remark(f"The sound `{name}` is left out.")
        html = _LATEX.sub(_as_mathjax, _SOUND.sub("", html))
    return conversion.html(html, MATHJAX, keeps_hidden=not is_front)


def _as_mathjax(found: re.Match[str]) -> str:
    return _MATHS_TAGS[found[0]] if found[1] is None else as_html(found[1])
