"""What `Rect`, the vectors and `Color` share."""

from collections.abc import Callable
from itertools import product
from typing import Any


def both(change: Callable[..., Any]) -> tuple[Any, Any]:
    """Makes two methods of one that gives a value's parts: one gives a new value, one alters it."""

    def new(value: Any, *args: Any, **named: Any) -> Any:
        return value._new_(*change(value, *args, **named))

    def in_place(value: Any, *args: Any, **named: Any) -> None:
        value._set_(*change(value, *args, **named))

    change.__qualname__ = change.__name__.strip("_")  # as Python's errors will name it
    return new, in_place


def add_swizzles(cls: type, letters: str, gather: Callable[[list[Any]], Any]) -> None:
    """Adds names such as `yx` and `bgr`, which give or set a value's parts in any order."""

    def swizzle(name: str) -> property:
        def put(value: Any, parts: Any) -> None:
            if len(set(name)) < len(name):
                raise AttributeError(f"`{name}` cannot be set, since it names a part twice")
            if len(parts) != len(name):
                raise TypeError(f"`{name}` takes {len(name)} numbers, not {parts!r}")
            changed = value._new_(*value)
            for letter, part in zip(name, parts, strict=True):
                changed[letters.index(letter)] = part
            value._set_(*changed)

        return property(lambda value: gather([value[letters.index(n)] for n in name]), put)

    for size in 2, 3, 4:
        for name in map("".join, product(letters, repeat=size)):
            setattr(cls, name, swizzle(name))
