"""The range of each number that a student may give, alike in every front end."""

from quizbank.system.errors import RefusedInput

DEFAULT_QUESTIONS = 20  # In a mock exam.
MOST_PER_DAY = 100_000  # Of answers, or of new items.
MOST_MINUTES = 100_000  # For a mock exam.


def check_count(name: str, count: int | None, least: int, most: int | None = None) -> None:
    if count is not None and (type(count) is not int or count < least or (most is not None and count > most)):
        span = f"of at least {least}" if most is None else f"from {least} to {most}"
        raise RefusedInput(f"`{name}` must be a whole number {span}, and is {count!r}.")
