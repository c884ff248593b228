"""A value as the protocol's tokens, at a bounded cost however large, deep or tangled it is."""

from __future__ import annotations

from collections import deque
from itertools import chain, islice
from math import log10

from . import bulk, reprs
from .bulk import CONSTANTS, LARGE, SEPARATOR, SHORT
from .channel import plain, record
from .looking import StandIn, real
from .objects import (
    MISSING,
    NAMED,
    container_of,
    entries_of,
    fields_of,
    in_class,
    is_the_learners,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    # Sends one container or object, and yields the same for each that is inside it.
    Part = Iterator[Any]

FEW_CELLS = 100
MOST_CELLS = 2000
MOST_CELLS_OF_A_RUN = 20_000_000
CELLS_TO_COMPARE = 50_000
# In characters. A record must fit into the channel's buffer.
LONGEST_TO_COMPARE = 250_000
CELLS_OF_AN_OBJECT = 3
# A program may have Python refuse to write more than 640.
MOST_DIGITS = 600
# As many cells could be sent in bulk in the time that these take.
EFFORT_OF_A_PART = 5
EFFORT_OF_A_STEP = 20

LEFT_OUT = "~…"

_OPENINGS = {list: "[", tuple: "(tuple", dict: ":", deque: "[deque", set: "{set", frozenset: "{set"}

_limit = MOST_CELLS
_cells_sent = 0


def encode(value: Any) -> str:
    global _cells_sent, _limit
    kind = type(value)
    if kind in CONSTANTS or kind is int and -LARGE < value < LARGE:
        return repr(value)
    if kind is str and len(value) <= FEW_CELLS:
        return repr(value)
    walk = _Walk(_limit)
    text = walk.through(value)
    if _limit > FEW_CELLS and _limit - walk.left > FEW_CELLS:
        _cells_sent += _limit - walk.left + walk.effort
        if _cells_sent >= MOST_CELLS_OF_A_RUN:
            _limit = FEW_CELLS
            record("sparing")
        # The parts of a linked structure that is cut off are shared with no other value.
        if walk.left <= 0 and walk.object_count > FEW_CELLS // CELLS_OF_AN_OBJECT:
            return sample(value)
    return text


def sample(value: object) -> str:
    """Only its start, and as much of that all through the run, so that two can be compared."""
    return _Walk(FEW_CELLS).through(value)


def snapshot(value: Any, cells: int) -> tuple[str, int]:
    """For lines, with what it has cost. A learner's object has a number, and shows its fields."""
    kind = type(value)
    if kind in CONSTANTS or kind is int and -LARGE < value < LARGE:
        return repr(value), 1
    walk = _Walk(cells, is_for_lines=True)
    return walk.through(value), cells - walk.left + walk.effort + EFFORT_OF_A_STEP


def for_comparing(value: object) -> str:
    """Far more of it than a step could afford, and a learner's object by its fields."""
    text = _Walk(CELLS_TO_COMPARE, is_for_lines=True).through(value)
    return text if len(text) <= LONGEST_TO_COMPARE else sample(value)


def is_whole(text: str) -> bool:
    return not any(token[0] in "~+" for token in text.split(SEPARATOR))


class _Walk:
    def __init__(self, cells: int, is_for_lines: bool = False) -> None:
        self.left = cells
        self.is_for_lines = is_for_lines
        self.effort = 0
        self.tokens: list[str] = []
        self.open_containers: set[int] = set()
        self.object_count = 0
        self.labels: dict[int, int] = {}
        # The classes that are known to have no `__repr__`, each with its opening token.
        self.openings: dict[type, str] = {}

    def through(self, value: object) -> str:
        """With a stack of its own, since the program's may be nearly full."""
        try:
            part, outer = self.start(value), []
            while part:
                if inner := next(part, None):
                    self.effort += EFFORT_OF_A_PART
                    outer.append(part)
                    part = inner
                else:
                    part = outer.pop() if outer else None
        except Exception:  # noqa: BLE001 - another thread may be changing it
            return f"~<{plain(type(value).__name__)}>"
        return SEPARATOR.join(self.tokens)

    def start(self, value: Any) -> Part | None:
        """A scalar is sent at once."""
        kind = type(value)
        if kind in CONSTANTS or kind is int and -LARGE < value < LARGE:
            token = repr(value)
        elif kind in self.openings:
            return self.instance(value, self.openings[kind])
        elif kind in _OPENINGS:
            return self.container(value, kind)
        elif kind in (str, bytes, bytearray):
            token = self.text(value)
        elif kind is int:
            token = self.large_integer(value)
        elif kind is StandIn:
            return self.start(real(value))
        elif container := container_of(kind):
            names = in_class(kind, "_fields") if container is tuple else MISSING
            if type(names) is not tuple:
                return self.container(value, container)
            return self.fields(f"<{plain(kind.__name__)}", dict(zip(names, tuple.__iter__(value))))
        elif issubclass(kind, NAMED):
            token = f"~{plain(str(getattr(value, '__name__', kind.__name__)))}"
        elif not reprs.is_fit(kind) or self.is_for_lines and _has_own_repr(kind):
            self.openings[kind] = f"<{plain(kind.__name__)}"
            return self.start(value)
        elif self.left < 0:
            token = LEFT_OUT
        elif not (token := self.own_repr(value)):
            return self.instance(value, f"<{plain(kind.__name__)}")
        self.tokens.append(token)
        return None

    def room_for(self, length: int) -> int:
        """In a long scalar, each character is a cell."""
        room = max(self.left, FEW_CELLS)
        room = length if length <= room else FEW_CELLS
        self.left -= room if room > SHORT else 0
        return room

    def text(self, text: Any) -> str:
        room = self.room_for(len(text))
        if room == len(text):
            return repr(text)
        gap = "…" if type(text) is str else b"..."
        return f"~{text[: room // 2] + gap + text[-room // 2 :]!r}"

    def large_integer(self, number: int) -> str:
        exponent, fraction = divmod(log10(abs(number)), 1)
        if exponent < MOST_DIGITS and self.room_for(int(exponent)) == exponent:
            return repr(number)
        return f"~{'-' * (number < 0)}{str(10**fraction)[:8]}…e+{exponent:.0f}"

    def own_repr(self, value: object) -> str:
        token, steps = reprs.token_of(value)
        self.left -= steps // 4
        self.effort += (steps + 1) * EFFORT_OF_A_STEP
        room = self.room_for(len(token))
        return token if room == len(token) else f"~{token[1:room]}…"

    def container(self, value: Any, kind: Any) -> Part:
        add, width = self.tokens.append, 2 if kind is dict else 1
        if id(value) in self.open_containers:
            add("~{...}" if kind is dict else "~[...]")
            return
        size = kind.__len__(value)
        most = size if size * width <= self.left else min(FEW_CELLS, max(self.left, 0))
        if kind is dict:
            # To find an OrderedDict's order is to look at all of its keys.
            entries = entries_of(value) if size <= MOST_CELLS else dict.items(value)
        cells = chain.from_iterable(entries) if kind is dict else kind.__iter__(value)
        items, plain_cells = list(islice(cells, most * width)), 0
        is_set = kind is set or kind is frozenset
        if is_set or len(items) >= bulk.FEWEST_ITEMS:
            plain_cells = bulk.fit(items, self.left, width, FEW_CELLS)
        if is_set and (plain_cells or set(map(type, items)) in ({int}, {str})):
            _sort(items)
        add(_OPENINGS[kind])
        sent = len(items) if plain_cells else 0
        if plain_cells:
            add(bulk.tokens(items))
            self.left -= plain_cells
        else:
            self.open_containers.add(id(value))
            while sent < len(items) and (self.left > 0 or sent % width):
                self.left -= 1
                if part := self.start(items[sent]):
                    yield part
                sent += 1
            self.open_containers.remove(id(value))
        add(f"+{size - sent // width}{SEPARATOR})" if sent // width < size else ")")

    def instance(self, value: object, opening: str) -> Part | None:
        if id(value) in self.labels:
            self.tokens.append(f"^{self.labels[id(value)]}")
            return None
        fields = fields_of(value)
        if not fields:
            self.tokens.append(f"~{opening}>")  # It may have a hidden state, as an iterator has.
            return None
        if len(fields) <= self.left:
            self.labels[id(value)] = self.object_count + 1
            if self.is_for_lines:
                self.tokens.append(f"#{id(value) >> 4 & 0xFFFFFFFF}")
        return self.fields(opening, fields)

    def fields(self, opening: str, fields: dict[str, Any]) -> Part:
        """All of them or none, so that a long one leaves the others in sight."""
        add = self.tokens.append
        if len(fields) > self.left:
            self.left = min(self.left, 0)
            add(LEFT_OUT)
            return
        self.left -= len(fields) + CELLS_OF_AN_OBJECT
        self.object_count += 1
        add(opening)
        for name, item in fields.items():
            add(f".{name}" if type(name) is str and name.isprintable() else ".?")
            if part := self.start(item):
                yield part
        add(")")


def _has_own_repr(kind: type) -> bool:
    return is_the_learners(in_class(kind, "__repr__"))


def _sort(items: list[Any]) -> None:
    """Equal sets may list their items in different orders, and so may one set in two runs."""
    try:
        items.sort()
    except TypeError:
        items.sort(key=repr)
