"""One run under one copy of the game, with any tick of it close at hand."""

import pickle
from array import array
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from math import isfinite
from typing import Any

from snippets.protocol import Plot, Tone
from snippets.runtime import guard
from snippets.runtime.adapter import Adapter, BaseScene, Moment, Settings, Trace
from snippets.runtime.faults import UnplayableResult
from snippets.runtime.game_copy import GameCopy
from snippets.runtime.runs import Run

SNAPSHOT_TICKS = 60
LINES_KEPT = 20_000


class Timeline:
    def __init__(self, copy: GameCopy, scene: str, settings: Settings, run: Run) -> None:
        self.copy, self.run = copy, run
        self.leader: Timeline | None = None  # whose keys to hold, in place of a pilot's
        self.keys = bytearray()  # what was held on each tick so far
        self.snapshots: list[bytes] = []
        self.trace: Trace = {"tick": []}
        self.marks: list[tuple[int, str, Tone]] = []
        self.printed: deque[tuple[int, str]] = deque(maxlen=LINES_KEPT)
        self.cursor: tuple[int, Any] | None = None  # an earlier tick, and the state at it
        with copy.running():
            self.scene: BaseScene[Any] = copy.find(scene)(settings)
            self.scene.title = run.title
            self.adapter: Adapter[Any] = copy.find(self.scene.adapter)(self.scene)
        with copy.running():
            self.head = self.adapter.begin(run.seed, run.start)  # after the last known tick
            self.note()

    @property
    def known(self) -> int:
        return len(self.keys)

    @property
    def complete(self) -> bool:
        return self.known >= self.run.ticks

    def extend(self) -> None:
        """Work out one more tick."""
        tick = self.known
        if tick < len(self.run.keys):
            keys = self.run.keys[tick]
        elif self.leader:
            self.leader.reach(tick + 1)
            keys = self.leader.keys[tick]
        else:
            with self.copy.running():
                keys = self.adapter.pilot(self.head)
        with self.copy.running():
            self.adapter.advance(self.head, keys)
            self.keys.append(keys)
            self.note()

    def reach(self, tick: int) -> None:
        while self.known < tick:
            self.extend()

    def note(self) -> None:
        tick = self.known
        self.trace["tick"].append(tick)
        for name, value in self.scene.watch(self.head).items():
            if not isinstance(value, str) and not isfinite(value):
                what = "infinite" if value == value else "NaN, which means “not a number”"
                raise UnplayableResult(f"On tick {tick}, {name} became {what}.")
            self.trace.setdefault(name, []).append(value)
        if mark := self.scene.mark(self.head):
            self.marks.append((tick, *mark))
        if self.copy.printed.pieces:
            self.printed += ((tick, line) for line in self.copy.printed.take())
        if tick % SNAPSHOT_TICKS == 0:
            self.snapshots.append(pickle.dumps(self.head, pickle.HIGHEST_PROTOCOL))

    def state_at(self, tick: int) -> Any:
        self.reach(tick)
        if tick == self.known:
            return self.head
        snapshot = tick // SNAPSHOT_TICKS
        with self.copy.running():
            if self.cursor and snapshot * SNAPSHOT_TICKS - 1 <= self.cursor[0] <= tick:
                at, state = self.cursor
            else:
                at, state = snapshot * SNAPSHOT_TICKS, pickle.loads(self.snapshots[snapshot])
            for keys in self.keys[at:tick]:
                guard.refill()
                self.adapter.advance(state, keys)
        if at < tick:
            self.copy.printed.take()  # it was noted the first time round
        self.cursor = tick, state
        return state

    @contextmanager
    def at(self, tick: int) -> Iterator[Any]:
        """The state at a tick, for the game's code to look at."""
        state = self.state_at(tick)
        with self.copy.running():
            yield state

    def cut_at(self, tick: int, run: Run) -> None:
        """Forget what follows a tick, to go on from there with another run."""
        self.head, self.cursor, self.run = self.state_at(tick), None, run
        del self.keys[tick:], self.snapshots[tick // SNAPSHOT_TICKS + 1 :]
        for values in self.trace.values():
            del values[tick + 1 :]
        self.marks = [mark for mark in self.marks if mark[0] <= tick]
        self.printed = deque((line for line in self.printed if line[0] <= tick), LINES_KEPT)

    # What the game says of a tick

    def moment(self, tick: int, blend: float, ghost: Moment[Any] | None = None) -> Moment[Any]:
        return Moment(self.scene, self.state_at(tick), tick, blend, self.trace, ghost)

    def picture(self, tick: int, blend: float, ghost: Moment[Any] | None = None) -> "array[float]":
        with self.at(tick):
            return self.adapter.draw(self.moment(tick, blend, ghost))

    def sounds(self, tick: int) -> list[object]:
        with self.at(tick) as state:
            return list(self.adapter.sounds(state))

    def summary(self, tick: int) -> str:
        with self.at(tick) as state:
            return str(self.scene.summary(state))

    # And of the run so far

    def plots(self) -> list[Plot]:
        with self.at(self.known):
            return self.scene.plots(self.trace)

    def facts(self) -> str:
        with self.at(self.known) as state:
            return self.adapter.facts(state)

    def digest(self) -> str:
        with self.at(self.known) as state:
            return self.adapter.digest(state)
