"""Stands in for the `python` command inside a worker, where Python is a library."""

from __future__ import annotations

import atexit
import functools
import importlib
import importlib.util
import io
import json
import os
import sys
import traceback
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

CHANNEL_BYTES = 1 << 20
# So many records are passed on one by one, or a long call into C would hold the last ones back.
URGENT_RECORDS = 3000
# What the probe imports. Each run starts from a copy of this process, so this is done only once.
LIBRARY = ["ast", "collections", "contextlib", "linecache", "mmap", "threading", "warnings"]


def prepare(probe: str) -> None:
    """`probe` is the list of its sources, in JSON."""
    for name in LIBRARY:
        importlib.import_module(name)
    sources = [text.encode() for text in json.loads(probe)]
    compiled = {data: compile(data, "", "exec", dont_inherit=True) for data in sources}

    def source_to_code(_: object, data: bytes, path: str, *__: object) -> CodeType:
        if data in compiled:
            return _placed(compiled[data], path)
        return compile(data, path, "exec", dont_inherit=True)

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[assignment, method-assign]


def _placed(code: CodeType, path: str) -> CodeType:
    inner = [_placed(one, path) if isinstance(one, CodeType) else one for one in code.co_consts]
    return code.replace(co_filename=path, co_consts=tuple(inner))


def run(order_text: str, watch: Callable[[Any], None], pass_on: Callable[[], None]) -> int:
    """Gives the exit status. `watch` is given the channel's buffer, which `pass_on` empties."""
    order = json.loads(order_text)
    for name, text in order["files"].items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())
    os.environ.update(order["environment"])
    sys.argv[:] = order["words"]
    sys.path[0] = os.path.dirname(sys.argv[0])
    if "random" in sys.modules:
        sys.modules["random"].seed()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=False, write_through=False)
    if order["isTraced"]:
        _connect_the_probe(watch, pass_on)
    status = _run_the_script(sys.argv[0])
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        if stream and not getattr(stream, "closed", True):
            stream.flush()
    return status


def _connect_the_probe(watch: Callable[[Any], None], pass_on: Callable[[], None]) -> None:
    Path(sys.argv[1]).write_bytes(bytes(CHANNEL_BYTES))
    channel = vars(importlib.import_module("_recursee.channel"))
    write, left = channel["_write"], URGENT_RECORDS

    def write_urgently(data: bytes) -> None:
        nonlocal left
        write(data)
        pass_on()
        left -= 1
        if not left:
            channel["_write"] = write

    watch(channel["_buffer"])
    channel.update(_write=write_urgently, sleep=lambda _: pass_on())
    _use_the_cache_that_is_written_in_python()


def _use_the_cache_that_is_written_in_python() -> None:
    """A call through the one in C takes so much of the browser's stack that some 400 fill it."""
    spec = importlib.util.find_spec("functools")
    if spec and spec.loader:
        del vars(sys.modules["_functools"])["_lru_cache_wrapper"]
        spec.loader.exec_module(copy := importlib.util.module_from_spec(spec))
        vars(functools)["_lru_cache_wrapper"] = copy._lru_cache_wrapper
        vars(importlib.import_module("_recursee.depth"))["frames_a_cache"] = 2


def _run_the_script(path: str) -> int:
    script = sys.modules["__main__"] = ModuleType("__main__")
    script.__file__ = path
    try:
        source = sys.argv[1].encode() if path == "-c" else Path(path).read_bytes()
        exec(compile(source, path, "exec", dont_inherit=True), vars(script))  # noqa: S102
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) % 256
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001 - Python's own last resort does the same
        traceback.print_exception(
            type(error), error, error.__traceback__ and error.__traceback__.tb_next
        )
        return 1
    return 0
