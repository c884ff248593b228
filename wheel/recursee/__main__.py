"""`python -m recursee`, for the many computers where pip's scripts are not on PATH."""

import os
import signal
import subprocess
import sys
from importlib.metadata import files


def main() -> int:
    installed = files("recursee") or []
    program = next(file for file in installed if file.name in ("recursee", "recursee.exe"))
    command = [str(program.locate()), *sys.argv[1:]]
    # This Python may not be on PATH either.
    os.environ.setdefault("RECURSEE_PYTHON", sys.executable)
    if sys.platform != "win32":
        os.execv(command[0], command)
    # On Windows `execv` gives the prompt back at once. Ctrl-C is for the program to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
