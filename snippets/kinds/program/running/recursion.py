"""Gives a program the desktop's depth of calls, and whatever more it asks for that is safe.

Calls from Python to Python take none of the browser's stack. But to close paused calls takes some
for each one, and a few thousand would bring Python down.
"""

import sys
from collections.abc import Collection
from operator import index
from typing import Any, NoReturn

from snippets.core.edits.explain import places_of
from snippets.core.importing.pulse import Place

USUAL, DEEPEST = 1000, 100_000
CALLS_OF_OUR_OWN = 100  # beneath the program's, and on top of them
MOST_LINKS = 2000

REAL = sys.getrecursionlimit, sys.setrecursionlimit


class Depth:
    """Inside a `with`, the recursion limit is that of the program whose files are at `paths`."""

    def __init__(self, paths: Collection[str]) -> None:
        self.paths, self.limit = paths, USUAL

    def get(self) -> int:
        return self.limit

    def set(self, limit: int, /) -> None:
        if index(limit) < 1:
            raise ValueError("recursion limit must be greater or equal than 1")
        self.limit = limit
        REAL[1](min(limit, DEEPEST) + CALLS_OF_OUR_OWN)

    def __enter__(self) -> None:
        self.outer = sys.getrecursionlimit()
        self.set(self.limit)
        sys.getrecursionlimit, sys.setrecursionlimit = self.get, self.set

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> None:
        sys.getrecursionlimit, sys.setrecursionlimit = REAL
        sys.setrecursionlimit(self.outer)
        if error and len(places := places_of(error)) > MOST_LINKS:  # too slow to read on each turn
            raise_at(self.last_own(places), error.with_traceback(None))

    def check_pause(self, work: object) -> None:
        """Ends a program that has paused inside more calls than could safely be closed."""
        if self.limit > USUAL and len(calls := awaited_by(work)) > MOST_LINKS:
            frames = (call.cr_frame for call in calls if hasattr(call, "cr_frame"))
            place = self.last_own([(each.f_code.co_filename, each.f_lineno) for each in frames])
            while calls:
                calls.pop().close()
            raise_at(place, RecursionError())

    def last_own(self, places: list[Place]) -> Place:
        return next(place for place in reversed(places) if place[0] in self.paths)


def awaited_by(work: object) -> list[Any]:
    found = [work]
    while following := getattr(found[-1], "cr_await", None):
        found.append(following)
    return found


def raise_at(place: Place, error: BaseException) -> NoReturn:
    """Raises an error as if from a line of the program."""
    path, line = place
    exec(compile("\n" * (line - 1) + "raise error", path, "exec"), {"error": error})
    raise error
