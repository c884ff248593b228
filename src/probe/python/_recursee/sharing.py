"""Notices one list being stored again and again while it keeps changing."""

from __future__ import annotations

from .channel import record
from .hooks import evidence
from .values import show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A change is looked for in this many characters of the list, in this many stores a line.
ROOM = 600
MOST_STORES = 200


class _Line:
    def __init__(self) -> None:
        self.stores = 0
        self.last_text = ""
        self.proof: tuple[list[Any], object] | None = None


_lines: dict[int, _Line] = {}


def stored(number: int, container: Any, value: Any) -> Any:
    """Stands around the argument of `container.append(value)`."""
    if type(value) is not list or type(container) is not list:
        return value
    line = _lines.setdefault(number, _Line())
    if line.proof is None and line.stores < MOST_STORES:
        text = show(value, ROOM)
        if line.stores and container and container[-1] is value and text != line.last_text:
            line.proof = container, value
        line.stores, line.last_text = line.stores + 1, text
        evidence("stored", number)
    return value


def report() -> None:
    """A list that was taken out again did no harm."""
    for number, line in _lines.items():
        container, value = line.proof or ([], None)
        times = sum(item is value for item in container)
        if times > 1:
            record("shared", number, times, show(value)[1:])
