r"""The simple part of mhchem: formulas, ions, isotopes and reactions in `\ce`, and quantities in `\pu`."""

import re
from collections.abc import Callable

from quizbank.text.maths.atoms import script, tidy
from quizbank.text.maths.formula import Unshowable

_ARROWS = {"<=>>": "⇌", "<<=>": "⇌", "<-->": "⇄", "<=>": "⇌", "<->": "↔", "->": "→", "<-": "←"}
_LEANINGS = {"<=>>": "{}→", "<<=>": "←{}"}
_ALONE = {"v": "↓", "(v)": "↓", "^": "↑", "(^)": "↑", "-": "−"}
_BRACED = r"\{(?:[^{}]|\{[^{}]*\})*+\}"
_LABEL = r"(?:\[((?:[^][]|\[[^][]*\])*+)\])?"
_PART = re.compile(
    rf"""
      (?P<arrow>({"|".join(_ARROWS)}){_LABEL}{_LABEL})
    | (?P<alone>(?<!\S)(?:\(?[v^]\)?|[-+])(?!\S))
    | (?P<amount>(?<![^\s.*·+])\d+(?:[.,/]\d+)?)
    | (?P<count>(?<=[A-Za-z)\]}}])\d+|(?<=[A-Za-z)\]])(?<![A-Z])[nx](?![A-Za-z]))
    | (?P<script>[_^](?:{_BRACED}|-?\d+(?:\.\d+)?|[IVX]+\b|[A-Za-z.]|(?=[-+])))
    | (?P<charge>(?<=[\w)\]}}^])(?:\++(?![\d+])|-+(?=$|[\s)\]}},;/<]|\((?:aq|[slg])\)|->)))
    | (?P<maths>\$[^$]*\$|\\(?:[A-Za-z]+(?:{_BRACED})*|[^A-Za-z\\]))
    | (?P<text>{_BRACED})
    | (?P<dot>(?<=\S)\.(?=\w)|\*|(?<=\s)\.(?=\s))
    | (?P<plain>[^\\{{}}$^_&])
    """,
    re.VERBOSE,
)
_UNIT_POWER = re.compile(r"(?:\^|(?<=[^\W\d]))(?:\{(-?\d+)\}|(-?\d+))")
_EXPONENT = re.compile(r"(?<=\d)[eE]\+?(-?\d+)")


def labelled_arrow(arrow: str, *labels: str) -> str:
    label = ", ".join(filter(None, labels))
    if not label:
        return arrow
    return f"{arrow}[{label}]─" if arrow in "←⇐" else f"─[{label}]{arrow}"


def reaction(source: str, maths: Callable[[str], str]) -> str:
    pieces, position = [], 0
    while position < len(source):
        if not (found := _PART.match(source, position)):
            raise Unshowable(r"\ce")
        pieces.append(_part(found, maths))
        position = found.end()
    return tidy("".join(pieces))


def _part(found: re.Match[str], maths: Callable[[str], str]) -> str:
    text = found[0]
    match found.lastgroup:
        case "arrow":
            arrow = _LEANINGS.get(found[2], "{}").format(_ARROWS[found[2]])
            labels = (reaction(label or "", maths) for label in (found[3], found[4]))
            return f" {labelled_arrow(arrow, *labels)} "
        case "alone":
            return _ALONE.get(text, text)
        case "amount":
            return f"({text})" if "/" in text else text
        case "count":
            return script("_", text)
        case "script":
            inner = text[1:].removeprefix("{").removesuffix("}")
            return script(
                text[0], maths(inner.replace("$", "").replace(".", "•" if "." in inner[:1] else "."))
            )
        case "charge":
            return script("^", text.replace("-", "−"))
        case "maths":
            return maths(text.strip("$"))
        case "text":
            return maths(text if text.startswith("{\\") else rf"\text{text}")
        case "dot":
            return "·"
    return " " if text.isspace() else {"#": "≡", "~": " "}.get(text, text)


def quantity(source: str) -> str:
    if re.search(r"[\\$_]", source):
        raise Unshowable(r"\pu")
    text = _EXPONENT.sub(r" × 10^{\1}", source)
    text = _UNIT_POWER.sub(lambda power: script("^", (power[1] or power[2]).replace("-", "−")), text)
    return re.sub(r"\*|(?<=\D)\.(?=\D)", "·", text).replace("//", "/").replace("-", "−")
