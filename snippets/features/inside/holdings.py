"""Finds the values that each function on the stack is using in its current statement.

A frame also holds whatever its earlier loops have left behind. So a value counts only if the
statement reads it, or reads something that has been worked out from it.
"""

import ast
from collections.abc import Iterator
from functools import lru_cache
from types import FrameType
from typing import Any, Literal, NamedTuple

from snippets.features.inside.reading import Reader, reader
from snippets.features.inside.statements import BLOCKS, FUNCTIONS, unpacked
from snippets.source import Files

# A loop's own variable, one that is set on the way to the statement, or any other. Or else the
# place at which a library, in a loop of its own, has been told to draw.
Role = Literal["looped", "fleeting", "lasting", "target"]


class Held(NamedTuple):
    place: tuple[str, int]  # the file and the line
    role: Role
    values: list[object]  # for `a.b.c`, those of `a`, `a.b` and `a.b.c`


def holdings(frame: FrameType | None, files: Files) -> Iterator[Held]:
    """Gives those of the innermost frame first."""
    while frame:
        path, line = place = frame.f_code.co_filename, frame.f_lineno
        if path in files:
            scopes = frame.f_locals, frame.f_globals
            for role, readers in sources(files[path], line):
                yield Held(place, role, [read(*scopes) for read in readers])
        frame = frame.f_back


@lru_cache(maxsize=2000)
def sources(text: str, line: int) -> list[tuple[Role, list[Reader]]]:
    """Lists what the statement on a line reads, and what those names were set from."""
    around, earlier = way_to(parsed(text), line)
    contexts = [item for statement in around for item in getattr(statement, "items", [])]
    parts = getattr(around[-1], "value", None), *contexts  # a `with` may have moved the pen
    todo = [(chain, line) for part in parts for chain in chains(part)]
    found: dict[str, tuple[Role, list[Reader]]] = {}
    for chain, at in todo:  # which grows
        setters = list(setters_of(chain[0].id, at, around, earlier))
        loops = [each for each in setters if isinstance(each, ast.For)]
        if (name := ast.unparse(chain[-1])) in found or any(each not in around for each in loops):
            continue
        role: Role = "looped" if loops else "fleeting" if setters else "lasting"
        found[name] = role, [read for link in chain if (read := reader(link))]
        todo += [(c, each.lineno) for each in setters for c in chains(value_of(each))]
    return list(found.values())


def value_of(setter: Any) -> Any:
    """A loop's values count if they are written out. A collection is not any one of its items."""
    if isinstance(setter, ast.For):
        return setter.iter if isinstance(setter.iter, ast.Tuple | ast.List) else None
    return getattr(setter, "value", None)


@lru_cache(maxsize=32)
def parsed(text: str) -> ast.Module:
    return ast.parse(text)


def way_to(node: Any, line: int) -> tuple[list[Any], list[list[Any]]]:
    """Gives the statements round a line, and the blocks that have just been run to reach it."""
    blocks: list[list[Any]] = []
    around, looping = [node], False
    while inner := [(b, s) for b in blocks_of(node) for s in b if spans(s, line)]:
        if isinstance(node, FUNCTIONS):
            blocks, looping = [], False
        elif isinstance(node, ast.While) and not looping:
            blocks, looping = [[node]], True  # what came before a main loop is long ago
        block, node = inner[0]
        around.append(node)
        blocks.append(block)
    return around, blocks


def blocks_of(node: Any) -> list[list[Any]]:
    return [block for name in BLOCKS if isinstance(block := getattr(node, name, None), list)]


def spans(node: Any, line: int) -> bool:
    if isinstance(node, ast.match_case):
        return any(spans(each, line) for each in node.body)
    return bool(node.lineno <= line <= node.end_lineno)


def setters_of(name: str, line: int, around: list[Any], blocks: list[list[Any]]) -> Iterator[Any]:
    """Gives each statement that may have given a name its value by a line, the latest first."""
    for statement in (each for block in blocks[::-1] for each in block[::-1]):
        for node in [statement] if statement in around else ast.walk(statement):
            if getattr(node, "lineno", line) < line and sets(node, name):
                yield node
                if node is statement and not isinstance(node, ast.AugAssign):
                    return


def sets(node: ast.AST, name: str) -> bool:
    targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
    return any(getattr(part, "id", "") == name for whole in targets for part in unpacked(whole))


def chains(node: Any) -> Iterator[list[Any]]:
    """Gives each `a.b[c]` as its links. What is subtracted, such as a camera, is left out."""
    match node:
        case None | ast.UnaryOp(ast.USub()):
            return
        case ast.BinOp(left, ast.Sub()):
            yield from chains(left)
        case ast.Name():
            yield [node]
        case ast.Attribute(owner) | ast.Subscript(owner) if reader(node):
            yield from ([*chain, node] for chain in chains(owner))
        case _:
            yield from (chain for part in ast.iter_child_nodes(node) for chain in chains(part))
