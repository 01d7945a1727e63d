"""The pieces of a line of maths, and the spaces and brackets that keep their meaning."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from quizbank.text.maths.letters import GAP, unbolded


class Kind(Enum):
    ORDINARY = auto()
    BINARY = auto()
    RELATION = auto()
    PUNCTUATION = auto()
    FUNCTION = auto()
    LARGE = auto()
    FRACTION = auto()
    RARE = auto()  # An operator whose precedence few know, so a fraction beside it is bracketed.
    APART = auto()  # An operand that must not run into its neighbours.


class Atom(NamedTuple):
    text: str
    kind: Kind = Kind.ORDINARY


_KINDS = {
    **dict.fromkeys("⊕⊖⊘⊎⊔⊓∖⋆∙⋅⋊⋉≀≅≃≍≐≜≔≟≢≇≁≉⊥∥∦∤⊃⊇⊊⊋⊈⊉⊄⊅⊏⊑⊐⊒∋∌⩽⩾≰≱≮≯≲≳≺≻≼≽⪯⪰⊢⊣⊨⊲⊳⊴⊵", Kind.RARE),
    **dict.fromkeys("↔⇐⇌⇋⇄⇆⇀↪↩↠↣↛↗↘⇏⇎⇝⟶⟵⟷⟹⟸⟺⟼", Kind.RARE),
    **dict.fromkeys("+−×·±∓÷∪∩∘*∗⊙⊗∧∨", Kind.BINARY),
    **dict.fromkeys("=<>≤≥≠≈∼≡∝→←⇒⇔↦∈∉⊂⊆≪≫∣", Kind.RELATION),
    **dict.fromkeys(",;:", Kind.PUNCTUATION),
    **dict.fromkeys("∑∏∫", Kind.LARGE),
    **dict.fromkeys("∮∯∬∭⋃⋂⋀⋁∐∴∵", Kind.APART),
}
_OPERATORS = (Kind.BINARY, Kind.RELATION, Kind.PUNCTUATION)
RAISED = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzT⊤∘′*",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀ°′*",
        strict=True,
    )
)
_LOWERED = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
_SCRIPTS = re.escape("".join([*RAISED.values(), *_LOWERED.values()]))
_ONE_FACTOR = re.compile(rf"(?:[0-9.,]+|[^\W\d][\u0300-\u036f]*|\([^()]*\)|\[[^][]*\])[{_SCRIPTS}]*")
_MARKS = "\u0300-\u036f\u20d0-\u20ef"
# A mark may stand on the letter of `x₁`, but not on that of `x²`: the mean of squares is another thing.
_ONE_LETTER = re.compile(
    rf"(?![{_SCRIPTS}])(\S)([{_MARKS}]*(?:[{''.join(_LOWERED.values())}′]*|_[^\s(]|_\([^()]*\)))"
)
_SPACES = re.compile(f"[ {GAP}]{{2,}}")
_START, _END = Atom("("), Atom(")")


def symbol(text: str) -> Atom:
    return Atom(text, _KINDS.get(text, Kind.ORDINARY))


def factor(atoms: list[Atom]) -> str:
    text = spaced(atoms)
    whole = len(atoms) == 1 and atoms[0].kind in (Kind.ORDINARY, Kind.APART) and " " not in text
    return text if whole or _ONE_FACTOR.fullmatch(text) else f"({text})"


def fraction(top: list[Atom], bottom: list[Atom]) -> Atom:
    is_simple = all(kind in (Kind.ORDINARY, Kind.APART) and not _holds_a_sum(text) for text, kind in top)
    return Atom(f"{spaced(top) if is_simple else factor(top)}/{factor(bottom)}", Kind.FRACTION)


def _holds_a_sum(text: str) -> bool:
    r"""As `\text{a + b}` does."""
    return len(text) > 2 and bool(re.match(r"[^(\[+]*(?:\+| [-−] )", text))


def root(index: str, radicand: list[Atom]) -> str:
    under = factor(radicand)
    under = f"({under})" if under[-1:] in RAISED.values() else under
    if sign := {"": "√", "2": "√", "3": "∛", "4": "∜"}.get(index):
        return sign + under
    raised = script("^", index)
    return f"({under}^(1/{factor([Atom(index)])}))" if raised.startswith("^") else f"({raised}√{under})"


def script(mark: str, text: str) -> str:
    forms = RAISED if mark == "^" else _LOWERED
    tight = unbolded(text).replace(" ", "").replace(GAP, "")
    if all(char in forms for char in tight):
        return "".join(forms[char] for char in tight)
    return mark + (text if len(text) == 1 or re.fullmatch(r"\[[^][]*\]", text) else f"({text})")


def accented(mark: str, atoms: list[Atom]) -> Atom:
    """Over several letters it follows their brackets, since a mark on each would mean something else."""
    text = spaced(atoms)
    if found := _ONE_LETTER.fullmatch(text):
        return Atom(found[1] + mark + found[2])
    return Atom((text if re.fullmatch(r"\([^()]*\)", text) else f"({text})") + mark)


def negated(atom: Atom) -> Atom:
    return Atom(unicodedata.normalize("NFC", atom.text[:1] + "\u0338") + atom.text[1:], Kind.RELATION)


def spaced(atoms: Sequence[Atom], first: Atom = _START, last: Atom = _END) -> str:
    """`first` and `last` are the neighbours on either side."""
    if len(atoms) == 1 and atoms[0].kind is Kind.ORDINARY:
        return tidy(atoms[0].text)
    pieces = []
    for before, (text, kind), after in zip((first, *atoms), atoms, (*atoms[1:], last), strict=False):
        if kind is not Kind.ORDINARY:
            text = _between(before, text, kind, after)
        pieces.append(text)
    return tidy("".join(pieces))


def _between(before: Atom, text: str, kind: Kind, after: Atom) -> str:
    follows_operand = before.kind not in _OPERATORS and not before.text.endswith(("(", "[", "{"))
    precedes_operand = after.kind not in _OPERATORS and not after.text.startswith((")", "]", "}"))
    if kind is Kind.RELATION or (kind is Kind.BINARY and follows_operand and before.kind is not Kind.RARE):
        return f" {text} "
    if kind is Kind.PUNCTUATION:
        return text + " "
    if kind is Kind.FRACTION and (follows_operand or precedes_operand or before.text == "÷"):
        return f"({text})"
    if kind in (Kind.FUNCTION, Kind.LARGE):
        return (" " if follows_operand else "") + text + ("" if after.text.startswith(("(", "[")) else " ")
    if kind is Kind.RARE and follows_operand:
        return GAP + text + GAP
    if kind is Kind.APART:
        is_followed = precedes_operand and after.text != "."
        return (GAP if follows_operand else "") + text + (GAP if is_followed else "")
    return text


def tidy(text: str) -> str:
    return _SPACES.sub(lambda run: " " if " " in run[0] else GAP, text).strip(" " + GAP)
