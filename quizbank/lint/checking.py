"""Running the rules on a bank, and leaving out those that its author has switched off."""

import os
from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from quizbank.bank.bank import Bank
from quizbank.bank.findings import Finding, Route
from quizbank.bank.load import load_bank
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import BankWarning
from quizbank.lint.catalogue import hooks
from quizbank.model.diagnostics import Diagnostic
from quizbank.system.folders import shown_path


def lint_bank(path: str | os.PathLike[str], *, use_cache: bool = True) -> list[Diagnostic]:
    """The errors and warnings of a bank, a chapter or a file, in the order of their places."""
    return check_bank(Path(path), use_cache=use_cache).diagnostics


def check_bank(
    path: Path, *, use_cache: bool = True, with_fingerprints: bool = False, only: Container[str] | None = None
) -> Bank:
    """The bank, with warnings among its diagnostics. `only` limits the rules that span the bank."""
    bank = load_bank(path, use_cache=use_cache, advise=_advise, with_fingerprints=with_fingerprints)
    ignored = bank.head_file.outline["header"].get("ignore", ())
    found = [one for one in bank.diagnostics if one.severity == "error" or one.rule not in ignored]
    for rule, check in hooks("check_bank") if bank.id else ():
        if rule not in ignored and (only is None or rule in only):
            found += (_diagnostic(rule, remark) for remark in check(bank) if _is_wanted(bank, rule, remark))
    bank.diagnostics = sorted(set(found))
    return bank


def _advise(parsed: ParsedFile) -> tuple[list[Finding], Any]:
    root = parsed.document.root
    findings = [replace(found, rule=rule) for rule, check in hooks("check_file") for found in check(parsed)]
    told = set()  # What several forms or parts share is told once.
    for rule, check in hooks("check_question"):
        for question in parsed.questions:
            for found in check(question):
                origin = (rule, question.position, question.flat.origin(found.route))
                is_echo = origin in told and not question.flat.owns(found.route)
                if not is_echo and rule not in question.spec.get("ignore", ()):
                    told.add(origin)
                    found = question.flat.placed(found)
                    findings.append(replace(found, rule=rule, route=(*question.route[:2], *found.route)))
    notes = {
        rule: [(question.index, kept) for question in parsed.questions if (kept := note(question))]
        for rule, note in hooks("note")
    }
    types = {str(question.index): question.spec["type"] for question in parsed.questions}
    ignored = {
        str(one.index): names for one in reversed(parsed.questions) if (names := one.spec.get("ignore"))
    }
    ignored[""] = _ignored_along(root, ())
    wanted = (found for found in findings if found.rule not in _ignored_along(root, found.route))
    # Two rules that point at the same words have met the same slip.
    slips = {(one.route, one.quote or one.rule + one.message): one for one in wanted}
    return list(slips.values()), {"ignored": ignored, "rules": notes, "types": types}


def _ignored_along(holder: Any, route: Route) -> list[Any]:
    """By the file, and by the question, part and form that hold `route`. The file may well be invalid."""
    names = holder.get("ignore") if isinstance(holder, dict) else None
    own = names if isinstance(names, list) else []
    if isinstance(holder, dict) and route[1:] and route[0] in ("questions", "parts", "forms"):
        with suppress(LookupError, TypeError):
            return own + _ignored_along(holder[route[0]][route[1]], route[2:])
    return own


def _is_ignored(ignored: dict[str, list[Any]], rule: str, question: object) -> bool:
    return rule in ignored.get("", ()) or rule in ignored.get(str(question), ())


def _is_wanted(bank: Bank, rule: str, remark: BankWarning) -> bool:
    if isinstance(remark.file, Path):
        return bank.is_entire or remark.file.is_relative_to(bank.scope)
    ignored = (remark.file.outline["notes"] or {}).get("ignored", {})
    return bank.covers(remark.file) and not _is_ignored(ignored, rule, remark.question)


def _diagnostic(rule: str, remark: BankWarning) -> Diagnostic:
    path = remark.file if isinstance(remark.file, Path) else remark.file.path
    return Diagnostic(shown_path(path), *remark.place, rule, "warning", remark.message)
