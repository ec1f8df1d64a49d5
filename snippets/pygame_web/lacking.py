"""Names that one of pygame's classes has and ours has not."""

from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

Class = TypeVar("Class", bound=type)


class _Lacking:
    """An attribute that can be neither read nor set, and says why."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, *_: Any) -> NoReturn:
        raise AttributeError(f"`{self.name}` works on the desktop, but not in the page.", name="")

    __set__ = __get__


def lacks(names: str) -> Callable[[Class], Class]:
    """A class decorator: each of the names, split at spaces, says that it is for the desktop."""

    def mark(cls: Class) -> Class:
        for name in names.split():
            setattr(cls, name, _Lacking(f"{cls.__name__}.{name}"))
        return cls

    return mark
