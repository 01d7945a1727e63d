"""The images of one question, under the names that they get in the bank."""

import base64
import hashlib
import mimetypes
import re
from collections.abc import Callable
from pathlib import PurePosixPath
from urllib.parse import unquote, unquote_to_bytes

from quizbank.exchange.importers.markup.blocks import link
from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.naming import slug
from quizbank.text.markdown import figures_in, images_in
from quizbank.text.media import IMAGE_SUFFIXES
from quizbank.text.regions import escape_markdown

IMAGE_FOLDER = "images"
_SHOWN = re.compile(r"\]\((\.\./[^()]*)\)")
_DATA = re.compile(r"data:([^;,]*)([^,]*),(.*)", re.DOTALL)

# Its content, or a name for `read_image`: the processes that convert cannot share an open file.
Image = bytes | str


class Images:
    def __init__(self, find: Callable[[str], Image | None], remark: Callable[[str], None]) -> None:
        self.find, self._remark = find, remark
        self.files: dict[str, Image] = {}  # By their paths from a topic.

    def markdown(self, source: str, description: str) -> str:
        source, label = clean(source).strip(), escape_markdown(" ".join(clean(description).split()))
        if re.match(r"(?i)(?:https?:)?//", source):
            self._remark("An image on the web is not fetched, and became a link.")
            return link(label or "image", f"https:{source}" if source.startswith("/") else source)
        name, content = self._content(source)
        path = PurePosixPath(name)
        if not content or path.suffix.lower() not in IMAGE_SUFFIXES:
            fault = "is of a kind that a bank cannot hold" if content else "is not in the source"
            self._remark(f"The image `{path.name}` {fault}.")
            return f"(missing image: {label or escape_markdown(' '.join(path.name.split()))})"
        # The digest parts images of one name, and nothing of the source's own path is left.
        stem = slug(re.sub(r"[^ -~]", "", path.stem)) or "image"
        digest = hashlib.sha256(content if isinstance(content, bytes) else content.encode()).hexdigest()[:10]
        file = f"../{IMAGE_FOLDER}/{stem}-{digest}{path.suffix.lower()}"
        self.files[file] = content
        return f"![{label}]({file})"

    def has_all_of(self, markdown: str) -> bool:
        if any(figures_in(markdown)):
            return False
        own = sum(map(self.files.__contains__, _SHOWN.findall(markdown)))
        return own == markdown.count("![") or self.files.keys() >= set(images_in(markdown))

    def _content(self, source: str) -> tuple[str, Image | None]:
        if not (data := _DATA.match(source)):
            plain = unquote(source.partition("?")[0])
            return (source, content) if (content := self.find(source)) else (plain, self.find(plain))
        name = f"image{mimetypes.guess_extension(data[1]) or '.' + data[1].removeprefix('image/')[:8]}"
        encoded = unquote_to_bytes(data[3])
        return name, from_base64(encoded) if "base64" in data[2] else encoded


def from_base64(text: str | bytes) -> bytes | None:
    try:
        return base64.b64decode(text)
    except ValueError:
        return None
