"""Makes a job's calls one after another, untraced, each on a freshly loaded file."""

from __future__ import annotations

import builtins
import os
import sys
from types import CodeType, GeneratorType, MethodType

from . import failures, hooks, leetcode, program, values
from .channel import record, send

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The frames of ours below a call, beside the one that a script would have there itself.
OUR_FRAMES = 4
# Python refuses to write more than 4,300.
MOST_DIGITS = 4000
LAZY = (GeneratorType, map, filter, zip, reversed, range, type(iter([])), type(reversed([])))


def main() -> None:
    """The arguments are those of `run.py`. A call's callee and arguments have 0x1F between them."""
    record("hello")
    _, copy, typed, calls_file, *_ = sys.argv[1:]
    with open(copy, encoding="utf-8", newline="") as file:
        text = file.read()
    path, calls = os.path.abspath(typed), program.calls_from_now_on(calls_file)
    code = _compiled(text, path)
    program.take_its_place([typed], text)
    values.MOST_DIGITS = MOST_DIGITS
    limit, modules, streams = sys.getrecursionlimit(), set(sys.modules), (sys.stdin, sys.stdout)
    folder = sys.path[0] + os.sep
    record("start")
    for call in calls:
        is_over = False
        while not is_over:
            sys.setrecursionlimit(limit + OUR_FRAMES)
            sys.stdin, sys.stdout = streams
            # A module beside the file may hold a memo too.
            for name in sys.modules.keys() - modules:
                if str(getattr(sys.modules[name], "__file__", "")).startswith(folder):
                    del sys.modules[name]
            is_over = _attempt(code, path, call)
        record("next")
    os._exit(0)


def _compiled(text: str, path: str) -> CodeType:
    try:
        return compile(text, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        from . import source

        parsed = source.parse(text, path)
    if parsed is None:
        sys.exit(1)
    return compile(parsed[0], path, "exec", dont_inherit=True)


def _attempt(code: CodeType, path: str, call: str) -> bool:
    """False if it lacked a name that LeetCode predefines, and now has it."""
    hooks.home.clear()
    program.name_its_module(path, is_for_a_call=True)
    try:
        exec(code, hooks.home)  # noqa: S102 - running it is the job
        _make(call)
    except SystemExit:
        pass
    except BaseException as error:  # noqa: BLE001 - the next call is still to be made
        kind = failures.kind_of(error)
        if kind == "predefined-name":
            vars(builtins).update(leetcode.predefined({str(error).split("'")[-2]}))
            return False
        record("failed", kind, failures.line_of(error), hooks.describe(error))
    return True


def _make(call: str) -> None:
    callee_text, _, arguments_text = call.rpartition("\x1f")
    # The file may well have a variable named `tree`; only a function of that name comes first.
    builders = {n: one for n, one in leetcode.BUILDERS.items() if not callable(hooks.home.get(n))}
    scope = {**builders, "_recursee_given": _given}
    record("restart")
    callee: Any = _evaluate(callee_text, scope) if callee_text else lambda value: value
    positional, named = _evaluate(f"_recursee_given({arguments_text}\n)", scope)
    arguments = [*positional, *named.values()] if callee_text else []
    record("function", callee_text.rpartition(".")[2], 0, 0, 0, *_names(callee, positional), *named)
    send("\t".join(["call\t0\t0\t0", *map(values.encode, arguments)]) + "\n")
    result = callee(*positional, **named)
    if isinstance(result, LAZY):
        result = list(result)
    for place, argument in enumerate(arguments):
        send(f"closing\t{place}\t{values.for_comparing(argument)}\n")
    send("return\t0\n" if result is None else f"return\t0\t{values.for_comparing(result)}\n")


def _evaluate(text: str, scope: dict[str, Any]) -> Any:
    return eval(compile(text.strip(), failures.CALL_FILE, "eval"), hooks.home, scope)


def _given(*positional: Any, **named: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    return positional, named


def _names(callee: Any, positional: tuple[Any, ...]) -> list[str]:
    """Of the parameters that these go to, or else their places."""
    code = getattr(getattr(callee, "__wrapped__", callee), "__code__", None)
    names = code.co_varnames[isinstance(callee, MethodType) : code.co_argcount] if code else ()
    return [names[at] if at < len(names) else f"#{at + 1}" for at in range(len(positional))]
