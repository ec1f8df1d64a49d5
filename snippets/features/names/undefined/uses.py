"""The places where one file uses a name that is not there."""

import ast
import builtins
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from pyflakes import messages
from pyflakes.checker import Checker

from snippets.core.edits.explain import shadowed, suggestion, unknown
from snippets.core.importing import unavailable
from snippets.core.importing.resolver import module_of
from snippets.core.kind import resolver_for, shown_path
from snippets.features.names.undefined.modules import SCOPES, bound_in, names_of, tree_of
from snippets.source import Files

KINDS = messages.UndefinedName, messages.ImportStarUsage, messages.UndefinedLocal
BUILTINS = [name for name in dir(builtins) if name.islower() and not name.startswith("_")]


class Use(NamedTuple):
    line: int
    name: str
    message: str
    home: str  # the file that was to define it


def undefined_in(files: Files, path: str) -> list[Use]:
    if not (tree := tree_of(files[path])):
        return []
    try:
        return sorted({*plain_names(files, path, tree), *imported_names(files, path, tree)})
    except RecursionError:  # nested more deeply than a page lets pyflakes follow
        return []


@lru_cache(maxsize=32)
def flakes(tree: ast.Module, path: str) -> list[Any]:
    checker = Checker(tree, path, builtins=unavailable.BUILTINS, withDoctest=False)
    return [flake for flake in checker.messages if isinstance(flake, KINDS)]


def plain_names(files: Files, path: str, tree: ast.Module) -> Iterator[Use]:
    for flake in flakes(tree, path):
        line, name = flake.lineno, str(flake.message_args[0])
        top = names_of(files, path)
        if isinstance(flake, messages.ImportStarUsage) and (top is None or name in top):
            continue
        if is_assigned(files, f"builtins.{name}"):
            continue
        around = [
            node
            for node in ast.walk(tree)
            if isinstance(node, SCOPES) and node.lineno <= line <= (node.end_lineno or 0)
        ]
        local = {other for scope in around for other in bound_in(scope)}
        if isinstance(flake, messages.UndefinedLocal) and around:
            message = shadowed(
                name, around[-1].name, "global" if name in (top or ()) else "nonlocal"
            )
        elif name in local or name in (top or ()):
            message = f"`{name}` has no value at this point. Is it set further down, or elsewhere?"
        else:
            known = [*BUILTINS, *sorted(top or ()), *sorted(local)]
            advice = import_for(files, path, name)
            message = unknown(name, [] if advice else known) + advice
        yield Use(line, name, message, path)


def is_assigned(files: Files, target: str) -> bool:
    return any(map(re.compile(rf"{re.escape(target)} *=(?!=)").search, files.values()))


def import_for(files: Files, path: str, name: str) -> str:
    """Gives advice, if exactly one other file of the game defines the name."""
    definition = re.compile(rf"^(?:(?:def|class) {name}\b|{name}(?::| =))", re.MULTILINE)
    game = [other for other in files if other.startswith("game/") and path.startswith("game/")]
    match [other for other in game if name in files[other] and definition.search(files[other])]:
        case [home]:
            return f" Is `from {module_of(home)} import {name}` missing from the top?"
    return ""


def imported_names(files: Files, path: str, tree: ast.Module) -> Iterator[Use]:
    """Checks `from module import name` and `module.name`, for a module among these files."""
    wanted: list[tuple[int, str, str]] = []
    modules: dict[str, str | None] = {}  # the file that each name stands for
    nodes, file_of = list(ast.walk(tree)), resolver_for(files, path).file_of
    for node in nodes:
        if isinstance(node, ast.Import):
            modules |= {a.asname or a.name: file_of(a.name) for a in node.names}
        elif isinstance(node, ast.ImportFrom):
            package = node.module or ""
            for alias in node.names:
                inner = file_of(f"{package}.{alias.name}".lstrip("."), path, node.level)
                modules[alias.asname or alias.name] = inner
                if not inner and (home := file_of(package, path, node.level)):
                    wanted.append((alias.lineno, alias.name, home))
    reused = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    reused |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(owner), name, ast.Load()) if owner not in reused:
                if (home := modules.get(owner)) and not home.endswith("__init__.py"):
                    wanted.append((node.lineno, name, home))
    known = {home: names_of(files, home) for home in {home for _, _, home in wanted}}
    for line, name, home in wanted:
        names = known[home]
        if names is None or name in names or name == "*" or name.startswith("__"):
            continue
        if not is_assigned(files, f".{name}"):
            message = f"{shown_path(home)} does not define `{name}`."
            yield Use(line, name, message + suggestion(name, sorted(names)), home)
