"""Setting a value among the signs around it: `x − 2` for `x + −2`, and brackets for `3 × (−2)`.

Where a sign may be something else, such as a dash, brackets are used, since they are right either way.
"""

import re

from quizbank.text.numbers import LEFT_TO_RIGHT_MARK, SUPERSCRIPT
from quizbank.text.regions import Region

_LOOK_BACK = 40  # Characters.
_RAISED = re.compile(rf" *(?:\^(?!\{{?\\circ)|{SUPERSCRIPT})")  # −5° needs no brackets.
_STARRED = re.compile(r"(?:\*\*| \*\* )[\d({]")
_REMAINDER = re.compile(r" *(?:\\?b?mod\b|//)| +\\?% +[\d({]")  # −2 mod 5 is not the opposite of 2 mod 5.
_SUM = {
    Region.MATHS: re.compile(r"(?:[^\W_]|[)\]}!'%])\s*(?P<sign>[-+−])\s*\Z"),
    Region.PROSE: re.compile(r"[\w)\]%°$`](?P<space>[ \xa0]?)(?P<sign>[-+−])(?P=space)\Z"),
}
_RELATION = re.compile(
    r"\\(?:[lgn]eq?|[lg]t|approx|equiv|sim|to|in|times|cdot|div|pm|mp|q?quad|\w*arrow)\s*[-+−]\s*\Z"
)
# Only after algebra is a hyphen surely a minus: not in `Day 1 - −5 °C`.
_ALGEBRA = re.compile(rf"(?:(?<![^\W\d])(?<!['’])[a-zα-ω]|{SUPERSCRIPT}|\^\d+)[ \xa0]?-[ \xa0]?\Z")
_OPERATOR = {
    Region.MATHS: re.compile(r"(?:[-+−±×·÷*/]|\\(?:times|cdot|div|pm|mp|ast))(?:[\s{]|\\[,;:! ])*\Z"),
    Region.PROSE: re.compile(r"(?:[-+−±×·÷/^√]|[\w)]\\?\*\Z|\S \\?\* |[\d)] x )[ \xa0]*[*_]{0,2}\Z"),
}
_BULLET = re.compile(r"(?:\A|\n)[ >]*[-+*] +[*_]*\Z")
_TAKES_ONE_FACTOR = {
    Region.MATHS: re.compile(r"(?:[/÷]|\\div)\s*\Z"),
    Region.PROSE: re.compile(r"[/÷^√] *\Z"),
}


def set_after(before: str, shown: str, after: str, region: Region, *, is_number: bool) -> tuple[str, str]:
    """The text `before` a value, and the value, as they are to be written."""
    is_negative = shown.lstrip(LEFT_TO_RIGHT_MARK).startswith(("-", "−"))
    is_product = is_number and ("×" in shown or r"\times" in shown)
    if not (is_negative or is_product):
        return before, shown
    bracketed = before, f"({shown})"
    if _RAISED.match(after):
        return bracketed  # −3² is not the square of −3.
    if region is Region.CODE or not is_number:
        return before, shown
    near = max(len(before) - _LOOK_BACK, 0)
    if _STARRED.match(after) or (region is Region.MATHS and after.startswith("!")):
        return bracketed
    if is_product and _TAKES_ONE_FACTOR[region].search(before, near):
        return bracketed
    if not is_negative or (region is Region.PROSE and _BULLET.search(before, near)):
        return before, shown
    if (found := _sum_sign(before, near, region)) and not _REMAINDER.match(after):
        minus = "-" if region is Region.MATHS else "−"
        sign = minus if found["sign"] == "+" else "+"
        return before[: found.start("sign")] + sign + before[found.end("sign") :], shown.replace(minus, "", 1)
    return bracketed if _OPERATOR[region].search(before, near) else (before, shown)


def _sum_sign(before: str, near: int, region: Region) -> re.Match[str] | None:
    """The plus or minus that ends `before`, if it surely follows a term."""
    found = _SUM[region].search(before, near)
    if region is Region.MATHS:
        return None if _RELATION.search(before, near) else found
    return None if found and found["sign"] == "-" and not _ALGEBRA.search(before, near) else found
