import base64
from pathlib import Path

import pytest
from support.importing import PNG, displayed, imported, refusal, right_options

from quizbank.exchange.importers.moodle import xml
from quizbank.model.grading import grade


def gift(text):
    return imported("quiz.txt", text, "--format", "gift")


def answer(text, fraction=100, feedback="", more=""):
    inside = f"<text>{text}</text><feedback><text>{feedback}</text></feedback>{more}"
    return f'<answer fraction="{fraction}">{inside}</answer>'


def question(kind, prompt, *rest, files=""):
    text = f'<questiontext format="html"><text><![CDATA[{prompt}]]></text>{files}</questiontext>'
    return f'<question type="{kind}">{text}{"".join(rest)}</question>\n'


def from_xml(*questions):
    return imported("quiz.xml", f"\ufeff\n<?xml version='1.0'?><quiz>\n{''.join(questions)}</quiz>".encode())


def wildcard(name, low, high, decimals=0):
    fields = {"name": name, "minimum": low, "maximum": high, "decimals": decimals}
    inside = "".join(f"<{key}><text>{value}</text></{key}>" for key, value in fields.items())
    return f"<dataset_definitions><dataset_definition>{inside}</dataset_definition></dataset_definitions>"


GIFT = {
    "Mars is red.{T}": {"type": "truefalse", "prompt": "Mars is red.", "answer": True},
    "Mars is {~blue#No. =red ####Rust.} today.": {
        "prompt": "Mars is _____ today.",
        "options": [{"text": "blue", "feedback": "No."}, {"text": "red", "correct": True}],
        "explanation": "Rust.",
    },
    "Moons?{~%50%Io ~%50%Titan ~%-100%Mars}": {"type": "multi"},
    "Q{F#Look again.#Yes.}": {
        "options": [
            {"text": "True", "feedback": "Look again.", "pin": True},
            {"text": "False", "correct": True, "feedback": "Yes.", "pin": True},
        ]
    },
    "Q{=Mars =the red one =%50%Venus#Close. =%0%*#Look up.}": {
        "answers": ["Mars", "the red one"],
        "mistakes": [{"answer": "Venus", "feedback": "Close."}],
        "explanation": "*After a wrong answer:* Look up.",
    },
    "Q{Mars}": {"answers": ["Mars"]},
    "Q{#0.1..0.3}": {"answer": 0.2, "tolerance": 0.1},
    "Q{#=-7:0.5 =4:0.5 =%0%7:0.5#Sign.}": {
        "answer": [-7, 4],
        "tolerance": 0.5,
        "mistakes": [{"answer": 7, "feedback": "Sign."}],
    },
    "Q{#6.02e23:1e21}": {"answer": 6.02e23},
    "Q{=Io -> Jupiter =Titan -> Saturn = -> Mars}": {"extras": ["Mars"], "type": "match"},
    r"::a\:b::1 \= 1\: \{x\} \\n{=\#\~}": {"prompt": r"1 = 1: {x} \n", "answers": ["#~"]},
    r"[html]<b>\\(x^2\\)</b>{~[markdown]*a* =[plain]<b>&#233;}": {"prompt": "**$x^2$**"},
    r"What is $$\frac{1}{2}$$?{#0.5}": {"prompt": r"What is $\frac{1}{2}$?"},
    "Q\n\n{\n~x = 1\n\n=x = 2\n}": {"options": [{"text": "x = 1"}, {"text": "x = 2", "correct": True}]},
    "Q{=C# ~F#}": {"options": [{"text": "C#", "correct": True}, {"text": "F#"}]},
    "Why?{####Because.}": {"type": "card", "answer": "Because."},
    "// [tag:sky] [tag:red planet]\nQ{T}": {"tags": ["sky", "red planet"]},
}


@pytest.mark.parametrize(("text", "expected"), GIFT.items())
def test_gift_types_keep_their_keys_and_feedback(text, expected):
    found = gift(text).only
    assert {key: found.get(key) for key in expected} == expected


def test_gift_text_keeps_its_brackets():
    found = gift("Which tag suits List<String> if a<b?{=<p> ~<br> ~<i>none</i>}").only
    assert displayed(found["prompt"]) == "Which tag suits List<String> if a<b?"
    assert [displayed(option["text"]) for option in found["options"]] == ["<p>", "<br>", "none"]


def test_gift_is_recognised_sorted_into_chapters_and_accounted_for():
    result = imported(
        "quiz.txt",
        """
        $CATEGORY: $course$/top/Sky/Stars//Suns/Near
        ::One::Q{T}
        ::Two::Q{#many}

        Some words.

        $CATEGORY: $course$/top/Sky/Moons

        Q{~a ~b}

        Q{=a

        Write.{}

        Q{=a} R{=b}

        ::Three::Q{=Io =%0%io#Case.}
        """,
    )
    assert (result.head["title"], [c["title"] for c in result.head["chapters"]]) == (
        "Sky",
        ["Stars/Suns", "Moons"],
    )
    assert Path("bank/stars-suns/01-near.yaml").exists()
    assert [found["id"] for found in result.questions] == ["one", "three"]
    assert [remark["place"] for remark in result.summary["skipped"]] == [
        f"line {n}" for n in (3, 9, 11, 13, 15)
    ]
    assert "`io` is left out" in result.reasons("simplified")[0]
    assert "Line 5 (Some words.)" in result.summary["notices"][0]


def test_aiken():
    result = imported(
        "quiz.txt",
        """
        E. coli is a
        A. virus
        B.bacterium
        ANSWER: B
        Never finished
        A) x
        B) y

        Is 2*3*4 < $5?
        a) yes

        b) no
        Answer: a

        Far key
        A) x
        B) y
        ANSWER: C
        """,
    )
    found = [(displayed(q["prompt"]), right_options(q)) for q in result.questions]
    assert found == [("E. coli is a", ["bacterium"]), ("Is 2*3*4 < $5?", ["yes"])]
    assert [remark["name"] for remark in result.summary["skipped"]] == ["Never finished", "Far key"]


def test_xml_options_with_images_hints_and_feedback():
    def image(content):
        return f'<file name="a b.png" path="/" encoding="base64">{base64.b64encode(content).decode()}</file>'

    shown = '<img src="@@PLUGINFILE@@/a%20b.png" alt="A">'
    result = from_xml(
        '<question type="category"><category><text>$course$/top/Sky</text></category></question>',
        question(
            "multichoice",
            f'{shown} <a href="@@PLUGINFILE@@/hum.mp3">Listen</a>',
            answer(f"<![CDATA[{shown}]]>", more=image(PNG + b"2")),
            answer("no", 0, "Why not"),
            "<shuffleanswers>false</shuffleanswers><hint><text>Look.</text></hint>",
            "<correctfeedback><text>Your answer is correct.</text></correctfeedback>",
            "<incorrectfeedback><text>Your answer is incorrect.</text></incorrectfeedback>",
            "<tags><tag><text>sky</text></tag></tags>",
            files=image(PNG),
        ),
    )
    found = result.only
    for text, content in ((found["prompt"], PNG), (right_options(found)[0], PNG + b"2")):
        assert Path("bank/sky", text[text.index("(") + 1 : text.index(")")]).read_bytes() == content
    assert found["options"][1] == {"text": "no", "feedback": "Why not", "pin": True}
    assert (found["hint"], found["tags"], found.get("explanation")) == ("Look.", ["sky"], None)
    assert result.reasons("simplified") == ["line 3: The attached file `hum.mp3` is left out."]


def test_xml_typed_answers_are_graded_as_in_moodle():
    unit = "<units><unit><multiplier>1</multiplier><unit_name>km</unit_name></unit></units>"
    result = from_xml(
        question("numerical", "Far?", answer("2.5", more="<tolerance>0.1</tolerance>"), unit),
        question("shortanswer", "Symbol?", "<usecase>1</usecase>", answer("Co")),
        question("cloze", "{1:SA:=Io~=Europa} circles {1:SHORTANSWER:=Jupiter|Zeus}."),
    )
    typed = [
        ("2.6 km", 0),
        ("2.61", 0),
        ("Co", 1),
        ("CO", 1),
        ("europa", 2),
        ("Jupiter", 3),
        ("Jupiter|Zeus", 3),
    ]
    assert [result.accepts(*pair) for pair in typed] == [True, False, True, False, True, False, True]


def test_xml_pairs_orders_and_missing_words():
    pairs = "".join(
        f"<subquestion><text>{a}</text><answer><text>{b}</text></answer></subquestion>"
        for a, b in ("ax", "by", " z")
    )
    words = "".join(f"<dragbox><text>{word}</text><group>1</group></dragbox>" for word in "xyz")
    matching, order, several, one, statement = from_xml(
        question("matching", "Q", pairs),
        question("ordering", "Q", answer("second", 2), answer("first", 1)),
        question("ddwtos", "[[2]] then [[1]]", words),
        question("ddwtos", "Take [[3]].", words),
        question("truefalse", "Q", answer("false"), answer("true", 0)),
    ).questions
    assert (matching["pairs"][1], matching["extras"]) == ({"left": "b", "right": "y"}, ["z"])
    assert order["steps"] == ["first", "second"]
    assert several["prompt"] == "(1) _____ then (2) _____"
    assert ([pair["right"] for pair in several["pairs"]], several["extras"]) == (["y", "x"], ["z"])
    assert (one["prompt"], right_options(one)) == ("Take _____.", ["z"])
    assert statement["answer"] is False


def test_embedded_parts_become_a_question_each():
    result = from_xml(question("cloze", "{1:MC:Venus#Hot~=Mars} has {2:NUMERICAL:=2:0.5} moons."))
    planet, moons = result.questions
    assert (planet["prompt"], right_options(planet)) == ("_____ has 2 moons.", ["Mars"])
    assert (moons["prompt"], moons["answer"], moons["tolerance"]) == ("Mars has _____ moons.", 2, 0.5)
    assert (result.summary["imported"], result.summary["questions"]) == (1, 2)


def test_calculated_questions_draw_their_wildcards():
    relative = "<tolerance>0.01</tolerance><tolerancetype>1</tolerancetype>"
    formula = answer("pow({side length}+1, 2) * log(exp(1)) + 0*pi()", more=relative)
    result = from_xml(
        question(
            "calculated",
            r"{side length} {={side length}*2} \(\frac{1}{x}\)",
            formula,
            wildcard("side length", 9, 9, 1),
        ),
        question("calculatedmulti", "{a}", answer("{={a}*3}"), answer("{={a}+1}", 0), wildcard("a", 2, 2)),
        question("calculated", "{a}", answer("1/({a}-{a})"), wildcard("a", 1, 5)),
        question("calculated", "{a}", answer("{b}"), wildcard("a", 1, 5)),
        question("ddmarker", "Q"),
    )
    assert result.item().prompt == r"9 18 $\frac{1}{x}$"
    assert [result.accepts(typed) for typed in ("101", "101.1")] == [True, False]
    pick = result.item(1)
    assert grade(pick, ([option.text for option in pick.shape.options].index("6"),)).correct
    reasons = result.reasons("skipped")
    assert ["divides by zero" in reasons[0], "`{b}`" in reasons[1], "`ddmarker`" in reasons[2]] == [True] * 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<quiz>\n<question type='essay'>\n</quiz>", "quiz.xml:3: This is not valid XML"),
        ("<html><question/></html>", "not Moodle XML"),
        ("", "not valid XML"),
        (b"<quiz>\xe9</quiz>", "--encoding"),
        (
            '<!DOCTYPE quiz [<!ENTITY e SYSTEM "secret.txt">]><quiz><question>&e;</question></quiz>',
            "entities",
        ),
        (
            '<!DOCTYPE quiz [<!ENTITY e0 "ha">'
            + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
            + "]><quiz><question>&e12;</question></quiz>",
            "entit",
        ),
    ],
)
def test_unsound_xml_is_refused(content, cause):
    Path("secret.txt").write_text("private")
    message = refusal("quiz.xml", content)
    assert cause in message
    assert "private" not in message


def test_xml_past_its_size_is_refused(monkeypatch):
    monkeypatch.setattr(xml, "MAX_XML_SIZE", 10**6)
    assert "past the limit of 1 MB" in refusal("quiz.xml", b"<quiz>" + b" " * 10**6)


def test_tex_commands_that_start_with_n_are_no_line_ends():
    result = gift(r"Is $$\nu$$ \(\neq 0\),\nor \\(a \\ne\nu\\)?{T}")
    assert result.only["prompt"] == "Is $\\nu$ $\\neq 0$,\\\nor $a \\ne u$?"


def test_an_aiken_option_may_take_two_lines():
    result = imported("quiz.aiken", "Q\nA. The first\nof two\nB. The second\nof them\nANSWER: B\n")
    assert [option["text"] for option in result.only["options"]] == ["The first of two", "The second of them"]


def test_a_wider_right_answer_sets_the_tolerance():
    answers = (answer(10, more=f"<tolerance>{margin}</tolerance>") for margin in (0, 2))
    result = from_xml(question("numerical", "Q", *answers))
    assert result.accepts("11.5")
    assert not (result.accepts("12.5"))
    assert result.reasons("simplified") == []


@pytest.mark.parametrize(("value", "formula", "right"), [(7.5, "{a} % 2", "1"), (7, "(2 - {a}) % 3", "-2")])
def test_a_remainder_is_worked_out_as_in_moodle(value, formula, right):
    result = from_xml(question("calculated", "{a}", answer(formula), wildcard("a", value, value, 1)))
    assert result.accepts(right)


def test_short_feedback_of_the_authors_own_is_kept():
    feedback = "<{0}feedback><text>{1}</text></{0}feedback>".format
    rest = feedback("correct", "Yes, it is acidic.") + feedback("incorrect", "No, it is not acidic.")
    result = from_xml(question("multichoice", "Q", answer("a"), answer("b", 0), rest))
    assert "No, it is not acidic." in result.only["explanation"]


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<span lang="fr" class="multilang">Chat</span> <span class="multilang" lang="en">Cat</span>', "Cat"),
        ("A {mlang fr}chat{mlang}{mlang en,de}cat{mlang} or {mlang fr}chien{mlang}", "A cat or chien"),
        ('<ol type="a"><li>Io</li><li>Sun</li></ol>', "a. Io\n\nb. Sun"),
        ('<ol style="list-style-type: upper-roman" start="2"><li>Io</li></ol>', "II. Io"),
        ('10<span style="vertical-align: super">2</span>, <q>so</q>', "10², “so”"),
        ('<span style="text-decoration: line-through">not</span> red', "~~not~~ red"),
        (
            "<math><mfrac><mn>1</mn><msqrt><mi>y</mi></msqrt></mfrac><msup><mi>x</mi><mn>2</mn></msup></math>",
            r"$\frac{1}{\sqrt{y}}x^{2}$",
        ),
        (
            '<math><semantics><mi>α</mi><annotation encoding="application/x-tex">\\alpha</annotation>'
            '</semantics></math><span class="katex-html">α</span>',
            r"$\alpha$",
        ),
    ],
)
def test_what_editors_write_keeps_its_meaning(html, markdown):
    assert from_xml(question("shortanswer", html, answer("a"))).only["prompt"] == markdown


@pytest.mark.parametrize(
    ("right", "wrong", "is_kept"),
    [
        ("Yes, Oslo is the capital.", "No, Oslo is the capital.", True),
        ("Votre réponse est correcte.", "Votre réponse est incorrecte.", False),
    ],
)
def test_only_a_bare_verdict_is_stock_feedback(right, wrong, is_kept):
    texts = {"correct": right, "partiallycorrect": wrong, "incorrect": wrong}
    rest = (f"<{name}feedback><text>{text}</text></{name}feedback>" for name, text in texts.items())
    result = from_xml(question("multichoice", "Q", answer("a"), answer("b", 0), *rest))
    assert (wrong in result.only.get("explanation", "")) == is_kept


def test_a_wildcard_inside_an_answer_makes_a_card():
    for result in (
        gift("Hue?{=colo*r}"),
        gift("A {=colo*r} is a hue."),
        from_xml(question("cloze", "{1:SA:=colo*r} or {1:SA:=hue}")),
    ):
        card = result.questions[0]
        assert (card["type"], displayed(card["answer"])) == ("card", "colo*r")
        assert "became a card" in result.reasons("simplified")[0]
