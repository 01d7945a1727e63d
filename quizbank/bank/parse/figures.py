"""The figures of a file: who shows which, and the faults that a schema cannot see."""

import json
import zlib
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from quizbank.bank.findings import Finding, Route, did_you_mean
from quizbank.bank.items.figures import KINDS, drawn_figure, fault, kind_of, shown_ids
from quizbank.bank.items.formulas import FormulaError, names_in, variable_name
from quizbank.bank.items.types import question_type
from quizbank.bank.items.variables import PLACEHOLDER, Spec, Variables
from quizbank.bank.parse.document import Document
from quizbank.bank.parse.fields import FORMULA, MARKDOWN, Field
from quizbank.text.figures.geometry import packed
from quizbank.text.figures.references import SCHEME, ids_in, with_geometry
from quizbank.text.markdown import figures_in

MOST_LAYERS = 12
MOST_POINTS = 500
_KINDS_BY_OPTION = {
    "mark": ("points", "line"),
    "style": ("curve", "line"),
    "fill": ("curve", "line"),
    "from": ("curve",),
    "to": ("curve",),
    "residuals": ("points",),
}
_IN_A_QUESTION = "Declare it under the `vars` of each question that shows this figure, or correct the name."
_IN_A_LESSON = "A concept or a lesson shows this figure, and they have no variables. Write a number."


def _figures_of(holder: Any) -> dict[str, Any]:
    figures = holder.get("figures") if isinstance(holder, dict) else None
    return figures if isinstance(figures, dict) else {}


def lend_to_questions(document: Document) -> None:
    """Each question gets the topic's figures that it names, as if it held an alias of each.

    So it is checked, hashed and drawn by itself, and a fault is still placed where the figure is written.
    """
    root, events = document.root, document.events
    if not (shared := _figures_of(root)) or not isinstance(root.get("questions"), list):
        return
    for index, question in enumerate(root["questions"]):
        if not isinstance(question, dict) or not isinstance(question.get("figures", {}), dict):
            continue
        for name in ids_in(question):
            if name in shared and name not in question.get("figures", ()):
                if "figures" not in question:
                    question["figures"] = {}
                    events[id(question["figures"])] = {}
                    events[id(question)]["figures"] = events[id(root)]["figures"]
                question["figures"][name] = document.copy_of(shared[name])
                events[id(question["figures"])][name] = events[id(shared)][name]
                document.findings += [
                    replace(found, route=("questions", index, *found.route))
                    for found in document.findings
                    if found.route[:2] == ("figures", name)
                ]


def question_faults(question: Spec, fields: Sequence[Field]) -> Iterator[Finding]:
    """The first of each figure. Those that depend on the draw are found by drawing."""
    known = [variable_name(name) for name in question.get("vars", ())]
    shows_answer = bool(known) and hasattr(question_type(question["type"]), "SHOWS_ANSWER")
    shown = shown_ids(question)
    for name in question["figures"]:
        formula_names = known if name in shown else None
        faults = _faults(question, name, fields, formula_names, _IN_A_QUESTION, shows_answer)
        yield from islice(faults, 1)


def _faults(
    holder: Spec, name: str, fields: Sequence[Field], known: list[str] | None, advice: str, has_answer: bool
) -> Iterator[Finding]:
    """With None for `known`, nothing shows the figure, so any variable will do."""
    yield from _bad_layers(holder["figures"][name], ("figures", name))
    for field in (field for field in fields if field.route[:2] == ("figures", name)):
        for route, text in field.strings():
            try:
                used = names_in(text) if field.kind == FORMULA else PLACEHOLDER.findall(text)
            except FormulaError as error:
                yield fault(route, str(error))
                continue
            own = "x" if route[-1] == "curve" else "answer" if has_answer and field.kind != FORMULA else ""
            for variable in used:
                if known is not None and variable_name(variable) not in (*known, own):
                    yield fault(
                        route, f"Unknown variable `{variable}`. {did_you_mean(variable, known, advice)}"
                    )


def _bad_layers(figure: Spec, route: Route) -> Iterator[Finding]:
    layers, points = figure["layers"], 0
    if len(layers) > MOST_LAYERS:
        yield fault((*route, "layers", MOST_LAYERS), f"A figure may have {MOST_LAYERS} layers. Remove some.")
    for index, layer in enumerate(layers):
        here = (*route, "layers", index)
        if sum(kind in layer for kind in KINDS) != 1:
            yield fault(
                here, "A layer has one of `points`, `curve`, `line` and `bars`. Start each with a dash."
            )
            return
        kind = kind_of(layer)
        for key in (key for key in layer if kind not in _KINDS_BY_OPTION.get(key, KINDS)):
            message = f"`{key}` is for `{'` and `'.join(_KINDS_BY_OPTION[key])}`, not `{kind}`. Remove it."
            yield Finding((*here, key), "bad-figure", message, on_key=True)
        if (points := points + (0 if kind == "curve" else len(layer[kind]))) > MOST_POINTS:
            yield fault((*here, kind), f"A figure may have {MOST_POINTS} points in all. Remove some.")
        for key in (key for key in figure.get("x", ()) if kind == "bars" and key != "label"):
            message = f"The names of the bars make the `x` axis, so it has no `{key}`. Remove it."
            yield Finding((*route, "x", key), "bad-figure", message, on_key=True)


def check_topic(
    root: Spec, fields: Sequence[Field], spoilt: Container[Route], languages: Sequence[str]
) -> tuple[list[Finding], dict[Route, Any]]:
    """The faults, and each concept and lesson step that shows a figure, drawn in each of its languages."""
    texts = [one for one in fields if one.kind == MARKDOWN and one.route not in spoilt]
    faults = list(_bad_references(root, texts))
    taught = [text for text in texts if text.route[0] in ("concepts", "lesson")]
    taught_ids = ids_in([text.value for text in taught])
    geometry: dict[str, dict[str, str]] = {language: defaultdict(str) for language in languages}
    for name in (name for name in _figures_of(root) if ("figures", name) not in spoilt):
        known: list[str] | None = [] if name in taught_ids else None
        try:
            if found := next(_faults(root, name, fields, known, _IN_A_LESSON, has_answer=False), None):
                raise found
            for language in languages if name in taught_ids else ():
                geometry[language][name] = _drawn(root, name, fields, language, languages[0])
        except Finding as found_by_drawing:
            faults.append(found_by_drawing)

    drawn: dict[Route, Any] = {}
    for route, _, value in taught:
        if any(one.route[: len(route)] == route for one in faults):
            drawn[route] = ""  # As for any other text with an error.
        elif ids_in(value):  # A bad figure is left as its description.
            written = value if isinstance(value, dict) else dict.fromkeys(languages, value)
            drawn[route] = {
                tag: with_geometry(written[tag], geometry[tag].__getitem__)
                for tag in languages
                if tag in written
            }
    return faults, drawn


def _drawn(root: Spec, name: str, fields: Sequence[Field], language: str, source: str) -> str:
    """Its geometry, and a hash of what is written. A label that is not translated is the source's."""
    maps = {id(field.value) for field in fields if field.route[:2] == ("figures", name)}

    def local(value: Any) -> Any:
        if not isinstance(value, dict):
            return [*map(local, value)] if isinstance(value, list) else value
        if id(value) in maps:
            return value.get(language) or value[source]
        return {key: local(entry) for key, entry in value.items()}

    spec = local(root["figures"][name])
    figure = drawn_figure({"figures": {name: spec}}, name, Variables(language, {}, 0))
    return f"{packed(figure)}.{zlib.crc32(json.dumps(spec, sort_keys=True).encode()):x}"


def _bad_references(root: Spec, texts: Sequence[Field]) -> Iterator[Finding]:
    told = set()  # Once for a question, though each of its languages has the same slip.
    for route, text in (one for field in texts for one in field.strings() if "]" in one[1]):
        named, shown = ids_in(text), list(figures_in(text))
        for name in dict.fromkeys(shown + named):
            if name not in (known := _ids_at(root, route)):
                advice = did_you_mean(name, known, "Add it under `figures`, or correct the name.")
                message = f"Unknown figure `{name}`. {advice}"
            elif name not in named or name not in shown:
                message = f"This does not show the figure. Write `![what it shows](figure:{name})`."
            else:
                continue
            if (route[:2], name) not in told:
                told.add((route[:2], name))
                yield Finding(route, "bad-figure", message, quote=SCHEME + name)


def _ids_at(holder: Any, route: Route) -> list[str]:
    """Those of the topic, and of all else that holds the text."""
    ids: list[str] = []
    for step in route:
        ids += _figures_of(holder)
        holder = holder[step]
    return ids
