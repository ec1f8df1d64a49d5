"""Saves all that some objects can reach, and later puts it back in the very same objects.

So a global that names one of the world's enemies still names that enemy afterwards.
"""

import sys
from array import array
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from functools import partial
from operator import is_
from types import (
    BuiltinMethodType,
    CellType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any, NamedTuple

Contents = tuple[Any, ...]
Change = Callable[[], None]

ATOMS = {int, float, bool, complex, range, type(None), str, bytes}
BYTES_AN_OBJECT, BYTES_AN_ITEM = 250, 32  # roughly, with the number that an item keeps alive
NOT_THE_GAMES = "logging", "typing", "snippets.runtime", "dataclasses"  # their objects are let be
NO_VALUE = object()


class Shape(NamedTuple):
    """How to read and write one kind of thing that can change."""

    read: Callable[[Any], Contents]
    write: Callable[[Any, Contents], None]
    by_value: bool = False  # are the contents made anew at each reading?


def refill(holder: Any, items: Contents) -> None:
    holder.clear()
    (holder.update if isinstance(holder, set) else holder.extend)(items)


def paired(contents: Contents) -> dict[Any, Any]:
    half = len(contents) // 2
    return dict(zip(contents[:half], contents[half:], strict=True))


def write_dict(holder: dict[Any, Any], contents: Contents) -> None:
    holder.clear()
    for key, value in paired(contents).items():
        holder[key] = value


def read_class(kind: type) -> Contents:
    own = {name: value for name, value in vars(kind).items() if not name.startswith("__")}
    return (*own, *own.values())


def write_class(kind: type, contents: Contents) -> None:
    wanted, present = paired(contents), paired(read_class(kind))
    for name in present.keys() - wanted.keys():
        delattr(kind, name)
    for name, value in wanted.items():
        if present.get(name, NO_VALUE) is not value:
            setattr(kind, name, value)


def write_buffer(buffer: Any, contents: Contents) -> None:
    buffer[:] = contents[0]


def attribute(name: str) -> Shape:
    """A slot, or a closure's variable, which may have no value yet."""

    def read(holder: object) -> Contents:
        try:
            return (getattr(holder, name),)
        except (AttributeError, ValueError):
            return ()

    def write(holder: object, contents: Contents) -> None:
        object.__setattr__(holder, name, contents[0] if contents else None)
        if not contents:
            object.__delattr__(holder, name)

    return Shape(read, write)


ITEMS = Shape(tuple, refill)
DICT = Shape(lambda holder: (*holder, *holder.values()), write_dict)
CLASS = Shape(read_class, write_class)
CELL = attribute("cell_contents")
BUFFER = Shape(lambda buffer: (buffer[:],), write_buffer, by_value=True)
DICE = Shape(lambda dice: dice.getstate(), lambda dice, state: dice.setstate(state), by_value=True)


class Scope(NamedTuple):
    """Where to look."""

    prefix: str  # of the names of the game's modules
    names: set[str]  # all that the edited code mentions: it can reach no other attribute of those
    remembers: Callable[[Any], bool]  # might the answers in this function's cache go stale?


class Saved:
    def __init__(self, scope: Scope, roots: Iterable[object], listing: dict[str, Any]) -> None:
        """The `listing` of modules is saved too, but not looked into."""
        self.scope = scope
        self.parts: list[tuple[Any, Shape, Contents]] = []
        self.whole = True  # False if something, such as a generator, cannot be put back
        self.size = 0  # in bytes
        self.keep(listing, DICT)
        todo, seen = list(roots), {}
        while todo:
            thing = todo.pop()
            if type(thing) not in ATOMS:
                if id(thing) not in seen:
                    seen[id(thing)] = thing
                    todo += self.visit(thing)
            elif isinstance(thing, str | bytes):
                self.size += len(thing)

    def keep(self, holder: object, shape: Shape) -> Contents:
        contents = shape.read(holder)
        self.parts.append((holder, shape, contents))
        self.size += BYTES_AN_OBJECT + BYTES_AN_ITEM * len(contents)
        return contents

    def visit(self, thing: Any) -> Iterable[object]:
        """Keep what can change in a thing, and give what it leads to."""
        kind = type(thing)
        if kind is tuple or kind is frozenset:
            self.size += BYTES_AN_ITEM * len(thing)
            return thing  # type: ignore[no-any-return]
        if kind is list or kind is dict:
            return self.keep(thing, ITEMS if kind is list else DICT)
        match thing:
            case ModuleType() if self.in_scope(thing):
                return self.mentioned(self.keep(vars(thing), DICT))
            case type() if thing.__module__.startswith(self.scope.prefix):
                self.keep(thing, CLASS)
                special = [v for n, v in vars(thing).items() if n.startswith("__") and callable(v)]
                return [*self.mentioned(read_class(thing)), *special, *thing.__bases__]
            case ModuleType() | type() | Enum():
                return ()
            case FunctionType():
                defaults = thing.__defaults__, thing.__kwdefaults__
                return vars(thing), *defaults, thing.__closure__
            case CellType():
                return self.keep(thing, CELL)
            case MethodType() | BuiltinMethodType():
                return thing.__self__, getattr(thing, "__func__", None)
            case partial():
                return thing.func, thing.args, thing.keywords
            case property():
                return thing.fget, thing.fset
            case staticmethod() | classmethod():
                return (thing.__func__,)
        if kind.__module__.startswith(NOT_THE_GAMES) or hasattr(kind, "follows_the_run"):
            return ()
        return self.visit_instance(thing, kind)

    def visit_instance(self, thing: Any, kind: type) -> Iterable[object]:
        found: list[object] = [kind]
        if hasattr(thing, "__dict__"):
            found += self.keep(vars(thing), DICT)
        for base in kind.__mro__ if hasattr(kind, "__slots__") else ():
            for name, slot in vars(base).items() if "__slots__" in vars(base) else ():
                if isinstance(slot, MemberDescriptorType):
                    found += self.keep(thing, attribute(name))
        if isinstance(thing, tuple | frozenset):
            found += thing
        elif isinstance(thing, dict | list | set | deque):
            found += self.keep(thing, DICT if isinstance(thing, dict) else ITEMS)
        elif isinstance(thing, bytearray | array):
            self.size += sys.getsizeof(self.keep(thing, BUFFER)[0])
        elif hasattr(kind, "getrandbits"):
            self.size += BYTES_AN_ITEM * len(self.keep(thing, DICE)[1])
        elif hasattr(kind, "cache_info"):
            self.whole &= not self.scope.remembers(thing.__wrapped__)
        elif hasattr(kind, "__next__") and not kind.__module__.startswith(self.scope.prefix):
            self.whole = False
        return found

    def in_scope(self, module: ModuleType) -> bool:
        name = module.__name__
        named = name.rpartition(".")[2] in self.scope.names
        package = name.removeprefix(self.scope.prefix) == module.__package__
        return name.startswith(self.scope.prefix) and (named or package)

    def mentioned(self, contents: Contents) -> list[object]:
        names = self.scope.names
        return [value for name, value in paired(contents).items() if name in names]

    def changed(self) -> list[tuple[Any, Shape, Contents]]:
        """The parts that are no longer as they were saved."""
        return [part for part in self.parts if not as_saved(*part)]

    def restore(self) -> list[Change]:
        """Put everything back. Gives what it would take to make the same changes again."""
        changes = []
        for holder, shape, contents in self.changed():
            changes.append(change(holder, shape, contents))
            shape.write(holder, contents)
        return changes


def as_saved(holder: object, shape: Shape, saved: Contents) -> bool:
    now = shape.read(holder)
    if shape.by_value:
        return now == saved
    return len(now) == len(saved) and all(map(is_, now, saved))


def change(holder: Any, shape: Shape, before: Contents) -> Change:
    """Name by name where there are names, so that it leaves a module's other variables alone."""
    now = shape.read(holder)
    if shape is not DICT:
        return partial(shape.write, holder, now)
    old = paired(before)
    new = {key: value for key, value in paired(now).items() if old.get(key, NO_VALUE) is not value}
    return partial(holder.update, new)
