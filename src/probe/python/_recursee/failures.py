"""An uncaught exception: Python's own traceback, and what kind of failure it is."""

from __future__ import annotations

import os
import sys
from types import TracebackType

from . import hooks, leetcode, reading
from .channel import record

CALL_FILE = "--call"

_PROBE_FOLDER = os.path.dirname(__file__)
_ONLY_OURS = {f"{__package__}.{name}" for name in ("channel", "hooks", "objects", "sharing")}
_PYTHON_2_NAMES = {"raw_input", "xrange", "unicode", "basestring", "long", "maxint"}
_SIGNS_OF_NO_INPUT = (": ''", "got 0)", ": b''")


def report(error: BaseException, lines: list[str], is_file_readable: bool) -> None:
    """`is_file_readable` says whether Python could quote lines from the file as it was saved."""
    if _is_ours(error):
        report_ours(error)
        return
    _keep_own_frames(error)
    # The learner's folder may have a file that is named like a module of the library.
    own_folder = sys.path.pop(0)
    try:
        kind = kind_of(error)
        record("failed", kind, line_of(error), hooks.describe(error))
        has_begun = any(function.entries for function in hooks.functions)
        is_ours_to_tell = (
            kind in ("no-input", "plain-list") or kind == "predefined-name" and not has_begun
        )
        if not is_ours_to_tell and error.__traceback__:
            _print(error, lines, is_file_readable)
    finally:
        sys.path.insert(0, own_folder)


def line_of(error: BaseException) -> int:
    """The innermost of the learner's, or 0."""
    line, traceback = 0, error.__traceback__
    while traceback:
        frame = traceback.tb_frame
        if frame.f_globals is hooks.home and frame.f_code.co_filename != CALL_FILE:
            line = traceback.tb_lineno
        traceback = traceback.tb_next
    return line


def report_ours(error: BaseException) -> None:
    record("broken", hooks.describe(error))


def _is_ours(error: BaseException) -> bool:
    """Whether a hook raised it. The other modules pass on the errors of what they stand in for."""
    traceback = error.__traceback__
    while traceback and traceback.tb_next:
        traceback = traceback.tb_next
    module = traceback.tb_frame.f_globals.get("__name__") if traceback else None
    is_from_outside = isinstance(error, (RecursionError, MemoryError))
    return module in _ONLY_OURS and isinstance(error, Exception) and not is_from_outside


def kind_of(error: BaseException) -> str:
    reason = hooks.describe(error)
    if isinstance(error, RecursionError):
        return "overflow"
    if isinstance(error, EOFError):
        return "no-input"
    if reading.source.has_ended and isinstance(error, (ValueError, IndexError, StopIteration)):
        is_about_input = not reading.source.has_given or reason.endswith(_SIGNS_OF_NO_INPUT)
        if is_about_input and not any(f.entries > 1 for f in hooks.functions):
            return "no-input"
    if isinstance(error, (NameError, AttributeError)) and reason.count("'") > 1:
        name = reason.split("'")[-2]
        is_for_a_node = reason.split("'")[1] == "list" and name in ("val", "left", "right", "next")
        if is_for_a_node and hooks.home["__name__"] != "__main__":
            return "plain-list"
        if name in _PYTHON_2_NAMES:
            return "old-version"
        if type(error) is NameError and name.isidentifier() and leetcode.predefined({name}):
            return "predefined-name"
    if isinstance(error, TypeError) and "NoneType" in reason:
        return "none-used"
    return "out-of-range" if isinstance(error, IndexError) else "error"


def _print(error: BaseException, lines: list[str], is_file_readable: bool) -> None:
    if is_file_readable or sys.excepthook is not sys.__excepthook__:
        sys.excepthook(type(error), error, error.__traceback__)
        return
    import traceback

    quote_from(lines, hooks.home["__file__"])
    traceback.print_exception(type(error), error, error.__traceback__)


def quote_from(lines: list[str], path: str) -> None:
    """Tracebacks and warnings are to show these lines, and not those of the file as it is saved."""
    import linecache

    linecache.cache[path] = (0, None, [f"{line}\n" for line in lines], path)


def _keep_own_frames(error: BaseException) -> None:
    pending: list[BaseException | None] = [error]
    seen = set()
    while pending:
        one = pending.pop()
        if one is not None and id(one) not in seen:
            seen.add(id(one))
            one.__traceback__ = _without_the_probe(one.__traceback__)
            pending += [one.__cause__, one.__context__, *getattr(one, "exceptions", ())]


def _without_the_probe(traceback: TracebackType | None) -> TracebackType | None:
    entries: list[TracebackType] = []
    while traceback:
        code = traceback.tb_frame.f_code
        if code is hooks.enter.__code__:
            # The call that was refused would never have had a frame.
            del entries[len(entries) - _is_refused_call(entries) :]
            break
        if not code.co_filename.startswith(_PROBE_FOLDER) and code.co_filename != CALL_FILE:
            entries.append(traceback)
        traceback = traceback.tb_next
    kept = None
    for entry in reversed(entries):
        kept = TracebackType(kept, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    return kept


def _is_refused_call(entries: list[TracebackType]) -> bool:
    following = entries[-1].tb_next if entries else None
    return following is not None and following.tb_frame.f_code is hooks.enter.__code__
