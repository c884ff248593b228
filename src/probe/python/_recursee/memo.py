"""Recognises a table of results that the learner keeps by hand."""

from __future__ import annotations

import ast

from .syntax import called, name_of, names_in, own_nodes, same, targets_of

# Each one costs a search of the function.
MOST_RETURNS = 16

_BINDINGS = (ast.Assign, ast.NamedExpr)


class Memo:
    """An entry of a table is tested for being there, stored, and returned."""

    def __init__(self, body: list[ast.stmt]) -> None:
        nodes = list(own_nodes(body))
        self.stores: set[ast.stmt] = set()
        self.tests: set[ast.AST] = set()
        # A call that gets to one of these with no store on the way was answered by the table.
        self.returns: set[ast.stmt] = set()
        self.entries: list[ast.expr] = []
        assignments = [n for n in nodes if isinstance(n, (ast.Assign, ast.AugAssign))]
        given = [(n, n.value) for n in nodes if isinstance(n, ast.Return) and n.value]
        entries = [(n, value, entry) for n, value in given if (entry := _entry(value, nodes))]
        for giving, value, entry in entries[:MOST_RETURNS]:
            stores = [
                one for one in assignments if any(_is_place(t, entry) for t in targets_of(one))
            ]
            tests = [n for n in nodes if stores and _asks_for(n, [value, entry], giving, stores)]
            if tests and not any(_is_compared_with_its_key(entry, n) for n in nodes):
                self.stores.update(stores)
                self.tests.update(getattr(test, "test", test) for test in tests)
                self.returns.add(giving)
                self.entries.append(entry)


def key_names(entries: list[ast.expr], body: list[ast.stmt]) -> set[str]:
    """The variables that the entries' keys are made of, past any that is assigned only once."""
    nodes = list(own_nodes(body))
    bindings = [(t, n.value) for n in nodes if isinstance(n, _BINDINGS) for t in targets_of(n)]
    stores = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    once = {t.id: v for t, v in bindings if isinstance(t, ast.Name) and stores.count(t.id) == 1}
    keys: list[ast.AST] = []
    for entry in entries:
        while table := table_of(entry):
            keys.append(entry.args[0] if isinstance(entry, ast.Call) else vars(entry)["slice"])
            entry = table
    direct = names_in(keys)
    names = names_in([once[name] for name in direct & once.keys()]) | direct - once.keys()
    return names - {"tuple", "str", "len", "frozenset", "sorted", "min", "max"}


def table_names(entries: list[ast.expr]) -> set[str]:
    """`memo`, for `memo[i][j]`."""
    names = set()
    for entry in entries:
        while table := table_of(entry):
            entry = table
        names.add(name_of(entry))
    return names


def table_of(entry: ast.expr) -> ast.expr | None:
    """`memo`, for `memo[n]` and `memo.get(n)`."""
    if isinstance(entry, ast.Call) and called(entry) == "get" and entry.args:
        return getattr(entry.func, "value", None)
    return entry.value if isinstance(entry, ast.Subscript) else None


def _entry(value: ast.expr, nodes: list[ast.AST]) -> ast.expr | None:
    """The value, or what its variable was given, if that is looked up in a table."""
    binding = (n for n in nodes if isinstance(value, ast.Name) and isinstance(n, _BINDINGS))
    sources = (n.value for n in binding if any(same(t, value) for t in targets_of(n)))
    return value if table_of(value) else next(filter(table_of, sources), None)


def _is_place(target: ast.expr, entry: ast.expr) -> bool:
    if isinstance(entry, ast.Subscript):
        return same(target, entry)
    return isinstance(target, ast.Subscript) and _have_one_table(target, entry)


def _have_one_table(one: ast.expr, other: ast.expr) -> bool:
    left, right = table_of(one), table_of(other)
    return left is not None and right is not None and same(left, right)


def _asks_for(
    node: ast.AST,
    spellings: list[ast.expr],
    giving: ast.stmt,
    stores: list[ast.Assign | ast.AugAssign],
) -> bool:
    if isinstance(node, ast.Try):
        return giving in node.body
    if not isinstance(node, ast.If) or {giving, *stores}.isdisjoint(own_nodes(node.body)):
        return False
    test, entry = node.test, spellings[-1]
    if isinstance(test, ast.UnaryOp):
        test = test.operand
    if isinstance(test, ast.Compare):
        other, table = test.comparators[0], table_of(entry) or entry
        if isinstance(test.ops[0], (ast.In, ast.NotIn)):
            keyed = getattr(getattr(other, "func", None), "value", other)
            return same(keyed if called(other) == "keys" else other, table)
        # Union-find's `parent[x] != x` compares with no fixed mark for "empty", and is no cache.
        if not _is_mark(other) and not _is_mark(test.left):
            return False
        test = test.left if _is_mark(other) else other
    test = test.value if isinstance(test, ast.NamedExpr) else test
    is_looked_up = called(test) == "get" and _have_one_table(test, entry)
    return is_looked_up or any(same(test, spelling) for spelling in spellings)


def _is_compared_with_its_key(entry: ast.expr, node: ast.AST) -> bool:
    """As in union-find, whose table holds links and no results."""
    if not isinstance(node, ast.Compare) or not isinstance(entry, ast.Subscript):
        return False
    left, right, keys = node.left, node.comparators[0], names_in([entry.slice])
    pairs = [(left, right), (right, left)]
    is_equality = isinstance(node.ops[0], (ast.Eq, ast.NotEq))
    return is_equality and any(same(one, entry) and name_of(other) in keys for one, other in pairs)


def _is_mark(side: ast.expr) -> bool:
    is_fixed = isinstance(side, (ast.Constant, ast.UnaryOp)) or name_of(side).isupper()
    return is_fixed or called(side) == "float"
