"""Names what real pygame has and this layer lacks, so that nothing is silently ignored."""

from collections.abc import Callable
from functools import reduce
from types import ModuleType
from typing import Any, TypeVar

import pygame

from snippets.core.faults import UnplayableResult

IMPORTED_APART = {
    f"pygame.{name}" for name in ("camera", "docs", "examples", "ftfont", "midi", "tests", "_sdl2")
}

Class = TypeVar("Class", bound=type)


class NotInThePage(UnplayableResult, AttributeError):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what} works on the desktop, but not in the page.")
        self.name = ""  # or Python would offer some other name, as if this were a slip


def missing(owner: str, name: str) -> AttributeError:
    """The error for `pygame.draw` having no `name`. In a page, `pygame` holds only the names."""
    real = reduce(getattr, owner.split(".")[1:], pygame)
    if (name in dir(real) and not name.startswith("_")) or f"{owner}.{name}" in IMPORTED_APART:
        return NotInThePage(f"`{owner}.{name}`")
    return AttributeError(f"`{owner}` has no `{name}`", name=name, obj=real)


def pygames_own(owner: str, module: ModuleType) -> dict[str, Any]:
    """Gives what `import *` should, which is none of the names that only the layer has."""
    real = reduce(lambda found, name: getattr(found, name, module), owner.split(".")[1:], pygame)
    return {name: value for name, value in vars(module).items() if name in dir(real)}


def explain_gaps(module: ModuleType, name: str) -> None:
    """Has one of the layer's modules say why it lacks a name. `name` is what pygame calls it."""

    def refuse(wanted: str) -> Any:
        raise missing(f"pygame.{name}", wanted)

    vars(module)["__getattr__"] = refuse


def refusal(what: str) -> Callable[..., None]:
    def refuse(*_: object) -> None:
        raise NotInThePage(what)

    return refuse


def lacks(names: str) -> Callable[[Class], Class]:
    """Refuses these names on a class, even when they are set, which `__getattr__` cannot."""

    def mark(cls: Class) -> Class:
        for name in names.split():
            refuse = refusal(f"`{cls.__name__}.{name}`")
            setattr(cls, name, property(refuse, refuse))
        return cls

    return mark
