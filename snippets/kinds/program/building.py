"""What a page fetches in order to run a pygame program. No chapter needs any of it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from inspect import isclass, ismodule
from io import BytesIO
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import tinytag

from game import desktop  # noqa: F401  (which silences pygame's greeting)
from snippets.core.instruments import Plot
from snippets.core.replay.adapter import BaseScene
from snippets.core.replay.playback import Playback
from snippets.kinds.builder import Builder
from snippets.kinds.program.example import Example
from snippets.kinds.program.pygame_web import loading, media, painter, typefaces
from snippets.kinds.program.pygame_web.borrowed import BORROWED
from snippets.kinds.program.running import folder

import pygame.freetype  # isort: skip  (which puts it among the names of `pygame`)

PYGAME = Path(pygame.__file__).parent
# These are plain Python, under the licence that notices.py gives.
UNCHANGED = "colordict.py", *(f"{name}.py" for name in BORROWED)
OURS = "running/", "pygame_web/", "playing", "protocol", "commands"
# Each has the widths of a desktop font: Arial, Times New Roman, Courier New and Comic Sans.
FACES = {"sans": "arimo", "serif": "tinos", "mono": "cousine", "comic": "comic-relief"}
WEIGHTS = {"": "400Regular", "-bold": "700Bold"}
HINTED_SIZES = range(1, 129)
DECODERS = {"pygame_jpeg": "jpeg-turbo/jpeg-turbo.wasm", "pygame_webp": "webp/webp.wasm"}
REFUSAL = """\
from snippets.core.importing.unavailable import refusing
_ = refusing(
    "In the page, `pygame` runs only in the course. Upriver's own game draws on its `canvas`."
)
"""
VERSIONS = f"""
__version__ = {pygame.version.ver!r}
def get_sdl_version(linked=True): return {pygame.get_sdl_version()}
"""


class ProgramBuilder(Builder):
    precompiled = (  # which would otherwise be a quarter of a program's start
        *(f"snippets/kinds/program/{part}" for part in OURS),
        *(f"pygame/{name}.py" for name in ("__init__", "constants", "colordict")),
        "tinytag/",
    )
    scripts = {f"pygame/{each.SCRIPT}": each.SOURCE for each in (painter, folder)}  # noqa: RUF012
    copied = {  # noqa: RUF012
        f"{piece}/{loading.DECODER}": f"@cwasm/{file}" for piece, file in DECODERS.items()
    }
    fonts = {  # noqa: RUF012
        f"{typefaces.PIECE}/{face}{ending}.ttf": f"@expo-google-fonts/{package}/{weight}/*.ttf"
        for face, package in FACES.items()
        for ending, weight in WEIGHTS.items()
    }

    def poster(self, playback: Playback) -> bytes:
        """The window is black if the program is the reader's."""
        scene, window = playback.scene, pygame.Surface(playback.scene.size)
        if issubclass(scene, Example):
            with shelved(self.media(scene)), redirect_stdout(None):
                plays = scene.ticks_of(playback.experiment.copies.original.files)
                window = next(islice(plays, playback.playhead.tick, None)).machine.shown
        pygame.image.save(window, file := BytesIO(), "jpg")
        return file.getvalue()

    def plots(self, playback: Playback) -> list[Plot]:
        """They are of an empty trace, since the page's own pygame cannot run in the build."""
        return playback.scene({}).plots(defaultdict(list))

    def media(self, scene: type[BaseScene[Any]]) -> dict[str, bytes]:
        if not (issubclass(scene, Example) and scene.media):
            return {}
        makers = import_module(f"{scene.__module__.rpartition('.')[0]}.media")
        return {name: getattr(makers, name.replace(".", "_"))() for name in scene.media}

    def libraries(self) -> dict[str, dict[str, str | bytes]]:
        names = vars(pygame.constants)["__all__"]
        constants = {name: getattr(pygame.constants, name) for name in names}
        files = {f"pygame/{name}": (PYGAME / name).read_text("utf-8") for name in UNCHANGED}
        files["pygame/constants.py"] = f"__all__ = {[*names]}\nglobals().update({constants})\n"
        files["pygame/__init__.py"] = REFUSAL + "\n".join(outline(pygame, constants, 3)) + VERSIONS
        headers = [
            Path(tinytag.__file__).with_name(f"{name}.py") for name in ("__init__", "tinytag")
        ]
        return {
            "tinytag": {f"tinytag/{path.name}": path.read_text("utf-8") for path in headers},
            "pygame": files | default_face(),
            **{piece: {f"{piece}/__init__.py": ""} for piece in (typefaces.PIECE, *DECODERS)},
        }


@contextmanager
def shelved(files: Mapping[str, bytes]) -> Iterator[None]:
    """Inside it, programs have these bytes by path, as if the page had handed them over."""
    keys = {name: media.holding(content).key for name, content in files.items()}
    loading.remembered.cache_clear()  # it knows them by their places in an earlier folder
    with TemporaryDirectory() as folder, patch.object(media.Shelf, "folder", folder):
        for name, key in keys.items():
            Path(folder, key).write_bytes(files[name])
        with patch.object(media, "shelf", media.Shelf(keys)):
            yield


def default_face() -> dict[str, bytes]:
    """The desktop widens or narrows this font's letters to fit pixels, so its widths go with it."""
    path = PYGAME / typefaces.DEFAULT
    pygame.font.init()
    text = "".join(map(chr, range(32, 127)))
    letters = (each for size in HINTED_SIZES for each in pygame.Font(path, size).metrics(text))
    widths = bytes(letter[4] if letter else 0 for letter in letters)
    return {f"pygame/{path.name}": path.read_bytes(), f"pygame/{typefaces.DEFAULT_WIDTHS}": widths}


def outline(owner: object, left_out: dict[str, int], depth: int) -> Iterator[str]:
    """Writes source with the same names, so that the layer can tell a slip from what it lacks."""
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


BUILDER = ProgramBuilder()
