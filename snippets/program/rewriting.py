"""Compiles a program so that it can be paused wherever it waits. Its lines keep their numbers.

A function can wait if it calls one of pygame's ways of waiting, or another such function. All
this goes by name: a wrong guess costs only a little speed.
"""

import ast
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import CodeType

from snippets.runtime import guard

CALL, RESUMABLE = "__call_resumably__", "__resumable__"
WAITS = {"flip", "wait", "delay", "sleep", "tick", "tick_busy_loop", "pump", "poll", "get_ticks"}
WAITS_BY_MODULE = {("display", "update"), ("event", "get"), ("event", "peek")}
# Nothing inside these can be paused. A function is looked at by itself.
SEALED = (
    *(ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda),
    *(ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp),
)


def compiled(files: Mapping[str, str]) -> dict[str, CodeType]:
    """The code for each path. Evaluating one gives a coroutine, or None if it never waits."""
    return _compiled(tuple(files.items()))


@lru_cache(maxsize=4)
def _compiled(files: tuple[tuple[str, str], ...]) -> dict[str, CodeType]:
    trees = {path: ast.parse(text, path) for path, text in files}
    for path, tree in trees.items():
        compile(tree, path, "exec", dont_inherit=True)  # for errors such as a stray `await`
    waiting = Waiting(list(trees.values()))
    for tree in trees.values():
        waiting.rewrite(tree)
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    return {
        path: compile(guard.counting(tree, True), path, "exec", flags, True, optimize=0)
        for path, tree in trees.items()
    }


def own_nodes(scope: ast.Module | ast.FunctionDef) -> Iterator[ast.AST]:
    todo: list[ast.AST] = list(scope.body)
    while todo:
        yield (node := todo.pop())
        todo += [] if isinstance(node, SEALED) else ast.iter_child_nodes(node)


def name_of(node: ast.AST) -> str:
    return getattr(node, "attr", getattr(node, "id", ""))


class Waiting:
    """Finds the calls that may wait, in all of a program's files."""

    def __init__(self, trees: list[ast.Module]) -> None:
        nodes = [node for tree in trees for node in ast.walk(tree)]
        scopes = [n for n in nodes if isinstance(n, ast.FunctionDef | ast.Module)]
        inside = {scope: list(own_nodes(scope)) for scope in scopes}
        self.calls = {
            scope: [node for node in found if isinstance(node, ast.Call)]
            for scope, found in inside.items()
            if not any(isinstance(node, ast.Yield | ast.YieldFrom) for node in found)
        }
        called = {node.func for node in nodes if isinstance(node, ast.Call)}
        named = [node for node in nodes if isinstance(node, ast.Name | ast.Attribute)]
        self.passed_round = {name_of(n) for n in named if n not in called and is_read(n)}
        self.variables = {name_of(node) for node in named if not is_read(node)}
        self.variables |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        # The names by which each function can be called, if not its own.
        self.aliases = [(n.name, n.asname) for n in nodes if isinstance(n, ast.alias) and n.asname]
        self.aliases += [("__init__", n.name) for n in nodes if isinstance(n, ast.ClassDef)]
        self.names: set[str] = set()
        while more := self.newly_found() - self.names:
            self.names |= more

    def newly_found(self) -> set[str]:
        functions = [scope for scope in self.calls if isinstance(scope, ast.FunctionDef)]
        found = {f.name for f in functions if any(map(self.may_wait, self.calls[f]))}
        return found | {alias for name, alias in self.aliases if name in self.names | WAITS}

    def may_wait(self, call: ast.Call) -> bool:
        name, owner = name_of(call.func), name_of(getattr(call.func, "value", call))
        if name in self.names or (name in WAITS and owner != "transform"):
            return True
        held_in_a_variable = not name or name in self.variables
        passed_round = not self.names.isdisjoint(self.passed_round)
        return (owner, name) in WAITS_BY_MODULE or (held_in_a_variable and passed_round)

    def rewrite(self, tree: ast.Module) -> None:
        calls = {call for found in self.calls.values() for call in found if self.may_wait(call)}
        functions = {scope for scope, found in self.calls.items() if not calls.isdisjoint(found)}
        ast.fix_missing_locations(Awaiting(calls, functions).visit(tree))


def is_read(node: ast.Name | ast.Attribute) -> bool:
    return isinstance(node.ctx, ast.Load)


class Awaiting(ast.NodeTransformer):
    def __init__(self, calls: set[ast.Call], functions: set[ast.FunctionDef | ast.Module]) -> None:
        self.calls, self.functions = calls, functions

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if node not in self.calls:
            return node
        node.func, node.args = ast.Name(CALL, ast.Load()), [node.func, *node.args]
        return ast.copy_location(ast.Await(node), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        if node not in self.functions:
            return node
        node.decorator_list.append(ast.Name(RESUMABLE, ast.Load()))
        return ast.copy_location(ast.AsyncFunctionDef(**dict(ast.iter_fields(node))), node)
