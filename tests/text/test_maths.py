import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.common import drawn

from quizbank.model.grading import grade
from quizbank.text.blocks import Span, as_displayed, from_markdown, text_of
from quizbank.text.maths.reader import TOO_DEEP, read_formula
from quizbank.text.terminal.arabic import joined
from quizbank.text.terminal.layout import screen_lines, stream_lines
from quizbank.text.terminal.wrapping import width_of
from quizbank.views.question import labelled

IDENTITY = r"\begin{pmatrix}1&0\\0&1\end{pmatrix}"
STEP = r"\begin{cases}1&x>0\\0&x\le0\end{cases}"


def screen(markdown, width=60, right_to_left=False):
    return [text_of(line).rstrip() for line in screen_lines(from_markdown(markdown), width, right_to_left)]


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
        (r"\sqrt[3]{V} + x\sqrt[n]{a+b}", "∛V + x(ⁿ√(a + b))"),
        (r"\sqrt[q]{x}", "(x^(1/q))"),
        (r"\binom{n}{k}p^k = {n \choose k}", "C(n, k) pᵏ = C(n, k)"),
        (r"{a+b \over c}", "(a + b)/c"),
        (r"p \iff q \Longrightarrow -r", "p ⇔ q ⇒ −r"),
        (r"a \not\equiv b \pmod n", "a ≢ b (mod n)"),
        (r"A \xrightarrow{f} B", "A ─[f]→ B"),
        (r"\underset{x}{\operatorname{argmax}} f", "argmaxₓ f"),
        (r"\sum_{\substack{i<j\\k}} x", "∑_(i < j, k) x"),
        (r"x \in \R^n", "x ∈ ℝⁿ"),
        (r"\textcolor{red}{x} \hspace{1em} y", "x y"),
        (r"\text{if $x^2$ is\,odd}", "if x² is odd"),
        (r"\newcommand{\d}[2][x]{\frac{d#2}{d#1}} \d{y} = \d[t]{y}", "dy/(dx) = dy/(dt)"),
        (r"\DeclareMathOperator{\tr}{tr} \def\R{r} \tr A \R", "tr Ar"),
        # Without its brackets, each of these would be another formula.
        (r"{x^2}^3 + {e^\theta}^2", "(x²)³ + (e^θ)²"),
        (r"\overline{x^2} - \bar{x}^2", "(x²)‾ − x̄²"),
        (r"0.\overline{12}", "0.(12)‾"),
        (r"\frac{a \oplus b}{c}", "(a ⊕ b)/c"),
        (r"\frac{\text{cost + tax}}{2}", "(cost + tax)/2"),
        (r"\frac{\ce{A + B}}{2}", "(A + B)/2"),
        (r"2\underbrace{a+b}_{n}", "2(a + b ⟦n⟧)"),
        (r"n + {}^{14}C", "n + ¹⁴C"),
        # A terminal would draw these marks inside the letter, or not at all.
        (r"\hat{R}_1 + \hat{Y} + \bar{X} + \hat\beta", "Rˆ₁ + Ŷ + X‾ + βˆ"),
        (r"\hat{f}(x) + \hat{L}\psi", "fˆ (x) + Lˆ ψ"),
        (r"\hat{\vec{x}} + \dot{\hat{x}}", "x⇀ˆ + x̂˙"),
        (r"\vec{AB} + \vec{u_{z}} + \overline{AB}", "(AB)⇀ + u⇀_z + (AB)‾"),
        (r"\ce{HNO3}", "HNO₃"),
        (r"\ce{2H2 + O2 ->[heat] 2H2O(l)}", "2H₂ + O₂ ─[heat]→ 2H₂O(l)"),
        (r"\ce{SO4^2- + Ba^{2+} <=> BaSO4 v}", "SO₄²⁻ + Ba²⁺ ⇌ BaSO₄ ↓"),
        (r"\ce{NH4+ + OH-(aq) + 2e-}", "NH₄⁺ + OH⁻(aq) + 2e⁻"),
        (r"\ce{CuSO4.5H2O + 1/2 O2}", "CuSO₄·5H₂O + (1/2) O₂"),
        (r"\ce{^{14}_{6}C + [Cu(NH3)4]^2+}", "¹⁴₆C + [Cu(NH₃)₄]²⁺"),
        (r"\ce{H2 + {\text{[…]}} -> {water}}", "H₂ + […] → water"),
        (r"\ce{CH3-C#N}", "CH₃-C≡N"),
        (r"\pu{1.2e-3 kJ mol-1}", "1.2 × 10⁻³ kJ mol⁻¹"),
        (IDENTITY + "^T", "(1, 0; 0, 1)ᵀ"),
        (r"\begin{vmatrix}a,b&f(c,d)\\-1&2\end{vmatrix}", "|(a, b), f(c, d); −1, 2|"),
        (r"\left[\begin{array}{c|c}1&2\\3&4\end{array}\right]", "[1 | 2; 3 | 4]"),
        (r"2\begin{matrix}a\\b\end{matrix}", "2 [a; b]"),
        (STEP, "{1, x > 0; 0, x ≤ 0}"),
        (r"\begin{align*}a&=1\\b&=2\end{align*}", "a = 1; b = 2"),
        (r"\begin{aligned}a&=b\\&=c\\&+d\\-e&=f\end{aligned}", "a = b = c + d; −e = f"),
        (r"x + y = 3 \\ x - y = 1", "x + y = 3; x − y = 1"),
        (r"\begin{equation} F = ma \label{newton} \end{equation}", "F = ma"),
        (r"\text{max\_depth}, \text{50\% R\&D}", "max_depth, 50% R&D"),
    ],
)
def test_a_formula_on_one_line(latex, shown):
    assert list(stream_lines(from_markdown(f"$${latex}$$"))) == [shown]


@pytest.mark.parametrize(
    ("latex", "fault"),
    [
        (r"\unknown{x}", r"\unknown"),
        (r"\frac{x}{y", "{"),
        (r"\frac{x}", r"\frac"),
        (r"x^", "^"),
        (r"50%", "%"),
        (r"\\alpha + 1", r"\\alpha"),
        (r"\begin{CD}A\end{CD}", r"\begin{CD}"),
        (r"\begin{pmatrix}1\end{bmatrix}", r"\end"),
        (r"\ce{H2O_}", r"\ce"),
        (r"\def\a{\a\a} \a", r"\a"),
        pytest.param("{" * 5000 + "x" + "}" * 5000, TOO_DEEP, id="groups"),
        pytest.param(r"\left(" * 5000, TOO_DEEP, id="brackets"),
        pytest.param(r"a\over " * 5000 + "b", TOO_DEEP, id="fractions"),
    ],
)
def test_what_cannot_be_shown_is_shown_as_its_source(latex, fault):
    assert read_formula(latex).fault == fault
    assert as_displayed(f"$${latex}$$") == latex


@pytest.mark.parametrize(
    ("markdown", "lines"),
    [
        (f"Is $A = {IDENTITY}^{{-1}}$ singular?", ["Is A = ⎛ 1  0 ⎞⁻¹ singular?", "       ⎝ 0  1 ⎠"]),
        (
            r"$\begin{bmatrix}-1\\20\\3\end{bmatrix} \cdot \begin{Vmatrix}a&bbb\\ccc&d\end{Vmatrix}$",
            ["⎡−1⎤", "⎢20⎥ · ║  a   bbb ║", "⎣ 3⎦   ║ ccc   d  ║"],
        ),
        (f"$f(x) = {STEP}$", ["       ⎧ 1   x > 0", "f(x) = ⎨", "       ⎩ 0   x ≤ 0"]),
        (r"$$\begin{align*}a+b&=1\\[2pt]&=c\\\end{align*}$$", ["a + b = 1", "      = c"]),
        ("Solve both.\n\n$$x + y = 3 \\\\ x - y = 1$$", ["Solve both.", "", "  x + y = 3", "  x − y = 1"]),
        (
            r"$\left(\begin{array}{l|r}1&2\\\hline 33&44\end{array}\right)$",
            ["⎛ 1  │  2 ⎞", "⎜ ───┼─── ⎟", "⎝ 33 │ 44 ⎠"],
        ),
        (r"$\left[2\begin{pmatrix}1\\2\end{pmatrix}+v\right]$", ["⎡ 2 ⎛1⎞ + v ⎤", "⎣   ⎝2⎠     ⎦"]),
        (f"- ${IDENTITY}$\n- none", ["• ⎛ 1  0 ⎞", "  ⎝ 0  1 ⎠", "", "• none"]),
        (r"$\underbrace{a+b}_{n} = c$", ["a + b = c", "╰─┬─╯", "  n"]),
        (f"| A |\n|---|\n| ${IDENTITY}$ |", ["A", "────────────", "(1, 0; 0, 1)"]),
    ],
)
def test_a_formula_on_a_screen(markdown, lines):
    assert screen(markdown) == lines


def test_a_matrix_stays_tall_after_a_label():
    lines = screen_lines(labelled("Answer:", from_markdown(f"${IDENTITY}$")), 40, False)
    assert [text_of(line) for line in lines] == ["Answer: ⎛ 1  0 ⎞", "        ⎝ 0  1 ⎠"]


def test_a_matrix_moves_whole_to_the_next_line_and_is_flat_where_it_cannot_fit():
    assert screen(f"Invert ${IDENTITY}$.", 12) == ["Invert", "⎛ 1  0 ⎞.", "⎝ 0  1 ⎠"]
    assert screen(f"${IDENTITY}$", 7) == ["(1, 0;", "0, 1)"]


def test_equations_that_are_too_wide_keep_a_line_each():
    latex = r"\begin{aligned}a+b+c+d+e&=1\\f&=2+3+4+5+6\end{aligned}"
    assert screen(f"${latex}$", 26) == ["a + b + c + d + e = 1", "f = 2 + 3 + 4 + 5 + 6"]


def test_in_arabic_a_matrix_keeps_its_order_and_words_in_a_formula_read_from_the_right():
    what, error = ("".join(joined(list(word))[::-1]) for word in ("ما", "خطأ"))
    shown = screen(r"ما $A = \begin{bmatrix}1&2\\3&4\end{bmatrix} - \text{خطأ}$", 22, True)
    assert shown == [f" A = ⎡ 1  2 ⎤ − {error} {what}", "     ⎣ 3  4 ⎦"]


def test_a_bold_vector_is_bold():
    (paragraph,) = from_markdown(r"$\mathbf{v} = v$")
    assert paragraph.spans == (Span("v", ("maths", "strong")), Span(" = v", ("maths",)))


@pytest.mark.parametrize(
    ("latex", "typed"),
    [
        (r"\mathbb{R}^n", "Rⁿ"),
        (r"\mathbb{R}^n", "ℝⁿ"),
        (r"\hat{R}", "R\u0302"),
        (r"\vec{v}", "v\u20d7"),
        (r"\hat{\vec{x}}", "x\u0302\u20d7"),
        (r"\mathbf{w}x", "wx"),
        (r"a \Longrightarrow b", "a⟹b"),
        (r"\bigcup_i A", "⋃ᵢA"),
        (r"\frac{1}{2} \perp x", "(1/2)⊥x"),
        (r"\binom{n}{k}", r"\binom{n}{k}"),
        (r"\binom{n}{k}", "C(n,k)"),
        (IDENTITY, "(1,0;0,1)"),
    ],
)
def test_a_gap_takes_a_formula_as_shown_and_without_what_only_helps_the_eye(latex, typed):
    (item,) = drawn(f"type: cloze\nprompt: 'So $y = {{{{c1::{latex} }}}}$.'")
    assert grade(item, typed).correct


PIECES = r"""x 10 - = , & \\ ^ _ { } {} \frac \hat \vec \left( \right) \right. \begin{pmatrix} \end{pmatrix}
    \begin{cases} \end{cases} \begin{array}{|c} \end{array} \hline \underbrace \overset \not \sqrt [ ]
    \ce \text \over \def\a \a #1 \mathbf \cancel \substack \quad 漢 خطأ"""
FORMULAS = st.recursive(
    st.lists(st.sampled_from(PIECES.split()), max_size=4).map(" ".join),
    lambda inner: st.builds(
        r"\begin{{{0}}} {1} & {2} \\ {3} \end{{{0}}}".format,
        st.sampled_from(["bmatrix", "cases", "aligned", "matrix"]),
        *[inner] * 3,
    ),
    max_leaves=6,
)


@settings(max_examples=150, deadline=None)
@given(FORMULAS, st.integers(4, 60), st.booleans())
def test_any_formula_fits_its_width_and_shows_nothing_internal(latex, width, right_to_left):
    lines = screen_lines(from_markdown(f"So $${latex} $$ x"), width, right_to_left)
    assert max(map(width_of, lines)) <= width
    assert "".join(map(text_of, lines)).isprintable()
