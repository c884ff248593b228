"""The file's functions, and the facts about each that a diagnosis needs."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from .channel import record
from .cycles import cycles
from .effects import Effects, reads_outside
from .flow import Flow
from .gauges import gauges_of, gauges_of_fork
from .memo import Memo, key_names, table_names
from .results import answers_in_its_loop, dropping_lines, used_results
from .syntax import called, name_of, names_in, own_nodes, parameters_of, targets_of, variables_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Function:
    def __init__(self, node: ast.FunctionDef | ast.Lambda, name: str, owner: ast.AST) -> None:
        self.node = node
        self.name = name
        self.class_name = owner.name if isinstance(owner, ast.ClassDef) else ""
        self.is_nested = not isinstance(owner, (ast.Module, ast.ClassDef))
        self.parameters = parameters_of(node.args)
        decorators = getattr(node, "decorator_list", [])
        is_bound = self.class_name and "staticmethod" not in names_in(decorators)
        self.has_receiver = bool(is_bound and node.args.posonlyargs + node.args.args)
        self.first_line = min(part.lineno for part in [node, *decorators])
        self.last_line = node.end_lineno or node.lineno
        if isinstance(node, ast.Lambda):
            self.body: list[ast.stmt] = [ast.copy_location(ast.Return(node.body), node.body)]
        else:
            self.body = node.body
        yields = (ast.Yield, ast.YieldFrom)
        self.is_generator = any(isinstance(part, yields) for part in own_nodes(self.body))
        self.number = 0
        # While the program runs: how often it was entered, and what its calls have as `self`.
        self.entries = 0
        self.context = 0
        self.receiver: Callable[[], object] = object
        self.has_several_receivers = False

    def study(self, cycle: set[str], defined: set[str]) -> None:
        self.flow = Flow(self.body, self.parameters, cycle)
        self.memo = Memo(self.body if cycle else [])
        self.effects = Effects(self.body, self.parameters, defined)
        if self.name == "__init__":
            self.effects.own.update(self.parameters[:1])
        statements = [node for node in own_nodes(self.body) if isinstance(node, ast.stmt)]
        self.has_effects = any(self.effects.assigns(s) or self.effects.calls(s) for s in statements)
        guards = [guard for guard in self.flow.guards if guard.test not in self.memo.tests]
        self.gauges = [gauge for guard in guards for gauge in gauges_of(guard)]
        self.gauges += [gauge for fork in self.flow.forks for gauge in gauges_of_fork(fork)]
        self.stops = [stop for stop in self.flow.stops if stop.test not in self.memo.tests]
        # The statements in which a call may be stopped, each with its number.
        self.deciders = {stop.statement: number for number, stop in enumerate(self.stops, 1)}

    def stop_record(self, statement: ast.stmt) -> str:
        """What a call says as it ends, if this was the last statement that could have recursed."""
        return f"stopped\t{self.deciders[statement]}\n" if statement in self.deciders else ""


def find_functions(module: ast.Module) -> list[Function]:
    """In the order of the source. A lambda counts if it has a name, or calls itself through one."""
    functions = []
    pending: list[tuple[ast.AST, ast.AST]] = [(module, module)]
    while pending:
        node, owner = pending.pop()
        if isinstance(node, ast.FunctionDef):
            functions.append(Function(node, node.name, owner))
        elif isinstance(node, (ast.Assign, ast.AnnAssign)) and isinstance(node.value, ast.Lambda):
            target = targets_of(node)[0]
            functions.append(Function(node.value, name_of(target) or "lambda", owner))
        elif isinstance(node, ast.Lambda) and _applies_itself(node, owner, functions):
            functions.append(Function(node, "lambda", owner))
        elif isinstance(node, ast.AsyncFunctionDef):
            record("untraced", node.lineno, node.name)
        is_scope = isinstance(
            node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
        )
        children = reversed(list(ast.iter_child_nodes(node)))
        pending += [(child, node if is_scope else owner) for child in children]
    for number, function in enumerate(functions):
        function.number = number
    _study(functions, module)
    return functions


def _applies_itself(node: ast.Lambda, owner: ast.AST, found: list[Function]) -> bool:
    if found and found[-1].node is node or isinstance(node.body, ast.Lambda):
        return False
    outer = parameters_of(owner.args) if isinstance(owner, ast.Lambda) else []
    given = {*parameters_of(node.args), *outer}
    return len(given) > 1 and not given.isdisjoint(map(called, ast.walk(node.body)))


def _study(functions: list[Function], module: ast.Module) -> None:
    names = {function.name for function in functions}
    defined = names | {node.name for node in ast.walk(module) if isinstance(node, ast.ClassDef)}
    callees = {**_holders_of(names, module), **{name: set() for name in names}}
    for function in functions:
        callees[function.name] |= names_in(function.body) & callees.keys()
    cycle_of = cycles(callees)
    for function in functions:
        function.study(cycle_of.get(function.name, set()), defined)


def _holders_of(functions: set[str], module: ast.Module) -> dict[str, set[str]]:
    """The variables through which functions may be called, as in `table = {"+": add}`."""
    holders = {}
    for node in ast.walk(module):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            items = getattr(node.value, "elts", getattr(node.value, "values", [node.value]))
            held = {item.id for item in items if isinstance(item, ast.Name)} & functions
            if held:
                holders[node.targets[0].id] = held
    return holders


def report(functions: list[Function], module: ast.Module, shown_values: Sequence[ast.AST]) -> None:
    used = used_results(module)
    asked = {called(node) for value in shown_values for node in ast.walk(value)}
    stopping = {id(function.flow.cycle) for function in functions if function.flow.can_stop}
    cycle_numbers = {id(function.flow.cycle): function.number for function in functions}
    variables = variables_of(module)
    for function in functions:
        number, flow, name = function.number, function.flow, function.name
        shown = function.parameters[function.has_receiver :]
        record(
            "function", name, function.node.lineno, function.first_line, function.last_line, *shown
        )
        # A problem that is solved in place has a result that nobody wants.
        is_wanted = name in used or name in asked and not function.has_effects
        facts = {
            "generator": function.is_generator,
            "endless": bool(flow.cycle) and id(flow.cycle) not in stopping,
            "reads-outside": reads_outside(
                function.body, flow.variables - function.effects.outer, variables
            ),
            "result-used": is_wanted,
            "answers-in-loop": answers_in_its_loop(function.body),
        }
        for fact in filter(facts.get, facts):
            record("fact", number, fact, function.node.lineno)
        if flow.cycle:
            record("fact", number, "cycle", cycle_numbers[id(flow.cycle)])
        for stop in function.stops:
            decider = function.deciders[stop.statement]
            record("stop", number, stop.kind, stop.test.lineno, decider, int(stop.is_partial))
        assigned = variables_of(function.node, with_parameters=False)
        for index, parameter in enumerate(shown):
            if parameter not in assigned:
                record("fact", number, "keeps", index)
        key = key_names(function.memo.entries, function.body)
        if key <= set(shown) and key.isdisjoint(assigned):
            for parameter in sorted(key):
                record("fact", number, "key", shown.index(parameter))
        for parameter in sorted(table_names(function.memo.entries).intersection(shown)):
            record("fact", number, "table", shown.index(parameter))
        mentioned = {n.id for n in own_nodes(function.body) if isinstance(n, ast.Name)}
        record("watchable", number, *(mentioned & variables))
        for fate, line in sorted(dropping_lines(function.body, flow.cycle)):
            record("fact", number, fate, line)
