"""Runs main.py, and logs each call and return of one function with its live frames' lines."""

import runpy
import sys


def log(frame, event, _value):
    if event in ("call", "return") and frame.f_code.co_name == sys.argv[1]:
        lines = []
        while frame.f_code.co_name == sys.argv[1]:
            lines.insert(0, frame.f_lineno)
            frame = frame.f_back
        print(event, *lines, file=sys.stderr)


sys.setprofile(log)
runpy.run_path("main.py")
