"""Which sounds of a card Anki plays by itself.

It plays every `[sound:…]` on a side, even a hidden one, and both sides hold the hidden variants. So only a
sound that is shown at once becomes one. Any other stays an HTML player, which waits for a tap.
"""

import re

# An author's own `<` is escaped by now.
_PLAYER = re.compile(r'<audio src="([^"]+)"[^>]*></audio>')


def on_request(html: str) -> str:
    """For what is hidden at first, or has been heard already."""
    return html.replace("<audio src=", '<audio class="tappable" src=')


def playing(html: str) -> str:
    return _PLAYER.sub(r"[sound:\1]", html)


def played_by(front: str, back: str) -> list[set[str]]:
    return [set(_PLAYER.findall(side)) for side in (front, back)]
