"""Imports the game afresh from text, any number of times side by side."""

import sys
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from importlib import import_module
from itertools import count
from types import ModuleType, TracebackType
from typing import Any, Self
from weakref import ref

from snippets.core.faults import Attributed, CopyFailed
from snippets.core.importing import guard, lazy_stdlib, output, reach, unavailable
from snippets.core.importing.compiling import compiled
from snippets.core.importing.importer import UNREPEATABLE, Importer
from snippets.core.importing.resolver import Resolver
from snippets.core.importing.saving import Saved, Scope
from snippets.source import Files

PREFIX = "copy"
STAND_INS = "game.engine.stand_ins"

serial = count()


class GameCopy(Importer):
    """One copy of the game. Its modules import each other, and never those of another copy."""

    def __init__(self, files: Files, original: Files, only_numbers: bool | None = None) -> None:
        super().__init__(f"{PREFIX}{next(serial)}", Resolver(files))
        self.files, self.original = files, original
        if only_numbers is None:
            only_numbers = reach.only_numbers_edited(files, original)
        self.only_numbers_differ = only_numbers  # in the reader's edits
        self.printed = output.Printed()
        self.origin = self  # what it is a fork of
        self.forks: list[GameCopy] = []
        self.user: ref[object] | None = None

    def running(self, turns: int = guard.TURNS_A_TICK) -> Self:
        """Inside this `with`, the copy's code runs, and whatever goes wrong is its fault."""
        guard.refill(turns)
        return self

    def __enter__(self) -> None:
        output.stream.divert(self.printed)

    def __exit__(self, kind: object, error: BaseException | None, _: TracebackType | None) -> None:
        output.stream.put_back()
        lazy_stdlib.finder.insist()
        if error and not isinstance(error, Attributed):
            raise CopyFailed(self.origin, error) from error

    def fork(self) -> "GameCopy":
        """Makes a copy of the same files, with none of them run. It is closed when this one is."""
        origin = self.origin
        for unused in [fork for fork in origin.forks if fork.user and fork.user() is None]:
            unused.close()
        fork = GameCopy(self.files, self.original, self.only_numbers_differ)
        fork.origin = origin
        origin.forks.append(fork)
        return fork

    def keep_for(self, user: object) -> None:
        """Lets a fork be closed sooner: once nothing else refers to its user."""
        self.user = ref(user)

    @cached_property
    def scope(self) -> Scope:
        return reach.scope_of(f"{self.package}.", self.files, self.original)

    def saved(self, *more: object) -> Saved:
        """Saves all that the edited code can reach, and these other objects."""
        return Saved(self.scope, [*self.modules.values(), *more], self.modules)

    def find(self, name: str) -> Any:
        """Gives what `handling.Slalom` names among the scenes, or `exercises.feel.scene.Rink`."""
        module, _, attribute = name.rpartition(".")
        outside = name.startswith(("exercises.", "kinds.", "course."))
        package = "snippets" if outside else "snippets.scenes"
        module = f"{package}.{module}"  # which is shared, if it is not among these files
        found = self.module(module) if self.resolver.path_of(module) else import_module(module)
        return getattr(found, attribute)

    def figure(self, name: str) -> Callable[[], object]:
        """Gives a function that the prose quotes. One that takes `files` gets this copy's."""
        compute = self.find(name)
        wants_files = "files" in getattr(compute, "__annotations__", {})
        return partial(compute, self.files) if wants_files else partial(compute)

    def close(self) -> None:
        """Empties its modules, or the classes that `typing` caches would keep them all alive."""
        for fork in list(self.forks):
            fork.close()
        if self in self.origin.forks:
            self.origin.forks.remove(self)
        for module in self.modules.values():
            vars(module).clear()
        self.modules.clear()
        for name in self.listed:
            sys.modules.pop(name, None)

    def owns(self, name: str) -> bool:
        """A folder with no `__init__.py`, such as `snippets`, counts only inside a package."""
        parent = name.rpartition(".")[0]
        return bool(self.resolver.file_of(name) or (parent and self.owns(parent)))

    def execute(self, module: ModuleType, path: str) -> None:
        text = self.files.get(path, "")
        guard.refill(guard.TURNS_AT_IMPORT)
        exec(compiled(text, path, text != self.original.get(path)), vars(module))

    def library_module(self, name: str, importer: str, fromlist: Sequence[str]) -> Any:
        if name not in UNREPEATABLE or not importer or not self.owns(STAND_INS):
            return super().library_module(name, importer, fromlist)
        module = self.module(STAND_INS).stand_in(name, importer)
        if name == "time":
            module.sleep = unavailable.sleep
        return module
