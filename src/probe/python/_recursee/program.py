"""Makes this process look as if the learner's file had started it."""

from __future__ import annotations

import builtins
import os
import sys
from importlib.machinery import SourceFileLoader

from . import MODULES_AT_START, hooks, output, reading


def runs_from_now_on(file: str) -> list[str]:
    """The job's, of which earlier processes have made some."""
    with open(file, encoding="utf-8", newline="") as runs:
        return runs.read().split("\x1e")[int(os.environ.pop("RECURSEE_RUN")) :]


def take_its_place(argv: list[str], text: str) -> None:
    folder = os.path.dirname(os.path.realpath(argv[0]))
    sys.argv[:], sys.path[0], sys.dont_write_bytecode = argv, folder, True
    # The probe's imports must not stand in for the learner's own modules of the same name.
    beside = {name[:-3] for name in _files_in(folder) if name.endswith(".py")}
    for name in beside & sys.modules.keys() - MODULES_AT_START - set(sys.builtin_module_names):
        del sys.modules[name]
    sys.modules["_recursee.start"], sys.modules["__main__"] = sys.modules["__main__"], hooks.program
    output.install(text)
    reading.install()


def name_its_module(path: str, is_for_a_call: bool) -> None:
    hooks.home.update(
        # With a call of our own, the file is only loaded, as an import would.
        __name__="solution" if is_for_a_call else "__main__",
        __file__=path,
        __cached__=None,
        __builtins__=builtins,
        __annotations__={},
        __loader__=SourceFileLoader("__main__", path),
    )
    sys.modules[hooks.home["__name__"]] = hooks.program


def _files_in(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []
