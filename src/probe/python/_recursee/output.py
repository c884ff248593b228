"""Turns whatever the program prints into events, each with the line that printed it."""

from __future__ import annotations

import builtins
import io
import os
import sys
from sys import _getframe
from types import MethodType

from .channel import is_connected, send
from .hooks import home, line_in_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# In characters. Every record must fit into the channel's buffer.
PIECE = 16_000

_real_print, _real_write, _RealTextIO = builtins.print, os.write, io.TextIOWrapper


class Sink(io.BufferedIOBase):
    name, mode = "<stdout>", "wb"

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        raw = bytes(memoryview(data))
        if not is_connected():
            return _real_write(1, raw)
        try:
            text = raw.decode()
        except UnicodeDecodeError:
            text = raw.decode("cp949", "replace")
        _printed(text, line_in_file(_getframe(1)))
        return len(raw)


def open_stdout(mode: str = "w") -> Any:
    return Sink() if "b" in mode else _RealTextIO(Sink(), "utf-8", newline="\n", write_through=True)


_stdout = open_stdout()


def _printed(text: str, line: int) -> None:
    *whole, rest = text.replace("\0", "␀").split("\n")
    for piece in whole:
        _send_pieces(piece, line, "line")
    if rest:
        _send_pieces(rest, line, "text")


def _send_pieces(text: str, line: int, kind: str) -> None:
    last = max(len(text) - 1, 0) // PIECE * PIECE
    for start in range(0, last, PIECE):
        send(f"text\t{line}\t{text[start : start + PIECE]}\n")
    send(f"{kind}\t{line}\t{text[last:]}\n")


def _print(
    _: object,
    /,
    *values: object,
    sep: Any = " ",
    end: Any = "\n",
    file: Any = None,
    flush: Any = False,
) -> None:
    """The real one would make a separate trip through the stream for each value and space."""
    is_usual = type(sep) is str is type(end) and (sys.stdout if file is None else file) is _stdout
    if not (is_usual and is_connected()):
        _real_print(*values, sep=sep, end=end, file=file, flush=flush)
        return
    text = sep.join(map(str, values))
    caller = _getframe(1)
    line = caller.f_lineno if caller.f_globals is home else line_in_file(caller)
    if end == "\n" and len(text) < PIECE and text.isprintable():
        send(f"line\t{line}\t{text}\n")
    else:
        _printed(text + end, line)


def _write(descriptor: int, data: Any) -> int:
    return Sink().write(data) if descriptor == 1 else _real_write(descriptor, data)


def unbindable(function: Callable[..., Any]) -> MethodType:
    """Like a built-in, a bound method gets no `self` when a class keeps it as an attribute."""
    return MethodType(function, builtins)


class _AnyTextIO(type):
    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, _RealTextIO)


class _Rewrapped(io.TextIOWrapper, metaclass=_AnyTextIO):  # type: ignore[metaclass]
    """A program that wraps standard output anew would hold its lines back from their calls."""

    def __init__(self, buffer: Any, *positional: Any, **named: Any) -> None:
        super().__init__(buffer, *positional, **named)
        if isinstance(buffer, Sink):
            self.reconfigure(write_through=True)


def start_again() -> None:
    """The last run may have closed it, or taken its buffer away."""
    global _stdout
    _stdout = open_stdout()
    vars(sys).update(stdout=_stdout, __stdout__=_stdout)


def install(source: str) -> None:
    start_again()
    vars(builtins)["print"] = unbindable(_print)
    vars(os)["write"] = _write
    if "TextIOWrapper" in source:
        vars(io)["TextIOWrapper"] = _Rewrapped
