"""The probe's end of the event channel, which `probe/channel.rs` describes."""

from __future__ import annotations

import mmap
import os
import sys
from _thread import RLock, get_ident, start_new_thread
from time import sleep

with open(sys.argv[1], "r+b") as _file:
    _buffer = mmap.mmap(_file.fileno(), 0)
_write = _buffer.write
_turning_over = RLock()
_main_thread = get_ident()
_is_connected = True


def send(records: str) -> None:
    """One write is atomic, so threads need no lock until the buffer is full."""
    if get_ident() != _main_thread:
        records = f"thread\t{get_ident()}\n{records}thread\t0\n"
    data = records.encode("utf-8", "backslashreplace")
    try:
        _write(data)
    except ValueError:
        _turn_over(data)


def record(*fields: object) -> None:
    send("\t".join(plain(str(field)) for field in fields) + "\n")


def plain(text: str) -> str:
    """Spells out what would break a record."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def _turn_over(data: bytes) -> None:
    with _turning_over:
        while _is_connected and not _try_to_write(data):
            if _try_to_write(b"\n" * (len(_buffer) - _buffer.tell())):
                while _buffer[0]:
                    sleep(0.0005)
                _buffer.seek(0)


def _try_to_write(data: bytes) -> bool:
    try:
        _write(data)
    except ValueError:
        return False
    return True


def become_main_thread() -> None:
    global _main_thread
    _main_thread = get_ident()


def _disconnect() -> None:
    """A forked child would write over its parent's events."""
    global _is_connected, _turning_over
    _is_connected, _turning_over = False, RLock()
    _buffer.seek(0, os.SEEK_END)


def is_connected() -> bool:
    return _is_connected


if sys.platform != "win32" and sys.platform != "emscripten":

    def _end_with(parent: int) -> None:
        """A recursee that is killed outright cannot stop the program itself."""
        while os.getppid() == parent:
            sleep(0.5)
        os.killpg(0, 9)

    os.register_at_fork(after_in_child=_disconnect)
    start_new_thread(_end_with, (os.getppid(),))
