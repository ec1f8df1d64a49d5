"""The game as the worker downloads it: all of its text, and the code that every scene needs."""

import marshal
from importlib import import_module

from snippets.runtime import compiling
from snippets.runtime.game_copy import GameCopy
from snippets.source import Files

EVERY_SCENE_IMPORTS = "snippets.scenes.kit.flight"


def packed(files: Files) -> bytes:
    """The build runs this in Pyodide, since code is particular to a version of Python."""
    compiling.remember_dataclasses()
    import_module("snippets.runtime.bridge")  # for its dataclasses
    GameCopy(files, files).module(EVERY_SCENE_IMPORTS)
    return marshal.dumps((dict(files), compiling.known))


def unpacked(cargo: bytes) -> Files:
    """The text. The code goes to where each import will find it."""
    files, code = marshal.loads(cargo)
    compiling.known.update(code)
    compiling.remember_dataclasses()
    return dict(files)
