"""A value as a learner would write it, in about one line, however large the value is."""

from __future__ import annotations

from _thread import get_ident
from collections import deque
from itertools import islice
from math import log10
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from .channel import muted, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

ROOM = 80
HUGE = 10**ROOM
DEEPEST = 12
LONGEST_WALK = 200
LINKS = {"next", "nxt", "link", "prev", "left", "right", "l", "r", "parent", "child", "random"}

_SCALARS = {type(None), bool, float}
_JUST_INTEGERS = {int}
_NAMED = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)

# The __repr__ methods that the probe must not call: they change things, fail or walk too far.
unfit_reprs: set[object] = set()


def show(value: Any, room: int = ROOM) -> str:
    """In the protocol's form: bare digits, `=` and a whole text, or `~` and a shortened one."""
    kind = type(value)
    if kind is int and -HUGE < value < HUGE:
        return str(value)
    if kind in _SCALARS or kind is str and len(value) < 16:
        return f"={value!r}"
    writer = _Writer(room)
    thread = get_ident()
    was_muted = thread in muted
    muted.add(thread)
    try:
        writer.value(value)
    except Exception:  # noqa: BLE001 - whatever the learner's classes raise must not reach them
        return f"~<{kind.__name__}>"
    finally:
        if not was_muted:
            muted.discard(thread)
    return ("=" if writer.is_whole else "~") + writer.text


def fields_of(value: object) -> list[tuple[str, Any]]:
    fields = list(islice(vars(value).items(), ROOM)) if type(value).__dictoffset__ else []
    for kind in type(value).__mro__:
        slots = kind.__dict__.get("__slots__", ())
        names = [slots] if isinstance(slots, str) else slots
        fields += [(n, getattr(value, n)) for n in names if n[:2] != "__" and hasattr(value, n)]
    return fields


class _Writer:
    def __init__(self, room: int) -> None:
        self.text = ""
        self.is_whole = True
        self.room = room
        self.inside: list[int] = []

    def left(self) -> int:
        return self.room - len(self.text) - len(self.inside)

    def cut(self) -> None:
        self.text += "…"
        self.is_whole = False

    def words(self, text: str) -> None:
        room = max(self.left(), 8)
        self.text += plain(text[:room])
        if len(text) > room:
            self.cut()

    def value(self, value: Any, is_link: bool = False) -> None:
        kind = type(value)
        if kind in _SCALARS:
            self.text += repr(value)
        elif kind is int:
            self.integer(value)
        elif kind in (str, bytes, bytearray):
            self.words(repr(value[: self.room]))
        elif id(value) in self.inside or len(self.inside) > DEEPEST:
            self.cut()
        else:
            self.inside.append(id(value))
            self.compound(value, is_link)
            self.inside.pop()

    def integer(self, number: int) -> None:
        if -HUGE < number < HUGE:
            self.words(str(number))
            return
        # Python takes quadratic time to write all the digits, and refuses past 4,300 of them.
        exponent, fraction = divmod(log10(abs(number)), 1)
        self.text += f"{'-' * (number < 0)}{str(10**fraction)[:8]}…e+{exponent:.0f}"
        self.is_whole = False

    def compound(self, value: Any, is_link: bool) -> None:
        kind = type(value)
        if isinstance(value, tuple) and hasattr(kind, "_fields"):
            self.record(kind.__name__, zip(kind._fields, value))
        elif isinstance(value, list):
            self.sequence("[", value, "]")
        elif isinstance(value, tuple):
            self.sequence("(", value, ",)" if len(value) == 1 else ")")
        elif isinstance(value, deque):
            self.sequence("deque([", value, "])")
        elif isinstance(value, (set, frozenset)):
            # The order of a set of strings changes from run to run.
            is_sortable = len(value) < self.room and set(map(type, value)) in ({int}, {str})
            start, end = "{}" if value else ("set(", ")")
            self.sequence(start, sorted(value) if is_sortable else value, end)
        elif isinstance(value, dict):
            self.mapping(value)
        elif isinstance(value, _NAMED):
            self.words(getattr(value, "__name__", kind.__name__))
            self.is_whole = False
        elif not self.by_its_own_repr(value):
            self.instance(value, is_link)

    def sequence(self, start: str, items: Iterable[Any], end: str) -> None:
        self.text += start
        head = list(islice(items, self.room // 3 + 2))
        if set(map(type, head)) == _JUST_INTEGERS and -HUGE < min(head) <= max(head) < HUGE:
            text, room = repr(head)[1:-1], max(self.left(), 0)
            if len(text) <= room:
                self.text += text
            else:
                self.text += text[: text.rfind(" ", 0, room) + 1]
                self.cut()
        else:
            for index, item in enumerate(head):
                if not self.next_item(index):
                    break
                self.value(item)
        self.text += end

    def mapping(self, items: dict[Any, Any]) -> None:
        self.text += "{"
        for index, (key, item) in enumerate(items.items()):
            if not self.next_item(index):
                break
            self.value(key)
            self.text += ": "
            self.value(item)
        self.text += "}"

    def record(self, name: str, fields: Iterable[tuple[str, Any]]) -> None:
        self.text += f"{name}("
        for index, (field, item) in enumerate(fields):
            if not self.next_item(index):
                break
            self.words(f"{field}=")
            self.value(item)
        self.text += ")"

    def next_item(self, index: int, separator: str = ", ") -> bool:
        has_room = self.left() > 2
        if has_room or not self.text.endswith("…"):
            self.text += separator * (index > 0)
            if not has_room:
                self.cut()
        return has_room

    def by_its_own_repr(self, value: object) -> bool:
        method: object = type(value).__repr__
        is_generated = hasattr(type(value), "__dataclass_fields__") and hasattr(
            method, "__wrapped__"
        )
        key = getattr(method, "__code__", method)
        if method is object.__repr__ or is_generated or key in unfit_reprs:
            return False
        if isinstance(method, FunctionType) and _is_risky_to_walk(value):
            return False
        try:
            text = repr(value)
        except AttributeError:
            return False  # It may only be half built.
        except Exception:  # noqa: BLE001 - the fields will do instead
            unfit_reprs.add(key)
            return False
        if len(text) > 25 * ROOM:
            unfit_reprs.add(key)
        if " at 0x" in text:
            return False
        self.words(" ".join(text[: 2 * self.room].split("\n")))
        return True

    def instance(self, value: object, is_link: bool) -> None:
        name, fields = type(value).__name__, fields_of(value)
        data, links = _split(value, fields)
        if not fields:
            self.text += f"<{name}>"
            self.is_whole = False
        elif len(data) != 1 or not links:
            self.record(name, fields)
        elif len(links) == 1 or {field for field, _ in links} == {"next", "prev"}:
            self.chain(value, "next" if len(links) == 2 else links[0][0], data[0][0])
        else:
            self.branch("" if is_link else name, data[0][1], links)

    def chain(self, node: Any, link: str, field: str) -> None:
        """ListNode(1 → 2 → 3)"""
        self.text += f"{type(node).__name__}("
        seen: set[int] = set()
        while node is not None and self.next_item(len(seen), " → "):
            if id(node) in seen:
                self.cut()
                break
            seen.add(id(node))
            self.value(getattr(node, field, node))
            node = getattr(node, link, None)
        self.text += ")"

    def branch(self, name: str, item: object, links: list[tuple[str, Any]]) -> None:
        """TreeNode(3, left=9, right=(20, left=15, right=7))"""
        links = [(field, node) for field, node in links if node is not None]
        start, end = (f"{name}(", ")") if name or links else ("", "")
        self.text += start
        self.value(item)
        for field, node in links:
            if not self.next_item(1):
                break
            self.text += f"{field}="
            self.value(node, is_link=True)
        self.text += end


def _is_risky_to_walk(value: object) -> bool:
    """A repr would use up an iterator, and never get to the end of a list that has a cycle."""
    for node in [value, *(item for _, item in fields_of(value))]:
        if hasattr(type(node), "__next__"):
            return True
        for _ in range(LONGEST_WALK):
            links = vars(node) if type(node).__dictoffset__ else {}
            node = links.get("next", links.get("link"))
            if node is None:
                break
        else:
            return True
    return False


def _split(
    node: object, fields: list[tuple[str, Any]]
) -> tuple[list[tuple[str, Any]], list[tuple[str, Any]]]:
    """A node's own data, and its links to others of its kind."""
    data, links = [], []
    for field, item in fields:
        if type(item) is type(node) or item is None and field.lower().strip("_") in LINKS:
            links.append((field, item))
        else:
            data.append((field, item))
    return data, links
