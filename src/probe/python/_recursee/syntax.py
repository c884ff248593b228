"""Small questions about a syntax tree."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def own_nodes(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """These nodes and all below them, but nothing inside a nested def or class."""
    pending = list(nodes)
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, _SCOPES):
            pending.extend(ast.iter_child_nodes(node))


def own_expressions(statement: ast.stmt) -> list[ast.AST]:
    """The parts of a statement that are not statements themselves."""
    children = () if isinstance(statement, _SCOPES) else ast.iter_child_nodes(statement)
    return [child for child in children if isinstance(child, (ast.expr, ast.withitem))]


def blocks_of(statement: ast.stmt) -> list[list[ast.stmt]]:
    if isinstance(statement, _SCOPES):
        return []
    clauses = getattr(statement, "handlers", []) + getattr(statement, "cases", [])
    blocks = [getattr(statement, name, []) for name in ("body", "orelse", "finalbody")]
    return blocks + [clause.body for clause in clauses]


def name_of(node: ast.AST) -> str:
    """`f` for both `f` and `self.f`."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def called(node: ast.AST) -> str:
    return name_of(node.func) if isinstance(node, ast.Call) else ""


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return set(map(name_of, own_nodes(nodes))) - {""}


def parameters_of(arguments: ast.arguments) -> list[str]:
    every = [*arguments.posonlyargs, *arguments.args, arguments.vararg]
    every += [*arguments.kwonlyargs, arguments.kwarg]
    return [parameter.arg for parameter in every if parameter]


def same(left: ast.AST, right: ast.AST) -> bool:
    """Whether they are written alike, whether read or assigned to."""
    return ast.dump(left).replace("Store()", "Load()") == ast.dump(right).replace(
        "Store()", "Load()"
    )


def variables_of(tree: ast.AST, with_parameters: bool = True) -> set[str]:
    """The names that are given a value anywhere in it."""
    nodes = list(ast.walk(tree))
    names = {n.id for n in nodes if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Load)}
    # A pattern of `match`, and `except … as`, hold the name as a text.
    binders = [n for n in nodes if type(n).__name__.startswith(("Match", "Except"))]
    names.update(filter(None, (getattr(n, "name", getattr(n, "rest", "")) for n in binders)))
    return names | {n.arg for n in nodes if isinstance(n, ast.arg) and with_parameters}


def last_statements(block: list[ast.stmt]) -> Iterator[tuple[ast.stmt, int]]:
    """Those that may be the last to run in a call that falls off its end, each with that line."""
    for last in block[-1:]:
        final = getattr(last, "finalbody", None)
        yield last, (final[-1] if final else last).lineno
        if isinstance(last, (ast.For, ast.While)):
            yield from ((one, one.lineno) for one in skips_in(last.body, ast.Break))
            yield from last_statements(last.orelse)
        elif not final:
            for inner in blocks_of(last):
                yield from last_statements(inner)


def skips_in(body: list[ast.stmt], kind: type) -> Iterator[ast.stmt]:
    """Each `break`, or each `continue`, of the loop that has this body."""
    for statement in body:
        if isinstance(statement, kind):
            yield statement
        is_loop = isinstance(statement, (ast.For, ast.While))
        for inner in blocks_of(statement)[is_loop:]:
            yield from skips_in(inner, kind)


def outer_names(nodes: Iterable[ast.AST]) -> set[str]:
    """The names that these declare `global` or `nonlocal`."""
    return {name for n in nodes if isinstance(n, (ast.Global, ast.Nonlocal)) for name in n.names}


def targets_of(
    assignment: ast.Assign | ast.AnnAssign | ast.AugAssign | ast.NamedExpr,
) -> list[ast.expr]:
    return assignment.targets if isinstance(assignment, ast.Assign) else [assignment.target]


def end_of(node: ast.expr) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0
