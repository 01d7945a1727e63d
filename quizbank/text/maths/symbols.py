"""The commands that stand for a symbol or a function's name."""

import re
from functools import cache

from pylatexenc import latex2text

from quizbank.text.maths.atoms import Atom, Kind, symbol

_FUNCTION_NAMES = """
    log ln lg exp min max arg lim det sup inf Pr gcd deg dim ker hom Re Im sin cos tan cot sec csc sinh cosh
    tanh coth arcsin arccos arctan
"""
# Those that pylatexenc lacks, or has as something else.
_OWN = r"""
    | ‖  ne ≠  mid ∣  % %  lt <  gt >  neg ¬  iff ⇔  implies ⇒  impliedby ⇐  gets ←  land ∧  lor ∨  bot ⊥
    colon :  coloneqq ≔  coloneq ≔  eqqcolon ≕  cdotp ·  ldotp .  centerdot ·  lbrack [  rbrack ]  lparen (
    rparen )  triangle △  Box □  Diamond ◇  models ⊨  vDash ⊨  S §  checkmark ✓  imath ı  jmath ȷ  degree °
    owns ∋  lhd ⊲  rhd ⊳  unlhd ⊴  unrhd ⊵  leadsto ⇝  intercal ⊤  smallsetminus ∖  varpropto ∝  bigsqcup ⊔
    bigvee ⋁  bigwedge ⋀  bigotimes ⊗  bigodot ⊙  biguplus ⊎  dotso …  dotsi ⋯  dotsm ⋯  omicron ο
    varGamma Γ  varDelta Δ  varTheta Θ  varLambda Λ  varXi Ξ  varPi Π  varSigma Σ  varUpsilon Υ  varPhi Φ
    varPsi Ψ  varOmega Ω  varkappa ϰ  digamma ϝ  Bbbk k  beth ℶ  mho ℧  surd √  blacksquare ■  nleq ≰
    ngeq ≱  nleqslant ≰  ngeqslant ≱  lneq ⪇  gneq ⪈  subsetneqq ⊊  supsetneqq ⊋  leqq ≦  geqq ≧  thicksim ∼
    thickapprox ≈  restriction ↾  Join ⋈  amalg ⨿  flat ♭  sharp ♯  natural ♮  complement ∁
    ddagger ‡  And &  bigstar ★  bigtimes ⨉  clubsuit ♣  diamondsuit ♢  heartsuit ♡  spadesuit ♠  celsius ℃
    ohm Ω  micro µ  perthousand ‰  yen ¥  ncong ≇  nsim ≁  eqsim ≂  eqcolon ≕  ggg ⋙  lll ⋘  iiiint ⨌
    dashrightarrow ⇢  dashleftarrow ⇠  longrightleftharpoons ⇌  varsubsetneq ⊊  varsupsetneq ⊋  LaTeX LaTeX
"""
_SPACES = r"> space enspace enskip thinspace nobreakspace"
_CHARACTERS = {"-": "−", "'": "′", "~": " "}


def character(char: str) -> Atom:
    return symbol(_CHARACTERS.get(char, char))


@cache
def symbols() -> dict[str, Atom]:
    """By name, without the backslash."""
    library = {
        spec.macroname: symbol(spec.simplify_repl)
        for spec in reversed(list(latex2text.get_default_latex_context_db().iter_macro_specs()))
        if isinstance(spec.simplify_repl, str) and re.fullmatch(r"[^%\n]| +", spec.simplify_repl)
    }
    own = _OWN.split()
    return (
        library
        | {f"up{name}": atom for name, atom in library.items() if "α" <= atom.text <= "ω"}
        | dict(zip(own[::2], map(symbol, own[1::2]), strict=True))
        | dict.fromkeys([*_SPACES.split(), "\n", "\t"], Atom(" "))
        | {name: Atom(name, Kind.FUNCTION) for name in _FUNCTION_NAMES.split()}
        | {f"{var}lim{end}": Atom(f"lim {end}", Kind.APART) for var in ("", "var") for end in ("sup", "inf")}
        | {"bmod": Atom("mod", Kind.RELATION), "mod": Atom("mod", Kind.RELATION)}
    )
