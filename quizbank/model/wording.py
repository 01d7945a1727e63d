"""What every front end and exporter says about an item."""

from quizbank.model.events import Rating
from quizbank.model.grading import Response, Verdict
from quizbank.model.items import Item, NumberKey, Pair, Pick, Shape, TextKey, Type
from quizbank.model.typed_number import has_unit
from quizbank.text.translations import say


def instruction(shape: Shape, language: str) -> str:
    """What the student must know about the form of the answer, if anything."""
    sentences = []
    match shape:
        case Pick(many=True):
            sentences.append(say(language, "Choose all that apply."))
        case Type(NumberKey(unit=unit, decimals=decimals, significant=digits)):
            if decimals == 0:
                sentences.append(say(language, "Round to a whole number."))
            elif decimals:
                sentences.append(say(language, "Decimal places: {count}.", count=decimals))
            elif digits:
                sentences.append(say(language, "Significant digits: {count}.", count=digits))
            if unit:
                sentences.append(say(language, "Unit: {unit}", unit=unit))
        case Type(TextKey(blanks)):
            if len(blanks) > 1:
                sentences.append(say(language, "Fill the gaps in order, with commas between them."))
            if any(blank.exact for blank in blanks):
                sentences.append(say(language, "Case and punctuation count."))
    return " ".join(sentences)


def how_to_answer(shape: Shape, language: str) -> str:
    """For a student whose response could not be read."""
    match shape:
        case Pick(options, many=False):
            return say(language, "Give one number, from 1 to {last}.", last=len(options))
        case Pick(options):
            return say(language, "Give one or more numbers, from 1 to {last}.", last=len(options))
        case Pair(choices) if shape.is_sequence:
            return say(language, "Give the numbers from 1 to {last} in the right order.", last=len(choices))
        case Pair(choices):
            return say(language, "Give one number for each row, from 1 to {last}.", last=len(choices))
        case Type(NumberKey(unit=unit)):
            wanted = say(language, "Unit: {unit}", unit=unit) if unit else ""
            return " ".join(filter(None, [say(language, "Type a number."), wanted]))
        case Type():
            return say(language, "Type your answer.")
    return "  ".join(f"{rating.value} {rating_name(rating, language)}" for rating in Rating)


def unit_advice(item: Item, response: Response, language: str) -> str:
    """For a response that could not be read, if that was for its unit."""
    match item.shape, response:
        case Type(NumberKey(unit=unit)), str(typed) if has_unit(typed, item.language):
            if unit:
                return say(language, "Give the answer in {unit}. You may leave the unit out.", unit=unit)
            return say(language, "Give the number alone, without a unit.")
    return ""


def calculator_hint(item: Item, language: str) -> str:
    return say(language, "To calculate, start with =") if item.calculator else ""


def rating_name(rating: Rating, language: str) -> str:
    return {
        Rating.AGAIN: say(language, "Again"),
        Rating.HARD: say(language, "Hard"),
        Rating.GOOD: say(language, "Good"),
        Rating.EASY: say(language, "Easy"),
    }[rating]


def verdict_line(verdict: Verdict, language: str) -> str:
    if verdict.close:
        return "? " + say(language, "Close. Is your answer the same?")
    if verdict.misspelt:
        return "✓ " + say(language, "Right, but note the spelling")
    return "✓ " + say(language, "Right") if verdict.correct else "✗ " + say(language, "Wrong")


def untranslated_notice(language: str) -> str:
    return say(language, "This question is not fully translated, so it is shown in its original language.")


def correction_notice(language: str) -> str:
    return say(language, "The answer has been corrected since you last saw this question.")
