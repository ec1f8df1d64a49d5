"""A plain pygame program. To the rest of the site, its files are edits under program/."""

import re
from collections.abc import Collection
from posixpath import commonpath, dirname, join

from snippets.core.importing.resolver import Resolver
from snippets.core.kind import Game, Kind
from snippets.source import Files

PROGRAM = "program/"
MAIN = f"{PROGRAM}.main"  # holds the path of the file to run, if that is not the scene's
SCENES = "kinds.program.playing"


class Programs(Kind):
    name = "program"
    root = PROGRAM
    has_original = False
    games = (
        Game(name, "Untitled", f"{SCENES}.Alone", f"{SCENES}.ProgramScene", root, run="shared"),
    )

    def may_hold(self, path: str) -> bool:
        return path.startswith(PROGRAM) and ":" not in path and ".." not in path.split("/")

    def resolver(self, files: Files) -> Resolver:
        own = {path: text for path, text in files.items() if path.startswith(PROGRAM)}
        return resolver_of(own, PROGRAM + files.get(MAIN, "").strip())


def own_path(path: str) -> str:
    """Gives the path by which a program knows one of its files."""
    return re.sub(rf"^({PROGRAM}|snippets/scenes/\w+/)", "", path)


def resolver_of(files: Files, main: str) -> Resolver:
    """Python looks beside the main file, or at the top under `python -m`.

    A program that changes `sys.path` may mean any of its folders.
    """
    sources = {path: text for path, text in files.items() if path.endswith(".py")}
    roots = [dirname(main), top_of([main, *sources])]
    if any("sys.path" in text for text in sources.values()):
        roots += map(dirname, sources)
    return Resolver(sources, roots)


def package_of(sources: Collection[str], main: str) -> str:
    """Gives what the main file's relative imports start from, as under `python -m`."""
    return dirname(main).removeprefix(top_of(sources)).strip("/").replace("/", ".")


def top_of(paths: Collection[str]) -> str:
    """The folder that holds them all, and is not itself a package."""
    top = commonpath([dirname(path) for path in paths])
    while top and join(top, "__init__.py") in paths:
        top = dirname(top)
    return top


KIND = Programs()
