"""What becomes of the values that calls give back."""

from __future__ import annotations

import ast

from .syntax import blocks_of, called, name_of, outer_names, own_nodes, targets_of


def dropping_lines(body: list[ast.stmt], cycle: set[str]) -> set[tuple[str, int]]:
    """The lines that `drop` a recursive call's result, or `store` it and do not hand it back."""
    nodes = list(own_nodes(body))
    kept = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    kept |= outer_names(nodes)
    first_call = min(
        (n.lineno for n in nodes if isinstance(n, ast.Call) and called(n) in cycle), default=0
    )
    givers = [n for n in nodes if isinstance(n, ast.Return) and n.value]
    # With no `return` of a value from there on, what is stored is not handed back either.
    gives_late = any((giver.end_lineno or giver.lineno) >= first_call for giver in givers)
    dropped: list[ast.expr] = []
    stored: list[ast.expr] = []
    for node in nodes:
        if isinstance(node, ast.Expr):
            is_printed = isinstance(node.value, ast.Call) and called(node.value) == "print"
            dropped += getattr(node.value, "args", []) if is_printed else [node.value]
        elif isinstance(node, (ast.Assign, ast.AugAssign)):
            targets = targets_of(node)
            is_unread = all(isinstance(t, ast.Name) and t.id not in kept | {"_"} for t in targets)
            if is_unread:
                dropped.append(node.value)
            elif isinstance(node, ast.Assign) and not gives_late:
                stored.append(node.value)
    fates = [("drops", value) for value in dropped] + [("stores", value) for value in stored]
    return {
        (f, call.lineno) for f, value in fates for call in _terms(value) if called(call) in cycle
    }


def answers_in_its_loop(body: list[ast.stmt]) -> bool:
    """Whether its very last statement returns `True` or `False`, and stands directly in a loop."""
    around, last = None, body[-1]
    while blocks := [block for block in blocks_of(last) if block]:
        around, last = last, blocks[-1][-1]
    value = last.value if isinstance(last, ast.Return) else None
    is_a_truth = isinstance(value, ast.Constant) and isinstance(value.value, bool)
    return is_a_truth and isinstance(around, (ast.For, ast.While)) and not around.orelse


def used_results(module: ast.AST) -> set[str]:
    """The names of the functions whose result the program uses somewhere."""
    ignored = {n.value for n in ast.walk(module) if isinstance(n, ast.Expr)}
    read = {name_of(n) for n in ast.walk(module) if isinstance(getattr(n, "ctx", None), ast.Load)}
    for node in ast.walk(module):
        if isinstance(node, ast.Assign) and all(
            name_of(t) not in read | {""} for t in node.targets
        ):
            ignored.add(node.value)
        elif isinstance(node, ast.Call) and called(node) in ("exit", "quit"):
            ignored.update(node.args)
    for value in list(ignored):
        ignored.update(_alternatives(value))
    # `return f()` uses the result only if its own function's is used.
    handed_on: dict[str, set[str]] = {}
    for function in ast.walk(module):
        if isinstance(function, ast.FunctionDef):
            values = [n.value for n in own_nodes(function.body) if isinstance(n, ast.Return)]
            for value in filter(None, values):
                ignored.update(_alternatives(value))
                handed_on.setdefault(function.name, set()).update(map(called, _alternatives(value)))
    used = {called(node) for node in ast.walk(module) if node not in ignored}
    pending = list(used)
    while pending:
        more = handed_on.pop(pending.pop(), set())
        used |= more
        pending += more
    return used


def only_counted(module: ast.AST, cycle: set[str]) -> set[str]:
    """The lists of which the program only ever asks the length, so that their contents are moot."""
    calls = [node for node in ast.walk(module) if isinstance(node, ast.Call)]
    counted = {call.args[0] for call in calls if called(call) == "len" and call.args}
    passed = {argument for call in calls if called(call) in cycle for argument in call.args}
    filled = {getattr(call.func, "value", None) for call in calls if called(call) == "append"}
    reads = {n for n in ast.walk(module) if isinstance(getattr(n, "ctx", None), ast.Load)}
    return set(map(name_of, counted)) - set(map(name_of, reads - counted - passed - filled))


def _alternatives(value: ast.expr) -> list[ast.expr]:
    """The expressions whose value may become this one's, untouched."""
    if isinstance(value, ast.IfExp):
        return _alternatives(value.body) + _alternatives(value.orelse)
    if isinstance(value, ast.BoolOp):
        return _alternatives(value.values[-1])
    return _alternatives(value.elt) if isinstance(value, ast.ListComp) else [value]


def _terms(value: ast.expr) -> list[ast.expr]:
    """What an arithmetic expression is made of."""
    if isinstance(value, ast.BinOp):
        return _terms(value.left) + _terms(value.right)
    if isinstance(value, ast.Call) and called(value) in ("max", "min", "sum", "str", "int"):
        return [term for argument in value.args for term in _terms(argument)]
    if isinstance(value, ast.BoolOp):
        return [term for operand in value.values for term in _terms(operand)]
    alternatives = _alternatives(value)
    return [value] if alternatives == [value] else [t for a in alternatives for t in _terms(a)]
