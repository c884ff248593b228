"""Where a function can stop calling itself, read from its source."""

from __future__ import annotations

import ast

from .syntax import blocks_of, called, name_of, names_in, own_expressions, own_nodes

_EXITS = {"exit", "quit", "_exit"}
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Guard:
    """What stops the recursion: a test that `holds` or `fails`, an idle `loop`, or some `other`."""

    def __init__(self, test: ast.expr | ast.stmt, kind: str, is_in_loop: bool) -> None:
        self.test = test
        self.kind = kind
        self.is_in_loop = is_in_loop


class Flow:
    def __init__(self, body: list[ast.stmt], parameters: list[str], cycle: set[str]) -> None:
        """`cycle` names the functions through which a call may come back to this one."""
        self.cycle = cycle
        self.parameters = set(parameters)
        assigned = [n for n in own_nodes(body) if isinstance(getattr(n, "ctx", 0), ast.Store)]
        self.variables = self.parameters | set(map(name_of, assigned))
        self.guards: list[Guard] = []
        # The `if`s that look like a base case, but after which the recursion goes on.
        self.open_ended: list[ast.If] = []
        self.can_stop = any(self._without_recursing(body))
        if cycle:
            self._find_guards(body, recurses_later=False, is_in_loop=False)

    def may_recurse(self, *nodes: ast.AST) -> bool:
        return not self.cycle.isdisjoint(names_in(nodes))

    def _must_recurse(self, node: ast.AST) -> bool:
        if isinstance(node, ast.IfExp):
            both = self._must_recurse(node.body) and self._must_recurse(node.orelse)
            return both or self._must_recurse(node.test)
        if isinstance(node, ast.BoolOp):
            return self._must_recurse(node.values[0])
        if isinstance(node, _COMPREHENSIONS):
            return self._must_recurse(node.generators[0].iter)
        if isinstance(node, ast.Lambda):
            return False
        return called(node) in self.cycle or any(
            map(self._must_recurse, ast.iter_child_nodes(node))
        )

    def _without_recursing(self, block: list[ast.stmt]) -> tuple[bool, bool]:
        """Whether a path with no recursive call leaves the function, and whether one goes on."""
        stops = False
        for statement in block:
            if any(map(self._must_recurse, own_expressions(statement))):
                return stops, False
            if _leaves(statement):
                return True, False
            ways = [self._without_recursing(inner) for inner in blocks_of(statement)]
            stops = stops or any(way[0] for way in ways)
            if isinstance(statement, ast.If):
                ways = ways[:2]
            elif isinstance(statement, ast.With) or self._always_loops(statement):
                ways = ways[:1]
            if ways and not any(way[1] for way in ways):
                return stops, False
        return stops, True

    def _always_loops(self, statement: ast.stmt) -> bool:
        """True of `for i in range(n)` with a global n, which is the same in every call."""
        if not isinstance(statement, ast.For) or any(map(_skips, own_nodes(statement.body))):
            return False
        if isinstance(statement.iter, (ast.List, ast.Tuple, ast.Constant)):
            return True
        names = names_in([statement.iter])
        return called(statement.iter) == "range" and names.isdisjoint(self.variables | {"len"})

    def _find_guards(self, block: list[ast.stmt], recurses_later: bool, is_in_loop: bool) -> None:
        recursing = [index for index, one in enumerate(block) if self.may_recurse(one)]
        for index, statement in enumerate(block):
            later = recurses_later or bool(recursing) and index < recursing[-1]
            for node in own_nodes(own_expressions(statement)):
                self._find_guard_in(node, is_in_loop)
            is_loop = isinstance(statement, (ast.For, ast.While)) and index in recursing
            if isinstance(statement, ast.If):
                self._find_guard_at(statement, later, is_in_loop)
            elif is_loop and not self._always_loops(statement):
                self.guards.append(Guard(statement, "loop", is_in_loop))
            elif hasattr(statement, "handlers") or hasattr(statement, "cases"):
                self.guards.append(Guard(statement, "other", is_in_loop))
            # A `break` in a loop without a recursive call stops only that loop.
            is_aside = isinstance(statement, (ast.For, ast.While)) and not is_loop
            for inner in blocks_of(statement):
                if not is_aside or any(map(_leaves, own_nodes(inner))):
                    self._find_guards(inner, later and not is_loop, is_in_loop or is_loop)

    def _find_guard_at(self, choice: ast.If, recurses_later: bool, is_in_loop: bool) -> None:
        if self.may_recurse(choice.test):
            return
        when_true, when_false = (
            self.may_recurse(*block) or recurses_later and _goes_on(block)
            for block in (choice.body, choice.orelse)
        )
        if when_true != when_false:
            self.guards.append(Guard(choice.test, "holds" if when_false else "fails", is_in_loop))
        elif when_true and not is_in_loop and not self.may_recurse(*choice.body):
            is_about_size = not names_in([choice.test]).isdisjoint(self.parameters | {"len"})
            if is_about_size and not any(map(_leaves, own_nodes(choice.body))):
                self.open_ended.append(choice)

    def _find_guard_in(self, node: ast.AST, is_in_loop: bool) -> None:
        if isinstance(node, ast.IfExp):
            when_true, when_false = self.may_recurse(node.body), self.may_recurse(node.orelse)
            if when_true != when_false:
                self.guards.append(Guard(node.test, "holds" if when_false else "fails", is_in_loop))
        elif isinstance(node, ast.BoolOp) and self.may_recurse(node):
            for test in node.values:
                if self.may_recurse(test):
                    break
                kind = "holds" if isinstance(node.op, ast.Or) else "fails"
                self.guards.append(Guard(test, kind, is_in_loop))
        elif isinstance(node, _COMPREHENSIONS) and self.may_recurse(node):
            items = node.generators[0].iter
            if not self.may_recurse(items):
                self.guards.append(Guard(items, "loop", is_in_loop))


def _leaves(node: ast.AST) -> bool:
    is_exit = isinstance(node, ast.Expr) and called(node.value) in _EXITS
    return is_exit or isinstance(node, (ast.Return, ast.Raise))


def _skips(node: ast.AST) -> bool:
    return isinstance(node, (ast.Break, ast.Continue))


def _goes_on(block: list[ast.stmt]) -> bool:
    """Whether the statement after this block can be reached from it."""
    for statement in block:
        if _leaves(statement) or _skips(statement):
            return False
        if isinstance(statement, ast.If) and not any(map(_goes_on, blocks_of(statement)[:2])):
            return False
    return True
