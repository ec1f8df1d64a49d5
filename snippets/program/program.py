"""One run of a program, from its first line."""

import builtins
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from importlib.util import resolve_name
from math import inf
from types import ModuleType
from typing import Any

from snippets import pygame_web
from snippets.program import devices, rewriting
from snippets.program.folder import Folder
from snippets.program.modules import package_of, paths_by_name
from snippets.program.stand_ins import stand_in
from snippets.pygame_web import machine, media, resuming
from snippets.pygame_web.missing import NotInThePage
from snippets.runtime import guard, unavailable
from snippets.runtime.game_copy import UNREPEATABLE
from snippets.source import PROGRAM

ON_THE_DESKTOP_ONLY = "asyncio", "threading", "tkinter", "turtle"
PACKAGE = "program"  # so that none of its modules takes the place of one of ours
ROUNDING_MS = 1e-6
LONGEST_TICK_SECONDS = 3.5  # the page replaces a Python that is silent for six


class Program:
    """`files` are its modules and its data by path, of which `main` is run.

    It runs inside `folder`, or else among copies of those files.
    """

    def __init__(
        self,
        files: Mapping[str, str],
        main: str,
        seed: int = 1,
        pygame: ModuleType = pygame_web,
        folder: AbstractContextManager[object] | None = None,
    ) -> None:
        sources = {path: text for path, text in files.items() if path.endswith(".py")}
        self.code, self.seed, self.pygame = rewriting.compiled(sources), seed, pygame
        self.in_the_page = pygame.__name__ == pygame_web.__name__
        self.paths = paths_by_name(sources, main)
        self.machine = machine.Machine()
        added = [PROGRAM + name for name in media.names()] if self.in_the_page else []
        self.folder = folder or Folder(files, main, added)
        self.modules: dict[str, ModuleType] = {}
        # By the names under which `dataclasses` and `pickle` look for a class's module.
        self.listed = {PACKAGE: ModuleType(PACKAGE)}
        self.builtins = vars(builtins) | unavailable.BUILTINS | guard.BUILTINS
        self.builtins |= {"exit": sys.exit, "quit": sys.exit, "__import__": self.importer}
        self.builtins |= {rewriting.CALL: resuming.call, rewriting.RESUMABLE: resuming.resumable}
        self.tick = -1  # the last that has been played
        self.ended = False
        self.names = vars(self.new_module("__main__", main))  # the main file's variables
        self.names["__package__"] = package_of(sources, main)
        self.work = self.whole_run(main)

    async def whole_run(self, main: str) -> None:
        if work := eval(self.code[main], self.names):
            await work

    def advance(self, held: Iterable[str] = (), events: Iterable[str] = ()) -> None:
        """Play the next sixtieth of a second. devices.py describes the inputs and the events."""
        self.tick += 1
        if self.ended:
            return
        machine.current = self.machine
        devices.hold(set(held))
        for line in events:
            devices.hear(line)
        guard.refill(guard.TURNS_A_TICK if self.machine.flips else guard.TURNS_AT_IMPORT)
        guard.allow(LONGEST_TICK_SECONDS if self.in_the_page else inf)
        self.ended = True  # unless it only pauses
        ours = sys.modules["__main__"]
        with self.folder:
            try:
                sys.modules.update(self.listed)
                while self.machine.now <= self.tick * machine.REFRESH_MS + ROUNDING_MS:
                    self.work.send(None)
                self.ended = False
            except StopIteration:
                pass
            except SystemExit as leaving:
                if isinstance(leaving.code, str):
                    print(leaving.code)
            finally:
                guard.allow(inf)
                sys.modules["__main__"] = ours

    # Imports

    def new_module(self, name: str, path: str) -> ModuleType:
        module = self.modules[name] = ModuleType(name)
        file = self.folder.file(path) if isinstance(self.folder, Folder) else path
        home = name if path.endswith("__init__.py") else name.rpartition(".")[0]
        vars(module).update(__builtins__=self.builtins, __file__=file, __package__=home)
        if name != "__main__":
            module.__name__ = f"{PACKAGE}.{name}"
            sys.modules[module.__name__] = module
        self.listed[module.__name__] = module
        return module

    def importer(
        self,
        name: str,
        scope: dict[str, Any] | None = None,
        _: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if level and scope:
            name = resolve_name("." * level + name, scope["__package__"])
        top = name.partition(".")[0]
        if top == "pygame":
            return part_of(self.pygame, name, fromlist)
        if top in ON_THE_DESKTOP_ONLY and self.in_the_page:
            raise NotInThePage(f"`{top}`")
        if top in self.paths:
            module = self.own_module(name)
            for part in fromlist or ():
                if not hasattr(module, part) and f"{name}.{part}" in self.paths:
                    self.own_module(f"{name}.{part}")
            return module if fromlist else self.modules[top]
        if name not in self.modules and name in UNREPEATABLE:
            self.modules[name] = stand_in(name, self.seed)
        return self.modules.get(name) or builtins.__import__(name, scope, None, fromlist or ())

    def own_module(self, name: str) -> ModuleType:
        parent, _, child = name.rpartition(".")
        package = self.own_module(parent) if parent else None
        if name not in self.paths:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        if name not in self.modules:
            module, code = self.new_module(name, self.paths[name]), self.code.get(self.paths[name])
            if code and (work := eval(code, vars(module))):
                resuming.finished(work)
            if package:
                setattr(package, child, module)
        return self.modules[name]


def part_of(pygame: ModuleType, name: str, fromlist: Sequence[str] | None) -> Any:
    """What an import of `pygame` or of one of its modules gives."""
    found: Any = pygame
    for part in name.split(".")[1:]:
        found = getattr(found, part)
    for part in fromlist or ():
        if part != "*":
            getattr(found, part)  # for its message, which an ImportError would hide
    return found if fromlist else pygame
