import unicodedata
from pathlib import Path

import pytest
from support.common import ROOT
from support.importing import PNG, displayed, imported, refusal, right_options

QUIZ = """Question,A,B,C,Answer,Explanation
Capital of Norway?,Bergen,Oslo,Tromsø,B,"Since 1814, at least"
"Larger, by area?",Crète,Rhodes,Kos,A,
"""
AS_SAVED = {
    "semicolons": QUIZ.replace(",", ";").replace("; ", ", ").encode(),
    "tabs in UTF-16": QUIZ.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
    "mark and Windows line ends": QUIZ.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac line ends": QUIZ.replace("\n", "\r").encode(),
    "title": ("Geography,,,,,\nMade on,Monday\n\n" + QUIZ).encode(),
    "empty rows": QUIZ.replace("\n", "\n,,,,,\n\n").encode(),
    "empty columns": "".join(f",{line},,\n" for line in QUIZ.splitlines()).encode(),
    "header case": QUIZ.replace(
        "Question,A,B,C,Answer", " QUESTION ,Option a,option_B,Choice 3,Correct answer"
    ).encode(),
    "in a fence": f"```csv\n{QUIZ}```\n".encode(),
    "separator line": ("sep=,\n" + QUIZ).encode(),
    "decomposed accents": unicodedata.normalize("NFD", QUIZ).encode(),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_sheet_as_people_save_it_gives_the_same_questions(way):
    clean = imported("quiz.csv", QUIZ).questions
    assert [right_options(question) for question in clean] == [["Oslo"], ["Crète"]]
    assert clean[0]["explanation"] == "Since 1814, at least"
    assert imported("quiz.csv", AS_SAVED[way]).questions == clean


def test_a_legacy_encoding_must_be_named():
    assert "quiz.csv:2: This is not UTF-8 text" in refusal("quiz.csv", QUIZ.encode("cp1252"))
    assert right_options(imported("quiz.csv", None, "--encoding", "cp1252").questions[1]) == ["Crète"]
    assert "`klingon`" in refusal("quiz.csv", None, "--encoding", "klingon")


@pytest.mark.parametrize(
    "head", ["", ",\n", "Front,Back\n", "term,definition\n", "Q,A\n", "Norsk,English\n", "My words\n"]
)
def test_two_columns_are_cards_with_or_without_a_header(head):
    result = imported("words.csv", head + "hund,dog\nspørsmål,question\nno,1.10\nsann,true\n")
    cards = [(q["id"], q["type"], q["prompt"], q["answer"]) for q in result.questions]
    words = [("hund", "dog"), ("spørsmål", "question"), ("no", "1.10"), ("sann", "true")]
    assert cards == [(front, "card", front, back) for front, back in words]


def test_a_first_card_of_short_words_is_no_header():
    assert len(imported("words.csv", "en,a\nde,they\n").questions) == 2


@pytest.mark.parametrize(
    "keys",
    [
        ("b", "C", "A"),
        ("2", "3", "1"),
        ("1", "2", "0"),
        ("2.0", "3.0", "1.0"),
        ("dog", "Elk", "cat"),
        ("Option B", "(c)", "A) cat"),
    ],
)
@pytest.mark.parametrize("head", ["question,answer1,answer2,answer3,correct\n", ""])
def test_an_answer_is_a_letter_a_number_or_the_text(keys, head):
    result = imported("quiz.csv", head + "".join(f"Q{n}?,cat,dog,elk,{key}\n" for n, key in enumerate(keys)))
    assert [right_options(question) for question in result.questions] == [["dog"], ["elk"], ["cat"]]


def test_the_other_rows_settle_whether_a_number_is_an_option_or_its_place():
    head, row = "question,a,b,c,answer\n", "1+1?,2,3,1,2\n"
    assert right_options(imported("q.csv", head + row + "5+5?,9,10,11,10\n").questions[0]) == ["2"]
    assert right_options(imported("q.csv", head + row + "5+5?,9,10,11,2\n").questions[0]) == ["3"]
    assert "Give --answer-as" in imported("q.csv", head + row).reasons("skipped")[0]
    assert right_options(imported("q.csv", None, "--answer-as", "text").only) == ["2"]


@pytest.mark.parametrize(
    ("sheet", "right"),
    [
        ('question,a,b,c,answer\nQ,x,y,z,"A, C"', ["x", "z"]),
        ("question,a,b,c,answer\nQ,x,,z,AC", ["x", "z"]),
        ("question,options,answer\nQ,x|y|z,x|z", ["x", "z"]),
        ("question,choices,answer\nQ,\"['x, too', 'y']\",A", ["x, too"]),
        ("question,a,b,answer\nQ,A) x,B) y,B", ["y"]),
        ("question,correct answer,incorrect 1,incorrect 2\nQ,x,y,z", ["x"]),
        ("question,answer,option1,option2\nQ,Oslo,Rome,Lima", ["Oslo"]),
        ("Frage;Antwort A;Antwort B;Lösung\nQ;x;y;Antwort B", ["y"]),
        ("answer,option c,option b,option a,question\nA,z,y,x,Q", ["x"]),
        ("question,choice0,choice1,choice2,answer\nQ,x,y,z,1", ["y"]),
        ("question,a,b,c,correct index\nQ,x,y,z,1", ["y"]),
    ],
)
def test_other_layouts_of_options(sheet, right):
    question = imported("quiz.csv", sheet).only
    assert right_options(question) == right
    assert question["type"] == ("multi" if len(right) > 1 else "choice")


def test_each_bad_row_is_named_and_the_rest_come_in():
    result = imported(
        "quiz.csv",
        """
        id,question,a,b,c,answer,level
        1,Good,x,y,None of the above,A,1
        2,No key,x,y,z,,1
        3,Far key,x,y,z,F,1
        4,"Never closed,x,y,z,A,1
        5,One, too many,x,y,z,A,1
        6,Right and wrong,x,x,z,A,1
        7,Twice,x,y,y,A,1
        8,"Hi" means,x,y,z,A,1
        9,The sky is blue,,,,TRUE,1
        """,
    )
    assert [question["prompt"] for question in result.questions] == [
        "Good",
        "Twice",
        '"Hi" means',
        "The sky is blue",
    ]
    assert [reason[:30] for reason in result.reasons("skipped")] == [
        "line 3: The answer is empty.",
        "line 4: Its answer `F` names n",
        "line 5: A quotation mark in it",
        "line 6: It has 8 cells, not 7.",
        "line 7: Two of the `options` b",
    ]
    assert result.reasons("simplified") == ["line 8: One of its options is given twice, and is kept once."]
    assert "Left out: `level`." in result.summary["notices"]
    assert result.questions[0]["options"][2]["pin"]
    assert result.questions[3]["answer"] is True


def test_a_number_that_fits_by_chance_is_no_key():
    result = imported("q.csv", "question,a,b,answer\n1+1?,5,6,2\n3+4?,5,6,7\n4+4?,5,6,8\n")
    assert (result.summary["imported"], len(result.summary["skipped"])) == (0, 3)


def test_flags_name_the_columns():
    sheet = "land,kind,city,size\nPeru,Americas,Lima,big\n"
    assert "1 `land`, 2 `kind`" in refusal("c.csv", sheet)
    assert "no column `town`" in refusal("c.csv", None, "--question", "land", "--answer", "town")
    result = imported(
        "c.csv", None, "--question", "Land", "--answer", "3", "--chapter", "kind", "--tags", "4"
    )
    assert result.only == {"type": "card", "tags": ["big"], "prompt": "Peru", "answer": "Lima"}
    assert result.head["title"] == "Americas"
    assert imported("c.csv", "land,city\nPeru,Lima\n", "--header").only["answer"] == "Lima"
    assert len(imported("c.csv", "front,back\nPeru,Lima\n", "--no-header").questions) == 2
    flags = ["--question", "4", "--answer", "1", "--options", "2-3", "--delimiter", ":"]
    assert right_options(imported("c.csv", "2:x:y:Q\n", *flags).only) == ["y"]


def test_a_column_for_each_language():
    result = imported(
        "c.csv", "land,city,city:fr,city (pt_BR)\nGreece,Athens,Athènes,Atenas\nPeru,Lima,,Lima\n"
    )
    assert result.head["languages"] == ["en", "fr", "pt-BR"]
    assert result.item(0, "fr").shape.answer == "Athènes"
    assert result.questions[1]["answer"] == {"en": "Lima", "pt-BR": "Lima"}

    sheet = "question_en,question_no,a_en,a_no,b_en,b_no,answer\nDog?,Hund?,yes,ja,no,nei,no\n"
    assert right_options(imported("c.csv", sheet).only) == [{"en": "no", "no": "nei"}]
    assert imported("c.csv", "English,fr,German\ndog,chien,Hund\n").only["answer"] == {
        "fr": "chien",
        "de": "Hund",
    }


def test_cells_are_plain_text_unless_named_otherwise():
    cell = "2*3*4 is $5 or $6 in <b>HTML</b>"
    result = imported("c.csv", f"{cell},x\n")
    assert displayed(result.only["prompt"]) == cell
    assert "--markup html" in result.summary["notices"][-1]
    assert imported("c.csv", None, "--markup", "html").only["prompt"].endswith("in **HTML**")
    assert imported("c.csv", "$x^2$ *is*,x\n", "--markup", "markdown").only["prompt"] == "$x^2$ *is*"


def test_images_come_only_from_the_folder_of_the_sheet():
    Path("../secret.png").write_bytes(PNG)
    Path("map.png").write_bytes(PNG)
    result = imported("c.csv", "question,answer,image\nHere?,a,map.png\nThere?,b,../secret.png\n")
    assert [path.name[:4] for path in Path("bank/images").iterdir()] == ["map-"]
    assert result.reasons("simplified") == ["line 3: The image `secret.png` is not in the source."]


def test_the_sheet_in_the_manual():
    page = (ROOT / "docs/importing.md").read_text(encoding="utf-8")
    result = imported("sky.csv", page.partition("```csv\n")[2].partition("```")[0])
    assert [question["type"] for question in result.questions] == ["choice", "multi", "truefalse", "card"]


@pytest.mark.parametrize("row", ['"open,a', 'a","open'])
def test_a_sheet_full_of_open_quotes_is_refused(row):
    message = refusal("quiz.csv", "Front,Back\n" + f"{row}\n" * 20_000)
    assert "quiz.csv:2: A quotation mark in it is never closed. More than 5,000 rows" in message


def test_a_note_is_not_repeated_without_limit():
    note = "".join(f"{{{{c{number}::<img src=a.png>}}}}" for number in range(1, 200))
    Path("a.png").write_bytes(PNG)
    result = imported("notes.txt", f"#html:true\n{note}\tx\nIo\tJupiter\n")
    assert result.reasons("skipped") == [
        "line 2: Its 199 cards are past the limit of 20,000 deletions or tags in all."
    ]


@pytest.mark.parametrize("translated", ["explanation", "feedback if correct"])
def test_feedback_by_verdict_joins_the_explanation_in_each_language(translated):
    head = f"question,A,B,answer,explanation,feedback if correct,{translated}:fr\n"
    explanation = imported("q.csv", head + "Q,x,y,A,Because.,Good.,Voilà.\n").only["explanation"]
    assert explanation["en"] == "Because.\n\n*After a right answer:* Good."
    assert "Voilà." in explanation["fr"]
    assert "{" not in explanation["fr"]


@pytest.mark.parametrize(
    ("rest", "kind"),
    [("\n", "card"), (",True/False\n", "truefalse"), ("\nSnow is white.,,,T\n", "truefalse")],
)
def test_a_bare_f_is_false_only_where_the_sheet_shows_it(rest, kind):
    result = imported("q.csv", "question,A,B,answer,type\nQ,x,y,y\nSymbol of fluorine?,,,F" + rest)
    assert result.questions[1]["type"] == kind


def test_a_long_cell_of_html_comes_in():
    cell = f'<p title="{"x" * 140_000}">sun</p>'
    assert imported("q.csv", f"front,back\nsol,{cell}\n", "--markup", "html").only["answer"] == "sun"


def test_dollars_in_a_deletion_stay_text():
    result = imported("q.csv", "front,back\nGo to {{c1::$HOME/$USER}},\nPay {{c1::$5}},\n")
    assert displayed(result.questions[0]["answer"]) == "Go to $HOME/$USER"
    assert result.accepts("$5", 1)
