import pytest
from support.common import findings, one_question


def messages(latex):
    path = one_question(f"type: card\nprompt: 'What is ${latex}$?'\nanswer: two")
    return [found["message"] for found in findings(path) if found["rule"] == "unshowable-maths"]


@pytest.mark.parametrize("latex", [r"\binom{4}{2}", r"\begin{bmatrix}1&2\\3&4\end{bmatrix}", r"\ce{H2O}"])
def test_what_the_terminal_shows_passes(latex):
    assert messages(latex) == []


@pytest.mark.parametrize(
    ("latex", "words"),
    [
        (r"\farc{4}{2}", r"`\farc`. Did you mean `\frac`?"),
        (r"\Lamda", r"`\Lamda`. Did you mean `\Lambda`?"),
        (r"\begin{pmatrx}1\end{pmatrx}", r"`\begin{pmatrx}`. Did you mean `\begin{pmatrix}`?"),
        (r"\zzzzz", r"`\zzzzz`. Check its spelling"),
        (r"\frac{4}", r"`\frac` as it is used here"),
        (r"\\frac{4}{2}", r"write `\frac`, with one backslash"),
        ("50%", r"Write `\%`"),
    ],
)
def test_the_command_to_blame_is_named(latex, words):
    (message,) = messages(latex)
    assert words in message
