"""Starts the probe. Any Python can read this file, and one that is too old says no hello."""

import os
import sys

if __name__ == "__main__":
    if tuple(sys.version_info) < (3, 8):
        sys.exit(2)
    # An embedded Python, or PYTHONSAFEPATH, leaves a script's folder out.
    here = os.path.dirname(os.path.abspath(__file__))
    if not os.path.exists(sys.path[0]) or not os.path.samefile(sys.path[0], here):
        sys.path.insert(0, here)
    # Until the learner's file runs.
    sys.dont_write_bytecode = not os.environ.pop("RECURSEE_KEEP_BYTECODE", "")
    if os.environ.pop("RECURSEE_ONLY_RESULTS", ""):
        from _recursee.cases import main
    else:
        from _recursee.run import main

    main()
