"""Imports some files as modules of their own, apart from every other import of the same files."""

import builtins
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import resolve_name
from types import ModuleType
from typing import Any

from snippets.core.importing import guard, unavailable
from snippets.core.importing.resolver import Resolver

UNREPEATABLE = "random", "time", "datetime"  # see game/engine/stand_ins.py


class Importer(ABC):
    """Its modules are listed under `package`, since pickle and dataclasses find classes by name."""

    def __init__(self, package: str, resolver: Resolver) -> None:
        self.package, self.resolver = package, resolver
        self.modules: dict[str, ModuleType] = {}  # by the names that they call each other
        self.listed = {package: ModuleType(package)}  # by their names in sys.modules
        ours = unavailable.BUILTINS | guard.BUILTINS | {"__import__": self.import_statement}
        self.builtins: dict[str, Any] = vars(builtins) | ours
        sys.modules.update(self.listed)

    @abstractmethod
    def owns(self, name: str) -> bool:
        """Is a module of this name to be found among these files, if anywhere?"""

    @abstractmethod
    def execute(self, module: ModuleType, path: str) -> None:
        """Runs the file, if there is one at that path."""

    def library_module(self, name: str, importer: str, fromlist: Sequence[str]) -> Any:
        """Gives what an import of any other name gets."""
        return builtins.__import__(name, fromlist=fromlist)

    def import_statement(
        self,
        name: str,
        scope: dict[str, Any] | None = None,
        _: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        """This is `__import__` to these modules."""
        if level and scope:
            name = resolve_name("." * level + name, scope["__package__"])
        if not self.owns(name):
            importer = (scope or {}).get("__name__", "").removeprefix(f"{self.package}.")
            return self.library_module(name, importer, fromlist or ())
        module = self.module(name)
        for part in fromlist or ():
            if not hasattr(module, part) and self.resolver.path_of(f"{name}.{part}"):
                self.module(f"{name}.{part}")
        return module if fromlist else self.module(name.partition(".")[0])

    def module(self, name: str) -> Any:
        parent = name.rpartition(".")[0]
        if name not in self.modules and parent and self.owns(parent):
            self.module(parent)  # which may import this one
        if name not in self.modules:
            with self.loading(name) as (module, path):
                self.execute(module, path)
        return self.modules[name]

    @contextmanager
    def loading(self, name: str) -> Iterator[tuple[ModuleType, str]]:
        """Gives a new module, and the path of the file to run in it. An error undoes that."""
        if not (path := self.resolver.path_of(name)):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        module = self.new_module(name, path)
        sys.modules[module.__name__] = module
        try:
            yield module, path
        except GeneratorExit:  # a run that was dropped part-way must leave its successor's alone
            raise
        except BaseException:
            self.modules.pop(name, None)  # a program may have taken it off the list itself
            sys.modules.pop(module.__name__, None)
            raise
        parent, _, child = name.rpartition(".")
        if parent in self.modules:
            setattr(self.modules[parent], child, module)

    def new_module(self, name: str, path: str) -> ModuleType:
        module = ModuleType(name if name == "__main__" else f"{self.package}.{name}")
        module.__package__ = name if path.endswith("__init__.py") else name.rpartition(".")[0]
        vars(module)["__builtins__"] = self.builtins
        self.modules[name] = self.listed[module.__name__] = module
        return module
