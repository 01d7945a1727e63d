"""Running the rules on a bank, and leaving out those that its author has switched off."""

import os
from collections.abc import Container, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from quizbank.bank.bank import Bank
from quizbank.bank.findings import Finding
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
    ignored = dict(_ignore_lists(parsed.document.root))
    findings = [replace(found, rule=rule) for rule, check in hooks("check_file") for found in check(parsed)]
    findings += (
        replace(found, rule=rule, route=("questions", question.index, *found.route))
        for rule, check in hooks("check_question")
        for question in parsed.questions
        for found in check(question)
    )

    def is_wanted(found: Finding) -> bool:
        index = found.route[1] if found.route[1:] and found.route[0] == "questions" else None
        return not _is_ignored(ignored, found.rule, index)

    notes = {
        rule: [(question.index, kept) for question in parsed.questions if (kept := note(question))]
        for rule, note in hooks("note")
    }
    types = {str(question.index): question.spec["type"] for question in parsed.questions}
    # Two rules that point at the same words have met the same slip.
    slips = {(one.route, one.quote or one.rule + one.message): one for one in filter(is_wanted, findings)}
    return list(slips.values()), {"ignored": ignored, "rules": notes, "types": types}


def _ignore_lists(root: Any) -> Iterator[tuple[str, list[Any]]]:
    """By a question's index, with the file's own under the empty string. The file may well be invalid."""
    questions = root.get("questions") if isinstance(root, dict) else None
    for name, holder in [("", root), *(enumerate(questions) if isinstance(questions, list) else ())]:
        if isinstance(holder, dict) and isinstance(holder.get("ignore"), list):
            yield str(name), holder["ignore"]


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
