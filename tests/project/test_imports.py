"""What the import contracts in pyproject.toml cannot say."""

import ast
from graphlib import TopologicalSorter

import grimp
from support.common import ROOT

FRONT_ENDS = ("cli", "plain", "tui")


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("quizbank", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "quizbank.progress.log" in imports["quizbank.study.bank_identity"]  # Only for type checking.
    TopologicalSorter(imports).prepare()  # Its error names the circle.


def test_only_front_ends_print():
    printing = [
        f"{path}:{node.lineno}"
        for path in ROOT.glob("quizbank/**/*.py")
        if path.relative_to(ROOT).parts[1] not in FRONT_ENDS
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Name | ast.Attribute)
        and ast.unparse(node) in ("print", "sys.stdout", "sys.stderr")
    ]
    assert printing == []
