"""From a row to a question."""

import re
from collections.abc import Iterator
from functools import partial

from quizbank.bank.bank import Text
from quizbank.bank.items.variables import Spec
from quizbank.exchange.importers.anki.cloze import cloze_parts, has_gaps
from quizbank.exchange.importers.answers import after_verdicts, picking, spellings
from quizbank.exchange.importers.markup.prose import joined
from quizbank.exchange.importers.sheets.cells import Cells
from quizbank.exchange.importers.sheets.columns import SheetColumns
from quizbank.exchange.importers.sheets.keys import Keys, Readings, are_distractors, readings
from quizbank.exchange.importers.sheets.rows import SheetRow
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.source import Parts
from quizbank.exchange.importers.text_converter import TextConverter

_TRUTH = {"true": True, "t": True, "false": False, "f": False}
_FROM_ZERO = re.compile(r"(?i)index|zero|\D0`$|\b0(?: ?[-–] ?\w| based| to )")
# What a column of question types may say.
_TICK_BOXES = re.compile(r"(?i)check.?box|multi(?:ple)?.?(?:select|response|answer)|select.all|^msq$")
_TYPED = re.compile(r"(?i)fill.?in|blank|short.?answer")
_STATEMENT = re.compile(r"(?i)true.{0,4}false|^t.?f$|^bool")
_MOST_WORDS_TO_TYPE = 4


class RowReader:
    def __init__(self, columns: SheetColumns, cells: Cells, answer_as: str | None) -> None:
        self._cells = cells
        answers = [cells.first(row, "answer") for row in columns.rows]
        self._readings = dict(self._read_keys(columns, answers)) if cells.has("option") else {}
        keys = [
            (answer, self._readings[row.line])
            for row, answer in zip(columns.rows, answers, strict=True)
            if answer and row.line in self._readings
        ]
        named = [*columns.by_role["answer"], *columns.by_role.get("option", ())[:1]]
        is_from_zero = any(_FROM_ZERO.search(columns.name(min(column.values()))) for column in named)
        self._keys = Keys.of([found for _, found in keys], answer_as, is_from_zero)
        self._wrong_role = "wrong"
        if not answer_as and are_distractors(keys, columns.lacks_first_option):
            self._readings, self._wrong_role = {}, "option"
        # Among other cards, `true` is a word.
        self._has_statements = cells.has("option") or set(map(str.lower, answers)) <= {*_TRUTH, ""}
        # By itself, `F` may be fluorine.
        self._has_t_and_f = {"t", "f"} <= {
            answer.lower()
            for row, answer in zip(columns.rows, answers, strict=True)
            if len(answer) == 1 and not self._has_options(row)
        }

    def notices(self) -> Iterator[str]:
        if self._wrong_role == "option":
            yield "No answer is among its options, so these are read as the wrong ones."
        if self._keys.votes.total() and self._readings:
            yield self._keys.notice()

    def convert(self, row: SheetRow, conversion: TextConverter) -> Parts:
        cells = self._cells
        shared: Spec = {role: cells.text(row, role, conversion) for role in ("hint", "explanation")}
        if cells.has("tags"):
            shared["tags"] = list(dict.fromkeys(t for cell in cells.all(row, "tags") for t in _tags(cell)))
        if cells.has("if right") or cells.has("if wrong"):
            right, wrong = (cells.text(row, role, conversion) for role in ("if right", "if wrong"))
            shared["explanation"] = _with_verdicts(conversion.language, shared["explanation"], right, wrong)
        question = cells.first(row, "question")
        if image := cells.first(row, "image"):
            shared["context" if question else "prompt"] = conversion.images.markdown(image, "")
        if has_gaps(question) and not cells.is_translated("question") and not self._has_options(row):
            markdown = partial(cells.markdown, conversion)
            notes = (cells.first(row, "answer"), *cells.all(row, "explanation"))
            shared["explanation"] = joined(map(markdown, notes))
            return {
                suffix: shared | part for suffix, part in cloze_parts(conversion, question, markdown).items()
            }
        prompt = cells.text(row, "question", conversion)
        return {"": {"prompt": prompt, **self._answering(row, conversion), **shared}}

    def _has_options(self, row: SheetRow) -> bool:
        return any([*self._cells.all(row, "option"), *self._cells.all(row, "wrong")])

    def _read_keys(self, columns: SheetColumns, answers: list[str]) -> Iterator[tuple[int, Readings]]:
        headers = [cell.lower() for cell in self._cells.all(columns.header or SheetRow(0, []), "option")]
        for row, answer in zip(columns.rows, answers, strict=True):
            if any(options := self._cells.listed(row, "option")):
                yield row.line, readings(answer, options, headers)

    def _answering(self, row: SheetRow, conversion: TextConverter) -> Spec:
        cells = self._cells
        answer, kind = cells.first(row, "answer"), cells.first(row, "type")
        # The spellings to accept stand in the answer's column or in those of the options.
        is_typed = kind and _TYPED.search(kind) and len(answer.split()) <= _MOST_WORDS_TO_TYPE
        if is_typed and not (answer and self._has_options(row)):
            typed = [answer, *cells.listed(row, "option")]
            return {"type": "text", "answers": spellings(cells.markdown(conversion, cell) for cell in typed)}
        if row.line in self._readings:
            right, remark = self._keys.right(answer, self._readings[row.line])
            conversion.remarks += [remark] if remark else []
            options = cells.texts(row, "option", conversion)
            feedback = cells.texts(row, "feedback", conversion) if cells.has("feedback") else []
            return picking(
                [(text, n in right, feedback and feedback[n]) for n, text in enumerate(options) if text],
                many=bool(kind and _TICK_BOXES.search(kind)),
            )
        if cells.has(self._wrong_role) and any(wrong := cells.texts(row, self._wrong_role, conversion)):
            if not answer:
                raise Skip("The answer is empty.")
            key = cells.text(row, "answer", conversion)
            return picking([(key, True, ""), *((text, False, "") for text in wrong if text)])
        is_clear = len(answer) > 1 or self._has_t_and_f or _STATEMENT.search(kind)
        if self._has_statements and answer.lower() in _TRUTH and is_clear:
            return {"type": "truefalse", "answer": _TRUTH[answer.lower()]}
        if self._keys.votes["letter"] and re.fullmatch("[A-Fa-f]", answer):
            raise Skip(f"Its answer is the letter `{answer}`, but it has no options.")
        return {"type": "card", "answer": cells.text(row, "answer", conversion)}


def _with_verdicts(language: str, *texts: Text) -> Text:
    """From the explanation and the feedback on a right and a wrong answer, any of which may be translated."""

    def written(tag: str) -> str:
        general, right, wrong = (text if isinstance(text, str) else text.get(tag, "") for text in texts)
        return joined([general, after_verdicts(tag, [right], [wrong])])

    tags = [tag for text in texts if not isinstance(text, str) for tag in text]
    return {tag: text for tag in (language, *tags) if (text := written(tag))} if tags else written(language)


def _tags(cell: str) -> list[str]:
    """Parted by spaces, as in Anki, unless by something else."""
    tags = re.split(r"[,;|\n]", cell)
    return list(filter(None, map(str.strip, tags))) if len(tags) > 1 else cell.split()
