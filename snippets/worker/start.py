"""Sets a new Pyodide up to run games."""

import gc
import os
import sys
import warnings
from functools import cache, partial

from snippets.runtime import lazy_stdlib
from snippets.source import Files
from snippets.worker import game_bundle

RECURSION_LIMIT = 300  # at 500, recursion through C can overflow the browser's own stack
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def started(bundle: bytes) -> object:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    files, lazy_stdlib.finder.modules = game_bundle.unpacked(bundle)
    from snippets.worker.api import WorkerApi  # late, since the bundle has its dataclasses' code

    sys.meta_path.append(lazy_stdlib.finder)
    api = WorkerApi(files, cache(partial(write_game, files)))
    gc.freeze()  # what start-up made is here to stay, so the collector need not look at it
    sys.setrecursionlimit(RECURSION_LIMIT)
    warnings.formatwarning = brief_warning  # type: ignore[assignment]
    return api


def brief_warning(message: object, kind: type, path: str, line: int, *_: object) -> str:
    """Without the line's text, which Python would take from the unedited file."""
    return f"{path}:{line}: {kind.__name__}: {message}\n"


def write_game(files: Files) -> None:
    """Into the current folder, so that a feature can import the unedited game as it is written."""
    for path, text in files.items():
        if path.startswith("game/"):
            os.makedirs(os.path.dirname(path), exist_ok=True)  # noqa: PTH103, PTH120
            with open(path, "w", encoding="utf-8") as file:  # noqa: PTH123  (slow to import)
                file.write(text)
