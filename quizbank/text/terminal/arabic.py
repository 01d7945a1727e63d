"""Joining Arabic letters, for terminals that draw each cell by itself."""

import unicodedata
from functools import cache
from itertools import chain

_LAM_ALEFS = {"لا", "لأ", "لإ", "لآ"}
_TATWEEL = "ـ"


@cache
def _forms() -> dict[str, dict[str, str]]:
    """Each letter's presentation forms by position, read from Unicode's own decompositions."""
    forms = {_TATWEEL: dict.fromkeys(("isolated", "initial", "medial", "final"), _TATWEEL)}
    for code in chain(range(0xFB50, 0xFBB2), range(0xFBFC, 0xFC00), range(0xFE80, 0xFEFD)):
        position, *letters = unicodedata.decomposition(chr(code)).split()
        letter = "".join(chr(int(letter, 16)) for letter in letters)
        forms.setdefault(letter, {})[position.strip("<>")] = chr(code)
    return forms


def joined(clusters: list[str]) -> list[str]:
    """Shape letters, each given with its marks. Lam-alef takes the lam's place and empties the alef's."""
    clusters = list(clusters)
    letters = [cluster[0] for cluster in clusters]
    for index in range(len(letters) - 1):
        if (pair := letters[index] + letters[index + 1]) in _LAM_ALEFS:
            clusters[index] += clusters[index + 1][1:]
            letters[index], letters[index + 1], clusters[index + 1] = pair, "", ""

    forms = [_forms().get(letter, {}) for letter in letters]
    for index, own in enumerate(forms):
        if own:
            after_join = index > 0 and "initial" in forms[index - 1] and "final" in own
            before_join = index + 1 < len(forms) and "final" in forms[index + 1] and "initial" in own
            position = (("isolated", "initial"), ("final", "medial"))[after_join][before_join]
            clusters[index] = own[position] + clusters[index][1:]
    return clusters
