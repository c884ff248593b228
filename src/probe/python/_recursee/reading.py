"""Standard input. The probe reports each wait for it, which is when a prompt must be shown."""

from __future__ import annotations

import builtins
import codecs
import io
import os
import sys

from .channel import send
from .output import open_stdout, unbindable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_real_stdin: Any = sys.stdin
_real_open, _real_read, _real_input = builtins.open, os.read, builtins.input
_real_system = os.system
_TextIO = io.TextIOWrapper


class _Source(io.RawIOBase):
    """Gives UTF-8, however a file or PowerShell has encoded the input."""

    name, mode = "<stdin>", "rb"

    def __init__(self) -> None:
        self.waiting = b""
        self.decoder: codecs.IncrementalDecoder | None = None
        self.has_given = False
        self.has_ended = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def isatty(self) -> bool:
        return os.isatty(0)

    def close(self) -> None:
        """Several readers share it, and the first to be collected would close it for all."""

    def readinto(self, room: Any) -> int:
        data = self.take(len(room))
        room[: len(data)] = data
        return len(data)

    def take(self, most: int) -> bytes:
        while not self.waiting:
            send("waiting\n")
            data = _real_stdin.buffer.raw.read(max(most, 8192)) if _real_stdin else b""
            send("read\n")
            self.has_ended = not data
            if not data:
                break
            self.has_given = self.has_given or not data.isspace()
            if self.decoder is None and not data.isascii():
                self.decoder = _decoder_for(data)
            if self.decoder:
                data = self.decoder.decode(data).encode("utf-8", "surrogateescape")
            self.waiting = data
        data, self.waiting = self.waiting[:most], self.waiting[most:]
        return data


source = _Source()


def _decoder_for(data: bytes) -> codecs.IncrementalDecoder:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return codecs.getincrementaldecoder("utf-16")("replace")
    for encoding in ("utf-8-sig", "cp949"):
        try:
            codecs.getincrementaldecoder(encoding)().decode(data)
        except UnicodeDecodeError:
            continue
        return codecs.getincrementaldecoder(encoding)("surrogateescape")
    return codecs.getincrementaldecoder("utf-8")("surrogateescape")


def _open_stdin(mode: str = "r") -> Any:
    buffer = io.BufferedReader(source)
    return buffer if "b" in mode else _TextIO(buffer, "utf-8", "surrogateescape")


def _open(_: object, /, file: Any, mode: str = "r", *positional: Any, **named: Any) -> Any:
    if type(file) in (int, str) and file in (0, "/dev/stdin"):
        return _open_stdin(mode)
    if type(file) in (int, str) and file in (1, "/dev/stdout"):
        return open_stdout(mode)
    return _real_open(file, mode, *positional, **named)


def _read(descriptor: int, most: int) -> bytes:
    return source.take(most) if descriptor == 0 else _real_read(descriptor, most)


def _input(_: object, prompt: object = "") -> str:
    line = _real_input(prompt)
    send("read\n")
    return line


def _system(command: Any) -> int:
    """`pause` waits for a key, as `input` waits for a line."""
    if str(command).lower().split()[:1] != ["pause"]:
        return _real_system(command)
    send("waiting\n")
    status = _real_system(command)
    send("read\n")
    return status


def start_again() -> None:
    """For whatever descriptor 0 now is."""
    vars(source).update(vars(_Source()))
    stdin = _open_stdin()
    vars(sys).update(stdin=stdin, __stdin__=stdin)


def install() -> None:
    start_again()
    vars(builtins).update(open=unbindable(_open), input=unbindable(_input))
    vars(os).update(read=_read, system=_system)
