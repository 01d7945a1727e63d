"""The commands that stand for a symbol or a function's name."""

import re
from functools import cache

from quizbank.text.maths.atoms import Atom, Kind, symbol

_FUNCTION_NAMES = """
    log ln lg exp min max arg lim det sup inf Pr gcd deg dim ker hom Re Im sin cos tan cot sec csc sinh cosh
    tanh coth arcsin arccos arctan
"""
# The commonest, so that most banks never wait for pylatexenc to load.
_COMMON = """
    alpha α  beta β  gamma γ  delta δ  epsilon ϵ  varepsilon ε  zeta ζ  eta η  theta θ  kappa κ  lambda λ
    mu μ  nu ν  xi ξ  pi π  rho ρ  sigma σ  tau τ  phi ϕ  varphi φ  chi χ  psi ψ  omega ω  Gamma Γ  Delta Δ
    Theta Θ  Lambda Λ  Pi Π  Sigma Σ  Phi Φ  Psi Ψ  Omega Ω  sum ∑  prod ∏  int ∫  infty ∞  partial ∂
    nabla ∇  ell ℓ  top ⊤  times ×  cdot ·  div ÷  pm ±  circ ∘  odot ⊙  cup ∪  cap ∩  in ∈  le ≤  leq ≤
    ge ≥  geq ≥  neq ≠  approx ≈  sim ∼  propto ∝  to →  rightarrow →  leftarrow ←  Rightarrow ⇒  dots …
    ldots …  cdots ⋯  langle ⟨  rangle ⟩  lvert |  rvert |  lVert ‖  rVert ‖  { {  } }  _ _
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
_SPACES = ", ; : > quad qquad space enspace enskip thinspace nobreakspace"
_CHARACTERS = {"-": "−", "'": "′", "~": " "}


def character(char: str) -> Atom:
    return symbol(_CHARACTERS.get(char, char))


def named_symbol(name: str) -> Atom | None:
    """`name` has no backslash."""
    return _own().get(name) or _library().get(name)


def symbol_names() -> list[str]:
    return [*_own(), *_library()]


@cache
def _own() -> dict[str, Atom]:
    pairs = (_COMMON + _OWN).split()
    return (
        dict(zip(pairs[::2], map(symbol, pairs[1::2]), strict=True))
        | dict.fromkeys([*_SPACES.split(), *" \n\t"], Atom(" "))
        | {name: Atom(name, Kind.FUNCTION) for name in _FUNCTION_NAMES.split()}
        | {f"{var}lim{end}": Atom(f"lim {end}", Kind.APART) for var in ("", "var") for end in ("sup", "inf")}
        | {"bmod": Atom("mod", Kind.RELATION), "mod": Atom("mod", Kind.RELATION)}
    )


@cache
def _library() -> dict[str, Atom]:
    from pylatexenc import latex2text

    known = {
        spec.macroname: symbol(spec.simplify_repl)
        for spec in reversed(list(latex2text.get_default_latex_context_db().iter_macro_specs()))
        if isinstance(spec.simplify_repl, str) and re.fullmatch(r"[^%\n]", spec.simplify_repl)
    }
    return known | {f"up{name}": atom for name, atom in known.items() if "α" <= atom.text <= "ω"}
