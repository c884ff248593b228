"""Makes a job's runs one after another, untraced, each on a freshly loaded file."""

from __future__ import annotations

import builtins
import os
import sys
from types import CodeType, GeneratorType, MethodType

from . import failures, hooks, leetcode, output, program, reading, values
from .channel import record, send

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

# The frames of ours below a call, beside the one that a script would have there itself.
OUR_FRAMES = 4
# Python refuses to write more than 4,300.
MOST_DIGITS = 4000
LAZY: tuple[type[Iterable[Any]], ...] = (GeneratorType, map, filter, zip, reversed, range)
LAZY += (type(iter(range(0))), type(iter([0])), type(reversed([0])))


def main() -> None:
    """The arguments are those of `run.py`. A run is `input TEXT`, or `call TEXT` with 0x1F between
    its callee and its arguments."""
    record("hello")
    _, copy, typed, runs_file, *_ = sys.argv[1:]
    with open(copy, encoding="utf-8", newline="") as file:
        text = file.read()
    path, runs = os.path.abspath(typed), program.runs_from_now_on(runs_file)
    code = _compiled(text, path)
    program.take_its_place([path], text)
    values.MOST_DIGITS = MOST_DIGITS
    fresh = _Interpreter()
    record("start")
    for kind, _, given in (run.partition(" ") for run in runs):
        is_over = False
        while not is_over:
            fresh.restore(path, is_for_a_call=kind == "call")
            if kind == "input":
                _give(given, f"{runs_file}.input")
            is_over = _attempt(code, given if kind == "call" else None)
        record("next")
    os._exit(0)


class _Interpreter:
    """What one run may leave behind for the next."""

    def __init__(self) -> None:
        self.limit, self.modules = sys.getrecursionlimit(), set(sys.modules)
        self.folder = sys.path[0]

    def restore(self, path: str, is_for_a_call: bool) -> None:
        sys.setrecursionlimit(self.limit + OUR_FRAMES)
        # As a plain run of `check` is, and a traced call is not.
        if not is_for_a_call:
            os.chdir(self.folder)
        # A module beside the file may hold a memo too.
        for name in sys.modules.keys() - self.modules:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(self.folder + os.sep):
                del sys.modules[name]
        hooks.home.clear()
        program.name_its_module(path, is_for_a_call)
        reading.start_again()
        output.start_again()


def _give(text: str, file: str) -> None:
    descriptor = os.open(file, os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0))
    # Emptying it first would make some file systems write each input out to the disk.
    os.ftruncate(descriptor, os.write(descriptor, text.encode()))
    os.lseek(descriptor, 0, os.SEEK_SET)
    os.dup2(descriptor, 0)
    os.close(descriptor)


def _compiled(text: str, path: str) -> CodeType:
    try:
        return compile(text, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        from . import source

        parsed = source.parse(text, path)
    if parsed is None:
        sys.exit(1)
    return compile(parsed[0], path, "exec", dont_inherit=True)


def _attempt(code: CodeType, call: str | None) -> bool:
    """False if a call lacked a name that LeetCode predefines, and now has it."""
    try:
        exec(code, hooks.home)  # noqa: S102 - running it is the job
        if call is None:
            _wait_for_threads()
        else:
            _make(call)
    except SystemExit:
        pass
    except BaseException as error:  # noqa: BLE001 - the next run is still to be made
        kind = failures.kind_of(error)
        if kind == "predefined-name" and call is not None:
            vars(builtins).update(leetcode.predefined({str(error).split("'")[-2]}))
            return False
        record("failed", kind, failures.line_of(error), hooks.describe(error))
    return True


def _wait_for_threads() -> None:
    if threading := sys.modules.get("threading"):
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            if not thread.daemon:
                thread.join()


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
    try:
        code = compile(text.strip(), failures.CALL_FILE, "eval")
    except SyntaxError as error:
        # The rest of it would quote our own wrapping.
        raise SyntaxError(error.msg) from None
    return eval(code, hooks.home, scope)


def _given(*positional: Any, **named: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    return positional, named


def _names(callee: Any, positional: tuple[Any, ...]) -> list[str]:
    """Of the parameters that these go to, or else their places."""
    code = getattr(getattr(callee, "__wrapped__", callee), "__code__", None)
    names = code.co_varnames[isinstance(callee, MethodType) : code.co_argcount] if code else ()
    return [names[at] if at < len(names) else f"#{at + 1}" for at in range(len(positional))]
