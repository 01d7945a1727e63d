from random import Random

import pytest

from quizbank.text.html import parsed, simple_line, to_html

PIECES = (
    *("`x`", "`a b`", "` `", "$x$", "$a_1 * b$", "$\\frac{a}{b}$", "**bold**", "*it's*", "*a (b) c*", "*و*"),
    *(
        "`",
        "$",
        "*",
        "**",
        "\\",
        "_",
        "!",
        "[",
        "(",
        "&",
        "<",
        ">",
        '"',
        ".",
        "5",
        "²",
        "a",
        "é",
        "\xa0",
        "€",
    ),
    *" " * 10,
)


def test_the_quick_path_agrees_with_the_parser():
    random, taken = Random(1), 0
    for _ in range(20_000):
        source = "".join(random.choices(PIECES, k=random.randint(1, 6))).strip()
        if html := simple_line(source):
            taken += "<" in html
            assert html == parsed(source, str), source
    assert taken > 3000


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("$5 and $10", "$5 and $10"),
        ("$a<b$", '<span class="maths" dir="ltr">\\(a&lt;b\\)</span>'),
        ("$\\href{javascript:a}{b}$", '<code dir="ltr">\\href{javascript:a}{b}</code>'),
        ("```nonsense\n<a>\n```", '<pre dir="ltr"><code>&lt;a&gt;</code></pre>'),
        ("```py\nif a\n\n```", '<pre dir="ltr"><code><span class="keyword">if</span> a\n</code></pre>'),
    ],
)
def test_html(source, html):
    assert to_html(source, str) == html
