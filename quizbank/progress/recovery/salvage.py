"""Reading events from a damaged file page by page, as SQLite's file format lays them out.

SQLite gives up at a bad header or a bad inner page, though the leaves that hold the events may be whole.
"""

import mmap
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from struct import error as StructError
from struct import unpack_from

from quizbank.progress.database import write_ahead_log
from quizbank.progress.rows import COLUMNS, EventRow
from quizbank.system.reporting import SILENT, Reporter

_PAGE = 4096  # SQLite's default. The header, which states it, cannot be trusted.
_TABLE_LEAF = 13
_LOG_HEADER, _FRAME_HEADER = 32, 24
_MOST_IN_PAGE, _LEAST_IN_PAGE = _PAGE - 35, (_PAGE - 12) * 32 // 255 - 23

Place = tuple[mmap.mmap, int]


def salvaged_rows(path: Path, reporter: Reporter = SILENT, *, only_log: bool = False) -> Iterator[EventRow]:
    """Every record of seven texts in the file and its write-ahead log. They may repeat, or be garbled."""
    with ExitStack() as stack:
        numbered: list[tuple[int, Place]] = []
        if file := _mapped(path, stack):
            numbered += [(start // _PAGE + 1, (file, start)) for start in range(0, len(file), _PAGE)]
        if log := _mapped(write_ahead_log(path), stack):
            for start in range(_LOG_HEADER, len(log) - _FRAME_HEADER, _FRAME_HEADER + _PAGE):
                frame = (int.from_bytes(log[start : start + 4]), (log, start + _FRAME_HEADER))
                # A frame with another salt is left from before, and must not hide a page's present version.
                is_current = log[start + 8 : start + 16] == log[16:24]
                numbered.append(frame if is_current else (0, frame[1]))
        latest = dict(numbered)
        if only_log:
            numbered = [each for each in numbered if each[1][0] is log]
        for _, place in reporter.track(numbered, len(numbered), "Salvaging"):
            yield from _rows_in(_page(place), latest)


def _mapped(path: Path, stack: ExitStack) -> mmap.mmap | None:
    if not path.exists() or not path.stat().st_size:
        return None
    with path.open("rb") as file:
        return stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def _page(place: Place) -> bytes:
    content, start = place
    return content[start : start + _PAGE]


def _rows_in(page: bytes, pages: dict[int, Place]) -> Iterator[EventRow]:
    if page[0] != _TABLE_LEAF:
        return
    with suppress(StructError):
        for start in unpack_from(f">{int.from_bytes(page[3:5])}H", page, 8):
            with suppress(LookupError, ValueError):
                yield _texts(_payload(page, start, pages))


def _payload(page: bytes, start: int, pages: dict[int, Place]) -> bytes:
    size, start = _varint(page, start)
    _, start = _varint(page, start)
    if size <= _MOST_IN_PAGE:
        return page[start : start + size]
    here = _LEAST_IN_PAGE + (size - _LEAST_IN_PAGE) % (_PAGE - 4)
    end = start + (here if here <= _MOST_IN_PAGE else _LEAST_IN_PAGE)
    payload, following, seen = bytearray(page[start:end]), page[end : end + 4], set()
    while len(payload) < size and following not in seen:
        seen.add(following)
        overflow = _page(pages[int.from_bytes(following)])
        following = overflow[:4]
        payload += overflow[4:]
    return bytes(payload[:size])


def _texts(record: bytes) -> EventRow:
    start, position = _varint(record, 0)
    texts = []
    for _ in range(len(COLUMNS) + 1):
        kind, position = _varint(record, position)
        if kind < 13 or kind % 2 == 0:
            raise ValueError("not text")
        end = start + (kind - 13) // 2
        texts.append(record[start:end].decode())
        start = end
    if start != len(record):
        raise ValueError("not an event")
    return tuple(texts)


def _varint(content: bytes, position: int) -> tuple[int, int]:
    """The value, and the position after it."""
    value = 0
    while (byte := content[position]) > 127:
        value, position = value << 7 | byte & 127, position + 1
    return value << 7 | byte, position + 1
