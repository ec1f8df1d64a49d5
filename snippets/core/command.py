"""What a command is. The core, each feature and each kind declare theirs in a protocol.py.

The commands.py beside it says which code carries each one out, and the build writes the page's
types from them all.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any, Generic, Self, TypeVar, dataclass_transform

Reply = TypeVar("Reply")
Texts = dict[str, str]  # by reference or by path
Table = dict[type["Command[Any]"], Callable[[Any], object]]


class Refused(Exception):
    """Says, for the reader, why a command cannot be carried out. Nothing has been changed."""


@dataclass_transform(kw_only_default=True)
class Command(Generic[Reply]):
    """A subclass lists its arguments as a dataclass would, at none of the cost to the start."""

    def __init__(self, **arguments: object) -> None:
        vars(self).update(arguments)

    @classmethod
    def full_name(cls) -> str:
        """The page's name for it, such as `Seek`, `inside.Look` or `kinds.program.SetMedia`."""
        dotted = cls.__module__.removesuffix("protocol") + cls.__name__
        return dotted.removeprefix("snippets.").removeprefix("core.").removeprefix("features.")

    @classmethod
    def handled_by(cls, handler: Callable[[Self], Reply]) -> Table:
        """Makes a row of a table, in which mypy checks the handler's argument and its reply."""
        return {cls: handler}


class GameCommand(Command[Reply]):
    game: int  # its place among the page's games


def commands_module(name: str) -> ModuleType:
    """Imports the commands.py that carries out the command of this name."""
    folder = name.rpartition(".")[0] or "core"
    under = "" if folder.startswith(("core", "course", "kinds.")) else "features."
    return import_module(f"snippets.{under}{folder}.commands")
