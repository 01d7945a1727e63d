"""The rules, and their explanations."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from quizbank.lint import errors
from quizbank.lint import rules as warnings
from quizbank.model.diagnostics import Severity

_FOLDERS: dict[Severity, ModuleType] = {"error": errors, "warning": warnings}
_CAPTIONS = {"LOCKED": "When it was locked:", "BAD": "Bad:", "GOOD": "Good:"}


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    module: ModuleType

    @property
    def has_fix(self) -> bool:
        return hasattr(self.module, "FIXED")

    @property
    def reason(self) -> str:
        return (self.module.__doc__ or "").strip()

    def example(self, name: str) -> dict[str, str]:
        """Texts by path. The path of a lone file is empty."""
        example = getattr(self.module, name, {})
        files = {"": example} if isinstance(example, str) else example
        return {path: text.lstrip("\n") for path, text in files.items()}

    def explanation(self) -> str:
        """As Markdown that also reads well as it is."""
        kind = self.severity.capitalize() + (", with a fix." if self.has_fix else ".")
        sections = [f"## {self.name}", f"{kind} {self.reason}"]
        for name, caption in _CAPTIONS.items():
            if files := self.example(name):
                text = "\n".join(f"# {path}\n{text}" if path else text for path, text in files.items())
                sections += [caption, f"```yaml\n{text}```"]
        return "\n\n".join(sections) + "\n"


@cache
def rules() -> dict[str, Rule]:
    found = [
        Rule(module.name.replace("_", "-"), severity, import_module(f"{folder.__name__}.{module.name}"))
        for severity, folder in _FOLDERS.items()
        for module in pkgutil.iter_modules(folder.__path__)
    ]
    return {rule.name: rule for rule in sorted(found, key=lambda rule: rule.name)}


@cache
def hooks(hook: str) -> list[tuple[str, Callable[..., Any]]]:
    """The functions of that name, with their rules' names."""
    return [
        (name, getattr(rule.module, hook)) for name, rule in rules().items() if hasattr(rule.module, hook)
    ]


def rules_page() -> str:
    rows = "".join(
        f"| [{name}](#{name}) | {rule.severity}{', fix' if rule.has_fix else ''} "
        f"| {rule.reason.splitlines()[0]} |\n"
        for name, rule in rules().items()
    )
    return (
        "# Lint rules\n\nWritten by `quizbank lint --explain all`. "
        "The examples leave out the `bank:` line.\n\n"
        f"| Rule | Kind | Fault |\n|---|---|---|\n{rows}\n"
        + "\n".join(rule.explanation() for rule in rules().values())
    )
