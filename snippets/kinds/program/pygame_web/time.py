"""pygame.time, by the run's clock."""

from collections import deque
from operator import index
from typing import Any

from snippets.kinds.program.pygame_web import machine
from snippets.kinds.program.pygame_web.event import Event

NO_LIMIT = 1000  # frames a second, by which a game means as many as it can have


def get_ticks() -> int:
    machine.current.hurry("ticks")
    return round(machine.current.now)


def wait(milliseconds: int) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError("the milliseconds to wait must be a whole number")
    machine.current.wait(milliseconds)
    return max(0, milliseconds)


delay = wait


def set_timer(event: Any, millis: int, loops: int = 0) -> None:
    event, millis = event if isinstance(event, Event) else Event(event), index(millis)
    timers = machine.current.timers
    timers.pop(event.type, None)
    if millis > 0:
        timers[event.type] = machine.current.now + millis, millis, loops, event


class Clock:
    def __init__(self) -> None:
        self._last_, self._counted_ = machine.current.now, int(machine.current.now)
        self._frames_: deque[float] = deque(maxlen=10)
        self._time_ = self._raw_time_ = 0

    def tick(self, framerate: float = 0) -> int:
        current, last = machine.current, self._last_
        self._raw_time_ = round(current.now) - round(last)
        if is_limited := 0 < framerate < NO_LIMIT:
            current.wait(last + 1000 / framerate - current.now)
        # Whole milliseconds, counted a little ahead: a fixed step of 1000 / 60 must never find
        # itself a fraction short, or every third frame would stand still.
        counted = int(current.now + 1.5)
        if not is_limited:  # a frame may have taken no time here, and games divide by its time
            counted = max(counted, self._counted_ + 1)
        self._last_, self._counted_, self._time_ = current.now, counted, counted - self._counted_
        self._frames_.append(current.now - last)
        return self._time_

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._time_

    def get_rawtime(self) -> int:
        return self._raw_time_

    def get_fps(self) -> float:
        milliseconds = sum(self._frames_)
        return 1000 * len(self._frames_) / milliseconds if milliseconds else 0.0
