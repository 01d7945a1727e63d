"""Matrices, cases and aligned equations: their environments, their cells, and their form on one line."""

import re
from collections.abc import Iterator, Sequence

from quizbank.text.maths.atoms import Atom, Kind, spaced, symbol, tidy
from quizbank.text.maths.formula import Formula, Grid, Run, Unshowable

Cells = list[list[list[Atom]]]

_BRACKETS = {"": "", "p": "()", "b": "[]", "B": "{}", "v": "||", "V": "‖‖"}
_ALIGNED = "align aligned alignat alignedat flalign split"
_CENTRED = "gather gathered equation multline multlined"
ENVIRONMENTS = {
    **{
        f"{letter}{size}matrix": Grid("matrix", (), left=pair[:1], right=pair[1:])
        for letter, pair in _BRACKETS.items()
        for size in ("", "small")
    },
    **dict.fromkeys(("array", "subarray"), Grid("matrix", ())),
    **dict.fromkeys(("cases", "dcases"), Grid("cases", (), "l", left="{")),
    **dict.fromkeys(("rcases", "drcases"), Grid("cases", (), "l", right="}")),
    **dict.fromkeys(_ALIGNED.split(), Grid("aligned", (), "rl")),
    **dict.fromkeys(_CENTRED.split(), Grid("lines", (), "l")),
    "eqnarray": Grid("lines", (), "rcl"),
}
# While a formula is read, a grid stands in its text as one private character.
_FIRST, _LAST = 0x100000, 0x10FFFD
STAND_IN = re.compile(f"([{chr(_FIRST)}-{chr(_LAST)}])")
_OPERAND = Atom("x")


class Grids:
    """Those of one formula."""

    def __init__(self) -> None:
        self._all: list[Grid] = []

    def add(self, grid: Grid) -> Atom:
        if _FIRST + len(self._all) > _LAST:
            raise Unshowable(r"\begin")
        self._all.append(grid._replace(line=_on_one_line(grid)))
        # A braced sum needs brackets wherever a fraction does.
        kind = Kind.FRACTION if grid.kind in ("over", "under") else Kind.APART
        return Atom(stand_in(len(self._all) - 1), kind)

    def __len__(self) -> int:
        return len(self._all)

    def only(self, text: str) -> Grid | None:
        """The grid that is all of `text`."""
        return self._all[ord(text) - _FIRST] if STAND_IN.fullmatch(text) else None

    def filled(self, grid: Grid, cells: Cells) -> Atom:
        texts = [list(_aligned(row) if grid.kind == "aligned" else map(spaced, row)) for row in cells]
        return self.add(
            grid._replace(
                rows=tuple(tuple(map(self._run, row)) for row in texts),
                row_lines=tuple(_row_line(grid, [self.flat(text) for text in row]) for row in texts),
            )
        )

    def flat(self, text: str) -> str:
        if not self._all:
            return text
        return "".join(part if isinstance(part, str) else closed_line(part) for part in self._run(text))

    def formula(self, text: str) -> Formula:
        if not self._all or not STAND_IN.search(text):
            return Formula(text)
        whole = self.only(text)
        return Formula(whole.line if whole and whole.kind != "matrix" else self.flat(text), self._run(text))

    def _run(self, text: str) -> Run:
        return tuple(self.only(part) or part for part in STAND_IN.split(text) if part)


def stand_in(number: int) -> str:
    return chr(_FIRST + number)


def closed_line(grid: Grid) -> str:
    """Its line among other things, where rows without brackets would have no end."""
    is_open = len(grid.rows) > 1 and not (grid.left or grid.right) and grid.kind not in ("over", "under")
    return f"[{grid.line}]" if is_open else grid.line


def _aligned(row: list[list[Atom]]) -> Iterator[str]:
    """Each pair of cells is one equation, cut in two."""
    for index, cell in enumerate(row):
        if index % 2 == 0:
            following = row[index + 1][:1] if index + 1 < len(row) else []
            yield spaced(cell, last=following[0]) if following else spaced(cell)
        elif row[index - 1]:
            yield spaced(cell, row[index - 1][-1])
        else:
            yield spaced(cell, _OPERAND) if cell and cell[0].text == "+" else spaced(cell)


def _row_line(grid: Grid, cells: list[str]) -> str:
    if grid.kind == "aligned":
        pairs = (tidy(" ".join(cells[at : at + 2])) for at in range(0, len(cells), 2))
        return _listed([pair for pair in pairs if pair])
    if grid.kind == "cases":
        return _listed([cell for cell in cells if cell])
    if grid.kind != "matrix" or any(map(_has_loose_end, cells)):
        return tidy(" ".join(cells))
    ruled, line = ruled_columns(grid), []
    for index, cell in enumerate(cells):
        line += [
            " | " if index in ruled else ", ",
            f"({cell})" if len(cells) > 1 and _is_a_list(cell) else cell,
        ]
    return "".join(line[1:])


def ruled_columns(grid: Grid) -> set[int]:
    """The columns that have a rule before them."""
    ruled, count = set(), 0
    for letter in grid.columns:
        if letter == "|":
            ruled.add(count)
        else:
            count += 1
    return ruled


def _has_loose_end(cell: str) -> bool:
    """It is then part of an equation that an array lines up."""
    return symbol(cell[:1]).kind is Kind.RELATION or cell[-1:] in ("=", "+", "−")


def _is_a_list(cell: str) -> bool:
    depth = 0
    for found in re.findall(r"[][(){}⟨⟩]|[,;] ", cell):
        depth += (found in "([{⟨") - (found in ")]}⟩")
        if len(found) > 1 and not depth:
            return True
    return False


def _listed(parts: Sequence[str]) -> str:
    joined = [piece for part in parts for piece in (part, " " if _is_open_ended(part) else ", ")]
    return "".join(joined[:-1])


def _is_open_ended(text: str) -> bool:
    return symbol(text[-1:]).kind in (Kind.PUNCTUATION, Kind.RELATION, Kind.BINARY)


def _on_one_line(grid: Grid) -> str:
    if grid.kind in ("over", "under"):
        return f"{grid.row_lines[0]} ⟦{grid.row_lines[1]}⟧"
    pieces: list[str] = []
    for row in filter(None, grid.row_lines):
        if pieces:
            goes_on = grid.kind in ("aligned", "lines") and _goes_on(pieces[-1], row)
            pieces[-1:] = [pieces[-1], " "] if goes_on else [pieces[-1].rstrip(",;"), "; "]
        pieces.append(row)
    left, right = grid.left, grid.right
    if (left, right) in (("{", ""), ("", "}")):
        left, right = "{", "}"
    elif bool(left) != bool(right) and len(grid.rows) > 1:
        left, right = left + "[", "]" + right
    return left + "".join(pieces) + right + grid.lowered + grid.raised


def _goes_on(row: str, following: str) -> bool:
    """Whether the two are one long line, as in `a = b` and `= c`."""
    first, last = symbol(following[0]).kind, symbol(row[-1]).kind
    if first is Kind.BINARY:
        return not any(symbol(char).kind is Kind.RELATION for char in following)
    return first in (Kind.RELATION, Kind.RARE) or last in (Kind.RELATION, Kind.BINARY)
