"""Count the cards whose terminal text holds raw LaTeX. `quizbank import` makes a bank from a deck.

python benchmarks/raw_latex.py [--causes] BANK...

A card is a question as written, with all its texts. It shows raw LaTeX if one of its formulas is shown as
source, or if a backslash command is left anywhere outside code, as when its dollars were not read as maths.
"""

import re
import sys
from collections import Counter
from pathlib import Path

import yaml

from quizbank.bank.items.gaps import GapError, split_at_gaps
from quizbank.text.blocks import Paragraph, Table, from_markdown
from quizbank.text.markdown import parse
from quizbank.text.maths.reader import read_formula

COMMAND = re.compile(r"\\[A-Za-z]{2,}")


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts(part)


def solved(text):
    try:
        return "".join(part if isinstance(part, str) else part.answers[0] for part in split_at_gaps(text))
    except GapError:
        return text


def cards(bank):
    for path in sorted(bank.rglob("*.yaml")) if bank.is_dir() else [bank]:
        for question in yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader).get("questions", []):
            yield [solved(text) if question.get("type") == "cloze" else text for text in texts(question)]


def formulas(text):
    tokens = (token for block in parse(text) for token in block.children or [block])
    return [token.content for token in tokens if token.type.startswith("math_")]


def shown_outside_code(text):
    for block in from_markdown(text):
        lines = [block.spans] if isinstance(block, Paragraph) else []
        lines += [cell for row in block.rows for cell in row] if isinstance(block, Table) else []
        yield from (span.text for line in lines for span in line if "code" not in span.styles)


def causes(card):
    faults = {read_formula(formula).fault for text in card for formula in formulas(text)} - {None}
    left = (COMMAND.search(shown) for text in card for shown in shown_outside_code(text))
    return faults or {f"left in the text: {found[0]}" for found in left if found}


def main(*arguments):
    print("| Deck | Cards | With maths | With raw LaTeX | Share of cards |\n|---|---|---|---|---|")
    for bank in (Path(argument) for argument in arguments if argument != "--causes"):
        deck = list(cards(bank))
        with_maths = sum(any(map(formulas, card)) for card in deck)
        raw = [found for card in deck if (found := causes(card))]
        print(f"| {bank.stem} | {len(deck):,} | {with_maths:,} | {len(raw):,} | {len(raw) / len(deck):.1%} |")
        if "--causes" in arguments:
            print(Counter(cause for found in raw for cause in found).most_common(40))


if __name__ == "__main__":
    main(*sys.argv[1:])
