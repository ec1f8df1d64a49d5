"""Turns the real time between frames into whole ticks."""

from dataclasses import dataclass

TICK_RATE = 60  # ticks a second, whatever the screen does


@dataclass
class Clock:
    """Keeps the time that is left over between frames."""

    backlog: float = 0.0  # time gone by and not yet played, in ticks


MAX_BACKLOG_TICKS = 8  # any more is dropped, not caught up


def ticks_due(clock: Clock, elapsed_seconds: float) -> int:
    """How many whole ticks to play now. The rest is kept for later."""
    clock.backlog += elapsed_seconds * TICK_RATE
    clock.backlog = min(clock.backlog, MAX_BACKLOG_TICKS)
    ticks = int(clock.backlog)
    clock.backlog -= ticks
    return ticks
