"""Compiles a program so that it can be paused wherever it waits. Its lines keep their numbers.

A function, a lambda, a property or a module can wait if it calls one of pygame's ways of waiting,
or sets off another that can. All this goes by name: a wrong guess costs only a little speed.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import CodeType
from typing import Any

from snippets.core.importing.resolver import LOADS_BY_NAME, module_of
from snippets.kinds.program import resolver_of
from snippets.kinds.program.running.launching import STARTERS

CALL, RESUMABLE = "__call_resumably__", "__resumable__"
READ, IMPORT = "__read_resumably__", "__import_resumably__"
WATCHED, LOOK = "__watched__", "__look__"
WAITS = {"flip", "wait", "delay", "sleep", "tick", "tick_busy_loop", "pump", "poll"}
WAITS |= {"run_until_complete", "run_forever"}
WAITS_IF_REPEATED = "get_ticks", "get_busy"
WAITS_BY_MODULE = {("display", "update"), ("event", "get"), ("event", "peek")}
WAITS_BY_MODULE |= {("asyncio", "run"), ("importlib", "import_module"), ("importlib", "reload")}
WAITS_BY_MODULE |= {(module, name) for module, names in STARTERS.items() for name in names}
WAITS_BY_MODULE |= {("runpy", "run_path"), ("", "exec"), ("", "input")}
STARTS_A_FILE = re.compile(r"\bsubprocess\b|\b(system|startfile|exec[lv]p?)\(")
LEAVES = {ast.Constant, ast.Load, ast.Store, int, str, type(None)}
FUNCTIONS = {ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda}
# Nothing directly inside these can be paused.
SEALED = {ast.ClassDef, ast.GeneratorExp, ast.MatchValue, ast.MatchClass, ast.MatchMapping}
IMPORTS, YIELDS = {ast.Import, ast.ImportFrom}, {ast.Yield, ast.YieldFrom}
STEPS = {ast.Call, ast.Attribute, *IMPORTS, *YIELDS}
NAMELESS = "<lambda>", "__call__"  # these are only ever called by way of a variable
PLAIN_DECORATORS = {"staticmethod", "classmethod", "property", "abstractmethod"}
SEE_THEIR_CALLER = {"super", "locals", "globals", "vars", "dir", "eval"}

Modules = tuple[tuple[str, str], ...]  # each one's path and text


def modules_in_use(files: Mapping[str, str], main: str) -> Modules:
    """Gives those that `main` leads to, or all of them if it may load one by name."""
    sources = {path: text for path, text in files.items() if path.endswith(".py")}
    paths = set(sources)
    if len(paths) > 1 and not any(map(LOADS_BY_NAME.search, sources.values())):
        resolver = resolver_of(sources, main)
        paths = resolver.reached(main)
        if any(STARTS_A_FILE.search(sources[path]) for path in paths):
            code = "\n".join(sources.values()).lower()
            named = (path for path in sources if path.rpartition("/")[2].lower() in code)
            paths = paths.union(*map(resolver.reached, named))
    return tuple((path, text) for path, text in sources.items() if path in paths)


@lru_cache(maxsize=4)
def compiled(files: Modules) -> tuple[dict[str, CodeType], set[str]]:
    """Gives the code for each path, and the packages that it needs.

    Evaluating a file's code gives a coroutine, or None if it never waits.
    """
    needed = set(packages_needed(surveyed(files)[1]))
    return {path: code_of(tree, path) for path, tree in rewritten(files).items()}, needed


def packages_needed(survey: "Survey") -> Iterator[str]:
    """Gives each, and in full each name taken from it.

    Leaves out any that is imported, with no `try` round it, and then never used.
    """
    names = survey.nodes[ast.Name]
    assigned = {name.id for name in names if type(name.ctx) is ast.Store}
    assigned |= {each.arg for each in survey.nodes[ast.arg]}
    used = {name.id for name in names} - assigned | {"*", "pgzrun"}
    for alias in survey.nodes[ast.alias]:
        is_used = (alias.asname or alias.name).partition(".")[0] in used
        if is_used or survey.holder(alias, ast.Try):
            source = getattr(survey.parents[alias], "module", "") or alias.name
            yield from (source.partition(".")[0], f"{source}.{alias.name}")


@lru_cache(maxsize=1)
def surveyed(files: Modules) -> tuple[dict[str, ast.Module], "Survey"]:
    """Parses the files. The latest is kept, so that the touch pad and the compiler share it."""
    trees, survey = {path: ast.parse(text, path) for path, text in files}, Survey()
    for path, tree in trees.items():
        survey.visit(tree, survey.steps.setdefault(tree, []))
        survey.titles[tree] = f"import {module_of(path).rpartition('.')[2]}"
        if survey.nodes.pop(ast.Await, None):  # the reader's own must be where Python allows one
            compile(tree, path, "exec", dont_inherit=True)
    return trees, survey


def rewritten(files: Modules) -> dict[str, ast.Module]:
    trees, survey = surveyed(files)
    surveyed.cache_clear()  # since they are about to be changed
    Waiting(survey).rewrite()
    for loop in survey.nodes[ast.While]:
        let_watch(loop, survey)
    return trees


def let_watch(loop: ast.While, survey: "Survey") -> None:
    """Has a loop report its turns while its line is among those that endless.py watches.

    The line's negative stays among them for as long as it is the same run of the loop.
    """
    line = loop.lineno
    entering, turning = ast.parse(
        f"if {-line} in {WATCHED}: {WATCHED}.difference_update({line, -line})\n"
        f"if {line} in {WATCHED}: {LOOK}({line})"
    ).body
    ast.increment_lineno(entering, line - 1)
    ast.increment_lineno(turning, line - 2)
    loop.body.insert(0, turning)
    survey.put_before(loop, entering)


def code_of(tree: ast.Module, path: str) -> CodeType:
    code: CodeType = compile(tree, path, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, True, optimize=0)
    return code


class Survey:
    """Lists a program's nodes by kind, with their parents, in one walk."""

    def __init__(self) -> None:
        self.nodes: dict[type, list[Any]] = defaultdict(list)
        self.parents: dict[ast.AST, ast.AST] = {}
        # By function or module: all in it that may run other code, and the name that sets it off.
        self.steps: dict[ast.AST, list[Any]] = {}
        self.titles: dict[ast.AST, str] = {}

    def visit(self, parent: ast.AST, steps: list[Any]) -> None:
        for value in vars(parent).values():
            for node in value if type(value) is list else [value]:
                if (kind := type(node)) in LEAVES or not isinstance(node, ast.AST):
                    continue
                self.nodes[kind].append(node)
                self.parents[node] = parent
                if kind in STEPS:
                    steps.append(node)
                if kind in FUNCTIONS:
                    self.visit_function(node)
                elif kind is not ast.Name:
                    self.visit(node, [] if kind in SEALED else steps)

    def visit_function(self, function: Any) -> None:
        found: list[Any] = []
        self.visit(function, found)
        first = function.body if type(function) is ast.Lambda else function.body[0]
        start = first.lineno, first.col_offset  # after its default values
        in_body = [node for node in found if (node.lineno, node.col_offset) >= start]
        if YIELDS.isdisjoint(map(type, in_body)):  # a generator cannot also be paused
            self.steps[function], self.titles[function] = in_body, title_of(function)

    def holder(self, node: Any, kinds: Any) -> Any:
        """Gives the innermost node of these kinds that holds this one, or else None."""
        while node and not isinstance(node, kinds):
            node = self.parents.get(node)
        return node

    def replace(self, old: ast.AST, new: ast.AST) -> None:
        parent = self.parents[new] = self.parents[old]
        for field, value in vars(parent).items():
            if value is old:
                setattr(parent, field, new)
            elif type(value) is list and old in value:
                value[value.index(old)] = new

    def put_before(self, statement: ast.stmt, new: ast.stmt) -> None:
        for block in vars(self.parents[statement]).values():
            if type(block) is list and statement in block:
                block.insert(block.index(statement), new)


def name_of(node: ast.AST) -> str:
    return getattr(node, "attr", getattr(node, "id", ""))


def title_of(function: Any) -> str:
    if type(function) is ast.Lambda:
        return NAMELESS[0]
    if type(function) is ast.AsyncFunctionDef:
        return ""  # its callers await it already
    is_a_property = "property" in map(name_of, function.decorator_list)
    return f".{function.name}" if is_a_property else str(function.name)


class Waiting:
    """Finds the steps that may wait, in all of a program's files."""

    def __init__(self, survey: Survey) -> None:
        self.survey, nodes = survey, survey.nodes
        called = {call.func for call in nodes[ast.Call]}
        named = nodes[ast.Name] + nodes[ast.Attribute]
        read = {node for node in named if type(node.ctx) is ast.Load}
        self.passed_round = {*map(name_of, read - called), *NAMELESS}
        self.passed_round |= {each.name for each in nodes[ast.FunctionDef] if is_wrapped(each)}
        self.variables = {*map(name_of, set(named) - read), *(arg.arg for arg in nodes[ast.arg])}
        # The names by which a function can be called, if not its own.
        self.aliases = [(alias.name, alias.asname) for alias in nodes[ast.alias] if alias.asname]
        self.aliases += [("__init__", node.name) for node in nodes[ast.ClassDef]]
        self.by_module = set(WAITS_BY_MODULE)
        for alias in nodes[ast.alias]:
            source = (getattr(survey.parents[alias], "module", "") or "").rpartition(".")[2]
            for module, name in WAITS_BY_MODULE:
                if source == module and alias.name in (name, "*"):
                    self.by_module.add(("", alias.asname or name))
                elif alias.asname and alias.name.rpartition(".")[2] == module:
                    self.by_module.add((alias.asname, name))
        properties = {title[1:] for title in survey.titles.values() if title.startswith(".")}
        for steps in survey.steps.values():
            steps[:] = [s for s in steps if type(s) is not ast.Attribute or s.attr in properties]
        self.names: set[str] = set()
        while more := self.newly_found() - self.names:
            self.names |= more

    def newly_found(self) -> set[str]:
        found = {self.survey.titles[scope] for scope in self.waits()} - {""}
        return found | {alias for name, alias in self.aliases if name in self.names | WAITS}

    def waits(self) -> dict[Any, list[Any]]:
        scopes = self.survey.steps.items()
        return {
            scope: found for scope, steps in scopes if (found := [*filter(self.may_wait, steps)])
        }

    def may_wait(self, step: Any) -> bool:
        if type(step) is ast.Attribute:
            is_read = type(step.ctx) is ast.Load and not step.attr.startswith("__")
            return is_read and f".{step.attr}" in self.names
        if type(step) in IMPORTS:
            parts = (part for name in names_imported(step) for part in name.split("."))
            return any(f"import {part}" in self.names for part in parts)
        if type(step) is not ast.Call:
            return False  # a `yield` outside a function, which the compiler will refuse
        name, owner = name_of(step.func), name_of(getattr(step.func, "value", step))
        if name in self.names or (name in WAITS and owner != "transform"):
            return True
        if name in WAITS_IF_REPEATED:
            return type(self.survey.holder(step, (ast.While, *FUNCTIONS))) is ast.While
        if name in SEE_THEIR_CALLER:
            return False
        held_in_a_variable = not name or name in self.variables
        passed_round = held_in_a_variable and not self.names.isdisjoint(self.passed_round)
        finder = step.func.value if type(step.func) is ast.Subscript else step.func
        looked_up = name_of(getattr(finder, "func", step)) in ("getattr", "globals")
        return passed_round or looked_up or (owner, name) in self.by_module

    def rewrite(self) -> None:
        waits = self.waits()
        for scope, steps in waits.items():
            for step in steps:
                self.await_step(step)
            if type(scope) is ast.FunctionDef:
                scope.decorator_list.append(name_at(RESUMABLE, scope))
                resumable = ast.AsyncFunctionDef(**dict(ast.iter_fields(scope)))
                self.survey.replace(scope, ast.copy_location(resumable, scope))
            elif type(scope) is ast.Lambda:
                scope.body = awaitable(scope.body)
                self.survey.replace(scope, call_at(RESUMABLE, [scope], scope))

    def await_step(self, step: Any) -> None:
        if type(step) in IMPORTS:  # the statement itself will then find its modules loaded
            names = [ast.copy_location(ast.Constant(name), step) for name in names_imported(step)]
            loading = call_at(IMPORT, [name_at("__package__", step), *names], step)
            self.survey.put_before(step, ast.copy_location(ast.Expr(awaited(loading)), step))
            return
        if type(step) is ast.Call:
            step.func, step.args, call = name_at(CALL, step), [step.func, *step.args], step
        else:
            name = ast.copy_location(ast.Constant(step.attr), step)
            self.survey.parents[step.value] = call = call_at(READ, [step.value, name], step)
        self.survey.replace(step, awaited(call))


def is_wrapped(function: ast.FunctionDef) -> bool:
    return bool({*map(name_of, function.decorator_list)} - PLAIN_DECORATORS)


def names_imported(statement: Any) -> list[str]:
    """Gives each name in full, with the dots of a relative import."""
    if type(statement) is ast.Import:
        return [alias.name for alias in statement.names]
    source = "." * statement.level + (f"{statement.module}." if statement.module else "")
    return [source + alias.name for alias in statement.names]


def awaitable(body: ast.expr) -> ast.expr:
    """Wraps a lambda's body in a generator expression, which can await where it cannot."""
    outer: Any = ast.parse("(0 for __once__ in [0]).__anext__()", mode="eval").body
    for node in ast.walk(outer):
        ast.copy_location(node, body)
    outer.func.value.elt = body
    return outer  # type: ignore[no-any-return]


def awaited(call: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Await(call), call)


def call_at(name: str, arguments: list[ast.expr], place: ast.AST) -> ast.Call:
    return ast.copy_location(ast.Call(name_at(name, place), arguments, []), place)


def name_at(name: str, place: ast.AST) -> ast.Name:
    return ast.copy_location(ast.Name(name, ast.Load()), place)
