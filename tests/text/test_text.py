import ast
import gettext
import io
import re
from string import Formatter

import arabic_reshaper
import pytest
from babel import Locale, localedata
from babel.core import get_global
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st
from support.common import ROOT

from quizbank.text.blocks import Cell, Span, columns, from_markdown, text_of, words
from quizbank.text.highlighting import highlighted
from quizbank.text.html import direction
from quizbank.text.terminal.charts import bar
from quizbank.text.terminal.layout import screen_lines, stream_lines
from quizbank.text.terminal.reordering import before_reordering
from quizbank.text.terminal.wrapping import wrap
from quizbank.text.translations import CATALOGUES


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


def test_a_date_keeps_its_order_after_an_arabic_word():
    assert "2030-03-04" in text_of(wrap(words("اليوم: 2030-03-04"), 40, True)[0])


def test_an_authors_bold_stands_out_in_a_bold_prompt():
    (prompt,) = from_markdown("Which is **not** one?", "prompt")
    assert [span.text for span in prompt.spans if "stressed" in span.styles and span.text] == ["not"]


@pytest.fixture(scope="module")
def used():
    """Not by Babel, which on Python 3.11 overlooks a call inside an f-string."""
    nodes = (
        node for path in ROOT.glob("quizbank/**/*.py") for node in ast.walk(ast.parse(path.read_bytes()))
    )
    calls = [(ast.unparse(node.func), node.args) for node in nodes if isinstance(node, ast.Call)]
    singular = {arguments[1].value for name, arguments in calls if name == "say"}
    return singular | {
        (arguments[1].value, arguments[2].value) for name, arguments in calls if name == "say_count"
    }


@pytest.mark.parametrize("language", ["el", "nb", "ar", "fr"])
def test_each_catalogue_is_complete_and_compiled(language, used):
    def names(text):
        return {name for _, name, *_ in Formatter().parse(text) if name}

    path = CATALOGUES / language / "LC_MESSAGES" / "quizbank.po"
    catalogue = read_po(io.BytesIO(path.read_bytes()))
    assert {message.id for message in catalogue if message.id} == used
    compiled = gettext.translation("quizbank", CATALOGUES, [language])
    for message in filter(lambda message: message.id, catalogue):
        if not message.pluralizable:
            assert compiled.gettext(message.id) == message.string != ""
            assert names(message.string) == names(message.id)
            continue
        rule = gettext.c2py(get_plural(language).plural_expr)
        assert len(message.string) == catalogue.num_plurals
        for count in (0, 1, 2, 3, 11, 100, 103):
            form = compiled.ngettext(*message.id, count)
            # CLDR also has a French form for whole millions, which the catalogue leaves out.
            assert form == message.string[min(rule(count), 1) if language == "fr" else rule(count)] != ""
            # "Tomorrow" needs no number, and Arabic says "one" and "two" by the form of the noun.
            implied = {"count"} if count < (3 if language == "ar" else 2) else set()
            assert names(form) | implied == names(message.id[1])


@given(st.lists(st.sampled_from([*WORDS[:5], "fit", "،"]), max_size=8))
def test_a_terminal_that_reorders_ends_up_drawing_the_same_line(words):
    (line,) = wrap((Span(" ".join(["ما", *words])),), 200, True)
    sent = text_of(before_reordering(line, "lines"))
    assert get_display(sent, base_dir="L") == text_of(line)


def test_code_is_coloured_by_its_language_and_keeps_its_text():
    source = "```python\n\nif x:  # note\n    y = 'a'\n```"
    blocks = list(highlighted(from_markdown(source)))
    assert list(stream_lines(blocks)) == list(stream_lines(from_markdown(source)))
    looks = {span.text: span.styles[-1] for block in blocks for span in block.spans}
    assert (looks["if"], looks["# note"], looks["a"]) == ("keyword", "comment", "string")
    unknown = from_markdown("```nosuch\nif x\n```")
    assert list(highlighted(unknown)) == unknown


def test_columns_mirror_in_arabic_and_a_bar_grows_from_the_right():
    row = columns(Cell(words("ab")), Cell(bar(0.5, 4), 4), Cell(words("12"), 3, "end"))
    assert [text_of(screen_lines([row], 12, rtl)[0]) for rtl in (False, True)] == [
        "ab   ━━── 12",
        "12 ──━━   ab",
    ]


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        (
            "pa-Arab pa-arab-PK pa-PK uz-AF ku-Arab ff-Adlm man-Nkoo ar-EG ar-001 ar-arz arz syr he-x-latn",
            "rtl",
        ),
        ("pa pa-IN pa-Guru-PK ar-Latn ks-Deva sd-IN ug-Cyrl ur-Latn-PK grc en-u-nu-arab de-1996", "ltr"),
    ],
)
def test_the_script_decides_the_direction(tags, expected):
    assert {tag for tag in tags.split() if direction(tag) != expected} == set()


def test_directions_agree_with_the_locales_of_cldr():
    likely, names = get_global("likely_subtags"), localedata.locale_identifiers()
    known = {name: Locale.parse(name).text_direction for name in names if name in likely or "_Arab" in name}
    assert len(known) > 200
    assert {
        name for name, expected in known.items() if (direction(name) == "rtl") != (expected == "rtl")
    } == set()
