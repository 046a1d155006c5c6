"""What the rules may import. import-linter checks the layers above them."""

import ast

from tests.support import ROOT

# No files, no clock and no hidden randomness.
PURE = {"bisect", "collections", "dataclasses", "enum", "functools", "hashlib", "itertools", "re", "typing"}


def imports(package):
    found = set()
    for file in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found.add(node.module)
    return {name.partition(".")[0] for name in found}


def test_the_rules_need_only_the_pure_parts_of_the_standard_library():
    assert imports("rules") - PURE == {"rules"}
