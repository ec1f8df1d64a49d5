"""What some code can import, even if that line has yet to run."""

import ast
from collections.abc import Iterator

from snippets.source import Files

BY_NAME = "__import__", "import_module"
BUILT_IN_CODECS = "utf-8", "utf8", "utf_8", "utf-8-sig"


def reached(files: Files, module: str) -> set[str]:
    """The paths of a module, and of all among these files that it leads to."""
    found, waiting = set[str](), [module]
    while waiting:
        stem = waiting.pop().replace(".", "/")
        for path in {f"{stem}.py", f"{stem}/__init__.py"} & files.keys() - found:
            found.add(path)
            waiting += imported_by(path, files[path])
    return found


def imported_by(path: str, text: str) -> set[str]:
    """Each with the packages above it. In `from a import b`, `a.b` may be no module."""
    try:
        nodes = ast.walk(ast.parse(text))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set()  # it will get no further when it is run
    names = [name.split(".") for node in nodes for name in named_in(node, path.split("/")[:-1])]
    return {".".join(name[:depth]) for name in names for depth in range(1, len(name) + 1)}


def named_in(node: ast.AST, package: list[str]) -> Iterator[str]:
    match node:
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=module, names=names, level=level):
            above = package[: len(package) - level + 1] if level else []
            yield from (".".join(filter(None, [*above, module, each.name])) for each in names)
        case ast.Call(
            func=ast.Name(id=called) | ast.Attribute(attr=called),
            args=[ast.Constant(value=str(name)), *_],
        ):
            if called in BY_NAME:
                yield name
            elif called in ("encode", "decode") and name.lower() not in BUILT_IN_CODECS:
                yield "encodings.ascii"  # and so all the rest, which are in one piece
        case ast.keyword(arg="encoding", value=ast.Constant(value=str(name))):
            if name.lower() not in BUILT_IN_CODECS:
                yield "encodings.ascii"
        case ast.Attribute(attr="strptime"):
            yield "_strptime"
