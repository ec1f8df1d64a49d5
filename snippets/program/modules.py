"""Which of a program's files an import means."""

from collections.abc import Mapping
from posixpath import dirname, join
from sys import stdlib_module_names

from snippets.program.folder import top_of


def paths_by_name(sources: Mapping[str, str], main: str) -> dict[str, str]:
    """A package's is its `__init__.py`, whether or not it has one.

    Python looks beside the main file, or at the top under `python -m`. A program that changes
    `sys.path` may mean any of its folders.
    """
    roots = [dirname(main), top_of(sources)]
    if any("sys.path" in text for text in sources.values()):
        roots += map(dirname, sources)
    modules: dict[str, str] = {}
    packages: dict[str, str] = {}
    for root in dict.fromkeys(join(root, "") for root in roots):
        for path in (path for path in sources if path.startswith(root)):
            parts = path.removeprefix(root).removesuffix(".py").split("/")
            modules.setdefault(".".join(parts).removesuffix(".__init__"), path)
            for depth in range(1, len(parts)):
                folder = parts[:depth]
                packages.setdefault(".".join(folder), join(root, *folder, "__init__.py"))
    # A mere folder named `random` or `os` does not hide Python's own.
    return {n: p for n, p in packages.items() if n not in stdlib_module_names} | modules


def package_of(sources: Mapping[str, str], main: str) -> str:
    """What the main file's relative imports start from, as under `python -m`."""
    return dirname(main).removeprefix(top_of(sources)).strip("/").replace("/", ".")
