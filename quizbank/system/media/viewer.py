"""Opening a picture in the system's viewer."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

from quizbank.system.files import replacing
from quizbank.system.folders import user_folder
from quizbank.system.media.safe_images import safe_to_view


def view(image: Path) -> None:
    """It is given a copy, since it shows the file's name, and often those of the files beside it."""
    content, name = safe_to_view(image), hashlib.sha256(os.fsencode(image)).hexdigest()[:16]
    copy = user_folder("cache") / "images" / f"{name}{image.suffix.lower()}"
    copy.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    copy.unlink(missing_ok=True)
    with replacing(copy) as file:
        file.write(content)
    if sys.platform == "win32":
        os.startfile(copy)
    else:
        # A viewer must not read the app's keys or write over its screen.
        viewer, nowhere = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        subprocess.Popen(
            [viewer, copy], stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )
