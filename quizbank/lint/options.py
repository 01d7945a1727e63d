"""Reading a question's options, for the rules about item writing."""

import re
from collections.abc import Iterator

from quizbank.bank.findings import Route
from quizbank.bank.parse.parsed_file import Written
from quizbank.model.items import Pick

_PHRASES = (
    r"(?:all|none|any|both|neither) of "
    r"(?:the )?(?:above|these|those|them|following|below|others?|options|answers|choices)"
    r"(?: (?:options|answers|choices|above))?(?: (?:is|are) (?:correct|true|right))?|all the above"
    r"|(?:all|none|both|neither) (?:is|are) (?:correct|true|right)",
    r"(?:alle|ingen av|alt|intet av) (?:de |det )?(?:disse|dem|delene|alternativene|svarene|ovennevnte"
    r"|ovenstående|over|ovenfor|andre)(?: (?:alternativene|svarene))?(?: (?:over|ovenfor))?(?: er riktige?)?",
    r"(?:tou(?:te)?s (?:les|ces)|aucune? (?:des|de ces)) (?:réponses|propositions|options|choix)"
    r"(?: (?:ci-dessus|précédente?s))?(?: (?:sont|n.est) (?:correcte|vraie|juste)s?)?|tout ce qui précède",
    r"(?:όλα|όλες|(?:κανένα|καμία|τίποτα) από) (?:τα |τις )?(?:παραπάνω|ανωτέρω|προηγούμεν\w+|αυτά)(?: \w+)?",
    r"(?:كل|جميع|لا شيء|لا شيءَ|ليس أيا?) (?:ما|مما) (?:سبق|ذكر|ذُكر|ورد)(?: \w+)?",
    r"جميع (?:الإجابات|الخيارات)(?: \w+){0,2}",
    r"(?:alle|keine der) (?:oben genannten|genannten|obigen)(?: antworten)?",
    r"(?:todas|ninguna de) las (?:respuestas )?anteriores",
)
_CATCH_ALL = re.compile(rf"\W*(?:{'|'.join(_PHRASES)})\W*", re.IGNORECASE)


def is_catch_all(text: str) -> bool:
    return bool(_CATCH_ALL.fullmatch(text))


def option_texts(question: Written) -> Iterator[list[tuple[Route, str]]]:
    """For each option, its text in each language."""
    for field in question.fields if "options" in question.spec else ():
        if field.route[0] == "options" and field.route[-1] == "text":
            yield field.strings()


def single_picks(question: Written) -> Iterator[tuple[str, str, list[str]]]:
    """Each language, with the right option and the wrong ones, if exactly one is to be picked."""
    for language, (part, *_) in question.parts.items() if "options" in question.spec else ():
        if isinstance(part.shape, Pick) and not part.shape.many:
            key, *others = sorted(part.shape.options, key=lambda option: not option.correct)
            yield language, key.text.strip(), [option.text.strip() for option in others]


def key_route(question: Written, language: str) -> Route:
    options = question.spec["options"]
    index = next((index for index, option in enumerate(options) if option.get("correct") is True), None)
    return ("options",) if index is None else ("options", index, "text", language)  # A condition may decide.
