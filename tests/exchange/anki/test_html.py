import pytest

from quizbank.text.html import to_html


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("$5 and $10", "$5 and $10"),
        ("**a** *it's* `<b>`", '<strong>a</strong> <em>it&#x27;s</em> <code dir="ltr">&lt;b&gt;</code>'),
        ("$a<b$", '<span class="maths" dir="ltr">\\(a&lt;b\\)</span>'),
        ("$\\href{javascript:a}{b}$", '<code dir="ltr">\\href{javascript:a}{b}</code>'),
        ("```nonsense\n<a>\n```", '<pre dir="ltr"><code>&lt;a&gt;</code></pre>'),
        ("```py\nif a\n\n```", '<pre dir="ltr"><code><span class="keyword">if</span> a\n</code></pre>'),
    ],
)
def test_html(source, html):
    assert to_html(source, str) == html
