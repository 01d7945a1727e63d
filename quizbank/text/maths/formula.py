"""What reading a formula gives: one line, and the parts that are better on several."""

from typing import Literal, NamedTuple


class Grid(NamedTuple):
    """Cells in rows, between brackets that grow with them."""

    kind: Literal["matrix", "cases", "lines", "aligned", "over", "under"]  # The last two are labelled braces.
    rows: tuple[tuple["Run", ...], ...]
    columns: str = "c"  # `l`, `c` or `r` for each, repeated as needed, and `|` for a rule.
    rules: frozenset[int] = frozenset()  # The rows that have a rule above them.
    left: str = ""
    right: str = ""
    raised: str = ""
    lowered: str = ""
    row_lines: tuple[str, ...] = ()  # Each row as one line.
    line: str = ""


Run = tuple[str | Grid, ...]


class Formula(NamedTuple):
    line: str
    tall: Run = ()  # Empty where the line says it all.
    fault: str | None = None  # What could not be shown, as it is written. The line is then the source.


class Unshowable(Exception):
    """Its argument is the part of the source that is to blame."""
