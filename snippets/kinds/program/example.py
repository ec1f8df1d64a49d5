"""What a scene subclasses to play a plain pygame program that comes with the site."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from importlib import import_module

from snippets.core.replay.runs import own_run
from snippets.kinds.program import pygame_web
from snippets.kinds.program.playing import ProgramAdapter, ProgramScene
from snippets.kinds.program.running.program import Program
from snippets.source import Files


class Example(ProgramScene):
    """Its `path` names the program, and `read` picks values out of the program's variables."""

    media: Sequence[str] = ()  # for "frog.png", the build calls `frog_png` in media.py
    traced = True

    @classmethod
    def ticks_of(cls, files: Files) -> Iterator[Program]:
        """Gives the program after each tick of the run. Outside a page, it has real pygame-ce."""
        run, pygame = own_run(ProgramAdapter, cls), pygame_web
        if sys.platform != "emscripten":
            pygame = import_module("snippets.kinds.program.running.desktop").real_pygame()
        with closing(Program({cls.path: files[cls.path]}, cls.path, run.seed, pygame)) as program:
            for tick, keys in enumerate([0, *run.keys.ljust(run.ticks, b"\0")]):
                program.advance(ProgramAdapter.held(keys), run.events.get(tick - 1, []))
                yield program
