"""Says what a file imports, and which file each import means, with none of them run."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from posixpath import dirname, join

from snippets.source import Files

BY_NAME = "__import__", "import_module"
LOADS_BY_NAME = re.compile(r"\b(import_module|__import__|runpy|exec)\b")
BUILT_IN_CODECS = "utf-8", "utf8", "utf_8", "utf-8-sig"


class Resolver:
    """`roots` are the folders that an import looks in, in order, as `sys.path` lists them."""

    def __init__(self, files: Files, roots: Iterable[str] = ("",)) -> None:
        self.files, self.roots = files, list(dict.fromkeys(roots))

    def file_of(self, name: str, importer: str = "", level: int = 0) -> str | None:
        """Finds a module's file. `level` counts the dots that the `importer` put before it."""
        roots = ["/".join(importer.split("/")[:-level])] if level else self.roots
        stems = (f"{root}/{name.replace('.', '/')}".rstrip("/") for root in roots)
        paths = ((stem + end).lstrip("/") for stem in stems for end in ("/__init__.py", ".py"))
        return next((path for path in paths if path in self.files), None)

    def path_of(self, name: str) -> str | None:
        """Finds a module's file, or else the `__init__.py` that a folder of its name could have."""
        stems = (join(root, *name.split(".")) for root in self.roots)
        folders = (f"{stem}/__init__.py" for stem in stems if stem in self.folders)
        return self.file_of(name) or next(folders, None)

    @cached_property
    def folders(self) -> set[str]:
        """Each folder that has a module somewhere in it."""
        found, above = set[str](), {path for path in self.files if path.endswith(".py")}
        while above := set(map(dirname, above)) - found:
            found |= above
        return found

    def reached(self, path: str) -> set[str]:
        """Gives a file's path, and those of all the files that its imports lead to."""
        found, waiting = set[str](), {path}
        finders = self.file_of, Resolver(self.files).file_of  # a relative import gives a whole path
        while waiting:
            found.add(path := waiting.pop())
            names = imported_by(path, self.files[path])
            waiting |= {file for find in finders for file in map(find, names) if file} - found
        return found


def module_of(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


@lru_cache(maxsize=256)
def imported_by(path: str, text: str) -> set[str]:
    """Gives all that a file can import, even on a line that has yet to run.

    Each name comes with the packages above it. In `from a import b`, `a.b` may be no module.
    """
    try:
        code = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set()  # it will get no further when it is run
    package = path.split("/")[:-1]
    names = [name.split(".") for node in ast.walk(code) for name in named_in(node, package)]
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
