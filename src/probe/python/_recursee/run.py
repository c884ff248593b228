"""Runs the learner's file as `python FILE` would."""

from __future__ import annotations

import ast
import atexit
import builtins
import io
import os
import sys
import threading
import warnings
from collections import deque
from types import CodeType, GeneratorType

from . import (
    channel,
    depth,
    elsewhere,
    entries,
    failures,
    hooks,
    leetcode,
    program,
    receivers,
    sharing,
    source,
    wrappers,
)
from .channel import record
from .functions import find_functions, report
from .instrument import HOOKS, Instrumenter
from .syntax import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

# Windows allows a thread just under 256 MB.
DEEP_STACK_BYTES = (255 if sys.platform == "win32" else 1024) << 20
# These work only on the process's first thread.
NEED_THE_FIRST_THREAD = {"signal", "turtle", "tkinter", "pygame", "matplotlib", "asyncio"}
NOTICE_A_DEATH = {"__del__", "weakref", "gc"}


class Job:
    """The arguments: the channel, the decoded source, the file as it was typed, the file of runs,
    the deepest call to record, the functions that get lines, the number of watches, each watch, then
    the program's own."""

    def __init__(self, arguments: list[str]) -> None:
        _, copy, typed, runs, deepest, self.with_lines, watch_count, *rest = arguments
        self.call_text = program.runs_from_now_on(runs)[0]
        self.watches = rest[: int(watch_count)]
        self.argv = [typed, *rest[int(watch_count) :]]
        self.path = os.path.abspath(typed)
        self.deepest = int(deepest)
        with open(copy, encoding="utf-8", newline="") as file:
            self.text = file.read()
        with open(typed, encoding="utf-8-sig", errors="replace") as file:
            self.as_saved = file.read()
        self.lines = self.text.split("\n")
        self.is_notebook = typed.lower().endswith(".ipynb")
        self.exit: BaseException = SystemExit(0)


def main() -> None:
    record("hello")
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", line_buffering=True)
    try:
        job = Job(sys.argv[1:])
        code, call, names = _prepare(job)
    except Exception as error:  # noqa: BLE001 - nothing of the learner's has run yet
        failures.report_ours(error)
        sys.exit(2)
    record("start")
    if "setrecursionlimit" in names and names.isdisjoint(NEED_THE_FIRST_THREAD):
        _on_a_deep_stack(threading.Thread(target=_run, args=(code, call, job), name="MainThread"))
    else:
        _run(code, call, job)
    raise job.exit


def _prepare(job: Job) -> tuple[CodeType, ast.Expression | None, set[str]]:
    """The program's code, the `--call`, and every name in the file."""
    if job.is_notebook:
        failures.quote_from(job.lines, job.path)
    parsed = source.parse(job.text, job.path)
    if parsed is None:
        sys.exit(1)
    module, job.text = parsed
    job.lines = job.text.split("\n")
    names = _names_in(module)
    for text in job.watches:
        watched = _expression(text, "watch")
        if not _names_in(watched) <= names | vars(builtins).keys():
            _refuse("watch", text, "")
        wrappers.watches[text] = compile(watched, __file__, "eval")
    call = _expression(job.call_text, "call") if job.call_text else None
    depth.install(job.deepest)
    if not names.isdisjoint(NOTICE_A_DEATH):
        receivers.most_kept = 1
    # The user may have made errors of warnings, which are no concern of theirs here.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        code = _instrumented(module, call, job)
    wrappers.watch_caches()
    if call:
        # Looking for a name imports a dozen modules, so the file's own are left out.
        used = _variables_in(module) & _outer_names(code) | _variables_in(call)
        defined = {getattr(statement, "name", "") for statement in module.body}
        vars(builtins).update(leetcode.predefined(used - defined))
    _become_the_program(job)
    return code, call, names


def _instrumented(module: ast.Module, call: ast.Expression | None, job: Job) -> CodeType:
    # A long `elif` chain or sum is a deep tree.
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(8 * limit)
    hooks.functions += find_functions(module)
    # A notebook shows the value of an expression that stands alone.
    asked = [one for one in module.body if job.is_notebook and isinstance(one, ast.Expr)]
    report(hooks.functions, module, [call] if call else asked)
    elsewhere.report(module, os.path.dirname(os.path.realpath(job.path)))
    entries.report(hooks.functions, module)
    module = _instrumenter(module, job).visit(module)
    code = compile(ast.fix_missing_locations(module), job.path, "exec", dont_inherit=True)
    sys.setrecursionlimit(limit)
    return code


def _instrumenter(module: ast.Module, job: Job) -> Instrumenter:
    """`with_lines` is empty, `all`, `recursive`, or `only` and some names."""
    if not job.with_lines:
        return Instrumenter(module, hooks.functions, job.watches)
    # Imported here, so that a run without lines does not pay for it.
    from . import lines
    from .line_instrument import LineInstrumenter

    which, *names = job.with_lines.split()
    recursive = [function for function in hooks.functions if function.flow.cycle]
    named = [function for function in hooks.functions if function.name in names]
    shown = {"only": named, "recursive": recursive}.get(which) or hooks.functions
    lines.keeps_arguments = receivers.most_kept > 1
    has_top_level = not (recursive or names or job.call_text)
    return LineInstrumenter(module, hooks.functions, job.watches, shown, job.lines, has_top_level)


def _become_the_program(job: Job) -> None:
    program.take_its_place(job.argv, job.text)
    program.name_its_module(job.path, is_for_a_call=bool(job.call_text))
    vars(builtins).update(HOOKS)
    threading.excepthook = lambda failed: _failed(failed.exc_value, job)
    atexit.register(_at_exit)


def _on_a_deep_stack(thread: threading.Thread) -> None:
    """Up to Python 3.10 each call takes room on the real stack, as in any version a cache does."""
    usual = threading.stack_size(DEEP_STACK_BYTES)
    try:
        thread.start()
    except RuntimeError:
        threading.stack_size(usual)
        thread.run()
    else:
        thread.join()


def _run(code: CodeType, call: ast.Expression | None, job: Job) -> None:
    threading.stack_size(0)
    channel.become_main_thread()
    depth.count_from_here()
    try:
        exec(code, hooks.home)  # noqa: S102 - running it is the job
        if call:
            _make_the_call(call, job)
    except SystemExit as exit_request:
        job.exit = exit_request
    except BaseException as error:  # noqa: BLE001 - Python's own last resort does the same
        job.exit = SystemExit(1)
        _failed(error, job)


def _make_the_call(call: ast.Expression, job: Job) -> None:
    for cache in wrappers.caches:
        cache.cache_clear()
    for function in hooks.functions:
        function.receiver = object
    record("restart")
    # The file may well have a variable named `tree`; only a function of that name comes first.
    for node in ast.walk(call):
        builder = node.func if isinstance(node, ast.Call) else None
        is_ours = isinstance(builder, ast.Name) and not callable(hooks.home.get(builder.id))
        if isinstance(builder, ast.Name) and is_ours and builder.id in leetcode.BUILDERS:
            vars(builtins)[f".{builder.id}"] = leetcode.BUILDERS[builder.id]
            builder.id = f".{builder.id}"
    # A line past the end of the file is no line of the learner's.
    ast.increment_lineno(call, len(job.lines))
    result = eval(compile(call, failures.CALL_FILE, "eval", dont_inherit=True), hooks.home)
    if isinstance(result, GeneratorType):
        deque(result, maxlen=0)


def _failed(error: BaseException | None, job: Job) -> None:
    if error is not None and not isinstance(error, SystemExit):
        failures.report(error, job.lines, job.as_saved == job.text)


def _at_exit() -> None:
    sharing.report()
    # Finalisers are instrumented too, and Python would run them only once the probe is in pieces.
    for name in [name for name, value in hooks.home.items() if hasattr(type(value), "__del__")]:
        if not isinstance(hooks.home[name], io.IOBase):
            del hooks.home[name]
    hooks.home.update(HOOKS, **{".is_on": False})


def _expression(text: str, option: str) -> ast.Expression:
    try:
        return ast.parse(text.strip(), mode="eval")
    except (SyntaxError, ValueError) as error:
        _refuse(option, text, getattr(error, "msg", ""))


def _refuse(option: str, text: str, reason: str) -> NoReturn:
    record("refused", option, text, reason)
    sys.exit(2)


def _names_in(tree: ast.AST) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        words = [getattr(node, field, None) for field in ("module", "name", "arg")]
        names.update([name_of(node), *(w.split(".")[0] for w in words if isinstance(w, str))])
    return names


def _variables_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _outer_names(code: CodeType) -> set[str]:
    inner = (_outer_names(one) for one in code.co_consts if isinstance(one, CodeType))
    return set(code.co_names).union(*inner)
