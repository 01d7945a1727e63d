"""Opening an item's images in the system's viewer."""

import os
import subprocess
import sys
from pathlib import Path

from quizbank.bank.bank import Bank, ItemRef
from quizbank.bank.media import image_path
from quizbank.bank.safe_images import safe_to_view
from quizbank.model.items import Item, Pair, Pick, Reveal
from quizbank.system.errors import QuizbankError, cause_of
from quizbank.text.markdown import images_in
from quizbank.text.translations import say
from quizbank.tui.toolkit.page import Command, Page


def image_commands(
    page: Page, bank: Bank, ref: ItemRef, item: Item, *, solved: bool, hinted: bool = False
) -> list[Command]:
    """Until the item is `solved`, only for the images of the question, and of a hint that is shown."""
    shape, folder = item.shape, ref.question.file.path.parent
    texts = [item.context, item.prompt, item.hint if hinted or solved else ""]
    if isinstance(shape, Pick | Pair):
        texts += shape.choices + (shape.slots if isinstance(shape, Pair) else ())
    if solved:
        texts += [item.explanation, shape.answer if isinstance(shape, Reveal) else ""]
        texts += [option.feedback for option in shape.options] if isinstance(shape, Pick) else []
    images = [(source, folder) for text in texts for source in images_in(text)]
    if solved and (concept := ref.question.concept) and concept in bank.concepts:
        images += [(source, bank.concepts.path_of(concept).parent) for source in images_in(item.concept)]
    return open_command(page, bank, images)


def open_command(page: Page, bank: Bank, images: list[tuple[str, Path]]) -> list[Command]:
    """Each image is its source, and the folder that this is counted from."""

    def open_all() -> None:
        try:
            for source, folder in dict.fromkeys(images):
                _launch(safe_to_view(image_path(source, folder, bank.head.parent)))
        except (OSError, QuizbankError) as error:
            page.notice = say(page.language, "The image could not be opened: {cause}", cause=cause_of(error))

    return [Command("f12 o", say(page.language, "Open the image"), open_all)] if images else []


def _launch(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
    else:
        # A viewer must not read the app's keys or write over its screen.
        viewer, nowhere = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        subprocess.Popen(
            [viewer, path], stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )
