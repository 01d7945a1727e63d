import gettext
import io
import re
from string import Formatter

import arabic_reshaper
import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po
from bidi import get_display
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st

from quizbank.text.blocks import Span, from_markdown, text_of
from quizbank.text.layout import screen_lines, stream_lines
from quizbank.text.maths import maths_to_unicode
from quizbank.text.translations import CATALOGUES
from quizbank.text.wrapping import wrap


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\frac{TP}{TP+FP}", "TP/(TP + FP)"),
        (r"(X^TX)^{-1}X^\top y", "(XᵀX)⁻¹Xᵀy"),
        (r"\frac{1}{n}\sum_{i=1}^n (y_i-\hat{y}_i)^2", "(1/n) ∑ᵢ₌₁ⁿ(yᵢ − ŷᵢ)²"),
        (r"\lambda\|w\|_2^2", "λ‖w‖₂²"),
        (r"-\log x + \frac{1}{2n}", "−log x + 1/(2n)"),
        (r"\sqrt{x^2} \ne \sqrt{x}^2", "√(x²) ≠ (√x)²"),
        (r"e^{-\lambda x} x^\theta y", "e^(−λx)x^θ y"),
        (r"0{,}5 \times f(a,b)", "0,5 × f(a, b)"),
        (r"\overline{AB}", r"\overline{AB}"),
        (r"\unknown{x}", r"\unknown{x}"),
        (r"\frac{x}{y", r"\frac{x}{y"),
    ],
)
def test_maths(latex, shown):
    assert maths_to_unicode(latex) == shown


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("From $5 to $10, or 42 300 $", ["From $5 to $10, or 42 300 $"]),
        ("> 5 *and* `x`", ["> 5 and x"]),
        ("<b>raw</b> &#27;[2J", ["<b>raw</b> \ufffd[2J"]),
        ("Do:\n\n1. a\n2. b\n   - c", ["Do:", "", "1. a", "2. b", "   • c"]),
        ("```py\nif x:\n    y\n```", ["  if x:", "      y"]),
        ("| a | bb |\n|---|---|\n| $x^2$ | 1 |", ["a  | bb", "x² | 1"]),
    ],
)
def test_markdown(source, lines):
    assert list(stream_lines(from_markdown(source))) == lines


WORDS = ["النموذج", "لا", "الأول", "بيانات", "شيء", "fit", "12", "3.5", "40%", "،", "-", "؟", "(", ")"]


@given(st.lists(st.sampled_from(WORDS), max_size=12))
def test_right_to_left_agrees_with_reference_libraries(words):
    text = " ".join(["ما", *words])
    ours = text_of(wrap((Span(text),), 200, True)[0])
    theirs = get_display(arabic_reshaper.reshape(text), base_dir="R")
    assert re.sub("[()]", "|", ours) == re.sub("[()]", "|", theirs)  # The reference does not mirror.


def test_code_runs_left_to_right_inside_arabic_and_brackets_mirror():
    (line,) = screen_lines(from_markdown("و `f(x)` (و)"), 14, True)
    assert text_of(line) == "    (\ufeed) f(x) \ufeed"


@pytest.mark.parametrize("language", ["el", "nb", "ar", "fr"])
def test_each_catalogue_is_complete_and_compiled(language):
    def names(text):
        return {name for _, name, *_ in Formatter().parse(text) if name}

    path = CATALOGUES / language / "LC_MESSAGES" / "quizbank.po"
    catalogue = read_po(io.BytesIO(path.read_bytes()))
    used = {found[2] for found in extract_from_dir(ROOT / "quizbank", keywords={"say": (2,)})}
    assert {message.id for message in catalogue if message.id and message.string} == used
    compiled = gettext.translation("quizbank", CATALOGUES, [language])
    for message in used:
        assert compiled.gettext(message) == catalogue[message].string
        assert names(catalogue[message].string) == names(message)
