"""The calls that cannot report from the inside: a lambda's, and one that a cache answers."""

from __future__ import annotations

import functools

from . import depth, hooks
from .looking import Look

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    from .functions import Function

_HAS_STAR, _HAS_DOUBLE_STAR = 0x04, 0x08

# Each watched expression, by its text.
watches: dict[str, CodeType] = {}
caches: list[Any] = []


def traced_lambda(number: int, body: Any) -> Callable[..., Any]:
    function, bind = hooks.functions[number], _binder(body)
    function.context += function.is_nested and function.name != "lambda"

    @functools.wraps(body)
    def wrapper(*positional: object, **named: object) -> Any:
        try:
            arguments = bind(*positional, **named)
        except TypeError:
            arguments = None
        if arguments is None:
            return body(*positional, **named)
        hooks.enter(number, *arguments)
        _watch("opening", function, body, arguments)
        hooks.effects[0] |= function.has_effects
        ending = f"return\t{function.node.lineno}"
        result = None
        depth.wrappers += 1
        try:
            result = body(*positional, **named)
        except BaseException:
            ending, result = f"raise\t{function.node.lineno}", hooks.failure()[1]
            raise
        finally:
            depth.wrappers -= 1
            _watch("closing", function, body, arguments)
            hooks.leave(ending, result, function.stop_record(function.body[0]))
        return result

    return wrapper


def watch_caches() -> None:
    """`functools.cache` calls `lru_cache`, so this covers both."""
    real = functools.lru_cache

    @functools.wraps(real)
    def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
        made = real(maxsize, typed)
        return _reporting_hits(made) if callable(maxsize) else lambda f: _reporting_hits(made(f))

    vars(functools)["lru_cache"] = lru_cache


def _reporting_hits(cache: Any) -> Any:
    body = cache
    while hasattr(body, "__wrapped__"):
        body = body.__wrapped__
    if getattr(body, "__globals__", None) is not hooks.home:
        return cache
    line, name = body.__code__.co_firstlineno, body.__code__.co_name
    found = (f for f in hooks.functions if f.first_line == line and name in (f.name, "<lambda>"))
    function, bind = next(found, None), _binder(body)
    if function is None:
        return cache
    caches.append(cache)

    @functools.wraps(cache)
    def wrapper(*positional: object, **named: object) -> Any:
        entries = function.entries
        depth.wrappers += depth.frames_a_cache
        try:
            result = cache(*positional, **named)
        finally:
            depth.wrappers -= depth.frames_a_cache
        if function.entries == entries and not function.is_generator:
            try:
                arguments = bind(*positional, **named)
            except TypeError:
                return result  # A decorator in between changes the arguments.
            hooks.enter(function.number, *arguments)
            _watch("opening", function, body, arguments)
            _watch("closing", function, body, arguments)
            hooks.leave(f"cached\t{function.node.lineno}", result)
        return result

    vars(wrapper).update(cache_info=cache.cache_info, cache_clear=cache.cache_clear)
    vars(wrapper)["__wrapped__"] = cache.__wrapped__
    return wrapper


def _binder(body: Any) -> Any:
    """A function that takes what `body` takes, and returns the arguments in order."""
    binder = eval(_binder_code(body.__code__))
    binder.__defaults__, binder.__kwdefaults__ = body.__defaults__, body.__kwdefaults__
    return binder


@functools.lru_cache(None)
def _binder_code(code: CodeType) -> CodeType:
    names = iter(code.co_varnames)
    positional = [next(names) for _ in range(code.co_argcount)]
    keywords = [next(names) for _ in range(code.co_kwonlyargcount)]
    star = [f"*{next(names)}"] if code.co_flags & _HAS_STAR else ["*"] * bool(keywords)
    double_star = [f"**{next(names)}"] if code.co_flags & _HAS_DOUBLE_STAR else []
    parameters = positional + star + keywords + double_star
    values = "".join(f"{name.lstrip('*')}, " for name in parameters if name != "*")
    return compile(f"lambda {', '.join(parameters)}: ({values})", __file__, "eval")


def _watch(moment: str, function: Function, body: Any, arguments: tuple[Any, ...]) -> None:
    for name, code in watches.items():
        scope = {**hooks.home, **dict(zip(function.parameters, arguments))}
        for variable, cell in zip(body.__code__.co_freevars, body.__closure__ or ()):
            try:
                scope[variable] = cell.cell_contents
            except ValueError:
                continue  # It has no value yet.
        hooks.send_watched(moment, name, functools.partial(Look.evaluate, code=code, scope=scope))
