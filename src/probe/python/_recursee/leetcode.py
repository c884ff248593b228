"""The names that LeetCode defines for a solution, and two ways to build its inputs."""

from __future__ import annotations

import builtins
from collections import deque
from importlib import import_module
from types import FunctionType

from .hooks import home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each is imported, and so is all that is in it. The first that has a name gives it.
MODULES = "collections typing functools itertools math heapq bisect copy string operator random re"
BARE_MODULES = ("sys", "json", "datetime", "statistics", "time")


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Node:
    def __init__(self, val: Any = None, children: Any = None) -> None:
        self.val = val
        self.children = [] if children is None else children


def _node_class(usual: type, link: str) -> Any:
    """The file's own class with that link, if a value is all that it takes to make one."""

    def fits(candidate: object) -> bool:
        initialiser = vars(candidate).get("__init__") if isinstance(candidate, type) else None
        if not isinstance(initialiser, FunctionType):
            return False
        code, defaults = initialiser.__code__, initialiser.__defaults__ or ()
        return link in code.co_names and code.co_argcount - len(defaults) <= 2 <= code.co_argcount

    named = home.get(usual.__name__)
    return named or next((one for name, one in home.items() if "Node" in name and fits(one)), usual)


def _listed(given: tuple[Any, ...]) -> list[Any]:
    """`tree([1, 2])` may be written `tree(1, 2)`, as in the other languages."""
    return list(given[0] if len(given) == 1 and hasattr(given[0], "__iter__") else given)


def linked(*values: Any) -> Any:
    head = None
    for value in reversed(_listed(values)):
        node = _node_class(ListNode, "next")(value)
        node.next, head = head, node
    return head


def tree(*values: Any) -> Any:
    """Level by level, with None for a missing child, as LeetCode writes a tree."""
    make = _node_class(TreeNode, "left")
    nodes = deque(None if value is None else make(value) for value in _listed(values))
    root = nodes.popleft() if nodes else None
    parents = deque([] if root is None else [root])
    while parents and nodes:
        parent = parents.popleft()
        parent.left, parent.right = nodes.popleft(), nodes.popleft() if nodes else None
        parents.extend(child for child in (parent.left, parent.right) if child is not None)
    return root


# With these, an input can be pasted as LeetCode shows it.
_WORDS = {"null": None, "true": True, "false": False}
_OWN = {"ListNode": ListNode, "TreeNode": TreeNode, "Node": Node, **_WORDS}
BUILDERS = {"tree": tree, "linked": linked}


def predefined(names: set[str]) -> dict[str, object]:
    """Those of these names that LeetCode has and Python has not."""
    # The probe's own names begin with a dot.
    wanted = {name for name in names if not hasattr(builtins, name) and name[0] not in "_."}
    found: dict[str, object] = {name: _OWN[name] for name in wanted & _OWN.keys()}
    found.update({n: import_module(n) for n in wanted & {*MODULES.split(), *BARE_MODULES}})
    for name in MODULES.split():
        if missing := wanted - found.keys() - BUILDERS.keys():
            members = vars(import_module(name))
            found.update({one: members[one] for one in missing & members.keys()})
    return found
