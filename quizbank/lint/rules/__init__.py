"""A module per rule, each with `check(texts, languages)`. Adding the module adds the rule."""

import pkgutil
from collections.abc import Iterator, Sequence
from importlib import import_module

from quizbank.bank.fields import Field
from quizbank.bank.findings import Finding

_RULES = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]


def advise(texts: Sequence[Field], languages: Sequence[str]) -> Iterator[Finding]:
    for rule in _RULES:
        yield from rule.check(texts, languages)
