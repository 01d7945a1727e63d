"""Which columns of a sheet hold what."""

import re
from collections import Counter
from dataclasses import dataclass, field

from quizbank.exchange.importers.sheets.header import split_at_header
from quizbank.exchange.importers.sheets.headings import Heading, language_tag, read_headings
from quizbank.exchange.importers.sheets.keys import looks_like_key
from quizbank.exchange.importers.sheets.rows import SheetRow
from quizbank.exchange.importers.source import Source
from quizbank.system.errors import QuizbankError

Column = dict[str | None, int]  # Where one text stands in each language; under None, in any.
_MANY = ("option", "wrong", "feedback", "explanation", "tags", "chapter")
_LAST_LABEL = re.compile(r"([0-9]+|[a-z])\W*$")


@dataclass
class SheetColumns:
    rows: list[SheetRow]  # Below the header.
    width: int
    header: SheetRow | None
    above: list[SheetRow]
    by_role: dict[str, list[Column]] = field(default_factory=dict)
    unused: list[int] = field(default_factory=list)
    lacks_first_option: bool = False  # As in `Answer, Option 2, Option 3`.

    def name(self, index: int) -> str:
        name = " ".join(self.header.cell(index).split()) if self.header else ""
        return f"`{name}`" if name else f"column {index + 1}"


def find_columns(source: Source, rows: list[SheetRow]) -> SheetColumns:
    columns = SheetColumns(*split_at_header(source, rows))
    header = columns.header or SheetRow(0, [])
    headings = read_headings([header.cell(index) for index in range(columns.width)])
    groups: dict[int, Column] = {}  # By the first column of each.
    for index, heading in enumerate(headings):
        if heading.name or any(row.cell(index) for row in columns.rows):
            same = (
                n
                for n, group in groups.items()
                if headings[n].name == heading.name and heading.language not in group
            )
            groups.setdefault(next(same, index), {})[heading.language] = index

    by_role = columns.by_role
    for role, typed in source.sheet.columns.items():
        for index in _named_columns(typed, header, columns.width):
            by_role.setdefault(role, []).append(groups.pop(index, {None: index}))
    flagged = set(by_role)
    for index, role in _roles({index: headings[index] for index in groups}, flagged).items():
        if role not in flagged and (role in _MANY or role not in by_role):
            by_role.setdefault(role, []).append(groups.pop(index))
    for role in {"option", "feedback"} & by_role.keys() - flagged:
        by_role[role] = _in_label_order(by_role[role], headings)
    if "option" in by_role and "option" not in flagged:
        columns.lacks_first_option = _label(by_role["option"][0], headings) in ("2", "b")
    if "question" not in by_role or "answer" not in by_role:
        _by_position(source, columns, groups, headings)
    columns.unused = [index for group in groups.values() for index in group.values()]
    return columns


def _label(column: Column, headings: list[Heading]) -> str:
    return "".join(_LAST_LABEL.findall(headings[min(column.values())].name))


def _in_label_order(options: list[Column], headings: list[Heading]) -> list[Column]:
    """The key `B` means the column headed B, wherever it stands."""
    labels = [_label(column, headings) for column in options]
    if not all(map(str.isdigit, labels)) and not all("a" <= label <= "j" for label in labels):
        return options
    return [options[n] for n in sorted(range(len(options)), key=lambda n: labels[n].zfill(3))]


def _named_columns(typed: str, header: SheetRow, width: int) -> list[int]:
    names, found = [cell.lower() for cell in header.cells], []
    for part in [typed] if typed.lower() in names else map(str.strip, typed.split(",")):
        numbers = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part)
        if part.lower() in names:
            found.append(names.index(part.lower()))
        elif numbers and 1 <= int(numbers[1]) <= int(numbers[2] or numbers[1]) <= width:
            found += range(int(numbers[1]) - 1, int(numbers[2] or numbers[1]))
        else:
            known = f", or one of {', '.join(filter(None, header.cells))}" if names else ""
            raise QuizbankError(f"There is no column `{part}`. Give a number from 1 to {width}{known}.")
    return found


def _roles(headings: dict[int, Heading], flagged: set[str]) -> dict[int, str]:
    roles = {index: heading.role for index, heading in headings.items() if heading.role}
    counts = Counter(roles.values())
    is_simple_quiz = (counts["option"] or "option" in flagged) and not any(
        h.language for h in headings.values()
    )
    for index, role in roles.items():
        if (
            (role == "key" and headings[index].name == "key" and counts["key"] + counts["answer"] > 1)
            or (role in ("type", "if right", "if wrong") and not is_simple_quiz)
            or (role == "feedback" and (not 1 < counts[role] == counts["option"] or "option" in flagged))
        ):
            roles[index] = "unused"
        elif role == "key" and not (counts["answer"] and not counts["option"] and not counts["wrong"]):
            roles[index] = "answer"
        elif role == "answer" and counts["key"] and counts["option"]:
            roles[index] = "unused"
        elif role == "answer" and counts["key"] and counts["answer"] > 1:
            roles[index] = "option"
        elif role == "option" and counts["option"] == 1 and headings[index].name == "a":
            roles[index] = "answer"  # As in `Q,A`.
    return {index: role for index, role in roles.items() if role not in ("unused", "key")}


def _by_position(
    source: Source, columns: SheetColumns, groups: dict[int, Column], headings: list[Heading]
) -> None:
    """For a header that does not name the question and the answer, or none at all."""
    by_role, free = columns.by_role, list(groups)
    wanted = [role for role in ("question", "answer") if role not in by_role]
    languages = [language_tag(headings[index].name) for index in free]
    if wanted == ["question", "answer"] and len(free) > 2 and all(languages):
        by_role["question"] = [groups.pop(free[0])]
        by_role["answer"] = [
            {tag: groups.pop(index)[None] for tag, index in zip(languages[1:], free[1:], strict=True)}
        ]
    elif len(free) == len(wanted):
        by_role.update({role: [groups.pop(index)] for role, index in zip(wanted, free, strict=True)})
    elif (
        "answer" in wanted
        and not by_role.get("option")
        and looks_like_key(columns.rows, free[len(wanted) - 1 :])
    ):
        by_role.setdefault("question", [groups[free[0]]])
        by_role["option"], by_role["answer"] = (
            [groups[n] for n in free[len(wanted) - 1 : -1]],
            [groups[free[-1]]],
        )
        groups.clear()
    elif wanted == ["answer"] and not free and len(by_role.get("explanation", [])) == 1:
        by_role["answer"] = by_role.pop("explanation")
    else:
        first = columns.header or columns.rows[0]
        cells = ", ".join(
            f"{n} `{' '.join(cell.split())[:20]}`" for n, cell in enumerate(first.cells[:12], 1)
        )
        flags = " and ".join(f"--{role}" for role in wanted)
        header = "" if columns.header else " Add --header if this line is one."
        raise source.refusal(
            f"Name the columns with {flags}, and any --options. They are {cells}.{header}", first.line
        )
