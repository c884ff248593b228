"""Recognises a table of results that the learner keeps by hand."""

from __future__ import annotations

import ast

from .syntax import called, name_of, own_nodes, same


class Memo:
    """`table[key]` is tested for being there, stored, and returned."""

    def __init__(self, body: list[ast.stmt]) -> None:
        nodes = list(own_nodes(body))
        self.stores: set[ast.stmt] = set()
        self.tests: set[ast.AST] = set()
        # A call that gets to one of these with no store on the way was answered by the table.
        self.returns: set[ast.stmt] = set()
        assignments = [n for n in nodes if isinstance(n, (ast.Assign, ast.AugAssign))]
        for node in nodes:
            if not isinstance(node, ast.Return) or not isinstance(node.value, ast.Subscript):
                continue
            entry = node.value
            stores = [one for one in assignments if any(same(t, entry) for t in _targets(one))]
            tests = [n for n in nodes if stores and _asks_for(n, entry, node)]
            if tests:
                self.stores.update(stores)
                self.tests.update(getattr(test, "test", test) for test in tests)
                self.returns.add(node)


def _targets(assignment: ast.Assign | ast.AugAssign) -> list[ast.expr]:
    return assignment.targets if isinstance(assignment, ast.Assign) else [assignment.target]


def _asks_for(node: ast.AST, entry: ast.Subscript, giving: ast.Return) -> bool:
    if isinstance(node, ast.Try):
        return giving in node.body
    if not isinstance(node, ast.If):
        return False
    test = node.test
    if isinstance(test, ast.UnaryOp):
        test = test.operand
    if isinstance(test, ast.Compare):
        other = test.comparators[0]
        if isinstance(test.ops[0], (ast.In, ast.NotIn)):
            return same(other, entry.value) or _is_method(other, "keys", entry.value)
        # Union-find's `parent[x] != x` compares with no fixed mark for "empty", and is no cache.
        is_mark = isinstance(other, (ast.Constant, ast.UnaryOp)) or name_of(other).isupper()
        if not is_mark and called(other) != "float":
            return False
        test = test.left
    return same(test, entry) or _is_method(test, "get", entry.value)


def _is_method(node: ast.expr, method: str, table: ast.expr) -> bool:
    function = node.func if isinstance(node, ast.Call) else None
    return (
        isinstance(function, ast.Attribute)
        and function.attr == method
        and same(function.value, table)
    )
