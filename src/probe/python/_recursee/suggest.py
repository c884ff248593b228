"""A `--call` for a file that calls nothing, guessed from its own signatures."""

from __future__ import annotations

import ast

from .syntax import names_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .functions import Function

_TREE, _LINKED = "tree([3,9,20,None,None,15,7])", "linked([1,2,3])"
_BY_NAME = {
    _TREE: "root node tree",
    _LINKED: "head l1 l2 list1 list2",
    "[3,1,2]": "nums arr array lst items numbers values xs data candidates coins",
    "[[1,0],[1,1]]": "grid board matrix",
    "'abc'": "s text word string",
    "'A'": "src source from_ frm start_peg from_peg",
    "'B'": "aux via mid temp tmp spare aux_peg",
    "'C'": "dst dest to to_peg",
    "0": "i idx index start lo low left depth total acc",
}
_BY_TYPE = {"TreeNode": _TREE, "ListNode": _LINKED, "str": "'abc'", "bool": "True", "float": "2.0"}


def suggestion(functions: list[Function]) -> str:
    """The first function that no other one calls."""
    outermost = [f for f in functions if not f.is_nested and not f.name.startswith("_")]
    helpers = {name for f in outermost for name in names_in(f.body) if name != f.name}
    entries = [f for f in outermost if f.name not in helpers] or outermost
    entries.sort(key=lambda f: f.class_name not in ("", "Solution"))
    if not entries:
        return ""
    function, arguments = entries[0], entries[0].node.args
    positional = arguments.posonlyargs + arguments.args
    required = positional[function.has_receiver : len(positional) - len(arguments.defaults)]
    owner = f"{function.class_name}()." if function.class_name else ""
    return f"{owner}{function.name}({', '.join(map(_sample, required))})"


def _sample(parameter: ast.arg) -> str:
    annotation = ast.dump(parameter.annotation) if parameter.annotation else ""
    item = next((sample for name, sample in _BY_TYPE.items() if f"'{name}'" in annotation), "")
    lists = annotation.lower().count("'list'")
    if lists:
        return "[" * lists + (item or "3,1,2") + "]" * lists
    by_name = (sample for sample, names in _BY_NAME.items() if parameter.arg in names.split())
    guess = next(by_name, "3")
    return item or (guess if "'int'" not in annotation or guess == "0" else "3")
