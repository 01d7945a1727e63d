"""The key that steps through languages."""

from collections.abc import Callable, Sequence

from quizbank.text.languages import own_name
from quizbank.tui.toolkit.page import Command


def language_commands(
    offered: Sequence[str], shown: str, show_in: Callable[[str], object], *, in_bar: bool = True
) -> list[Command]:
    """F2 for the language after the one `shown`, if there is another."""
    if len(offered) < 2:
        return []
    following = offered[(offered.index(shown) + 1) % len(offered)]
    return [Command("f2", own_name(following), lambda: show_in(following), in_bar)]
