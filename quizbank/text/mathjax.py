"""Rewriting a formula so that MathJax 3, as Anki sets it up, shows what LaTeX would."""

import re

from quizbank.text.maths.aliases import without_aliases

# Anki keeps MathJax's labels from the front to the back, where a second definition is an error.
_LABEL = re.compile(r"(?<!\\)((?:\\\\)*)\\label\s*\{[^{}]*\}")
_GROUP = r"(?:[^\\{}]|\\.)"
_TEXT = re.compile(
    rf"\\(text(?:rm|bf|it|sf|tt|up|normal)?|mbox)\s*\{{((?:{_GROUP}|\{{{_GROUP}*\}})*)\}}", re.DOTALL
)
_TEXT_ESCAPE = re.compile(r"(\$[^$]*\$|\\[\\$])|\\([_%&#])|\\[ ,;:]")
# From Hebrew and Arabic to the scripts of South and South-East Asia, whose letters join or change places.
_JOINING = "\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc"
_JOINING_LETTER = re.compile(f"[{_JOINING}]")
_NAME = re.compile(rf"\\(?:mathrm|mathit|mathbf|operatorname)\s*\{{([{_JOINING} ]+)\}}")
_TOKEN = re.compile(r"\\(?:[A-Za-z]+|.)|[{}&]", re.DOTALL)
_DEPTHS = {"{": 1, r"\begin": 1, r"\left": 1, "}": -1, r"\end": -1, r"\right": -1}


def for_mathjax(tex: str) -> str:
    if "\\" not in tex:
        return tex
    # The space keeps the two sides of a label from joining into a command that was never checked.
    tex = _with_lines(_LABEL.sub(r"\1 ", without_aliases(tex)))
    return _TEXT.sub(_text, _NAME.sub(r"\\text{\1}", tex))


def _with_lines(tex: str) -> str:
    """MathJax breaks a line only inside an environment."""
    if r"\\" not in tex and r"\newline" not in tex:
        return tex
    depth, outermost = 0, set()
    for token in _TOKEN.findall(tex):
        depth += _DEPTHS.get(token, 0)
        if not depth:
            outermost.add(token)
    if outermost.isdisjoint((r"\\", r"\newline")):
        return tex
    return rf"\begin{{aligned}}{{}}{tex}\end{{aligned}}" if "&" in outermost else rf"\displaylines{{{tex}}}"


def _text(found: re.Match[str]) -> str:
    """Anki leaves out the package that reads commands in text, so they would be shown as typed."""
    text = _TEXT_ESCAPE.sub(lambda escape: escape[1] or escape[2] or " ", found[2])
    if _JOINING_LETTER.search(text) and not re.search(r"[\\$]", text):
        # In its own fonts MathJax sets each letter apart, from left to right.
        spaced = re.sub("^ | $", "\xa0", text)
        return rf'{{\mmlToken{{mtext}}[fontfamily="system-ui"]{{{spaced}}}}}'
    return rf"\{found[1]}{{{text}}}"
