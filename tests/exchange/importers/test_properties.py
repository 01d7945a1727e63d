"""Whatever the source holds, its text keeps its meaning and the bank has no errors."""

import csv
import io
import json
from html import escape
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.common import run
from support.importing import displayed, imported, right_options

from quizbank.bank.load import load_bank
from quizbank.bank.parse.yaml_events import load
from quizbank.exchange.importers.markup.prose import MATHJAX
from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.output.yaml_text import document_text
from quizbank.exchange.importers.text_converter import TextConverter

through_files = settings(
    max_examples=max(settings().max_examples // 10, 25),
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def made_of(pieces, most=14):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


MARKDOWN = [*"*_`$\\[]()<>&~|#-+=!:.;\"'{} \n", "a", "b", "1", "é", "月", "  ", "\n\n", "amp;", "http:", "@"]
TEXTS = made_of(MARKDOWN)
WORDS = made_of([*"*_$<>&\\{}=~#:,;\"'|", "a", "B", "é", "1", "x y"], 5).map(
    lambda text: f"w{text}w".replace("$$", "$")
)


def convert(html):
    return TextConverter("en", lambda _: None).html(html, MATHJAX)


@given(TEXTS)
def test_plain_text_is_displayed_as_it_was(text):
    assert displayed(TextConverter("en", lambda _: None).plain(text)) == " ".join(text.split())


def wrapped(inner):
    tags = st.sampled_from(["b", "i", "s", "span", "div", "p", "h1", "code"])
    one = st.builds(lambda tag, pair: (f"<{tag}>{pair[0]}</{tag}>", pair[1]), tags, inner)
    return one | st.lists(inner, max_size=3).map(
        lambda pairs: tuple(map("".join, zip(("", ""), *pairs, strict=True)))
    )


@given(
    st.recursive(made_of(MARKDOWN, 4).map(lambda text: (escape(text), text)) | st.just(("<br>", "")), wrapped)
)
def test_html_keeps_every_character_of_its_text(pair):
    html, text = pair
    assert "".join(displayed(TextConverter("en", lambda _: None).html(html, None)).split()) == "".join(
        text.split()
    )


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<b>a <i>b</i> </b>c", "**a *b*** c"),
        ("<div>a</div><div>b<br></div><div><br></div><div>c</div>", "a\\\nb\n\nc"),
        ("<ol start=3><li>a</li><ul><li>b</li></ul><li>c</li></ol>", "3. a\n\n   - b\n4. c"),
        ("<table><tr><td rowspan=2>a|b<td>c<tr><td>d</table>", "| a\\|b | c |\n|---|---|\n|  | d |"),
        ("<pre>if a:\n  b &lt; *c</pre>", "```\nif a:\n  b < *c\n```"),
        ("<code>a</code><code>*</code>", "`a*`"),
        ("<meta charset=latin1><i>é</i></body>月", "*é*月"),
        ("<b>-</b><p>---</p>", "**-**\n\n\\---"),
        ("10<sup>-2</sup> H<sub>2</sub>O e<sup>ix</sup>", "10⁻² H₂O e^(ix)"),
        (r"2\(a<b\) costs $5<br>\[x_1 * y_1\]", "2 $a<b$ costs \\$5\n\n$$x_1 * y_1$$"),
        (r"<code>\(a\)</code> <a href='javascript:x()'>b</a>", "`\\(a\\)` b"),
        ('<img src="https://example.org/a b.png" alt="A">', "[A](https://example.org/a%20b.png)"),
    ],
)
def test_html_becomes_markdown(html, markdown):
    assert convert(html) == markdown


@given(
    (st.text() | made_of([*MARKDOWN, "no", "0x1", "1e3", "null", "word " * 25]))
    .map(lambda t: clean(t).strip())
    .filter(bool)
)
def test_yaml_is_read_back_as_written(text):
    value = {"prompt": text, "answers": [text], "options": [{"text": text}], "steps": [text]}
    written = document_text(value)
    assert load(written.encode()).root == yaml.load(written, yaml.CSafeLoader) == value


def as_gift(prompt, options, right):
    def escaped(text):
        return "[plain]" + "".join(f"\\{char}" if char in "\\{}=~#:" else char for char in text)

    return (
        escaped(prompt) + "{" + " ".join("~="[n == right] + escaped(o) for n, o in enumerate(options)) + "}"
    )


def as_csv(prompt, options, right):
    csv.writer(file := io.StringIO()).writerows(
        [["question", *"abc", "answer"], [prompt, *options, "ABC"[right]]]
    )
    return file.getvalue()


def as_aiken(prompt, options, right):
    return "\n".join(
        [prompt, *(f"{'ABC'[n]}) {option}" for n, option in enumerate(options)), f"ANSWER: {'ABC'[right]}"]
    )


def as_xml(prompt, options, right):
    answers = "".join(
        f'<answer fraction="{100 * (n == right)}"><text>{escape(o)}</text></answer>'
        for n, o in enumerate(options)
    )
    text = f'<questiontext format="plain_text"><text>{escape(prompt)}</text></questiontext>'
    return f'<quiz><question type="multichoice">{text}{answers}</question></quiz>'


@pytest.mark.parametrize("writer", [as_csv, as_gift, as_aiken, as_xml])
@through_files
@given(
    WORDS,
    st.lists(WORDS, min_size=3, max_size=3, unique=True),
    st.integers(0, 2),
)
def test_a_question_written_in_any_format_comes_back(writer, prompt, options, right):
    question = imported(f"q.{writer.__name__[3:]}", writer(prompt, options, right).encode()).only
    assert [displayed(question["prompt"]), *(displayed(o["text"]) for o in question["options"])] == [
        prompt,
        *options,
    ]
    assert [displayed(text) for text in right_options(question)] == [options[right]]


HTML = r"<b>;</b>;<br>;<table><td>;<td>;<ul><li>;<pre>;<code>;<img src=a.png>;\(;\);![](x.png)"
NOISE = [*HTML.split(";"), *"ab1 $|\\\x1b", "&#x100000;", "&#xfdd0;", "{{c1::", "}}", "::"]
EMBEDDED = [*"~#}}*", "{1:SA:=", "{1:MC:=a~", "{1:NM:=1", "{:MR:%50%", "[[1]]", "{a}", "{={a}", "{=1/0}"]
GIFT = [*"{}=~#:T*\n", "{=", "{~", "{#", "}\n\n", "%50%", "->", "..", "####", "[html]", "[markdown]"]
KINDS = "cloze gapselect calculated calculatedmulti numerical shortanswer multichoice ordering truefalse"


def xml_question(kind, prompt, answers):
    inside = f"<questiontext><text>{escape(prompt)}</text></questiontext>" + "".join(
        f'<answer fraction="{weight}"><text>{escape(text)}</text><feedback><text>f</text></feedback></answer>'
        f"<selectoption><text>{escape(text)}</text></selectoption>"
        for text, weight in answers
    )
    wildcard = "<dataset_definition><name><text>a</text></name></dataset_definition>"
    inside += f"<dataset_definitions>{wildcard}</dataset_definitions>"
    return f'<question type="{kind}">{inside}</question>'.replace("\x1b", "")


def several(one, template="{}"):
    return st.lists(one, min_size=1, max_size=6).map(lambda parts: template.format("\n".join(parts)))


ANSWERS = st.lists(
    st.tuples(made_of([*NOISE, *EMBEDDED], 2), st.sampled_from(["100", "0", "50", "x"])), max_size=3
)
SOURCES = {
    "noise.gift": several(made_of([*NOISE, *GIFT, *GIFT]).map(lambda answers: f"Q{{{answers}}}\n")),
    "noise.aiken": several(
        st.builds("{}{}".format, st.sampled_from(["", "A) ", "B. ", "ANSWER: A"]), made_of(NOISE, 3))
    ),
    "noise.csv": several(made_of([*NOISE, *',,,,";\t', "question", "answer", "option", ":fr", "A"])),
    "noise.txt": several(
        st.builds("{}\t{}".format, made_of(NOISE), made_of(NOISE)), "#separator:tab\n#html:true\n{}"
    ),
    "noise.xml": several(
        st.builds(xml_question, st.sampled_from(KINDS.split()), made_of([*NOISE, *EMBEDDED * 2], 8), ANSWERS),
        "<quiz>{}</quiz>",
    ),
}


@pytest.mark.parametrize("name", SOURCES)
@through_files
@given(data=st.data())
def test_no_source_crashes_the_import_or_gives_a_bank_with_errors(name, data):
    Path(name).write_bytes(data.draw(SOURCES[name]).encode())
    result = run("import", name, "-o", "bank", "--force", "--json")
    assert result.exit_code in (0, 1)
    if result.exit_code == 0:
        bank = load_bank(Path("bank"), use_cache=False)
        assert bank.errors == []
        assert sum(len(topic.questions) for topic in bank.topics()) == json.loads(result.stdout)["questions"]
