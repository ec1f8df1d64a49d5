"""Lets a pygame program be wound back, although a coroutine cannot be copied.

At the head of a `while` loop, all that matters is in variables. So each loop that waits is given
a twin: a function that holds the same loop, and shares those variables. To go back is to restore
them and call the twin. That holds only until the loop ends, since the twin has nothing after it.
"""

import ast
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from types import CodeType, ModuleType
from typing import Any

from snippets.core.importing.saving import DICT, Saved, Scope, Visit
from snippets.features.inside.statements import BLOCKS, FUNCTIONS, MODULE
from snippets.kinds.program.inspecting.notes import Note
from snippets.kinds.program.pygame_web.machine import Tally
from snippets.kinds.program.pygame_web.pictures import Hold, Picture
from snippets.kinds.program.running import rewriting
from snippets.kinds.program.running.program import Program

LAP = "__lap__"  # called with the twin, at the head of each turn of its loop
TWIN = "__again_"
SCOPES = (
    *(*FUNCTIONS, ast.ClassDef, ast.Lambda),
    *(ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp),
)

serial = count()


def with_twins(files: rewriting.Modules) -> dict[str, CodeType]:
    trees = rewriting.rewritten(files)
    for tree in trees.values():
        add_twins(tree, tree)
    return {path: disguised(rewriting.code_of(tree, path)) for path, tree in trees.items()}


def disguised(code: CodeType) -> CodeType:
    """Gives each twin the name of the function that it is in, so that it is traced as that."""
    inner = [disguised(each) if isinstance(each, CodeType) else each for each in code.co_consts]
    name = re.sub(rf"(\.<locals>\.)?{TWIN}\d+__", "", code.co_qualname) or MODULE
    return code.replace(co_qualname=name, co_consts=tuple(inner))


def add_twins(node: Any, scope: Any) -> None:
    for name in BLOCKS:
        block = getattr(node, name, [])
        for statement in list(block):
            add_twins(statement, statement if isinstance(statement, SCOPES) else scope)
            if isinstance(statement, ast.While) and waits(statement):
                block.insert(block.index(statement), twin_of(statement, scope))


def own_nodes(node: ast.AST) -> Iterator[Any]:
    """Gives all that is inside it and in the same scope."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, SCOPES):
            yield from own_nodes(child)


def waits(loop: ast.While) -> bool:
    return any(isinstance(node, ast.Await) for node in own_nodes(loop))


def names_bound(block: ast.AST) -> Iterator[str]:
    for node in own_nodes(block):
        if isinstance(node, ast.AnnAssign):
            node.simple = 0  # or Python would refuse to share the name
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif name := getattr(node, "name", None) or getattr(node, "rest", None):
            yield name


def twin_of(loop: ast.While, scope: Any) -> ast.stmt:
    name, bound = f"{TWIN}{next(serial)}__", set(names_bound(loop))
    declared = {n for node in own_nodes(scope) if isinstance(node, ast.Global) for n in node.names}
    local = set() if isinstance(scope, ast.Module) else set(names_bound(scope)) - declared
    kinds = {"global": bound - local, "nonlocal": local}
    sharing = [f"{kind} {', '.join(names)}" for kind, names in kinds.items() if names]
    twin: Any = ast.parse(f"async def {name}(): {'; '.join(sharing) or 'pass'}").body[0]
    lap = ast.parse(f"{LAP}({name})", mode="eval").body
    for node in [*ast.walk(twin), *ast.walk(lap)]:
        ast.copy_location(node, loop.test)
    loop.test = ast.copy_location(ast.BoolOp(ast.And(), [lap, loop.test]), loop.test)
    twin.body.append(loop)
    return twin  # type: ignore[no-any-return]


class ProgramScope(Scope):
    """All of a program is the reader's, so all of it is saved."""

    def __init__(self, program: Program) -> None:
        super().__init__(f"{program.package}.", set(), lambda _: True)
        self.modules = program.modules
        nothing: Visit = lambda *_: ()  # noqa: E731
        self.visits = dict.fromkeys((Picture, Note, Tally), nothing)
        self.visits |= {ModuleType: self.visit_module, Hold: visit_hold}

    def owns(self, kind: type) -> bool:
        return kind.__module__ == "__main__" or super().owns(kind)

    def mentioned(self, members: Mapping[str, object]) -> list[object]:
        return [value for name, value in members.items() if name != "__builtins__"]

    def visit_module(self, saved: Saved, module: ModuleType) -> list[object]:
        if module not in self.modules.values():
            return []
        saved.keep(vars(module), DICT)
        return self.mentioned(vars(module))


def visit_hold(_: Saved, hold: Hold) -> list[object]:
    """A checkpoint keeps no pixels, since they can be painted again."""
    hold.let_go()
    return []


def saved(program: Program, scope: Scope, twin: Callable[[], Any]) -> Saved:
    return Saved(scope, [*program.modules.values(), program.machine, twin], program.modules)
