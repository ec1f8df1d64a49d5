"""Stops the game's endless loops by counting their turns, which no device is too slow for."""

import ast
import re
import sys
from collections.abc import Iterable
from math import inf
from traceback import walk_stack
from types import CodeType, FrameType

from snippets.core.importing import pulse

TURNS_A_TICK = 100_000
TURNS_AT_IMPORT = 2_000_000
TURNS_WATCHED = 256  # after they have run out, to see which loop is to blame
SPEND = "__spend__"

turns_allowed = turns_left = TURNS_A_TICK
outermost = inf, inf  # of the loops that have turned since the turns ran out: depth and line


class EndlessLoop(BaseException):
    """It is not an Exception, so that a reader's `except Exception` lets it through."""


def refill(turns: int = TURNS_A_TICK) -> None:
    """Begins a stretch of work."""
    global turns_allowed, turns_left, outermost
    turns_allowed = turns_left = turns
    outermost, pulse.beats = (inf, inf), 0


def spend() -> bool:
    """Counts one turn of a loop. It gives True, so that a comprehension can have it as an `if`."""
    global turns_left
    turns_left -= 1
    if turns_left < 0:
        stop_if_outermost(sys._getframe(1))
    return True


BUILTINS = {SPEND: spend}


def stop_if_outermost(frame: FrameType) -> None:
    """Watches some more turns, and then stops the outermost loop that is still turning."""
    global outermost
    place = len(list(walk_stack(frame))), frame.f_lineno
    if turns_left > -TURNS_WATCHED:
        outermost = min(outermost, place)
    elif place <= outermost or turns_left < -2 * TURNS_WATCHED:
        raise EndlessLoop(
            "A loop went round and round without ending, so it was stopped "
            f"at the limit of {turns_allowed:,} turns."
        )


def guarded(text: str, path: str, edited: bool) -> CodeType:
    """Compiles a text so that each turn of a loop that might never end is counted.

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
