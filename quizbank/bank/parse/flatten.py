"""From a question as it is written to flat ones, so that nothing later needs to know of forms or parts.

Each part, and the reverse of a card, becomes a question with an id of its own, such as `fit#slope`. Each form
becomes a whole question under its first form's `forms`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from quizbank.bank.findings import Finding, Route
from quizbank.bank.items.variables import Spec, listed
from quizbank.bank.parse.fields import Field
from quizbank.text.figures.references import ids_in

REVERSE = "reverse"
_NESTING = ("forms", "parts", "reverse", "meta")


@dataclass
class Flat:
    """One form of one question. Routes in `spec` lead, by `origins`, to routes in the written question."""

    spec: Spec
    route: Route = ()  # Of the form or the part.
    origins: dict[Route, Route] = field(default_factory=dict)  # Empty if it is the question as written.
    form: int = 1

    def origin(self, route: Route) -> Route:
        for length in range(min(len(route), 2), 0, -1):
            if (start := self.origins.get(route[:length])) is not None:
                return (*start, *route[length:])
        return (*self.route, *route)

    def owns(self, route: Route) -> bool:
        return self.origin(route)[: len(self.route)] == self.route

    def inherits(self, route: Route) -> bool:
        """Whether this is a later form, and the value at `route` is not its own."""
        return self.form > 1 and not self.owns(route)

    def fields(self, written: Sequence[Field]) -> list[Field]:
        if not self.origins:
            return list(written)
        targets = {origin: route for route, origin in self.origins.items()}
        return [
            one._replace(route=(*targets[one.route[:length]], *one.route[length:]))
            for one in written
            for length in range(1, min(len(one.route), 6) + 1)
            if one.route[:length] in targets
        ]

    def placed(self, finding: Finding) -> Finding:
        """A fault that a form brings out in an inherited value is the form's, unless that is a figure."""
        if not self.inherits(finding.route) or finding.route[:1] == ("figures",):
            return replace(finding, route=self.origin(finding.route))
        message = f"In this form, the question's `{finding.route[0]}` has a fault. {finding.message}"
        return Finding(self.route, finding.rule, message, severity=finding.severity)


def is_flat(question: Spec) -> bool:
    return question.keys().isdisjoint(_NESTING)


def flattened(question: Spec) -> list[list[Flat]]:
    """The forms of each question that it gives. It must be valid against the schema. Raises a Finding."""
    if is_flat(question):
        return [[Flat(question)]]
    forms = _forms(question, ())
    if question["type"] == "parts":
        return [[*map(_with_shown_figures, part)] for part in _parts(question, forms)]
    forms = [*map(_with_shown_figures, forms)]
    if question.get(REVERSE, False) is False:
        return [forms]
    was = question[REVERSE].get("was", []) if isinstance(question[REVERSE], dict) else []
    return [forms, [_reversed(form, was) for form in forms]]


def member_ids(whole: Sequence[str], name: str, was: Sequence[str]) -> list[str]:
    """Of a part or a reverse, oldest first, from the ids of the question that holds it."""
    return [*was, *(f"{each}#{name}" for each in whole if "#" not in each or each == whole[-1])]


def _forms(question: Spec, route: Route) -> list[Flat]:
    first = _replacing(Flat({}), question, route, 1)
    others = enumerate(question.get("forms", []))
    return [first, *(_replacing(first, keys, (*route, "forms", at), at + 2) for at, keys in others)]


def _replacing(base: Flat, keys: Spec, route: Route, form: int) -> Flat:
    own = {key: value for key, value in keys.items() if key == "parts" or key not in _NESTING}
    origins: dict[Route, Route] = {(key,): (*route, key) for key in own if key != "figures"}
    if "figures" in own:  # They are replaced one by one.
        origins |= {("figures", name): (*route, "figures", name) for name in own["figures"]}
        own["figures"] = base.spec.get("figures", {}) | own["figures"]
    return Flat(base.spec | own, route, base.origins | origins, form)


def _with_shown_figures(flat: Flat) -> Flat:
    """The figure of one form or part is no concern of another."""
    if "figures" not in flat.spec:
        return flat
    spec = {key: value for key, value in flat.spec.items() if key != "figures"}
    shown = {name: flat.spec["figures"][name] for name in ids_in(spec) if name in flat.spec["figures"]}
    origins = {route: at for route, at in flat.origins.items() if route[0] != "figures" or route[1] in shown}
    return replace(flat, spec=spec | {"figures": shown} if shown else spec, origins=origins)


def _reversed(card: Flat, was: list[str]) -> Flat:
    # The hint was written for the other direction, and may give this one away.
    spec = {key: value for key, value in card.spec.items() if key != "hint"}
    spec |= _named(card.spec, REVERSE, was) | {"is_reverse": True}
    spec |= {"prompt": card.spec["answer"], "answer": card.spec["prompt"]}
    origins = {route: origin for route, origin in card.origins.items() if route != ("hint",)}
    origins |= {("prompt",): card.origins["answer",], ("answer",): card.origins["prompt",]}
    return Flat(spec, card.route, origins, card.form)


def _named(whole: Spec, name: str, was: Sequence[str]) -> Spec:
    *earlier, own = member_ids([*whole.get("was", []), whole["id"]], name, was)
    return {"id": own, "was": earlier}


def _parts(question: Spec, cases: list[Flat]) -> Iterator[list[Flat]]:
    names = [part["id"] for part in question["parts"]]
    for case in cases[1:]:
        if [part["id"] for part in case.spec["parts"]] != names:
            message = f"A form must keep the parts' ids and their order: {', '.join(names)}."
            raise Finding(case.origins["parts",], "bad-value", message, on_key=True)
    weight = question.get("points", 0) / sum(part.get("points", 1) for part in question["parts"])
    for at, first in enumerate(question["parts"]):
        found: list[Flat] = []
        for case in cases:
            part, route = case.spec["parts"][at], (*case.origins["parts",], at)
            if "forms" in part and len(cases) > 1:
                message = "This question has forms already. Put them on it or on its parts, and not on both."
                raise Finding((*route, "forms"), "bad-value", message, on_key=True)
            if part["type"] != first["type"]:
                message = f"A form cannot change a part's type. Write `{first['type']}`."
                raise Finding((*route, "type"), "bad-value", message)
            found += (_in_case(form, case) for form in _forms(part, route))
        shared = _named(question, first["id"], first.get("was", []))
        shared["points"] = first.get("points", 1) * (weight or 1)
        shared["tags"] = list(dict.fromkeys([*question.get("tags", []), *first.get("tags", [])]))
        for form in found:
            form.spec |= shared
        yield found


def _in_case(part: Flat, case: Flat) -> Flat:
    """`case` numbers the shared values, which the parts of one draw have in common."""
    inherited = {key: value for key, value in case.spec.items() if key not in ("parts", "points")}
    flat = Flat(
        inherited | part.spec | {"case": case.form}, part.route, case.origins | part.origins, part.form
    )
    del flat.origins["parts",]
    if case.form > 1:
        flat.route, flat.form = case.route, case.form
    if "figures" in case.spec:
        flat.spec["figures"] = case.spec["figures"] | part.spec.get("figures", {})
    for key in ("vars", "require", "ignore", "context"):
        if key in case.spec and key in part.spec:
            _join(flat, key, case, part)
    return flat


def _join(flat: Flat, key: str, case: Flat, part: Flat) -> None:
    """For a key that both have. What is shared comes first."""
    del flat.origins[key,]
    if key == "context":
        flat.spec |= {"context": case.spec[key], "own_context": part.spec[key]}
        flat.origins |= {("context",): case.origins[key,], ("own_context",): part.origins[key,]}
        return
    joined: Any = {} if isinstance(case.spec[key], dict) else []
    for source in (case, part):
        value, origin = source.spec[key], source.origins[key,]
        if isinstance(value, dict):
            for name in value.keys() & joined.keys():
                message = f"All the parts share `{name}` already. Give this one another name."
                raise Finding((*origin, name), "duplicate-key", message, on_key=True)
            flat.origins |= {(key, name): (*origin, name) for name in value}
            joined |= value
        else:
            for at, entry in enumerate(listed(value)):
                flat.origins[key, len(joined)] = (*origin, at) if isinstance(value, list) else origin
                joined.append(entry)
    flat.spec[key] = joined
