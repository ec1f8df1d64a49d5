"""Keeps each turn short, however far off the tick that is asked for.

A long replay stops the turn between two ticks. What it has worked out is kept, and the page asks
again. So a command must reach its ticks before it changes anything.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter

from snippets.runtime.faults import Attributed

LONGEST_TURN = 0.25  # seconds
TICKS_BETWEEN_LOOKS_AT_THE_CLOCK = 4

deadline = inf


class OutOfTime(Attributed):
    """Nobody's fault."""


@contextmanager
def turn(seconds: float | None = None) -> Iterator[None]:
    """Within a turn, it makes a shorter one."""
    global deadline
    outer, deadline = deadline, perf_counter() + (seconds or LONGEST_TURN)
    try:
        yield
    finally:
        deadline = outer


def allow(ticks_done: int) -> None:
    """To be called before each tick of a replay. The first few are always allowed."""
    due = ticks_done and ticks_done % TICKS_BETWEEN_LOOKS_AT_THE_CLOCK == 0
    if due and perf_counter() > deadline:
        raise OutOfTime
