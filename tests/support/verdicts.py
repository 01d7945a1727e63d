"""Model-written typed answers with their verdicts, as banks."""

import csv
import json
from typing import NamedTuple

from support.common import ROOT, write


class Case(NamedTuple):
    kind: str
    lang: str
    answer: str
    typed: str
    verdict: str


with (ROOT / "tests/data/verdicts.tsv").open(encoding="utf-8", newline="") as file:
    CASES = [Case(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
LANGUAGES = sorted({case.lang for case in CASES})


def bank_for(language):
    """Its cases, and a bank whose question `qN` asks the Nth."""
    cases = [case for case in CASES if case.lang == language]
    questions = [
        {"id": f"q{number}", "type": case.kind, "prompt": f"Q{number}Q"}
        | ({"answers": [case.answer]} if case.kind == "text" else {"answer": case.answer})
        for number, case in enumerate(cases)
    ]
    text = json.dumps({"bank": language, "languages": [language], "questions": questions}, ensure_ascii=False)
    return cases, write(f"{language}.yaml", text)
