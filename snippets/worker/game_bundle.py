"""The game as the worker downloads it: all of its text, and the code that every scene needs."""

import marshal

from snippets.runtime import compiling
from snippets.source import Files

EVERY_SCENE_IMPORTS = "snippets.scenes.kit.flight", "snippets.adapters.cabinet"


def packed(files: Files, lazy_modules: dict[str, str]) -> bytes:
    """The build runs this in Pyodide, since code is particular to a version of Python."""
    compiling.remember_dataclasses()
    from snippets.worker.api import WorkerApi  # late, so that its dataclasses are remembered too

    original = WorkerApi(files).copies.original
    for name in EVERY_SCENE_IMPORTS:
        original.module(name)
    return marshal.dumps((dict(files), dict(lazy_modules), compiling.known))


def unpacked(bundle: bytes) -> tuple[Files, dict[str, str]]:
    """The text, and the modules that have to be fetched. The code goes where imports find it."""
    files, lazy_modules, code = marshal.loads(bundle)
    compiling.known.update(code)
    compiling.remember_dataclasses()
    return files, lazy_modules
