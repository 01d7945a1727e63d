"""Making the edits that diagnostics offer, and nothing else."""

import codecs
import json
from collections import defaultdict
from pathlib import Path

from quizbank.bank.bank import Bank
from quizbank.bank.parse.document import LINE_END
from quizbank.lint.checking import check_bank
from quizbank.model.diagnostics import Edit
from quizbank.system.files import replacing

_MAX_PASSES = 100  # A syntax error hides the next, so one fix can bring another to light.


def fix_bank(path: Path, *, use_cache: bool) -> tuple[Bank, int]:
    """The bank as it is afterwards, and the number of edits made."""
    count, bank = 0, check_bank(path, use_cache=use_cache)
    for _ in range(_MAX_PASSES):
        edits: dict[Path, list[Edit]] = defaultdict(list)
        for diagnostic in bank.diagnostics:
            if diagnostic.fix:
                edits[Path.cwd() / diagnostic.path].append(diagnostic.fix)
        if not edits:
            break
        files = {file.path: file for file in (bank.head_file, *bank.files)}
        for edited in edits:
            fixed, made = _edited(files[edited].content(), edits[edited])
            with replacing(edited) as output:
                output.write(fixed)
            count += made
        bank = check_bank(path, use_cache=use_cache)
    return bank, count


def _edited(content: bytes, edits: list[Edit]) -> tuple[bytes, int]:
    encoding = json.detect_encoding(content)
    text = content.decode(encoding)
    starts = [0, *(found.end() for found in LINE_END.finditer(text))]
    pieces, position = [], 0
    for line, column, end_line, end_column, replacement in sorted(edits, key=lambda edit: edit[:4]):
        # One that overlaps the last waits for the next pass.
        if (start := starts[line - 1] + column - 1) >= position:
            pieces += [text[position:start], replacement]
            position = starts[end_line - 1] + end_column - 1
    fixed = "".join([*pieces, text[position:]])
    if content.startswith(codecs.BOM_UTF16_BE):  # Python writes `utf-16` in this machine's byte order.
        fixed, encoding = f"\ufeff{fixed}", "utf-16-be"
    return fixed.encode(encoding), len(pieces) // 2
