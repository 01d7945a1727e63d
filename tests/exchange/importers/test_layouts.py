"""Quiz sheets as teachers and quiz sites lay them out."""

import pytest
from support.importing import imported, right_options


def options(question):
    return ["*" * option.get("correct", 0) + option["text"] for option in question["options"]]


def test_advice_in_a_templates_header_and_its_unfilled_rows_are_passed_over():
    result = imported(
        "quiz.csv",
        """
        ,Quiz template,,,,,
        ,Question - max 120 characters,Answer 1 - max 75,Answer 2 - max 75,"Answer 3
        (Optional)",Time limit (sec),Correct answer(s) - choose at least one
        1,One and one?,2,1,3,20,1
        2,Even?,2,3,4,20,"1,3"
        3,Red planet?,Venus,Mars,,20,2
        4,,,,,,
        """,
    )
    assert list(map(options, result.questions)) == [["*2", "1", "3"], ["*2", "3", "*4"], ["Venus", "*Mars"]]
    assert result.summary["skipped"] == []


@pytest.mark.parametrize(
    "header",
    [
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)",
        "Question,Answer 1 (correct),Answer 2 (wrong),Answer 3 (wrong)",
        "Question,Correct Answer,Option 2,Option 3",
        "Question,Option A (correct),Option B,Option C",
    ],
)
def test_a_small_number_beside_the_wrong_options_is_no_position(header):
    result = imported("quiz.csv", f"{header}\nOne and one?,2,5,6\nTwo less one?,1,7,8\n")
    assert list(map(options, result.questions)) == [["*2", "5", "6"], ["*1", "7", "8"]]


def test_one_short_answer_does_not_make_the_rest_positions():
    rows = "Red planet?,Mars,Io,Venus\nOur moons?,1,2,3\nOur star?,Sun,Vega,Rigel\n"
    result = imported("quiz.csv", f"Question,Answer,Option 1,Option 2\n{rows}")
    assert list(map(right_options, result.questions)) == [["Mars"], ["1"], ["Sun"]]


def test_a_header_may_say_that_positions_count_from_0():
    assert options(imported("quiz.csv", "Question,A,B,C,Answer (0-2)\nQ,x,y,z,1\n").only) == ["x", "*y", "z"]


def test_a_column_of_types_gives_tick_boxes_and_typed_answers():
    result = imported(
        "quiz.csv",
        """
        Question Text,Question Type,Option 1,Option 2,Correct Answer,Feedback if correct,Feedback if incorrect
        Even?,Checkbox,3,4,2,Yes.,Halve it.
        The red planet is ___,Fill-in-the-Blank,Mars,planet Mars,
        Our star?,SHORT_ANSWER,,,Sun
        Why is it red?,Short answer,,,The iron in its dust has rusted
        """,
    )
    assert [question["type"] for question in result.questions] == ["multi", "text", "text", "card"]
    assert result.questions[0]["explanation"].split("\n\n") == [
        "*After a right answer:* Yes.",
        "*After a wrong answer:* Halve it.",
    ]
    assert result.accepts("planet mars", 1)
    assert result.accepts("sun", 2)


def test_feedback_goes_to_the_option_that_its_header_names():
    sheet = "Question,A,B,Feedback B,Option A feedback,Correct\nQ,x,y,On y,On x,B\n"
    assert imported("quiz.csv", sheet).only["options"] == [
        {"text": "x", "feedback": "On x"},
        {"text": "y", "correct": True, "feedback": "On y"},
    ]


@pytest.mark.parametrize(
    ("header", "key"),
    [
        ("Ερώτηση,Α,Β,Γ,Σωστή απάντηση", "Γ"),
        ("Вопрос,Вариант А,Вариант Б,Вариант В,Ответ", "В"),
        ("السؤال,أ,ب,ج,الإجابة", "ج"),
        ("Question,A,B,C,Answer", "Answer: C"),
        ("Question,A,B,C,Answer", "Mars."),
    ],
)
def test_a_key_in_another_alphabet_or_in_words(header, key):
    assert options(imported("quiz.csv", f"{header}\nQ,Io,Sun,Mars,{key}\n").only) == ["Io", "Sun", "*Mars"]


def test_ranges_ratios_and_initials_are_no_labels():
    rows = [["1 - 5", "2 - 6"], ["1: 2", "2: 3"], ["A. Lincoln", "B. Franklin"], ["Io", "Sun"]]
    sheet = "".join(f"Q{n},{first},{second},A\n" for n, (first, second) in enumerate(rows))
    result = imported("quiz.csv", f"Question,A,B,Answer\n{sheet}")
    assert [[option["text"] for option in question["options"]] for question in result.questions] == rows


def test_a_letter_and_a_text_that_disagree_are_no_key():
    result = imported("quiz.csv", "Question,A,B,Answer\nQ,Io,Sun,B) Sun\nR,Io,Sun,A) Sun\n")
    assert options(result.only) == ["Io", "*Sun"]
    assert result.reasons("skipped") == ["line 3: Its answer `A) Sun` names none of its options."]


@pytest.mark.parametrize(
    "last", ["All the above", "Both (a) and (b)", "a and b", "Both 1 and 2", "Όλα τα παραπάνω", "كل ما سبق"]
)
def test_an_option_about_the_others_keeps_its_place(last):
    assert imported("quiz.csv", f"Question,A,B,C,Answer\nQ,Io,Sun,{last},C\n").only["options"][2]["pin"]


def test_a_column_of_statistics_is_not_the_key():
    sheet = "Question,A,B,C,Correct (last year),Answer\nQ,x,y,z,1,3\n"
    assert right_options(imported("quiz.csv", sheet).only) == ["z"]


def test_zeros_beside_keys_that_count_from_1_do_not_shift_them():
    rows = "".join(f"Q{number},x,y,z,{key}\n" for number, key in enumerate("00312"))
    result = imported("quiz.csv", f"Question,A,B,C,Answer\n{rows}")
    assert ["--answer-as" in reason for reason in result.reasons("skipped")] == [True] * 4
    assert right_options(result.only) == ["z"]


def test_a_number_is_its_option_however_many_zeros_end_it():
    result = imported("quiz.csv", "Question,A,B,C,Answer\nQ,2,4,1,2.00\nR,0.5,5,50,0.50\n")
    assert list(map(right_options, result.questions)) == [["2"], ["0.5"]]
