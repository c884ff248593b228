"""Reads objects and classes past every method that the learner may have overridden."""

from __future__ import annotations

import gc
import os
from collections import OrderedDict, deque
from types import (
    BuiltinFunctionType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MISSING: Any = object()
SCALARS = {type(None), bool, int, float, complex, str, bytes, range}
CONTAINERS = (list, tuple, dict, set, frozenset, deque)
NAMED = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
# An object that holds more than this many others is taken to lead to the learner's code.
MOST_REACHED = 500

_LIBRARY = (os.path.dirname(os.__file__) + os.sep, "<")
_has_code: dict[type, bool] = {}
# For each class: whether its objects have a `__dict__`, and their slots.
_layouts: dict[type, tuple[bool, list[tuple[str, Any]]]] = {}


def in_class(kind: type, name: str) -> Any:
    for base in kind.__mro__:
        if name in base.__dict__:
            return base.__dict__[name]
    return MISSING


def dictionary_of(value: object) -> dict[str, Any]:
    return object.__getattribute__(value, "__dict__") if _has_a_dictionary(type(value)) else {}


def _has_a_dictionary(kind: type) -> bool:
    """Only Python's own way to it is sure to give one, and to run none of the learner's code."""
    way = type(in_class(kind, "__dict__"))
    return bool(kind.__dictoffset__) and way in (GetSetDescriptorType, MemberDescriptorType)


def fields_of(value: object) -> dict[str, Any]:
    kind = type(value)
    if kind not in _layouts:
        members = [member for base in kind.__mro__ for member in base.__dict__.items()]
        slots = [(name, one) for name, one in members if type(one) is MemberDescriptorType]
        own_slots = [(name, one) for name, one in slots if "__slots__" in vars(one.__objclass__)]
        _layouts[kind] = _has_a_dictionary(kind), own_slots
    has_a_dictionary, slots = _layouts[kind]
    fields: dict[str, Any] = object.__getattribute__(value, "__dict__") if has_a_dictionary else {}
    if slots:
        fields = dict(fields)
        for name, slot in slots:
            try:
                fields[name] = slot.__get__(value)
            except AttributeError:
                continue  # It has no value yet.
    return fields


def container_of(kind: type) -> Any:
    """The built-in container that this class is, or extends."""
    return kind if kind in CONTAINERS else next((c for c in kind.__mro__ if c in CONTAINERS), None)


def entries_of(mapping: Any) -> Any:
    """An OrderedDict hashes its keys again to put them in their order."""
    is_ordered = issubclass(type(mapping), OrderedDict) and all(map(is_plain, dict.keys(mapping)))
    return OrderedDict.items(mapping) if is_ordered else dict.items(mapping)


def is_plain(value: Any) -> bool:
    return type(value) in SCALARS or type(value) is tuple and all(map(is_plain, value))


def is_the_learners(function: object) -> bool:
    if type(function) is not FunctionType:
        return False
    file = function.__code__.co_filename
    is_installed = file.startswith(_LIBRARY) or "site-packages" in file or "dist-packages" in file
    return not is_installed or function.__globals__.get("__name__") in ("__main__", "solution")


def may_reach_the_learners_code(value: object) -> bool:
    """Whether a library's method could come upon one of the learner's, through what this holds."""
    pending = [value]
    seen: set[int] = set()
    while pending and len(seen) < MOST_REACHED:
        one = pending.pop()
        if id(one) in seen or issubclass(type(one), (type, ModuleType, FunctionType)):
            continue
        if _has_the_learners_code(type(one)):
            return True
        seen.add(id(one))
        pending += [held for held in gc.get_referents(one) if type(held) not in SCALARS]
    return bool(pending)


def _has_the_learners_code(kind: type) -> bool:
    if kind not in _has_code:
        members = [member for base in kind.__mro__ for member in base.__dict__.values()]
        getters = [member.fget for member in members if type(member) is property]
        _has_code[kind] = any(map(is_the_learners, members + getters))
    return _has_code[kind]
