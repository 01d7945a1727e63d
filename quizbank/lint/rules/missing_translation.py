"""One missing translation makes the whole question appear in the source language."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from quizbank.bank.fields import Field
from quizbank.bank.findings import Finding, Route


def check(texts: Sequence[Field], languages: Sequence[str]) -> Iterator[Finding]:
    # One warning for each question or concept, however many of its texts lack the language.
    lacking: dict[tuple[Route, str], list[Route]] = defaultdict(list)
    for text in texts:
        if isinstance(text.value, dict):
            for language in languages:
                if language not in text.value:
                    lacking[text.route[:2], language].append(text.route)
    for (_, language), (first, *others) in lacking.items():
        more = f", here and in {len(others)} more of this question's texts" if others else ""
        message = f"The `{language}` translation is missing{more}. Add it."
        yield Finding(first, "missing-translation", message, on_key=True, severity="warning")
