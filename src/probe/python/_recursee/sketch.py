"""What a source shows of its purpose and its needs, as `check/sketch.rs` describes it."""

from __future__ import annotations

import ast
import io
import tokenize
from collections import defaultdict

from .syntax import called, end_of, name_of, outer_names

ARGUMENT_READERS = {"argv", "argparse", "getopt", "optparse", "click", "fire", "typer", "docopt"}


def sketch(source: bytes) -> dict[str, object]:
    text, tree = _parsed(source.decode())
    nodes = list(ast.walk(tree))
    names = {getattr(node, field, None) for node in nodes for field in ("attr", "module")}
    names |= {node.name for node in nodes if isinstance(node, ast.alias)}
    calls = defaultdict(list)
    for call in sorted((node for node in nodes if isinstance(node, ast.Call)), key=end_of):
        calls[called(call)].append(call)
    # The columns of a tree count bytes.
    lines = text.encode().split(b"\n")
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    prints = any(isinstance(one, ast.Expr) and called(one.value) == "print" for one in tree.body)
    return {
        "functions": [_function(one, calls[one.name], lines) for one in functions],
        "reads_arguments": bool(names & ARGUMENT_READERS),
        "is_a_script": prints or bool(calls["input"]) or "stdin" in names,
        "sets_recursion_limit": bool(calls["setrecursionlimit"]),
        "has_xor_of_two": any(map(_is_xor_of_two, nodes)),
    }


def _parsed(text: str) -> tuple[str, ast.Module]:
    """One line with a typo does not hide what the rest is."""
    try:
        return text, ast.parse(text)
    except SyntaxError as error:
        lines = text.split("\n")
        at = min(error.lineno or 1, len(lines)) - 1
    line = lines[at]
    indent = line[: len(line) - len(line.lstrip())]
    for stand_in in (line + ":", indent + "pass", indent + "if 1:", ""):
        mended = "\n".join([*lines[:at], stand_in, *lines[at + 1 :]])
        try:
            return mended, ast.parse(mended)
        except SyntaxError:
            continue
    return "", ast.parse("")


def _is_xor_of_two(node: ast.AST) -> bool:
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.BitXor):
        return False
    # `-1 + 2 ^ n` adds first.
    before = node.left.right if isinstance(node.left, ast.BinOp) else node.left
    return isinstance(before, ast.Constant) and before.value == 2


def _function(
    function: ast.FunctionDef, calls: list[ast.Call], lines: list[bytes]
) -> dict[str, object]:
    """`calls` are all that have its name."""
    inside = set(ast.walk(function))
    own = [call for call in calls if call in inside]
    positional = [each.arg for each in function.args.posonlyargs + function.args.args]
    objects = {name_of(call.func.value) for call in own if isinstance(call.func, ast.Attribute)}
    has_object = bool(positional) and positional[0] in {"self", "cls", *objects}
    positional = positional[has_object:]

    def site(call: ast.Call) -> dict[str, object]:
        # As in `Tower.move(self, n)`.
        passes_object = has_object and len(call.args) > len(positional)
        return _call_site(call, [None] * passes_object + [*positional], lines)

    passed_on = {value for call in own for value in call.args}
    passed_on |= {keyword.value for call in own for keyword in call.keywords}
    return {
        "name": function.name,
        "parameters": positional + [each.arg for each in function.args.kwonlyargs],
        "required": max(len(positional) - len(function.args.defaults), 0),
        "own_calls": [site(call) for call in own],
        "outside_calls": [site(call) for call in calls if call not in inside],
        "used": _variables(inside - passed_on),
        "steady": _steady(inside, own[0]) if own else [],
    }


def _call_site(call: ast.Call, places: list[str | None], lines: list[bytes]) -> dict[str, object]:
    """`places` are the parameters that its positional arguments go to."""
    given: list[tuple[str, ast.expr, str | None]] = []
    unfilled = iter(places)
    for value in call.args:
        if isinstance(value, ast.Starred):
            unfilled = iter([])
        given.append(("", value, next(unfilled, None)))
    given += [(f"{one.arg}=" if one.arg else "**", one.value, one.arg) for one in call.keywords]
    arguments = [
        {
            "prefix": prefix,
            "value": _on_one_line(value, lines),
            "parameter": parameter,
            "variables": _variables(set(ast.walk(value))),
        }
        for prefix, value, parameter in given
    ]
    return {"line": call.lineno, "callee": _on_one_line(call.func, lines), "arguments": arguments}


def _variables(nodes: set[ast.AST]) -> list[str]:
    """With attributes, and without the names of the functions that are called."""
    callees = {node.func for node in nodes if isinstance(node, ast.Call)}
    return sorted(set(map(name_of, nodes - callees)) - {""})


def _steady(nodes: set[ast.AST], first_call: ast.Call) -> list[str]:
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    targets = [n for n in nodes if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Load)]
    assigned = {target.id for target in targets}
    start = (first_call.lineno, first_call.col_offset)
    late = {target.id for target in targets if end_of(target) > start}
    return sorted((parameters - assigned) | (assigned - parameters - late - outer_names(nodes)))


def _on_one_line(node: ast.expr, lines: list[bytes]) -> str:
    """As it is written, but without comments."""
    own = lines[node.lineno - 1 : node.end_lineno]
    own[-1] = own[-1][: node.end_col_offset]
    text = b"\n".join(own)[node.col_offset :].decode()
    if len(own) > 1:
        # In brackets, its indentation means nothing.
        parts = f"({text})".split("\n")
        for token in tokenize.generate_tokens(io.StringIO(f"({text})").readline):
            if token.type == tokenize.COMMENT:
                row, column = token.start
                parts[row - 1] = parts[row - 1][:column]
        text = " ".join(filter(None, (part.rstrip("\\").strip() for part in parts)))[1:-1]
    return f"({text})" if isinstance(node, ast.NamedExpr) else text
