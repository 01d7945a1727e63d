"""The keys that the study screen advertises at each step."""

from quizbank.model.events import Rating
from quizbank.model.items import Item, Pick, Reveal
from quizbank.model.wording import rating_name
from quizbank.study.sitting import Outcome
from quizbank.text.translations import say
from quizbank.tui.chooser import Chooser


def while_asking(item: Item, chooser: Chooser | None, is_revealed: bool, language: str) -> dict[str, str]:
    if is_revealed:
        return {
            f"{rating.value}{'/Enter' * (rating is Rating.GOOD)}": rating_name(rating, language)
            for rating in Rating
        }
    if isinstance(item.shape, Reveal):
        keys = {"Enter": say(language, "Show the answer")}
    elif chooser is None:
        keys = {"Enter": say(language, "Check")}
    else:
        digits = f"1-{min(len(chooser.shape.choices), 9)}"
        if chooser.takes_one:
            keys = {f"{digits}/↑↓\xa0Enter": say(language, "Choose")}
        else:
            keys = {f"{digits}/↑↓\xa0Space": say(language, "Choose")}
            if chooser.is_ready:
                keys["Enter"] = say(language, "Check")
            if chooser.chosen and not isinstance(item.shape, Pick):
                keys["Backspace"] = say(language, "Take back")
    if item.hint:
        keys["F3"] = say(language, "Hint")
    return keys if isinstance(item.shape, Reveal) else keys | {"F4": say(language, "I don't know")}


def after_verdict(outcome: Outcome, language: str) -> dict[str, str]:
    keys = {"Enter": say(language, "Next")}
    return keys if outcome.verdict.correct else keys | {"F6": say(language, "I was right")}
