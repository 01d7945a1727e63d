"""What a bank holds, as tables."""

from collections import Counter
from collections.abc import Iterator

from quizbank.bank.bank import Bank, Question
from quizbank.bank.lock.compare import question_standings
from quizbank.bank.parse.schema import schema
from quizbank.lint.advice import notes

Rows = list[list[str]]


def contents_table(bank: Bank) -> Rows:
    """Valid questions by chapter and type, and how many of each chapter's concepts have one."""
    tested = {question.concept for question in bank.questions()}
    all_types = schema("topic")["$defs"]["questionKeys"]["properties"]["type"]["enum"]
    present = set(map(_type_of, bank.questions()))
    types = [name for name in all_types if name in present]

    def row(title: str, questions: list[Question], concepts: list[str]) -> list[str]:
        counts = Counter(map(_type_of, questions))
        covered = f"{len(tested.intersection(concepts))}/{len(concepts)}"
        return [title, *(str(counts[name]) for name in types), str(len(questions)), covered]

    rows, all_concepts = [["Chapter", *types, "All", "Concepts"]], []
    for chapter in bank.chapters:
        questions = [question for topic in chapter.topics.values() for question in topic.questions]
        concepts = [name for topic in chapter.topics.values() for name in topic.concepts]
        rows.append(row(bank.text(chapter.title, bank.languages[0]), questions, concepts))
        all_concepts += concepts
    return rows + ([row("Total", list(bank.questions()), all_concepts)] if len(bank.chapters) > 1 else [])


def translations_table(bank: Bank) -> Rows:
    """Questions by language and state. Without a lock, none is known to be stale."""
    in_source = {(file, index) for file, index, _ in notes(bank, "untranslated_prose")}
    counts = Counter(
        (tag, "Missing" if (question.file, question.index) in in_source else state)
        for question in bank.questions()
        for tag, state in _states(bank, question)
    )
    states = ["Translated", "Stale", "Missing"] if bank.lock.exists else ["Translated", "Missing"]
    rows = [[tag, *(str(counts[tag, state]) for state in states)] for tag in bank.languages[1:]]
    return [["Language", *states], *rows] if rows else []


def _type_of(question: Question) -> str:
    """A reverse has no notes of its own."""
    return str(question.file.outline["notes"]["types"].get(str(question.index), "card"))


def _states(bank: Bank, question: Question) -> Iterator[tuple[str, str]]:
    standings = question_standings(bank, question) if bank.lock.exists else []
    stale = {standing.now.language for standing in standings if standing.is_stale}
    for tag in bank.languages:
        yield tag, "Missing" if tag not in question.languages else "Stale" if tag in stale else "Translated"
