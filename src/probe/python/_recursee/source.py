"""Parses the learner's source, and says why when it cannot."""

from __future__ import annotations

import ast
import warnings

from .channel import record

# What a web page or a word processor puts where a space, or nothing, was meant.
_SPACES = "\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
_PLAIN = {**dict.fromkeys(map(ord, _SPACES), " "), **dict.fromkeys([0x200B, 0x2060, 0xFEFF], "")}
_STRING_OR_COMMENT = (
    r"""(\#.*|'''(?:\\[\s\S]|[^\\])*?'''|\"\"\"(?:\\[\s\S]|[^\\])*?\"\"\""""
    r"""|'(?:\\[\s\S]|[^'\\\n])*'|"(?:\\[\s\S]|[^"\\\n])*")"""
)
_PYTHON_2 = r"""(^|:)\s*(print|exec)\s+[\w'"\[>]|except\s+[\w.]+\s*,\s*\w+\s*:|<>"""


def parse(text: str, path: str) -> tuple[ast.Module, str] | None:
    """The tree and the text that it was made from."""
    try:
        return _checked(text, path), text
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        failure = error
    import re

    # Spaces in a string are the learner's own, unless that is the inside of an f-string.
    pieces = re.split(_STRING_OR_COMMENT, text)
    pieces[::2] = [code.translate(_PLAIN) for code in pieces[::2]]
    for mended in ("".join(pieces), text.translate(_PLAIN)):
        if mended == text:
            continue
        try:
            module = _checked(mended, path)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            failure = error
            continue
        lines = enumerate(zip(text.split("\n"), mended.split("\n")), 1)
        record("pasted", *(number for number, (old, new) in lines if old != new))
        return module, mended
    line = getattr(failure, "lineno", None) or 1
    written = "".join(text.translate(_PLAIN).split("\n")[line - 1 : line])
    is_old = re.search(_PYTHON_2, written.split("#")[0])
    reason = f"{type(failure).__name__}: {getattr(failure, 'msg', failure)}"
    record("failed", "old-version" if is_old else "syntax", line, reason)
    return None


def _checked(text: str, path: str) -> ast.Module:
    """Some errors, such as a stray `return`, show only in compiling. Warnings come from here too."""
    compile(text, path, "exec", dont_inherit=True)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text, path)
