"""Which of the film's modules a file needs, read from its source."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator, Mapping
from functools import cache


@cache
def imported_by(source: bytes, package: str = "") -> frozenset[str]:
    """Every module that it may import, with the packages above them. Some of the names are not modules."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # whoever imports it will say so
        return frozenset()
    return frozenset(outer for name in _names(tree.body, package) for outer in _with_packages(name))


def closure(names: Iterable[str], imports: Mapping[str, Iterable[str]]) -> list[str]:
    """Those of the modules in `imports` that are named, or that these lead to."""
    reached, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) in imports and name not in reached:
            reached.add(name)
            waiting += imports[name]
    return sorted(reached)


def _names(statements: Iterable[ast.AST], package: str) -> Iterator[str]:
    for node in statements:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = [package.rsplit(".", node.level - 1)[0]] if node.level else []
            yield from (".".join(filter(None, [*above, node.module, alias.name])) for alias in node.names)
        else:  # expressions hold no statements, and are most of the tree
            for block in ("body", "orelse", "finalbody", "handlers", "cases"):
                yield from _names(getattr(node, block, ()), package)


def _with_packages(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]
