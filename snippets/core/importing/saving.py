"""Saves all that some objects can reach, and later puts it back in the very same objects.

So a global that names one of the world's enemies still names that enemy afterwards.
"""

import sys
from array import array
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping
from enum import Enum
from functools import partial
from operator import attrgetter, is_
from types import (
    BuiltinMethodType,
    CellType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    MethodWrapperType,
    ModuleType,
)
from typing import Any, NamedTuple

Contents = tuple[Any, ...]
Redo = Callable[[], None]

NUMBERS = {int, float, bool, complex, range, type(None)}
BYTES_AN_OBJECT, BYTES_AN_ITEM = 250, 32  # roughly, with the number that an item keeps alive
NOT_THE_GAMES = "logging", "typing", "snippets.core", "dataclasses"  # their objects are let be
NO_VALUE = object()


class Accessor(NamedTuple):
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


def attributes(*names: str) -> Accessor:
    """Slots, or a closure's variable, any of which may have no value yet."""
    read_all = attrgetter(*names, "__class__")  # one more, so that it always gives a tuple

    def read_one(holder: object, name: str) -> object:
        try:
            return getattr(holder, name)
        except (AttributeError, ValueError):
            return NO_VALUE

    def read(holder: object) -> Contents:
        try:
            return read_all(holder)[:-1]
        except (AttributeError, ValueError):
            return tuple(read_one(holder, name) for name in names)

    def write(holder: object, contents: Contents) -> None:
        for name, value in zip(names, contents, strict=True):
            object.__setattr__(holder, name, value)
            if value is NO_VALUE:
                object.__delattr__(holder, name)

    return Accessor(read, write)


ITEMS = Accessor(tuple, refill)
DICT = Accessor(lambda holder: (*holder, *holder.values()), write_dict)
CLASS = Accessor(read_class, write_class)
CELL = attributes("cell_contents")
BUFFER = Accessor(lambda buffer: (buffer[:],), write_buffer, by_value=True)
DICE = Accessor(
    lambda dice: dice.getstate(), lambda dice, state: dice.setstate(state), by_value=True
)


Part = tuple[Any, Accessor, Contents]
Visit = Callable[["Saved", Any], Iterable[object]]  # keeps a thing, and gives what it leads to


class Scope:
    """Where to look, and how to look at each kind of thing that has been met there."""

    def __init__(self, prefix: str, names: set[str], remembers: Callable[[Any], bool]) -> None:
        self.prefix = prefix  # of the names of the game's modules
        self.names = names  # all that the edited code mentions
        self.remembers = remembers  # might the answers in this function's cache go stale?
        self.visits: dict[type, Visit] = {}

    def visit_for(self, kind: type) -> Visit:
        visit = next((visit for base, visit in SPECIAL if issubclass(kind, base)), None)
        if kind.__module__.startswith(NOT_THE_GAMES) or hasattr(kind, "follows_the_run"):
            visit = lambda *_: ()  # noqa: E731
        self.visits[kind] = visit or instance_visit(kind, self.owns(kind))
        return self.visits[kind]

    def owns(self, kind: type) -> bool:
        return kind.__module__.startswith(self.prefix)

    def mentioned(self, members: Mapping[str, object]) -> list[object]:
        """The edited code can reach no other member of a module or a class."""
        return [value for name, value in members.items() if name in self.names]


def visit_module(saved: "Saved", module: ModuleType) -> Iterable[object]:
    scope, name = saved.scope, module.__name__
    named = name.rpartition(".")[2] in scope.names
    package = name.removeprefix(scope.prefix) == module.__package__
    if not (name.startswith(scope.prefix) and (named or package)):
        return ()
    saved.keep(vars(module), DICT)
    return scope.mentioned(vars(module))


def visit_class(saved: "Saved", kind: type) -> Iterable[object]:
    if not saved.scope.owns(kind):
        return ()
    saved.keep(kind, CLASS)
    return [*saved.scope.mentioned(vars(kind)), *kind.__bases__]


def visit_function(saved: "Saved", function: FunctionType) -> Iterable[object]:
    held = saved.keep(vars(function), DICT)
    return *held, function.__defaults__, function.__kwdefaults__, function.__closure__


SPECIAL: list[tuple[Any, Visit]] = [
    (Enum, lambda *_: ()),
    (ModuleType, visit_module),
    (type, visit_class),
    (FunctionType, visit_function),
    (CellType, lambda saved, cell: saved.keep(cell, CELL)),
    (MethodType, lambda _, method: (method.__self__, method.__func__)),
    (BuiltinMethodType | MethodWrapperType, lambda _, method: (method.__self__,)),
    (partial, lambda _, call: (call.func, call.args, call.keywords)),
    (property, lambda _, each: (each.fget, each.fset)),
    (staticmethod | classmethod, lambda _, method: (method.__func__,)),
]


def instance_visit(kind: type, of_the_game: bool) -> Visit:
    inner, has_dict = contents_visit(kind, of_the_game), bool(kind.__dictoffset__)
    members = [vars(base) for base in kind.__mro__ if "__slots__" in vars(base)]
    names = [n for each in members for n, v in each.items() if isinstance(v, MemberDescriptorType)]
    slots = attributes(*names) if names else None
    if inner and not (has_dict or slots or of_the_game):
        return inner

    def visit(saved: Saved, thing: object) -> Iterable[object]:
        found = (kind, *inner(saved, thing)) if inner else (kind,)
        if has_dict and hasattr(thing, "__dict__"):  # a proxy, such as Pyodide's, can hide it
            found += saved.keep(vars(thing), DICT)
        return found + saved.keep(thing, slots) if slots else found

    return visit


def contents_visit(kind: type, of_the_game: bool) -> Visit | None:
    """Gives the visit for what a thing holds other than in attributes."""

    def fixed(saved: Saved, items: Collection[object]) -> Iterable[object]:
        saved.size += BYTES_AN_ITEM * len(items)
        return items

    def buffer(saved: Saved, numbers: object) -> Iterable[object]:
        saved.size += sys.getsizeof(saved.keep(numbers, BUFFER)[0])
        return ()

    def cached(saved: Saved, function: Any) -> Iterable[object]:
        saved.whole &= not saved.scope.remembers(function.__wrapped__)
        return ()

    def hidden(saved: Saved, _: object) -> Iterable[object]:
        saved.whole = False
        return ()

    if issubclass(kind, tuple | frozenset):
        return fixed
    if issubclass(kind, dict | list | set | deque):
        accessor = DICT if issubclass(kind, dict) else ITEMS
        return lambda saved, holder: saved.keep(holder, accessor)
    if issubclass(kind, bytearray | array):
        return buffer
    if hasattr(kind, "getrandbits"):
        return lambda saved, dice: saved.keep(dice, DICE)
    if hasattr(kind, "cache_info"):
        return cached
    return hidden if hasattr(kind, "__next__") and not of_the_game else None


class Saved:
    def __init__(self, scope: Scope, roots: Iterable[object], listing: dict[str, Any]) -> None:
        """The `listing` of modules is saved too, but not looked into."""
        self.scope = scope
        self.parts: list[Part] = []
        self.whole = True  # False if something, such as a generator, cannot be put back
        self.size = 0  # in bytes
        self.keep(listing, DICT)
        todo, seen, visits = list(roots), set(), scope.visits
        for thing in todo:  # which grows, and keeps each thing's id its own
            kind = type(thing)
            if kind in NUMBERS or id(thing) in seen:
                continue
            seen.add(id(thing))
            if kind is str or kind is bytes:
                self.size += len(thing)  # type: ignore[arg-type]
            else:
                todo += (visits.get(kind) or scope.visit_for(kind))(self, thing)

    def keep(self, holder: object, accessor: Accessor) -> Contents:
        contents = accessor.read(holder)
        self.parts.append((holder, accessor, contents))
        self.size += BYTES_AN_OBJECT + BYTES_AN_ITEM * len(contents)
        return contents

    def share_with(self, earlier: "Saved") -> None:
        """Hold what has not changed since only once. The size is then that of the rest."""
        known, self.size = {(id(part[0]), id(part[1])): part for part in earlier.parts}, 0
        for place, (holder, accessor, contents) in enumerate(self.parts):
            part = known.get((id(holder), id(accessor)))
            if part and alike(accessor, part[2], contents):
                self.parts[place] = part
            else:
                self.size += BYTES_AN_OBJECT + BYTES_AN_ITEM * len(contents)
                self.size += sum(map(sys.getsizeof, contents)) if accessor.by_value else 0

    def restore(self) -> list[Redo]:
        """Put everything back. Gives what it would take to make the same changes again."""
        changes = []
        for holder, accessor, contents in self.parts:
            if not alike(accessor, accessor.read(holder), contents):
                changes.append(redo(holder, accessor, contents))
                accessor.write(holder, contents)
        return changes


def alike(accessor: Accessor, now: Contents, saved: Contents) -> bool:
    if accessor.by_value:
        return now == saved
    return len(now) == len(saved) and all(map(is_, now, saved))


def redo(holder: Any, accessor: Accessor, before: Contents) -> Redo:
    """Gives a call that makes a change again, and leaves a module's other variables alone."""
    now = accessor.read(holder)
    if accessor is not DICT:
        return partial(accessor.write, holder, now)
    old = paired(before)
    new = {key: value for key, value in paired(now).items() if old.get(key, NO_VALUE) is not value}
    return partial(holder.update, new)
