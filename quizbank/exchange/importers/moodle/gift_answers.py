"""What stands between the braces of a GIFT question, which decides its type."""

import re
from dataclasses import dataclass
from decimal import Decimal

from quizbank.bank.items.variables import Spec
from quizbank.exchange.importers.markup.prose import MATHJAX_AND_DOLLARS
from quizbank.exchange.importers.moodle import kinds
from quizbank.exchange.importers.moodle.kinds import ANYTHING, MoodleAnswer, number, plain_number
from quizbank.exchange.importers.moodle.texts import converted
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.text_converter import TextConverter
from quizbank.exchange.importers.validation import MAX_ENTRIES

FORMAT = re.compile(r"\[(html|markdown|plain|moodle)\]")
# While the syntax is read, each escape is a noncharacter, of which `clean` leaves none in the text.
_ESCAPES = {char: chr(0xFDE0 + index) for index, char in enumerate("\\:#={}~n")}
_MEANINGS = {mark: "\n" if char == "n" else char for char, mark in _ESCAPES.items()}
_HIDDEN = re.compile(f"[{''.join(_MEANINGS)}]")
_ESCAPE = re.compile(r"\\([\\:#={}~n])")
_COMMAND_WITH_N = re.compile(
    r"(?<!\\)\\n(?:u|e|eq|eg|i|abla|ot|otin|mid|leq|geq|exists|subseteq)(?![A-Za-z])"
)
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,]\d*)?)%")
_ANOTHER_ANSWER = re.compile(r"~|\s=[^\s=]")
_SHARP = re.compile(r"[=~]\s*[A-G]#\s*")  # The language or the note, and not empty feedback.
_FEEDBACK = re.compile(r"(?<!&)#|#(?!x?[0-9a-fA-F]+;)")


def hidden_escapes(text: str) -> str:
    if "\\" not in text:
        return text
    if "\\n" in text:
        text = MATHJAX_AND_DOLLARS.sub(_with_commands_kept, text)
    return _ESCAPE.sub(lambda escape: _ESCAPES[escape[1]], text)


def _with_commands_kept(formula: re.Match[str]) -> str:
    """In maths that was typed with single backslashes, `\\neq` is no line end."""
    is_escaped = formula.string.endswith("\\", 0, formula.start())
    return formula[0] if is_escaped else _COMMAND_WITH_N.sub(r"\\\g<0>", formula[0])


def unescaped(text: str) -> str:
    return text if text.isprintable() else _HIDDEN.sub(lambda mark: _MEANINGS[mark[0]], text)


@dataclass(frozen=True)
class GiftText:
    """Converts a question's texts, each of which may name a format of its own."""

    conversion: TextConverter
    default_format: str

    def __call__(self, text: str) -> str:
        if not text:
            return ""
        named = FORMAT.match(text := text.strip())
        return converted(self.conversion, self.typed(text), named[1] if named else self.default_format)

    def typed(self, text: str) -> str:
        named = FORMAT.match(text := text.strip())
        return unescaped(text[named.end() :] if named else text).strip()


def from_answers(text: GiftText, answers: str) -> Spec:
    conversion = text.conversion
    answers, _, general = answers.rpartition("####") if "####" in answers else (answers, "", "")
    verdict, *feedback = _FEEDBACK.split(answers := answers.strip(), 2)
    if not answers:
        return kinds.essay(conversion, text(general))
    if answers.startswith("#"):
        question = kinds.numerical(conversion, _numbers(text, answers[1:]))
    elif "~" in answers:
        split = _split(text, answers, "=~")
        options = [answer._replace(value=text(answer.value)) for answer in split]
        # Without `=` Moodle offers tick boxes.
        question = kinds.choice(
            conversion, options, single=any(a.weight == 100 for a in split) and "=" in answers
        )
    elif answers.startswith("=") and "->" in answers:
        sides = [pair.partition("->") for pair in _pieces(answers, "=")]
        if not all(arrow for _, arrow, _ in sides):
            raise Skip("One of its pairs has no `->`.")
        question = kinds.matching([(text(left[1:]), _choice(text, right)) for left, _, right in sides])
    elif verdict.strip().upper() in ("T", "TRUE", "F", "FALSE"):
        if_wrong, if_right = map(text, [*feedback, "", ""][:2])
        is_true = verdict[0] in "Tt"
        question = kinds.true_or_false(
            conversion, is_true, *((if_right, if_wrong) if is_true else (if_wrong, if_right))
        )
    else:
        typed = [answer._replace(value=text.typed(answer.value)) for answer in _split(text, answers, "=")]
        question = kinds.short_answer(conversion, typed)
    return kinds.explained(question, text(general))


def _choice(text: GiftText, right: str) -> str:
    """The right side of a pair is plain text, whatever the question's format."""
    return text.conversion.plain(" ".join(text.typed(right).split()))


def _pieces(answers: str, signs: str) -> list[str]:
    """Each starts with its sign."""
    pieces = re.split(f"\n(?=[{signs}])", answers)
    # Where each answer starts a line, `=` inside one is a slip, as in `~x = 2`; Moodle would split there.
    if len(pieces) == 1 or any(_ANOTHER_ANSWER.search(piece, 1) for piece in pieces):
        pieces = re.split(f"(?=[{signs}])", answers)
    if len(pieces) > MAX_ENTRIES + 1:
        raise Skip(f"It is past the limit of {MAX_ENTRIES} answers.")
    return [piece if piece[0] in signs else f"={piece}" for piece in pieces if piece.strip()]


def _split(text: GiftText, answers: str, signs: str) -> list[MoodleAnswer]:
    if "~" in signs and not answers.startswith(("=", "~")):
        answers = f"~{answers}"
    split = []
    for piece in _pieces(answers, signs):
        weight = _WEIGHT.match(piece, 1)
        value, *feedback = _FEEDBACK.split(piece[weight.end() if weight else 1 :], 1)
        if _SHARP.fullmatch(piece):
            value += "#"
        percent = Decimal(weight[1].replace(",", ".")) if weight else Decimal(100 if piece[0] == "=" else 0)
        split.append(MoodleAnswer(value, percent, text("".join(feedback))))
    return split


def _numbers(text: GiftText, answers: str) -> list[MoodleAnswer]:
    found = []
    answers = answers.strip()
    for answer in _split(text, answers if answers.startswith(("=", "~")) else f"={answers}", "=~"):
        typed = text.typed(answer.value)
        if typed in ("", ANYTHING) or typed.startswith("*:"):
            found.append(answer._replace(value=ANYTHING))
        elif ".." in typed:
            low, high = map(number, typed.split("..", 1))
            middle, margin = plain_number((low + high) / 2), plain_number(abs(high - low) / 2)
            found.append(answer._replace(value=middle, tolerance=margin))
        else:
            found.append(kinds.with_margin(answer, *typed.split(":", 1)))
    return found
