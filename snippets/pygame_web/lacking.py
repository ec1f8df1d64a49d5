"""Names that one of pygame's classes has and ours has not."""

from collections.abc import Callable
from itertools import product
from typing import Any, NoReturn, TypeVar

Class = TypeVar("Class", bound=type)


class _Lacking:
    """An attribute that can be neither read nor set, and says why."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, *_: Any) -> NoReturn:
        # The empty name keeps Python from adding "Did you mean".
        raise AttributeError(f"`{self.name}` works on the desktop, but not in the page.", name="")

    __set__ = __get__


def swizzles(letters: str) -> str:
    """Names such as `yx` and `bgr`, by which pygame gives a value's parts in any order."""
    return " ".join("".join(name) for size in (2, 3, 4) for name in product(letters, repeat=size))


def lacks(names: str) -> Callable[[Class], Class]:
    """A class decorator: each name (split at spaces) that the class has not says so when used."""

    def mark(cls: Class) -> Class:
        for name in set(names.split()) - set(dir(cls)):
            setattr(cls, name, _Lacking(f"{cls.__name__}.{name}"))
        return cls

    return mark
