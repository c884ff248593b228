"""The recursion limit as the program sees it.

The real limit is kept higher, so that the probe always has room to report; the error is raised
here, at the depth where Python would have raised it.
"""

from __future__ import annotations

import sys

HEADROOM = 250
# In the last so many calls before a limit, the distance to the base case is measured.
LAST_STRETCH = 40
# One traced call may stand on several frames: a decorator's, a comprehension's.
MOST_FRAMES_A_CALL = 8

_set_real_limit = sys.setrecursionlimit
_limit = sys.getrecursionlimit()
_frames_below = 0
_deepest_recorded = 0

# From this many live calls on, each new one is checked.
worth_checking = 0
# The frames that the probe's wrappers have put between the program's own.
wrappers = 0
# Of those, at each call through a cache. In a browser the cache itself is one more.
frames_a_cache = 1


def install(deepest_recorded: int) -> None:
    global _deepest_recorded
    _deepest_recorded = deepest_recorded
    setrecursionlimit(_limit)
    vars(sys).update(setrecursionlimit=setrecursionlimit, getrecursionlimit=getrecursionlimit)


def count_from_here() -> None:
    """Called by the frame that runs the program. Between a traced call and its measurement
    stand two frames; here there is one, and the `exec` is yet to come."""
    global _frames_below
    _frames_below = _real_depth() + 1 + (sys.version_info < (3, 12))


def getrecursionlimit() -> int:
    return _limit


def setrecursionlimit(limit: int) -> None:
    global _limit, worth_checking
    is_usable = isinstance(limit, int) and 0 < limit < 2**31
    _set_real_limit(min(limit + HEADROOM, 2**31 - 1) if is_usable else limit)
    _limit = limit
    worth_checking = min(limit // MOST_FRAMES_A_CALL, _deepest_recorded - LAST_STRETCH)


def check(live_calls: int) -> bool:
    """Raises if a new call would be past the limit. Returns whether it is near one."""
    room = _limit - max(_real_depth() - _frames_below - wrappers, 0)
    if room < 0:
        raise RecursionError("maximum recursion depth exceeded")
    if wrappers:
        _set_real_limit(min(_limit + wrappers + HEADROOM, 2**31 - 1))
    return room < LAST_STRETCH or live_calls >= _deepest_recorded - LAST_STRETCH


def _real_depth() -> int:
    """Python tells its own count, which includes calls made through C, only in this refusal."""
    try:
        _set_real_limit(1)
    except RecursionError as refusal:
        numbers = [word for word in str(refusal).replace(":", " ").split() if word.isdigit()]
        return int(numbers[-1]) if numbers else 0
    return 0
