"""What a page fetches in order to run a pygame program. No chapter needs any of it."""

from collections.abc import Iterator
from inspect import isclass, ismodule
from pathlib import Path

from game import desktop  # noqa: F401  (which silences pygame's greeting)
from snippets.build.cache import cached
from snippets.build.precompile import CompilerFailed, precompiled
from snippets.build.project import sources
from snippets.build.split_stdlib import STOCK, unzipped, zipped

import pygame  # isort: skip

PYGAME = Path(pygame.__file__).parent
FONT = PYGAME / "freesansbold.ttf"
UNCHANGED = "colordict.py", "sprite.py"  # plain Python, under the licence that notices.py gives
OURS = [
    *(f"snippets/{name}/**/*.py" for name in ("pygame_web", "program", "course")),
    "snippets/adapters/__init__.py",
    "snippets/adapters/program.py",
]
NOT_ALWAYS_NEEDED = "snippets/course/", "pygame/sprite.py"
REFUSAL = """\
from snippets.runtime.unavailable import refusing
_ = refusing(
    "In the page, `pygame` runs only in the course. Upriver's own game draws on its `canvas`."
)
"""


def program_pieces(version: str) -> dict[str, bytes]:
    constants = {
        name: getattr(pygame.constants, name) for name in vars(pygame.constants)["__all__"]
    }
    theirs = {f"pygame/{name}": (PYGAME / name).read_text("utf-8") for name in UNCHANGED}
    theirs["pygame/constants.py"] = f"__all__ = {list(constants)}\nglobals().update({constants})\n"
    theirs["pygame/__init__.py"] = REFUSAL + "\n".join(outline(pygame, constants, 3))
    pieces = {"pygame.zip": theirs, "programs.zip": sources(OURS)}
    recipe = STOCK.read_bytes() + Path(__file__).read_bytes() + repr(pieces).encode()
    try:
        return cached("programs", recipe, lambda: with_code(pieces, version))
    except CompilerFailed:  # which the library has said already
        return {piece: zipped(lambda _: False, files) for piece, files in pieces.items()}


def with_code(pieces: dict[str, dict[str, str]], version: str) -> dict[str, bytes]:
    """Beside the text of each module that every program needs, its code: to compile those would
    be a quarter of a program's start."""
    zips = {}
    for piece, files in pieces.items():
        needed = {path: files[path] for path in files if not path.startswith(NOT_ALWAYS_NEEDED)}
        code = unzipped(precompiled(zipped(lambda _: False, needed), version))
        zips[piece] = zipped(lambda _: False, {**files, **code})
    return zips


def outline(owner: object, left_out: dict[str, int], depth: int) -> Iterator[str]:
    """Source that has the same names, so that the layer can tell a slip from what it lacks."""
    yield "__new__ = _"
    for name in dir(owner):
        if name.startswith("_") or name in left_out or f"{name}.py" in (*UNCHANGED, "constants.py"):
            continue
        value = getattr(owner, name, None)
        home = value.__name__ if ismodule(value) else value.__module__ if isclass(value) else ""
        if depth > 1 and home.startswith("pygame"):
            yield f"class {name}:"
            yield from (f" {line}" for line in outline(value, left_out, depth - 1))
        else:
            yield f"{name} = _"
