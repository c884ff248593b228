"""Which statements read input or change something that outlives the call.

Whatever is not known to be harmless counts as an effect: that only ever withholds a finding.
"""

from __future__ import annotations

import ast

from .syntax import called, name_of, outer_names, own_expressions, own_nodes, targets_of

_PURE_FUNCTIONS = """
    abs all any bin bool chr dict divmod enumerate filter float format frozenset hash hex id int
    isinstance len list map max min oct ord pow print range repr reversed round set slice sorted
    str sum super tuple type zip ceil comb combinations copy Counter deepcopy defaultdict deque
    factorial floor gcd isqrt log log2 log10 permutations product sqrt sleep ListNode TreeNode
"""
_PURE_METHODS = """
    bit_length center count endswith find flush get index isalnum isalpha isdigit islower isupper
    items join keys ljust lower lstrip replace rfind rjust rstrip split startswith strip upper
    values write zfill
"""
_PURE = {*_PURE_FUNCTIONS.split(), *_PURE_METHODS.split()}
_MUTATORS = {"add", "append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort"}
_MAKERS = {"list", "dict", "set", "sorted", "deque", "defaultdict", "Counter", "copy", "deepcopy"}
_LITERALS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp, ast.BinOp)


class Effects:
    def __init__(self, body: list[ast.stmt], parameters: list[str], defined: set[str]) -> None:
        """`defined` names the file's functions and classes, which report their own effects."""
        nodes = list(own_nodes(body))
        self.outer = outer_names(nodes)
        self.defined, self.parameters = defined, parameters
        assignments = [n for n in nodes if isinstance(n, (ast.Assign, ast.AnnAssign))]
        made = {t for n in assignments if _is_new(n.value) for t in targets_of(n)}
        made |= {n.target for n in nodes if isinstance(n, ast.AugAssign)}
        assigned = [n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        borrowed = {n.id for n in assigned if n not in made} | self.outer | set(parameters)
        # The containers that this call made for itself.
        self.own = {n.id for n in assigned} - borrowed

    def assigns(self, statement: ast.stmt) -> bool:
        return any(map(self._is_outside, own_nodes(own_expressions(statement))))

    def calls(self, statement: ast.stmt) -> bool:
        nodes = own_nodes(own_expressions(statement))
        return any(isinstance(node, ast.Call) and self._may_change(node) for node in nodes)

    def _is_outside(self, node: ast.AST) -> bool:
        if not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            return False
        if isinstance(node, (ast.Subscript, ast.Attribute)):
            return not self._is_own(node.value)
        return name_of(node) in self.outer

    def _may_change(self, call: ast.Call) -> bool:
        if isinstance(call.func, ast.Attribute):
            if self._is_own(call.func.value):
                return False
            if called(call) in _MUTATORS and name_of(call.func.value) != "self":
                return True
        name = called(call)
        return name in self.parameters or not (name in _PURE or name in self.defined)

    def _is_own(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and node.id in self.own


def is_pure(function: str) -> bool:
    return function in _PURE


def reads_outside(body: list[ast.stmt], local_names: set[str], variables: set[str]) -> bool:
    """Whether it reads what its arguments do not show: another scope's variable, or a field."""
    nodes = list(own_nodes(body))
    callees = {node.func for node in nodes if isinstance(node, ast.Call)}
    return any(
        isinstance(node, ast.Attribute) or node.id in variables and node.id not in local_names
        for node in nodes
        if isinstance(node, (ast.Name, ast.Attribute)) and node not in callees
    )


def _is_new(value: ast.expr | None) -> bool:
    if isinstance(value, ast.Subscript):
        return isinstance(value.slice, ast.Slice)
    return isinstance(value, _LITERALS) or value is not None and called(value) in _MAKERS
