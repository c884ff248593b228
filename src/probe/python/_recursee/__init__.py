"""The Python probe: it instruments a learner's file, runs it, and reports what happens."""

import sys

MODULES_AT_START = set(sys.modules)
