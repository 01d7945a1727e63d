"""The images and sounds of an export, under ASCII names made from their content."""

import hashlib
from pathlib import Path

from quizbank.bank.media import image_path


class Media:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._names: dict[tuple[Path, str], str] = {}
        self.files: dict[str, Path] = {}  # By name.

    def name(self, file: Path, source: str) -> str:
        """Adds the file that `source` names in the YAML `file`. One outside the bank is refused."""
        if (place := (file.parent, source)) not in self._names:
            path = image_path(source, file.parent, self._root)
            digest = hashlib.sha256(path.read_bytes()).hexdigest()
            self._names[place] = name = f"quizbank-{digest[:24]}{path.suffix.lower()}"
            self.files[name] = path
        return self._names[place]
