"""Sets a new Pyodide up to run games."""

import gc
import sys
import warnings
from importlib.machinery import ModuleSpec
from typing import Any

from snippets.runtime import lazy_stdlib
from snippets.source import Files
from snippets.worker import game_bundle

RECURSION_LIMIT = 300  # at 500, recursion through C can overflow the browser's own stack
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def started(bundle: bytes) -> object:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    files, lazy_stdlib.finder.modules = game_bundle.unpacked(bundle)
    from snippets.worker.api import WorkerApi  # late, since the bundle has its dataclasses' code

    sys.meta_path += lazy_stdlib.finder, GameFinder(files)
    api = WorkerApi(files)
    gc.freeze()  # what start-up made is here to stay, so the collector need not look at it
    sys.setrecursionlimit(RECURSION_LIMIT)
    warnings.formatwarning = brief_warning  # type: ignore[assignment]
    return api


def brief_warning(message: object, kind: type, path: str, line: int, *_: object) -> str:
    """Without the line's text, which Python would take from the unedited file."""
    return f"{path}:{line}: {kind.__name__}: {message}\n"


class GameFinder:
    """Lets a feature import the unedited game in the ordinary way, from the bundle's text."""

    def __init__(self, files: Files) -> None:
        self.files = files

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path in f"{stem}.py", f"{stem}/__init__.py":
            if path.startswith("game/") and path in self.files:
                return ModuleSpec(name, self, origin=path, is_package=path != f"{stem}.py")  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind."""

    def exec_module(self, module: Any) -> None:
        path = module.__spec__.origin
        exec(compile(self.files[path], path, "exec"), vars(module))
