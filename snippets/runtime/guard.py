"""Stops endless loops by counting their turns, so that a slow device raises no false alarm."""

import ast
import re
from collections.abc import Iterable
from types import CodeType

TURNS_A_TICK = 100_000
TURNS_AT_IMPORT = 2_000_000
SPEND = "__spend__"
LOOPS = ast.While, ast.For, ast.comprehension

turns_left = TURNS_A_TICK


class EndlessLoop(BaseException):
    """Not an Exception, so that a reader's `except Exception` lets it through."""


def refill(turns: int = TURNS_A_TICK) -> None:
    global turns_left
    turns_left = turns


def spend() -> bool:
    global turns_left
    turns_left -= 1
    if turns_left < 0:
        raise EndlessLoop
    return True


def guarded(text: str, path: str, edited: bool) -> CodeType:
    """The compiled text, in which each turn of a loop that might never end calls `spend`.

    An edit to a number can make any `while` endless. Only an edit to a file can do that to
    its `for` loops, so the others keep their speed.
    """
    if not edited and not re.search(r"(?m)^ *while ", text):
        return compile(text, path, "exec", dont_inherit=True, optimize=0)
    tree = ast.parse(text, path)
    count_turns(node for node in list(ast.walk(tree)) if edited or isinstance(node, ast.While))
    return compile(tree, path, "exec", dont_inherit=True, optimize=0)


def count_turns(nodes: Iterable[ast.AST]) -> None:
    for node in nodes:
        if isinstance(node, ast.While | ast.For):
            node.body.insert(0, ast.copy_location(ast.Expr(spending(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, spending(node.iter))


def spending(place: ast.AST) -> ast.expr:
    name = ast.copy_location(ast.Name(SPEND, ast.Load()), place)
    return ast.copy_location(ast.Call(name, [], []), place)
