"""A formula's source, taken a token or an argument at a time, as TeX does."""

import re

from quizbank.text.maths.formula import Unshowable

COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
COMMENT = r"%[^\n]{0,500}\n"  # It needs a line end: the `%` of `50%` is a mistake.
_TOKEN = re.compile(rf"(?:\s|{COMMENT})*+({COMMAND.pattern}|.|)", re.DOTALL)
_NESTING = re.compile(r"\\.|[{}\]]", re.DOTALL)


class Tokens:
    def __init__(self, source: str, start: int = 0) -> None:
        self._source, self._end = source, start
        self.position = start  # The end of what has been taken.
        self.next = ""  # A character, a command with its backslash, or nothing at the end.
        self.take()

    def take(self) -> str:
        taken, self.position = self.next, self._end
        found = _TOKEN.match(self._source, self._end)
        assert found
        self.next, self._end = found[1], found.end()
        return taken

    def skip(self, token: str) -> bool:
        return self.next == token and bool(self.take())

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._source, self._end - len(self.next))

    def skip_matching(self, pattern: re.Pattern[str]) -> bool:
        if found := self.match(pattern):
            self._end = found.end()
            self.take()
        return bool(found)

    def verbatim(self) -> str:
        """An argument as it is written."""
        return self._up_to("}") if self.next == "{" else self.take()

    def option(self) -> str:
        """What stands in square brackets, if they come next."""
        return self._up_to("]") if self.next == "[" else ""

    def _up_to(self, closing: str) -> str:
        depth, start = 0, self._end
        for found in _NESTING.finditer(self._source, start):
            if found[0] == closing and not depth:
                self._end = found.end()
                self.take()
                return self._source[start : found.start()]
            depth += (found[0] == "{") - (found[0] == "}")
        raise Unshowable(self.next)
