"""The texts of one source question, with the images that they show and what was lost on the way."""

import re
from collections.abc import Callable

from quizbank.bank.items.gaps import Gap, GapError, split_at_gaps
from quizbank.exchange.importers.markup.html import HtmlReader
from quizbank.exchange.importers.markup.images import Image, Images
from quizbank.exchange.importers.markup.prose import is_plain, joined, paragraphs
from quizbank.exchange.importers.markup.stand_ins import GAP_BAR, StandIns, clean
from quizbank.exchange.importers.skip import Skip

MAX_TEXT_LENGTH = 100_000  # Characters of Markdown; embedded images do not count.
_HTML_PER_CHARACTER = 5
_EMBEDDED = re.compile(r"data:image/[\w+]+;base64,[\w+/=\s]*")
# As editors wrap even a single word.
_ONE_PARAGRAPH = re.compile(r'<(p|div)(?: dir="\w+"| style="text-align: ?\w+;?")*>([^<]*)(?:<br>)?</\1>')
_IMAGE = re.compile(r"(`[^`]*`)|!\[([^\[\]]*)\]\(\s*<?([^()<>]*?)>?(?: +\"[^\"]*\")?\s*\)")


class TextConverter:
    """Each method takes text that `clean` has seen, perhaps with stand-ins from `gap` and `held`."""

    def __init__(self, language: str, find_image: Callable[[str], Image | None]) -> None:
        self.language = language
        self.remarks: list[str] = []
        self.images = Images(find_image, self.remarks.append)
        self.held = StandIns()
        self._converted: dict[tuple[str, bool], str] = {}

    def remark(self, loss: str) -> None:
        self.remarks.append(loss)

    def plain(self, text: str, maths: re.Pattern[str] | None = None) -> str:
        if len(text) <= MAX_TEXT_LENGTH and is_plain(text) and text.isprintable():
            return " ".join(text.split())
        check_length(text)
        return self._finished(joined(paragraphs(text, self.held, maths)))

    def html(self, text: str, maths: re.Pattern[str] | None, keeps_hidden: bool = True) -> str:
        if text.startswith("<") and (wrapped := _ONE_PARAGRAPH.fullmatch(text)):
            text = wrapped[2]
        if is_plain(text):
            return self.plain(text)
        check_length(text, _HTML_PER_CHARACTER)
        key = (text, keeps_hidden or "style" not in text)  # A reversed card shows each text twice.
        if key not in self._converted or "<img" in text:  # One name may stand for two images.
            reader = HtmlReader(self.held, maths, self.images.markdown, self.remarks.append, keeps_hidden)
            self._converted[key] = self._finished(reader.markdown(text))
        return self._converted[key]

    def markdown(self, text: str) -> str:
        """Text that is in the bank's own Markdown already."""
        text = _IMAGE.sub(lambda found: found[1] or self.images.markdown(found[3], found[2]), text)
        return self._finished(self.held.release(text))

    def gap(self, number: int, answers: list[str], hint: str = "") -> str | None:
        """A stand-in for the gap, if a gap can hold these answers."""

        written = GAP_BAR.join(map(_in_gap, answers)) + (f"::{_in_gap(hint)}" if hint else "")
        # A brace at the end must not join the gap's own.
        written = f"{{{{c{number}::{written}{' ' if written.endswith('}') else ''}}}}}"
        is_plain = answers and all(answers) and not re.search(r"[\\{}]", "".join([*answers, hint]))
        if not is_plain and _as_read(written.replace(GAP_BAR, "|")) != [(tuple(answers), hint)]:
            return None
        return self.held.hold(written.replace("\\|", f"\\{GAP_BAR}"))

    def _finished(self, markdown: str) -> str:
        check_length(markdown)
        markdown = clean(markdown.replace(GAP_BAR, "|")).strip()
        if "![" in markdown and not self.images.has_all_of(markdown):
            raise Skip("It shows an image that is not in the source.")
        return markdown


def check_length(text: str, factor: int = 1) -> None:
    if len(text) > MAX_TEXT_LENGTH * factor and len(_EMBEDDED.sub("", text)) > MAX_TEXT_LENGTH * factor:
        raise Skip(f"One of its texts is past the limit of {MAX_TEXT_LENGTH:,} characters.")


def _in_gap(text: str) -> str:
    return re.sub(r"\||:(?=:|$)|(?<![^:]):", r"\\\g<0>", text) if "|" in text or ":" in text else text


def _as_read(gap: str) -> list[tuple[tuple[str, ...], str]]:
    try:
        return [(piece.answers, piece.hint) for piece in split_at_gaps(gap) if isinstance(piece, Gap)]
    except GapError:
        return []
