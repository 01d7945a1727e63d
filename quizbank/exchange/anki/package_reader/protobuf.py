"""Just enough of Protocol Buffers for the few numbers and strings that a package keeps in them."""

from collections.abc import Iterator

_VARINT, _FIXED_64, _SIZED, _FIXED_32 = 0, 1, 2, 5


class Message:
    """Raises ValueError if the bytes are not a message."""

    def __init__(self, data: bytes) -> None:
        self._fields = list(_fields(data))

    def number(self, field: int) -> int:
        return next((value for key, value in self._fields if key == field and isinstance(value, int)), 0)

    def parts(self, field: int) -> list[bytes]:
        return [value for key, value in self._fields if key == field and isinstance(value, bytes)]

    def text(self, field: int) -> str:
        return b"".join(self.parts(field)[-1:]).decode()


def _fields(data: bytes) -> Iterator[tuple[int, int | bytes]]:
    at = 0
    while at < len(data):
        tag, at = _varint(data, at)
        field, wire_type = divmod(tag, 8)
        if wire_type == _VARINT and field:
            value, at = _varint(data, at)
            yield field, value
            continue
        if wire_type == _SIZED:
            size, at = _varint(data, at)
        else:
            size = {_FIXED_64: 8, _FIXED_32: 4}.get(wire_type, -1)
        if not field or not 0 <= size <= len(data) - at:
            raise ValueError("a record is malformed")
        yield field, data[at : at + size]
        at += size


def _varint(data: bytes, start: int) -> tuple[int, int]:
    value = 0
    for index, byte in enumerate(data[start : start + 10]):
        value |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return value, start + index + 1
    raise ValueError("a record is cut short")
