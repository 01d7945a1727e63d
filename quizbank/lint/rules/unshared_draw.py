"""Two questions show the same variables in the same context, but each draws values of its own.

An anchor copies the text, and not the draw, so a student gets other numbers in the second question. With
`type: parts` they are asked together, on one draw. Give each part its old id under `was` to keep its history.
"""

from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.items.variables import is_drawn
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning

BAD = """
questions:
  - id: double
    type: number
    vars: &sample {n: {min: 10, max: 99}}
    context: &rows A sample has {{n}} rows.
    prompt: What is twice that?
    answer: 2 * n
  - id: half
    type: number
    vars: *sample
    context: *rows
    prompt: And half of it?
    answer: n / 2
"""

GOOD = """
questions:
  - id: sample
    type: parts
    vars: {n: {min: 10, max: 99}}
    context: A sample has {{n}} rows.
    parts:
      - {id: double, type: number, prompt: "What is twice that?", answer: 2 * n}
      - {id: half, type: number, prompt: "And half of it?", answer: n / 2}
"""


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    owners: dict[str, str] = {}
    for question in parsed.questions:
        spec = question.spec
        drawn = {name: value for name, value in spec.get("vars", {}).items() if is_drawn(value)}
        if drawn and not question.flat.route and "{{" in (context := str(spec.get("context"))):
            first = owners.setdefault(f"{drawn} {context}", spec["id"])
            if first != spec["id"]:
                message = (
                    f"This has the context and the variables of `{first}`, but anchors share no draw. "
                    "To ask both on the same numbers, use `type: parts`."
                )
                yield warning((*question.route, "vars"), message, on_key=True)
