"""A package's zip file: its collection and its media, within limits. No member's name becomes a path."""

import io
import json
import sqlite3
import sys
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cached_property
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from quizbank.exchange.anki.package_reader.protobuf import Message
from quizbank.system.errors import RefusedInput

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MB = 1 << 20
MAX_COLLECTION = 1024 * MB
MAX_MEDIA_FILE = 100 * MB
MAX_MEDIA_LIST = 32 * MB
# All that is unpacked may come to this many times the package's size, or to the floor if that is more.
MAX_EXPANSION, EXPANSION_FLOOR = 200, 128 * MB

# Newest first: beside a newer one, the oldest is a decoy that asks the user to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_ZIP_FAULTS = (BadZipFile, EOFError, NotImplementedError, RuntimeError, zlib.error)
_CONTENT_FAULTS = (
    zstd.ZstdError,
    sqlite3.DatabaseError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    OverflowError,
)


@contextmanager
def explaining_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (*_ZIP_FAULTS, *_CONTENT_FAULTS) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error).rstrip(".")
        raise RefusedInput(
            f"{path} is damaged, or is not an Anki package: {cause}. Export or download it again."
        ) from error


class Archive:
    def __init__(self, path: Path, members: ZipFile) -> None:
        self._path, self._members = path, members
        self._names = set(members.namelist())
        self._allowance = max(EXPANSION_FLOOR, MAX_EXPANSION * path.stat().st_size)
        self._unpacked: set[str] = set()
        collection = next((name for name in _COLLECTIONS if name in self._names), None)
        if collection is None:
            raise RefusedInput(f"{path} is a zip file but not an Anki package: it holds no collection.")
        self._collection, self._is_zstd = collection, False
        # A stated version keeps a package that has lost its collection from passing for the decoy.
        version = Message(self._read("meta", MB, "the header")).number(1) if "meta" in self._names else 0
        if version > len(_COLLECTIONS):
            raise RefusedInput(
                f"{path} is in a newer format than quizbank reads. Export it for older Anki versions."
            )
        if version and _COLLECTIONS[-version] not in self._names:
            raise ValueError("its collection is missing")
        self._is_zstd = collection == _COLLECTIONS[0]

    def unpack_collection(self, target: IO[bytes]) -> None:
        self._unpack(self._collection, target, MAX_COLLECTION, "the collection")

    def media(self, name: str) -> bytes | None:
        member = self.media_members.get(unicodedata.normalize("NFC", name))
        return None if member is None else self._read(member, MAX_MEDIA_FILE, f"the media file {name!r}")

    @cached_property
    def media_members(self) -> dict[str, str]:
        """The member that holds each media file."""
        listing = self._read("media", MAX_MEDIA_LIST, "the list of media") if "media" in self._names else b""
        if self._is_zstd:
            entries = enumerate(Message(listing).parts(1))
            names = {str(position): Message(entry).text(1) for position, entry in entries}
        else:
            names = json.loads(listing or "{}")
        return {
            unicodedata.normalize("NFC", names[member]): member for member in names if member in self._names
        }

    def _read(self, member: str, limit: int, what: str) -> bytes:
        content = io.BytesIO()
        self._unpack(member, content, limit, what)
        return content.getvalue()

    def _unpack(self, member: str, target: IO[bytes], limit: int, what: str) -> None:
        """Counts what comes out, since zstd need not state a size."""
        is_counted = member in self._unpacked
        self._unpacked.add(member)
        info, size = self._members.getinfo(member), 0
        if info.header_offset < 0:
            raise ValueError("its start is missing")
        self._check(info.file_size, limit, what, is_counted)
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile unpacks the others without bound.
            raise ValueError(f"{what} is packed in a way that Anki does not use")
        with self._members.open(info) as raw, zstd.open(raw) if self._is_zstd else nullcontext(raw) as stream:
            while info.file_size and (chunk := stream.read(MB)):
                size += len(chunk)
                self._check(size, limit, what, is_counted)
                target.write(chunk)
        self._allowance -= 0 if is_counted else size

    def _check(self, size: int, limit: int, what: str, is_counted: bool) -> None:
        if size > limit:
            raise RefusedInput(f"{self._path}: {what} is larger than the limit of {limit // MB:,} MB.")
        if size > self._allowance and not is_counted:
            raise RefusedInput(
                f"{self._path} unpacks to more than {MAX_EXPANSION} times its size, which is the limit."
            )
