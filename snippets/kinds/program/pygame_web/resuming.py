"""Lets a program that has a loop of its own be stopped between frames, and started again.

`running/rewriting.py` turns each function that can wait into a `resumable` one.
"""

from collections.abc import Awaitable, Callable, Generator
from functools import partial, wraps
from types import FunctionType, MethodType, coroutine
from typing import Any

from snippets.kinds.program.pygame_web import machine

Work = Callable[..., Awaitable[Any]]


@coroutine
def pause() -> Generator[None]:
    """Gives way to the page, if the program's clock has passed the end of this tick."""
    current = machine.current
    if current.now > current.until:
        current.pausing = True
        yield
        current.pausing = False


def resumable(function: Work) -> Callable[..., Any]:
    """Makes it an ordinary function to all callers but `call`, so none is left a coroutine."""

    @wraps(function)
    def unbroken(*given: Any, **named: Any) -> Any:
        return finished(function(*given, **named))

    vars(unbroken)["resumes"] = unbroken, function
    return unbroken


def finished(work: Any) -> Any:
    """Runs a coroutine to its end, through its pauses. The machine stops one that goes on."""
    try:
        while True:
            work.send(None)
    except StopIteration as end:
        return end.value


async def update_each(group: Any, /, *given: Any, **named: Any) -> None:
    """This is pygame's `Group.update`, for a sprite that starts a loop, as a button may."""
    for sprite in group.sprites():
        await call(sprite.update, *given, **named)


def resumed(function: Any) -> Work | None:
    """Finds the coroutine function behind something that can be called, if there is one."""
    kind = type(function)
    if kind is FunctionType:
        marked, inner = function.__dict__.get("resumes", (None, None))
        if marked is function:  # a decorator may have copied the mark to a function of its own
            return inner  # type: ignore[no-any-return]
        return update_each if function.__qualname__ == "AbstractGroup.update" else None
    if kind is MethodType:
        return (inner := resumed(function.__func__)) and MethodType(inner, function.__self__)
    if kind is partial:
        inner = resumed(function.func)
        return inner and partial(inner, *function.args, **function.keywords)
    if type(kind.__call__) is FunctionType:
        return resumed(MethodType(kind.__call__, function))
    if isinstance(function, type) and resumed(function.__init__):  # type: ignore[misc]
        return partial(made, function)
    return None


async def made(kind: Any, /, *given: Any, **named: Any) -> Any:
    thing = kind.__new__(kind, *given, **named)
    if isinstance(thing, kind):
        await call(thing.__init__, *given, **named)
    return thing


def call(function: Any, /, *given: Any, **named: Any) -> Awaitable[Any]:
    """Makes a call that may wait. It adds no frame to the stack of a program that recurses."""
    if inner := resumed(function):
        return inner(*given, **named)
    return after_a_pause(function(*given, **named))


async def after_a_pause(result: Any) -> Any:
    await pause()
    return result


async def read(owner: Any, name: str) -> Any:
    """Reads an attribute that may be a property that waits."""
    found = getattr(type(owner), name, None)
    return await call(found.fget, owner) if type(found) is property else getattr(owner, name)
