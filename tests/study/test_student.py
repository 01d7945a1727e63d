"""The engine, as a program uses it."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.common import Clock, write
from support.studying import bank_of, cards

import quizbank
from quizbank import QuizbankError, Rating, Student, open_bank

SUMS = """
    bank: sums
    questions:
      - id: product
        type: number
        vars: {a: {min: 2, max: 900}, b: {min: 2, max: 900}, c: a * b}
        prompt: '*{{a}}* times {{b}}, plus {{a}}'
        answer: c + a
"""


def words(name, languages="[en]", count=2):
    questions = ", ".join(
        f"{{id: w{n}, type: text, prompt: {name}, answers: [{name}]}}" for n in range(count)
    )
    return open_bank(write(f"{name}.yaml", f"bank: {name}\nlanguages: {languages}\nquestions: [{questions}]"))


def test_eight_threads_with_a_student_each_get_only_right_keys(request):
    bank, interval = open_bank(write("sums.yaml", SUMS)), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    request.addfinalizer(lambda: sys.setswitchinterval(interval))

    def study(number):
        with Student(f"student-{number}") as student:
            for seed in range(40):
                session = student.study(bank, cram=True, seed=1000 * number + seed)
                a, _, b, *_ = session.current().prompt.replace("*", "").replace(",", "").split()
                assert session.answer(str(int(a) * int(b) + int(a))).verdict.correct
            return student.log.event_count()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(study, range(8))) == [40] * 8


def test_a_student_can_be_handed_from_thread_to_thread():
    with Student() as student:
        session = student.study(words("sun"))
        with ThreadPoolExecutor(1) as pool:
            assert pool.submit(session.answer, "sun").result().verdict.correct


def test_a_student_keeps_everything_in_their_own_home(home):
    bank = words("sun")
    with Student("mine") as student:
        student.settings.theme = "nord"
        student.study(bank).answer("sun")
        student.exam(bank)
        student.export_anki(bank, "deck.apkg")
    assert {path.name for path in home.iterdir()} <= {"parsed.db", "parsed.lock"}
    with Student("another") as other:
        assert other.settings.theme == ""
        assert not other.has_unfinished_exam(bank)
        assert other.statistics(bank).total.answers == 0


def test_one_session_spans_banks_whose_ids_and_languages_differ():
    sun, sol = words("sun"), words("sol", "[nb]")
    with Student() as student:
        session, asked = student.study([sun, sol], language="nb"), []
        session.flag(session.turn)
        while item := session.current():
            asked.append((session.turn.bank.id, item.key, item.language, item.untranslated))
            session.answer(item.prompt)
        assert asked == [
            (bank, key, tag, False) for bank, tag in (("sun", "en"), ("sol", "nb")) for key in ("w0", "w1")
        ]
        assert session.outlook().is_done
        assert [session.undo() for _ in range(3)] == [True] * 3
        assert [student.statistics(bank).total.answers for bank in (sun, sol)] == [1, 0]
        assert [list(student.progress(bank).flags) for bank in (sun, sol)] == [["w0"], []]


def test_the_day_s_work_of_every_bank_comes_before_any_extra():
    sun, sol = words("sun", count=5), words("sol", count=5)
    with Student() as student:
        for bank in (sun, sol):
            student.set_new_per_day(bank, 1)
        session, asked = student.study([sun, sol], limit=3), []
        while item := session.current():
            asked.append(item.prompt)
            session.answer(item.prompt)
    assert asked == ["sun", "sol", "sun"]


def test_a_session_says_which_actions_are_open(student):
    session = student.study(words("precision", count=3))
    assert session.overrulings == []
    assert not session.can_undo
    session.answer("precison")
    assert session.can_judge
    assert session.overrule(Rating.EASY) is None
    session.judge(False)
    assert session.overrulings == [Rating.GOOD]
    with pytest.raises(QuizbankError, match="not close"):
        session.judge(True)
    session.overrule(Rating.GOOD)
    assert session.overrulings == [Rating.AGAIN, Rating.HARD, Rating.EASY]


@pytest.mark.parametrize(
    "call",
    [
        lambda student, bank: student.study(bank, limit=0),
        lambda student, bank: student.study([bank, bank]),
        lambda student, bank: student.study(bank, tag="none"),
        lambda student, bank: student.study(bank, language="fr"),
        lambda student, bank: student.exam(bank, questions=0),
        lambda student, bank: student.exam(bank, minutes=1.5),
        lambda student, bank: student.exam(bank).go(2),
        lambda student, bank: student.plan(bank, exam="+5", per_day=0),
        lambda student, bank: student.plan(bank, exam="2001-01-01"),
        lambda student, bank: student.plan(bank, exam="+5", chapters=[7]),
        lambda student, bank: student.set_target_recall(bank, 90),
        lambda student, bank: student.set_new_per_day(bank, -1),
    ],
)
def test_a_bad_argument_is_refused_and_logs_nothing(call, student):
    with pytest.raises(QuizbankError):
        call(student, words("sun"))
    assert student.log.event_count() == 0


def test_another_bank_with_the_same_id_is_refused_here_too(student):
    student.study(words("sun", count=5)).answer("sun")
    other = write("other/sun.yaml", f"bank: sun\nquestions: [{', '.join(cards(5))}]")
    with pytest.raises(QuizbankError, match="same-bank"):
        student.study(open_bank(other))


def test_a_bank_with_errors_is_studied_without_them_but_not_exported(student):
    bank = bank_of([*cards(1), "{id: broken, type: card}"])
    assert student.study(bank).remaining == 1
    with pytest.raises(QuizbankError, match=r"one\.yaml:3"):
        student.export_anki(bank, "deck.apkg")


def test_long_work_and_notices_go_to_the_callbacks(capfd):
    bank, clock, steps, told = bank_of(cards(5)), Clock(), [], []
    with Student("one", clock=clock) as student:
        session = student.study(bank)
        while session.current():
            session.answer(Rating.GOOD)
        student.export_progress("one.jsonl")
    with Student("two", on_notice=told.append, on_progress=lambda *step: steps.append(step)) as student:
        assert student.import_progress("one.jsonl", write("empty.jsonl", "")) == [(5, 0), (0, 0)]
    assert [done for label, done, _ in steps if label == "Merging"] == [1, 2, 3, 4, 5]
    assert "empty.jsonl is empty" in told[0]
    assert capfd.readouterr() == ("", "")


def test_settings_that_cannot_be_read_are_kept_aside(student):
    path = write(student.folders.config / "settings.json", '{"theme": "nord",}')
    student.settings.language = "nb"
    assert student.settings.language == "nb"
    assert "nord" in path.with_suffix(".unreadable.json").read_text()


def test_studying_loads_no_terminal_library(student):
    student.study(words("sun"))  # A new log is made by sqlite-utils, which imports click itself.
    script = (
        "import quizbank, sys\n"
        "with quizbank.Student() as one: one.study(quizbank.open_bank('sun.yaml')).answer('sun')\n"
        "print(sorted({'click', 'rich', 'textual'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
    assert Path(quizbank.__file__).with_name("py.typed").exists()
