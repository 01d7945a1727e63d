"""Reading a LaTeX formula. One that cannot be shown faithfully comes back as its source."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from quizbank.text.maths import chemistry
from quizbank.text.maths.aliases import without_aliases
from quizbank.text.maths.atoms import (
    RAISED,
    Atom,
    Kind,
    accented,
    fraction,
    negated,
    root,
    script,
    spaced,
    symbol,
)
from quizbank.text.maths.formula import Formula, Grid, Unshowable
from quizbank.text.maths.grids import ENVIRONMENTS, STAND_IN, Cells, Grids
from quizbank.text.maths.letters import GAP, bold, double_struck
from quizbank.text.maths.macros import Macros
from quizbank.text.maths.symbols import character, named_symbol, symbol_names
from quizbank.text.maths.tokens import Tokens
from quizbank.text.safety import printable

DEEPEST = 50  # Each level copies the text inside it, so this keeps the work linear.
TOO_DEEP = "{" * 3

_ROW_ENDS = ("\\\\", r"\newline", r"\cr")
_CELL_ENDS = frozenset(("", "}", "&", r"\end", *_ROW_ENDS))
_BRACKETED_ENDS = _CELL_ENDS | {r"\right"}
_INFIXES = (r"\over", r"\choose", r"\atop")
_LENGTH = r"[-+]?\s*[\d.]+\s*(?:pt|em|ex|mu|mm|cm|in|px)"
_BARE_LENGTH, _ROW_SPACE = re.compile(rf"\{{{_LENGTH}\}}|{_LENGTH}"), re.compile(rf"\[\s*{_LENGTH}\s*\]")
_DOUBLED = re.compile(r"\\\\([A-Za-z]{2,})")
_POSITION = re.compile(r"\[[tbc]\]")
_COLUMN_EXTRAS = re.compile(r"\{[^{}]*\}|\\[A-Za-z]+")
_EMPTY_BASE = re.compile(r"\{\s*\}(?=\s*[_^])")
_PRIMES = re.compile(r"\^\(?['†∗⋆]+\)?|[′*]+")
_POWERS = set(RAISED.values()) - set("′*°⁾")
_LETTER = re.compile(f"[^ {GAP}][\u0300-\u036f]*")
_SET_OVER = {"→": "\u20d7", "⇀": "\u20d7", "∼": "\u0303", "·": "\u0307", ".": "\u0307", "∘": "\u030a"}
_IN_TEXT = re.compile(r"\$([^$]+)\$|\\\(((?:(?!\\[()]).)++)\\\)|(\\[,;:]|\s)|\\(\W|_)")
_ACCENTS = {
    **dict.fromkeys(("hat", "widehat"), "\u0302"),
    **dict.fromkeys(("bar", "overline"), "\u0304"),
    **dict.fromkeys(("tilde", "widetilde"), "\u0303"),
    **dict.fromkeys(("vec", "overrightarrow"), "\u20d7"),
}
_ACCENTS |= {"dot": "\u0307", "ddot": "\u0308", "dddot": "\u20db", "check": "\u030c", "breve": "\u0306"}
_ACCENTS |= {"acute": "\u0301", "grave": "\u0300", "mathring": "\u030a"}
_ACCENTS |= {"overleftarrow": "\u20d6", "overleftrightarrow": "\u20e1"}
_ARROWS = {"rightarrow": "→", "leftarrow": "←", "Rightarrow": "⇒", "Leftarrow": "⇐", "mapsto": "↦"}
_ARROWS |= {"leftrightarrow": "↔", "Leftrightarrow": "⇔", "rightleftharpoons": "⇌", "longequal": "="}
_CLASSES = {"operatorname": Kind.FUNCTION, "mathop": Kind.FUNCTION, "mathrel": Kind.RELATION}
_CLASSES |= {"mathbin": Kind.BINARY, "mathord": Kind.ORDINARY, "mathpunct": Kind.PUNCTUATION}
_AROUND = {"pmod": (" (mod ", ")"), "pod": (" (", ")"), "bra": ("⟨", "|"), "ket": ("|", "⟩")}
_AROUND |= {"braket": ("⟨", "⟩"), "set": ("{", "}")}
_AROUND |= {name.title(): _AROUND[name] for name in ("bra", "ket", "braket", "set")}


@lru_cache(maxsize=4096)
def read_formula(latex: str) -> Formula:
    """Its texts still need `letters.as_drawn` or `letters.as_typed`."""
    latex = printable(latex)
    try:
        if private := STAND_IN.search(latex):
            raise Unshowable(private[0])
        grids = Grids()
        return grids.formula(spaced(_Reader(without_aliases(Macros().expanded(latex)), grids, 0).whole()))
    except Unshowable as error:
        return Formula(" ".join(latex.split()), fault=error.args[0])


@cache
def known_commands() -> frozenset[str]:
    """Without their backslashes."""
    return frozenset((*_COMMANDS, *symbol_names(), "end", "def", "newcommand", "renewcommand"))


class _Reader:
    def __init__(self, source: str, grids: Grids, depth: int) -> None:
        self.tokens, self.grids, self.depth = Tokens(source), grids, depth

    def whole(self) -> list[Atom]:
        return self._lines("")

    def _lines(self, end: str) -> list[Atom]:
        """All up to `end`. Outside an environment, `&` is a mark of alignment only where there are rows."""
        cells, _ = self._cells(end)
        if len(cells) > 1:
            is_aligned = any(len(row) > 1 for row in cells)
            return [self.grids.filled(ENVIRONMENTS["aligned" if is_aligned else "gather"], cells)]
        return [atom for cell in cells[0] for atom in (Atom("&"), *cell)][1:]

    def _cells(self, end: str) -> tuple[Cells, frozenset[int]]:
        """With the rows that have a rule above them."""
        tokens, rules = self.tokens, set()
        cells: Cells = [[]]
        while True:
            while tokens.skip(r"\hline") or tokens.skip(r"\hdashline"):
                rules.add(len(cells) - 1)
            cells[-1].append(self._cell())
            # Quoting that doubled every backslash would otherwise spell each command on a row of its own.
            if end != r"\end" and (doubled := tokens.match(_DOUBLED)) and doubled[1] in known_commands():
                raise Unshowable(doubled[0])
            if (token := tokens.take()) in _ROW_ENDS:
                tokens.skip_matching(_ROW_SPACE)
                cells.append([])
            elif token == end:
                break
            elif token != "&":
                raise Unshowable(token or ("{" if end == "}" else r"\begin"))
        while len(cells) > 1 and not any(map(spaced, cells[-1])):
            cells.pop()
        return cells, frozenset(rules)

    def _cell(self, ends: frozenset[str] = _CELL_ENDS) -> list[Atom]:
        tokens = self.tokens
        atoms: list[Atom] = []
        scripted: dict[int, int] = {}  # By the place of their base, whose text each one copies.
        while (token := tokens.next) not in ends:
            if token in ("^", "_"):
                scripted[len(atoms)] = scripted.get(len(atoms), 0) + 1
                if scripted[len(atoms)] > DEEPEST:
                    raise Unshowable(TOO_DEEP)
                atoms.append(self._scripted(atoms.pop() if atoms else Atom("")))
            elif token in _INFIXES:
                self._descend()
                atoms = [self._infix(tokens.take(), atoms, self._cell(ends))]
                self.depth -= 1
            elif token == "{" and tokens.skip_matching(_EMPTY_BASE):
                # As in `{}^{14}C`, where the script must not land on the sign before it.
                if atoms and atoms[-1].kind is not Kind.ORDINARY:
                    atoms.append(Atom(""))
            else:
                atoms += self.argument(token)
        return atoms

    def _descend(self) -> None:
        self.depth += 1
        if self.depth > DEEPEST:
            raise Unshowable(TOO_DEEP)

    def argument(self, command: str) -> list[Atom]:
        """One character, one group, or one command with its arguments."""
        token = self.tokens.take()
        if token in _CELL_ENDS or token in ("%", "\\"):
            raise Unshowable(command)
        if len(token) == 1 and token != "{":
            return [character(token)]
        self._descend()
        if token == "{":
            atoms = self._lines("}")
            if len(atoms) == 1 and atoms[0].kind in (Kind.PUNCTUATION, Kind.RARE):
                atoms = [Atom(atoms[0].text)]
        elif read := _COMMANDS.get(token[1:]):
            atoms = read(self, token)
        elif known := named_symbol(token[1:]):
            atoms = [known]
        else:
            raise Unshowable(token)
        self.depth -= 1
        return atoms

    def _line(self, command: str) -> str:
        return self.grids.flat(spaced(self.argument(command)))

    def _line_of(self, source: str) -> str:
        return self.grids.flat(spaced(_Reader(source, self.grids, self.depth).whole()))

    def _scripted(self, base: Atom) -> Atom:
        scripts: list[tuple[str, str]] = []
        while self.tokens.next in ("^", "_"):
            mark = self.tokens.take()
            if len(scripts) > 3:
                raise Unshowable(mark)
            scripts.append((mark, script(mark, self._line(mark))))
        if (grid := self.grids.only(base.text)) and grid.right and not (grid.raised or grid.lowered):
            raised, lowered = ("".join(text for at, text in scripts if at == mark) for mark in "^_")
            return self.grids.add(grid._replace(raised=raised, lowered=lowered))
        if base.kind is Kind.FRACTION:
            base = Atom(f"({base.text})")
        text = base.text
        for mark, written in scripts:
            is_second_power = (
                mark == "^" and ("^" in text or text[-1:] in _POWERS) and not _PRIMES.fullmatch(written)
            )
            text = (f"({text})" if is_second_power else text) + written
        runs_on = written.startswith(mark) and written[-1].isalnum() and self._is_before_operand()
        is_open = written.startswith(mark) and base.kind is Kind.LARGE
        return base._replace(text=text + (" " if runs_on else GAP if is_open else ""))

    def _is_before_operand(self) -> bool:
        return self.tokens.next == "{" or self.tokens.next.lstrip("\\").isalnum()

    def _infix(self, command: str, top: list[Atom], bottom: list[Atom]) -> Atom:
        if command == r"\atop":
            return self.grids.filled(ENVIRONMENTS["matrix"], [[top], [bottom]])
        if command == r"\over" or command.endswith("frac"):
            return fraction(top, bottom)
        return Atom(f"C({spaced(top)}, {spaced(bottom)})", Kind.APART)

    def stacked(self, command: str) -> list[Atom]:
        return [self._infix(command, self.argument(command), self.argument(command))]

    def root(self, command: str) -> list[Atom]:
        text = root(self._line_of(self.tokens.option()), self.argument(command))
        if self.tokens.next == "^" and not text.startswith("("):
            return [Atom(f"({text})")]
        return [Atom(text + (" " if self._is_before_operand() else ""))]

    def accent(self, command: str) -> list[Atom]:
        return [accented(_ACCENTS[command[1:]], self.argument(command))]

    def stroke(self, command: str) -> list[Atom]:
        stroke = "\u0332" if command == r"\underline" else "\u0336"
        return [
            Atom(_LETTER.sub(rf"\g<0>{stroke}", self.grids.flat(text)), kind)
            for text, kind in self.argument(command)
        ]

    def font(self, command: str) -> list[Atom]:
        restyle = _FONTS[command[1:]]
        return [Atom(restyle(text), kind) for text, kind in self.argument(command)]

    def text(self, command: str) -> list[Atom]:
        def shown(found: re.Match[str]) -> str:
            maths = found[1] or found[2]
            return self._line_of(maths) if maths else found[4] or " "

        if self.tokens.next != "{":
            return self.argument(command)
        return [Atom(_IN_TEXT.sub(shown, self.tokens.verbatim()))]

    def classed(self, command: str) -> list[Atom]:
        self.tokens.skip("*")
        return [Atom(self._line(command), _CLASSES[command[1:]])]

    def around(self, command: str) -> list[Atom]:
        left, right = _AROUND[command[1:]]
        return [Atom(left + spaced(self.argument(command)) + right)]

    def negation(self, command: str) -> list[Atom]:
        if not (atoms := self.argument(command)):
            raise Unshowable(command)
        return [negated(atoms[0]), *atoms[1:]]

    def arrow(self, command: str) -> list[Atom]:
        below = self._line_of(self.tokens.option())
        return [
            Atom(chemistry.labelled_arrow(_ARROWS[command[2:]], self._line(command), below), Kind.RELATION)
        ]

    def label(self, command: str) -> list[Atom]:
        """Something small that is set over or under something else."""
        label, base = self.argument(command), self.argument(command)
        is_under, text = command == r"\underset", self.grids.flat(spaced(label))
        if len(base) == 1 and base[0].kind in (Kind.RELATION, Kind.RARE):
            is_arrow = base[0].text in "→←↔⇒⇔⇌⟶⟵⟷⟹⟺"
            sign = chemistry.labelled_arrow(base[0].text, text) if is_arrow else f"{base[0].text}[{text}]"
            return [Atom(sign, Kind.RELATION)]
        if is_under and base and all(atom.kind in (Kind.FUNCTION, Kind.LARGE) for atom in base):
            return [Atom(spaced(base) + script("_", text), Kind.FUNCTION)]
        if not is_under and (mark := _SET_OVER.get(text)):
            return [accented(mark, base)]
        return [Atom(f"{spaced(base)}⟦{text}⟧", Kind.FRACTION if len(base) > 1 else Kind.ORDINARY)]

    def brace(self, command: str) -> list[Atom]:
        braced, is_under = self.argument(command), command.startswith(r"\under")
        if not self.tokens.skip("_" if is_under else "^"):
            return braced
        grid = Grid("under" if is_under else "over", ())
        return [self.grids.filled(grid, [[braced], [self.argument(command)]])]

    def delimiter(self, command: str) -> list[Atom]:
        if self.tokens.skip("."):
            return []
        return self.argument(command) if self.tokens.next not in _CELL_ENDS else []

    def brackets(self, command: str) -> list[Atom]:
        r"""From `\left` to `\right`, which may be missing where a formula is cut into rows."""
        left, count = self.delimiter(command), len(self.grids)
        inside = self._cell(_BRACKETED_ENDS)
        right = self.delimiter(command) if self.tokens.skip(r"\right") else []
        if count == len(self.grids) or not STAND_IN.search(text := spaced(inside)):
            return [*left, *inside, *right]
        opening, closing, grid = spaced(left), spaced(right), self.grids.only(text)
        if grid and not (grid.left or grid.right or grid.kind in ("over", "under")):
            return [self.grids.add(grid._replace(left=opening, right=closing))]
        return [self.grids.filled(Grid("lines", (), left=opening, right=closing), [[inside]])]

    def environment(self, command: str) -> list[Atom]:
        tokens = self.tokens
        name = tokens.verbatim().strip()
        if not (grid := ENVIRONMENTS.get(name.removesuffix("*"))):
            raise Unshowable(rf"\begin{{{name}}}")
        if name.endswith("matrix*"):
            grid = grid._replace(columns=tokens.option() or "c")
        elif name.endswith(("ed", "edat", "array")):
            tokens.skip_matching(_POSITION)
        if name in ("array", "subarray"):
            columns = re.sub("[^lcr|]", "", _COLUMN_EXTRAS.sub("", tokens.verbatim().replace(":", "|")))
            grid = grid._replace(columns=columns if columns.strip("|") else "c")
        elif name.removesuffix("*").endswith("at"):
            tokens.verbatim()
        cells, rules = self._cells(r"\end")
        if tokens.verbatim().strip() != name:
            raise Unshowable(r"\end")
        if len(cells) == len(cells[0]) == 1 and not (grid.left or grid.right):
            return cells[0][0]
        return [self.grids.filled(grid._replace(rules=rules), cells)]

    def plain_environment(self, command: str) -> list[Atom]:
        r"""As in `\pmatrix{a & b}`."""
        if not self.tokens.skip("{"):
            raise Unshowable(command)
        grid = ENVIRONMENTS["aligned" if command == r"\eqalign" else command[1:]]
        return [self.grids.filled(grid, self._cells("}")[0])]

    def cancelled_to(self, command: str) -> list[Atom]:
        value = self._line(command)
        return [*self.stroke(command), Atom(f"⟦→ {value}⟧")]

    def substack(self, command: str) -> list[Atom]:
        atoms = self.argument(command)
        grid = self.grids.only(spaced(atoms))
        return [Atom(", ".join(grid.row_lines))] if grid else atoms

    def chemistry(self, command: str) -> list[Atom]:
        source = self.tokens.verbatim()
        text = chemistry.reaction(source, self._line_of) if command == r"\ce" else chemistry.quantity(source)
        # In pieces, so that a fraction sees the signs in it.
        return [Atom(piece, symbol(piece).kind) for piece in re.split(r"( )(\+)( )", text)]

    def tag(self, command: str) -> list[Atom]:
        self.tokens.skip("*")
        return [Atom(f" ({spaced(self.text(command))})", Kind.RELATION)]

    def space(self, command: str) -> list[Atom]:
        self.tokens.skip("*")
        if not self.tokens.skip_matching(_BARE_LENGTH):
            self.tokens.verbatim()
        return [Atom(GAP)]

    def dropped(self, command: str) -> list[Atom]:
        """A command and an argument that change only the look."""
        self.tokens.option()
        self.tokens.verbatim()
        return []


_FONTS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("mathbf", "mathbfit", "symbf", "boldsymbol", "pmb"), bold),
    **dict.fromkeys(("mathbb", "Bbb"), double_struck),
    # Shown as ordinary letters, since many monospace fonts lack the styled ones.
    **dict.fromkeys(("mathrm", "mathit", "mathsf", "mathtt", "mathcal", "mathscr", "mathfrak"), str),
    **dict.fromkeys(
        ("mathnormal", "boxed", "smash", "mathclap", "mathopen", "mathclose", "displaylines"), str
    ),
}
_NAMES: dict[Callable[[_Reader, str], list[Atom]], str] = {
    _Reader.stacked: "frac dfrac tfrac cfrac binom dbinom tbinom",
    _Reader.root: "sqrt",
    _Reader.accent: " ".join(_ACCENTS),
    _Reader.stroke: "underline cancel bcancel xcancel",
    _Reader.font: " ".join(_FONTS),
    _Reader.text: "text textrm textbf textit textsf texttt textup textnormal mbox hbox fbox",
    _Reader.classed: " ".join(_CLASSES),
    _Reader.around: " ".join(_AROUND),
    _Reader.negation: "not",
    _Reader.arrow: " ".join(f"x{name}" for name in _ARROWS),
    _Reader.label: "overset underset stackrel",
    _Reader.brace: "underbrace overbrace",
    _Reader.brackets: "left",
    _Reader.delimiter: " ".join(
        ["right middle", *(size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", *"lrm"))]
    ),
    _Reader.environment: "begin",
    _Reader.plain_environment: "matrix pmatrix array eqalign",
    _Reader.cancelled_to: "cancelto",
    _Reader.substack: "substack",
    _Reader.chemistry: "ce pu",
    _Reader.tag: "tag",
    _Reader.space: "hspace mspace kern mkern hskip mskip phantom hphantom",
    _Reader.dropped: "label color textcolor cellcolor rowcolor vphantom",
    lambda reader, command: []: """! displaystyle textstyle scriptstyle scriptscriptstyle limits nolimits
        nonumber notag rm bf it sf tt cal scr frak tiny scriptsize small normalsize large Large
        LARGE huge Huge strut mathstrut negthinspace negmedspace negthickspace hfill""",
}
_COMMANDS = {name: read for read, names in _NAMES.items() for name in names.split()}
