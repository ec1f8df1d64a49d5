"""Imports the game afresh from text, any number of times side by side."""

import builtins
import sys
from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from importlib.util import resolve_name
from itertools import count
from types import ModuleType, TracebackType
from typing import Any, Self
from weakref import ref

from snippets.runtime import guard, lazy_stdlib, output, reach, unavailable
from snippets.runtime.compiling import compiled
from snippets.runtime.faults import Attributed, CopyFailed
from snippets.runtime.saving import Saved, Scope
from snippets.source import Files

PREFIX = "copy"
UNREPEATABLE = "random", "time", "datetime"
STAND_INS = "snippets.adapters.stand_ins"  # its `stand_in` gives what to import in their place

serial = count()


class GameCopy:
    """One copy of the game. Its modules import each other, and never those of another copy."""

    def __init__(self, files: Files, original: Files, only_numbers: bool | None = None) -> None:
        self.files, self.original = files, original
        if only_numbers is None:
            only_numbers = reach.only_numbers_differ(files, original)
        self.only_numbers_differ = only_numbers  # in the reader's edits
        self.name = f"{PREFIX}{next(serial)}"
        self.modules: dict[str, ModuleType] = {}
        self.listed = {self.name}  # in sys.modules
        self.printed = output.Printed()
        self.origin = self  # what it is a fork of
        self.forks: list[GameCopy] = []
        self.user: ref[object] | None = None
        ours = guard.BUILTINS | {"__import__": self.importer}
        self.builtins = vars(builtins) | unavailable.BUILTINS | ours
        sys.modules[self.name] = ModuleType(self.name)

    def running(self, turns: int = guard.TURNS_A_TICK) -> Self:
        """For a `with`, in which this copy's code runs, and whatever goes wrong is its fault."""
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
        """The same files, with none of them run yet. It is closed when this copy is."""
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
        return reach.scope_of(f"{self.name}.", self.files, self.original)

    def saved(self, *more: object) -> Saved:
        """All that the edited code can reach, and some more."""
        return Saved(self.scope, [*self.modules.values(), *more], self.modules)

    def module(self, name: str) -> Any:
        if name not in self.modules:
            self.execute(name)
        return self.modules[name]

    def find(self, name: str) -> Any:
        """What `handling.Slalom` names among the scenes, or `exercises.feel.scene.Rink`."""
        module, _, attribute = name.rpartition(".")
        outside = name.startswith(("exercises.", "adapters.", "course."))
        package = "snippets" if outside else "snippets.scenes"
        module = f"{package}.{module}"  # which is shared, if it is not among these files
        return getattr(
            self.module(module) if self.path_of(module) else import_module(module), attribute
        )

    def close(self) -> None:
        """Emptied as well as unlisted: `typing` caches classes, which would keep it all alive."""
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
        """Is it one of these files, or in a package that is? All else is imported as usual."""
        stem = name.replace(".", "/")
        listed = f"{stem}.py" in self.files or f"{stem}/__init__.py" in self.files
        return listed or ("." in name and self.owns(name.rpartition(".")[0]))

    def path_of(self, name: str) -> str | None:
        stem = name.replace(".", "/")
        if f"{stem}.py" in self.files:
            return f"{stem}.py"
        folder = f"{stem}/"  # a package, even with no __init__.py
        return f"{folder}__init__.py" if any(p.startswith(folder) for p in self.files) else None

    def execute(self, name: str) -> None:
        path = self.path_of(name)
        if path is None:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        parent, _, child = name.rpartition(".")
        package = self.module(parent) if parent and self.owns(parent) else None
        if name in self.modules:
            return  # its package has just imported it
        # Listed under a name of its own, since pickle and dataclasses look classes up by name.
        module = ModuleType(f"{self.name}.{name}")
        module.__package__ = name if path.endswith("__init__.py") else parent
        vars(module)["__builtins__"] = self.builtins
        self.modules[name] = sys.modules[module.__name__] = module
        self.listed.add(module.__name__)
        text = self.files.get(path, "")
        try:
            guard.refill(guard.TURNS_AT_IMPORT)
            exec(compiled(text, path, text != self.original.get(path)), vars(module))
        except BaseException:
            del self.modules[name], sys.modules[module.__name__]
            raise
        if package:
            setattr(package, child, module)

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
        if name in UNREPEATABLE and scope and self.owns(STAND_INS):
            importer = scope["__name__"].removeprefix(f"{self.name}.")
            return self.module(STAND_INS).stand_in(name, importer)
        if not self.owns(name):
            return builtins.__import__(name, fromlist=fromlist or ())
        module = self.module(name)
        for part in fromlist or ():
            if not hasattr(module, part) and self.path_of(f"{name}.{part}"):
                self.module(f"{name}.{part}")
        return module if fromlist else self.module(name.partition(".")[0])
