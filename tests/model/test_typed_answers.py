import json
import unicodedata
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.common import drawn

from quizbank.model.credit import credit
from quizbank.model.grading import Unreadable, grade
from quizbank.text.numbers import format_number, read_number
from quizbank.text.regions import Region


def verdict(item, typed):
    try:
        return grade(item, typed).name
    except Unreadable:
        return "unreadable"


@pytest.mark.parametrize(
    ("language", "answer", "expected"),
    [
        ("en", "decision tree", {"right": [" Decision  TREE.", "decision-tree", '"decision tree"']}),
        (
            "en",
            "decision tree",
            {"near": ["a decision tree"], "close": ["decision trees"], "wrong": ["tree"]},
        ),
        ("en", "underfitting", {"right": ["under-fitting", "under fitting"], "wrong": ["overfitting"]}),
        ("en", "biased", {"close": ["unbiased", "biasd"], "unreadable": ["", "  "]}),
        ("en", "x²", {"close": ["x2"]}),
        ("en", "C#", {"right": ["c#"], "wrong": ["C"]}),
        ("en", "n!", {"wrong": ["n"]}),
        ("en", "n-1", {"right": ["n − 1"], "wrong": ["n1", "n+1"]}),
        ("en", "1 - FPR", {"right": ["1-FPR"], "wrong": ["1+FPR"]}),
        ("en", "-2.5", {"right": ["−2.5"], "wrong": ["2.5", "-25"]}),
        ("en", "12,000", {"near": ["12000"], "wrong": ["12.000"]}),
        ("en", "?", {"right": ["?"], "wrong": ["!", "."]}),
        ("el", "ταξινόμηση", {"right": ["ΤΑΞΙΝΟΜΗΣΗ", "TAΞINOMHΣH"], "near": ["η ταξινόμηση"]}),
        ("el", "στόχος", {"right": ["στοχοσ"], "wrong": ["stochos"], "close": ["στίχος"]}),
        ("el", "0,25", {"near": ["0.25"], "wrong": ["025"]}),
        ("ar", "ميزة", {"right": ["مِيزَة", "ميـــزة", "\u200fمیزة"], "near": ["ميزه", "الميزة"]}),
        ("ar", "إعداد", {"right": ["اعداد"], "close": ["عداد"]}),
        ("ar", "ملاءمة 2", {"right": ["م\ufefbءمة ٢"], "wrong": ["ملاءمة ٣"]}),
        ("ar", "المعنى العام", {"near": ["معني عام"]}),
        ("ar", "التزام", {"near": ["الالتزام"]}),
        ("ar", "ألف", {"wrong": ["ف"]}),
        (
            "nb",
            "får",
            {"right": ["FÅR", unicodedata.normalize("NFD", "får")], "near": ["faar"], "close": ["far"]},
        ),
        ("nb", "kafé", {"near": ["kafe"]}),
        ("fr", "cœur d’un réseau", {"right": ["COEUR D'UN RÉSEAU"], "near": ["le coeur d'un reseau"]}),
        ("fr", "étiquette", {"near": ["l’étiquette", "etiquette"]}),
        ("sv", "här", {"close": ["har", "hår"]}),
    ],
)
def test_text(language, answer, expected):
    (item,) = drawn(f"type: text\nprompt: p\nanswers: [{json.dumps(answer, ensure_ascii=False)}]", language)
    assert {kind: [verdict(item, typed) for typed in all_typed] for kind, all_typed in expected.items()} == {
        kind: [kind] * len(all_typed) for kind, all_typed in expected.items()
    }


@pytest.mark.parametrize(
    ("language", "keys", "right", "wrong"),
    [
        ("en", "answer: 0.25", ["0,25", ".25", "1/4", "25%", "2.5e-1", "¼", "2.5×10^-1"], ["25", "0.251"]),
        ("ar", "answer: 0.25", ["٠٫٢٥", "٢٥٪", "\u200f0.25"], ["٢٥"]),
        ("en", "answer: -7", ["−7", "- 7", "-7.0"], ["7"]),
        ("en", "answer: 2048", ["2,048", "2 048", "2048."], ["2.048"]),
        ("EN", "answer: 2.048", ["2.048"], ["2,048"]),
        ("en", "answer: 12", [], ["12,000"]),
        ("fr", "answer: 2048", ["2\u202f048", "2\xa0048", "2.048"], ["2,048"]),
        ("fr", "answer: 2.048", ["2,048", "2.048"], ["2 048"]),
        ("el", "answer: 9876.5", ["9.876,5", "9,876.5"], ["98765"]),
        ("ar", "answer: 2048", ["٢٬٠٤٨"], ["٢٫٠٤٨"]),
        ("nb", "answer: 0.125", ["0.125", "0,1250"], ["125"]),
        ("en", "answer: 0.1 + 0.2", ["0.3"], ["0.30000000000000004"]),
        ("en", "answer: sqrt(2) ** 2", ["2"], ["2.001"]),
        ("en", "answer: 2 / 3", ["0.667", "0.6667", "2/3"], ["0.67", "0.666"]),
        ("en", "answer: 2.675\ndecimals: 2", ["2.68", "2.67", "2.675"], ["2.681", "2.7"]),
        ("en", "answer: 1.1\ntolerance: 0.1", ["1", "1.2"], ["1.2001", "0.9999"]),
        ("en", "answer: -200\ntolerance: 1%", ["-198", "-202"], ["-203", "200"]),
        ("en", "answer: 1 / 3\ntolerance: 0", ["1/3", "0.333333"], ["0.333"]),
        ("en", "answer: [2, -2]", ["2", "-2"], ["0"]),
        ("en", "answer: 98.9\nunit: '%'", ["98.9", "98.9 %"], ["0.989"]),
        ("en", "answer: 12\nunit: m²", ["12", "12 m²", "12m2", "12 m^2"], ["122"]),
        ("en", "answer: 12\nunit: $m^2$", ["12 m²"], []),
        ("en", "answer: -5\nunit: $", ["-$5", "-5$"], ["$5"]),
    ],
)
def test_number(language, keys, right, wrong):
    (item,) = drawn(f"type: number\nprompt: p\n{keys}", language)
    assert [verdict(item, typed) for typed in right + wrong] == ["right"] * len(right) + ["wrong"] * len(
        wrong
    )


@pytest.mark.parametrize(
    "typed", ["4,5,6", "inf", "3/0", "2 5", "1e9999", "5 kg", "5 M", "1 3/2", "-", ".", "9" * 5000]
)
def test_what_is_no_number_is_not_an_answer(typed):
    (item,) = drawn("type: number\nprompt: p\nanswer: 5\nunit: m")
    assert verdict(item, typed) == "unreadable"


@given(
    st.integers(-(10**12), 10**12),
    st.integers(0, 6),
    st.sampled_from(["en", "el", "nb", "ar", "fr", "de-CH"]),
)
def test_a_shown_number_reads_back(digits, places, language):
    value = Fraction(digits, 10**places)
    assert value in read_number(format_number(value, language, Region.PROSE, places), language)


@given(st.text("0123456789.,٫٬ '/%e-+×^²٣", max_size=12), st.sampled_from(["en", "fr", "ar"]))
def test_any_input_gives_fractions_or_nothing(typed, language):
    assert all(isinstance(value, Fraction) for value in read_number(typed, language))


def test_exact_keeps_case_and_punctuation():
    (item,) = drawn("type: text\nprompt: p\nexact: true\nanswers: ['x not in f(a, B)']")
    typed = ["x not  in f( a,B )", "x not in f(a, b)", "x notin f(a, B)", "x not in f(a, B)."]
    assert [verdict(item, text) for text in typed] == ["right", "wrong", "wrong", "wrong"]


def test_a_listed_mistake_outranks_a_near_spelling():
    (item,) = drawn("type: text\nprompt: p\nanswers: [où]\nmistakes: [{answer: ou, feedback: Accent.}]", "fr")
    assert (verdict(item, "ou"), grade(item, "ou").feedback[0].text) == ("wrong", "Accent.")


def test_gaps_that_share_a_number_are_answered_in_order():
    (item,) = drawn("type: cloze\nprompt: 'Fit on {{c1::training data}}, tune on {{c1::validation|dev}}.'")
    typed = ["training data, dev", "training data validation", "dev, training data", "training data"]
    assert [verdict(item, text) for text in typed] == ["right", "right", "wrong", "wrong"]


@pytest.mark.parametrize(
    ("key", "typed", "is_right"),
    [
        ("2 and -3", "2 and 3", False),
        ("from -1 to 1", "from 1 to 1", False),
        ("from -1 to 1", "From −1 to 1", True),
        ("2 - ln 3", "2 ln 3", False),
        ("2 - ln 3", "2-ln 3", True),
        ("COVID-19", "covid 19", True),
        ("3-fold", "3 fold", True),
        ("negative log-likelihood", "negative-log likelihood", True),
    ],
)
def test_a_minus_is_no_hyphen(key, typed, is_right):
    (item,) = drawn(f"type: text\nprompt: p\nanswers: ['{key}']")
    assert grade(item, typed).correct == is_right


@pytest.mark.parametrize("typed", ["0,5, Bergen", "0,5; Bergen", "0,5 Bergen", "0,5", "1, Oslo"])
def test_a_decimal_comma_costs_no_partial_credit(typed):
    (item,) = drawn("type: cloze\nprompt: x {{c1::0,5}} y {{c1::Oslo}}", "nb")
    assert credit(item, typed) == 0.5
