"""The tests, and the expressions around recursive calls, whose operands are worth showing."""

from __future__ import annotations

import ast
import re

from .syntax import called, end_of, own_nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_LOGIC = (ast.BoolOp, ast.Compare)
_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.List, ast.Tuple)
_COMBINING = (*_LOGIC, *_ARITHMETIC, ast.Call)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_OTHER_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_WITHOUT_RESULT = {"print", "append", "extend", "add", "update", "write"}
MOST_OPERANDS = 30


class Formula:
    def __init__(self, node: ast.expr, is_test: bool, cycle: set[str]) -> None:
        self.node, self.is_test, self.cycle = node, is_test, cycle
        self.number = 0
        self.waits = self.recurses(node)
        found = self._operands(node)
        self.operands = sorted(found, key=lambda operand: (operand.lineno, operand.col_offset))

    def recurses(self, node: ast.AST) -> bool:
        return any(called(inner) in self.cycle for inner in own_nodes([node]))

    def pieces(self, lines: list[str]) -> list[str]:
        """As the record `formula` has them."""
        places = [(self.node.lineno, self.node.col_offset)]
        for operand in self.operands:
            places += [(operand.lineno, operand.col_offset), end_of(operand)]
        places.append(end_of(self.node))
        pieces = [_between(lines, start, end) for start, end in zip(places, places[1:])]
        for index, operand in enumerate(self.operands):
            mark = "!" if self.recurses(operand) else " "
            pieces[2 * index + 1] = mark + pieces[2 * index + 1]
        return pieces

    def _operands(self, node: ast.expr) -> Iterator[ast.expr]:
        is_negation = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
        is_around_a_call = called(node) not in self.cycle and self.recurses(node)
        is_arithmetic = is_around_a_call and isinstance(node, _ARITHMETIC)
        if isinstance(node, ast.Call) and is_around_a_call and not self.recurses(node.func):
            parts = [part for part in node.args if not isinstance(part, ast.Starred)]
        elif isinstance(node, _LOGIC) or is_negation or is_arithmetic:
            parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        else:
            is_written_out = not any(isinstance(one, ast.Name) for one in ast.walk(node))
            yield from () if is_written_out or isinstance(node, ast.Starred) else [node]
            return
        for part in parts:
            yield from self._operands(part)


def formulas_in(body: list[ast.stmt], cycle: set[str]) -> list[Formula]:
    """Of what runs in the function's own frame."""
    found = []
    # Each with whether it is a test, and the operands of the formula that it is a part of.
    pending: list[tuple[ast.AST, bool, set[ast.expr] | None]] = [(one, False, None) for one in body]
    while pending:
        node, is_test, operands = pending.pop()
        if isinstance(node, (*_OTHER_SCOPES, *_DEFINITIONS, ast.JoinedStr)):
            continue
        is_read = not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
        if operands is not None:
            operands = None if node in operands else operands
        elif isinstance(node, ast.expr) and is_read and (is_test or isinstance(node, _COMBINING)):
            formula = Formula(node, is_test, cycle)
            is_worth_it = is_test or formula.waits and formula.operands != [node]
            is_worth_it &= called(node) not in _WITHOUT_RESULT
            if is_worth_it and 0 < len(formula.operands) <= MOST_OPERANDS:
                found.append(formula)
                operands = None if node in formula.operands else set(formula.operands)
        test = node.test if isinstance(node, (ast.If, ast.While, ast.IfExp)) else None
        pending += [(child, child is test, operands) for child in ast.iter_child_nodes(node)]
    return found


def _between(lines: list[str], start: tuple[int, int], end: tuple[int, int]) -> str:
    """On one line. The columns count bytes."""
    rows = [line.encode("utf-8", "replace") for line in lines[start[0] - 1 : end[0]]]
    rows[-1] = rows[-1][: end[1]]
    rows[0] = rows[0][start[1] :]
    texts = [row.decode("utf-8", "replace") for row in rows]
    texts[:-1] = [re.sub(r"\s*(\\|#[^'\"]*)?$", "", text) for text in texts[:-1]]
    texts[1:] = [text.lstrip() for text in texts[1:]]
    return " ".join(texts)
