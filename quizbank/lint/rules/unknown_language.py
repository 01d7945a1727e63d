"""Text in a language that the bank does not list is never shown."""

from collections.abc import Iterator, Sequence

from quizbank.bank.fields import Field
from quizbank.bank.findings import Finding


def check(texts: Sequence[Field], languages: Sequence[str]) -> Iterator[Finding]:
    seen = set(languages)
    for text in texts:
        for language in text.value if isinstance(text.value, dict) else ():
            if language not in seen:
                seen.add(language)
                message = f"`{language}` is not one of the bank's `languages`. List it there, or correct it."
                yield Finding(
                    (*text.route, language), "unknown-language", message, on_key=True, severity="warning"
                )
