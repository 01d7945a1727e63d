"""LaTeX formulas as one line of Unicode that means the same."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pylatexenc import latex2text, latexwalker, macrospec


class _Kind(Enum):
    ORDINARY = auto()
    BINARY = auto()
    RELATION = auto()
    PUNCTUATION = auto()
    FUNCTION = auto()
    LARGE = auto()
    FRACTION = auto()


class _Atom(NamedTuple):
    text: str
    kind: _Kind = _Kind.ORDINARY


class _Group(NamedTuple):
    nodes: list[Any]
    source: str


_Tokens = deque[str | _Group]  # A string is one character, or a command with its backslash.


class _Unshowable(Exception):
    pass


_KINDS = {
    **dict.fromkeys("+−×·±∓÷∪∩∘*∗⊙⊗∧∨", _Kind.BINARY),
    **dict.fromkeys("=<>≤≥≠≈∼≡∝→←⇒⇔↦∈∉⊂⊆≪≫∣", _Kind.RELATION),
    **dict.fromkeys(",;:", _Kind.PUNCTUATION),
    **dict.fromkeys("∑∏∫", _Kind.LARGE),
}
_SYMBOLS = {"|": "‖", "ne": "≠", "mid": "∣", "%": "%", "!": "", "lt": "<", "gt": ">", "neg": "¬"}
_FUNCTIONS = re.compile("log|ln|exp|min|max|arg|lim|det|sup|inf|Pr|(?:arc)?(?:sin|cos|tan)h?")
_ACCENTS = {"hat": "\u0302", "widehat": "\u0302", "bar": "\u0304", "overline": "\u0304"}
_ACCENTS |= {"tilde": "\u0303", "dot": "\u0307", "vec": "\u20d7"}
# Shown as ordinary letters, since many monospace fonts lack the styled ones.
_FONTS = re.compile("math(?:rm|bf|it|sf|tt|cal|bb)|boldsymbol|bm")
_SIZES = re.compile("left|right|[bB]igg?[lr]?|displaystyle|textstyle|limits")
_RAISED = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzT⊤∘′*",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀ°′*",
        strict=True,
    )
)
_LOWERED = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
_SCRIPTS = re.escape("".join([*_RAISED.values(), *_LOWERED.values()]))
_ONE_FACTOR = re.compile(rf"(?:[0-9.,]+|[^\W\d][\u0300-\u036f]*|\([^()]*\)|\[[^][]*\])[{_SCRIPTS}]*")


def maths_to_unicode(latex: str) -> str:
    """A formula that cannot be converted comes back as its source."""
    shown = converted(latex)
    return " ".join(latex.split()) if shown is None else shown


@lru_cache(maxsize=4096)
def converted(latex: str) -> str | None:
    context = macrospec.LatexContextDb()
    context.set_unknown_macro_spec(macrospec.MacroSpec(""))  # Arguments are taken below, as TeX does.
    context.set_unknown_environment_spec(macrospec.EnvironmentSpec(""))
    try:
        nodes = latexwalker.LatexWalker(latex, context, tolerant_parsing=False).get_latex_nodes()[0]
        return unicodedata.normalize("NFC", _spaced(_atoms(nodes)))
    except (_Unshowable, latexwalker.LatexWalkerError, RecursionError):
        return None


def _tokens(nodes: Iterable[Any]) -> _Tokens:
    tokens: _Tokens = deque()
    for node in nodes:
        if isinstance(node, latexwalker.LatexCharsNode):
            tokens.extend("".join(node.chars.split()))
        elif isinstance(node, latexwalker.LatexMacroNode):
            tokens.append("\\" + node.macroname)
        elif isinstance(node, latexwalker.LatexGroupNode):
            tokens.append(_Group(node.nodelist, node.latex_verbatim()[1:-1]))
        else:
            raise _Unshowable
    return tokens


def _atoms(nodes: Iterable[Any]) -> list[_Atom]:
    tokens = _tokens(nodes)
    atoms: list[_Atom] = []
    while tokens:
        if tokens[0] in ("^", "_"):
            mark = str(tokens.popleft())
            base = atoms.pop() if atoms else _Atom("")
            if base.kind is _Kind.FRACTION:
                base = _Atom(f"({base.text})")
            script = _script(mark, _spaced(_take(tokens)))
            runs_on = script.startswith(mark) and script[-1].isalnum() and _starts_with_operand(tokens)
            atoms.append(base._replace(text=base.text + script + (" " if runs_on else "")))
        else:
            atoms += _take(tokens)
    return atoms


def _starts_with_operand(tokens: _Tokens) -> bool:
    return bool(tokens) and (isinstance(tokens[0], _Group) or tokens[0].lstrip("\\").isalnum())


def _take(tokens: _Tokens) -> list[_Atom]:
    """One character, one group, or one command with its arguments."""
    if not tokens:
        raise _Unshowable
    if isinstance(token := tokens.popleft(), _Group):
        atoms = _atoms(token.nodes)
        return [_Atom(atoms[0].text)] if len(atoms) == 1 and atoms[0].kind is _Kind.PUNCTUATION else atoms
    if token.startswith("\\"):
        return _command(token[1:], tokens)
    return [_symbol({"-": "−", "'": "′", "~": " "}.get(token, token))]


def _command(name: str, tokens: _Tokens) -> list[_Atom]:
    if name in ("frac", "dfrac", "tfrac"):
        top, bottom = _take(tokens), _take(tokens)
        simple_top = all(atom.kind is _Kind.ORDINARY for atom in top)
        return [_Atom(f"{_spaced(top) if simple_top else _factor(top)}/{_factor(bottom)}", _Kind.FRACTION)]
    if name == "sqrt" and tokens and tokens[0] != "[":
        radicand = _factor(_take(tokens))
        radicand = f"({radicand})" if radicand[-1:] in _RAISED.values() else radicand
        is_raised = bool(tokens) and tokens[0] == "^"
        return [
            _Atom(
                f"(√{radicand})"
                if is_raised
                else f"√{radicand}" + (" " if _starts_with_operand(tokens) else "")
            )
        ]
    if name in _ACCENTS:
        letter = _spaced(_take(tokens))
        if sum(unicodedata.category(char) in ("Lu", "Ll") for char in letter[1:]) or " " in letter:
            raise _Unshowable  # An accent on each letter would mean something else.
        return [_Atom(letter[:1] + _ACCENTS[name] + letter[1:])]
    if name.startswith("text") and tokens and isinstance(group := tokens[0], _Group):
        tokens.popleft()
        return [_Atom(re.sub(r"\\(\W|_)", r"\1", group.source))]
    if name == "operatorname":
        return [_Atom(_spaced(_take(tokens)), _Kind.FUNCTION)]
    if _FUNCTIONS.fullmatch(name):
        return [_Atom(name, _Kind.FUNCTION)]
    if _FONTS.fullmatch(name):
        return _take(tokens)
    if _SIZES.fullmatch(name):
        if tokens and tokens[0] == ".":
            tokens.popleft()
        return []
    symbol = _SYMBOLS.get(name, getattr(_known_symbols().get_macro_spec(name), "simplify_repl", None))
    if not isinstance(symbol, str) or not (name in _SYMBOLS or re.fullmatch(r"[^%\n]+", symbol)):
        raise _Unshowable
    return [_symbol(symbol)] if symbol else []


@cache
def _known_symbols() -> Any:
    return latex2text.get_default_latex_context_db()


def _symbol(text: str) -> _Atom:
    return _Atom(text, _KINDS.get(text, _Kind.ORDINARY))


def _factor(atoms: list[_Atom]) -> str:
    text = _spaced(atoms)
    whole = len(atoms) == 1 and atoms[0].kind is _Kind.ORDINARY and " " not in text
    return text if whole or _ONE_FACTOR.fullmatch(text) else f"({text})"


def _script(mark: str, text: str) -> str:
    forms = _RAISED if mark == "^" else _LOWERED
    tight = text.replace(" ", "")
    if all(char in forms for char in tight):
        return "".join(forms[char] for char in tight)
    return mark + (text if len(text) == 1 or re.fullmatch(r"\[[^][]*\]", text) else f"({text})")


def _spaced(atoms: list[_Atom]) -> str:
    operators = (_Kind.BINARY, _Kind.RELATION, _Kind.PUNCTUATION)
    pieces = []
    for index, (text, kind) in enumerate(atoms):
        before = atoms[index - 1] if index else _Atom("(")
        after = atoms[index + 1] if index + 1 < len(atoms) else _Atom(")")
        follows_operand = before.kind not in operators and not before.text.endswith(("(", "[", "{"))
        precedes_operand = after.kind not in operators and not after.text.startswith((")", "]", "}"))
        if kind is _Kind.RELATION or (kind is _Kind.BINARY and follows_operand):
            text = f" {text} "
        elif kind is _Kind.PUNCTUATION:
            text += " "
        elif kind is _Kind.FRACTION and (follows_operand or precedes_operand or before.text == "÷"):
            text = f"({text})"
        elif kind in (_Kind.FUNCTION, _Kind.LARGE):
            text = (
                (" " if follows_operand else "")
                + text
                + (" " if not after.text.startswith(("(", "[")) else "")
            )
        pieces.append(text)
    return " ".join("".join(pieces).split())
