"""Gives the API reference the names that are assigned as `A, B = 1, 2`, which griffe skips."""

import ast
from typing import Any

from griffe import Attribute, Extension, Module, ObjectNode, safe_get_expression


class UnpackedNames(Extension):
    def on_module_members(self, *, node: ast.AST | ObjectNode, mod: Module, **_: Any) -> None:
        for line in node.body if isinstance(node, ast.Module) else []:
            match line:
                case ast.Assign(targets=[ast.Tuple(elts=names)], value=values):
                    for place, name in enumerate(map(ast.unparse, names)):
                        value = safe_get_expression(item(values, place), mod, parse_strings=False)
                        lines = {"lineno": line.lineno, "endlineno": line.end_lineno}
                        mod.set_member(name, Attribute(name, value=value, **lines))  # type: ignore[arg-type]


def item(values: ast.expr, place: int) -> ast.expr:
    """The expression for one of several values."""
    if isinstance(values, ast.Tuple):
        return values.elts[place]
    return ast.Subscript(values, ast.Constant(place))
