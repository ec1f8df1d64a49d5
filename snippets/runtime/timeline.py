"""One run under one copy of the game, with any tick of it close at hand."""

import pickle
from collections import deque
from dataclasses import dataclass, field
from math import isfinite
from typing import Any

from snippets.runtime import guard
from snippets.runtime.errors import UnplayableResult
from snippets.runtime.game_copy import GameCopy
from snippets.scene import Moment, Scene, Settings, Trace

SNAPSHOT_TICKS = 60
LINES_KEPT = 20_000


@dataclass
class Run:
    """The keys play first, one byte a tick. The pilot flies whatever ticks are left."""

    seed: int
    start: int
    ticks: int
    keys: bytearray = field(default_factory=bytearray)
    title: bool = False


def packed(controls: tuple[bool, ...]) -> int:
    """Controls as one byte, which means the same to every copy."""
    return sum(1 << place for place, held in enumerate(controls) if held)


class Timeline:
    def __init__(self, copy: GameCopy, scene: str, settings: Settings, run: Run) -> None:
        self.copy, self.run = copy, run
        self.scene: Scene[Any] = copy.find(scene)(settings)
        self.scene.title = run.title
        self.unpacked = self.controls_of(copy)
        self.leader: Timeline | None = None  # whose controls to copy, in place of a pilot's
        self.keys = bytearray()  # what was held on each tick so far
        self.snapshots: list[bytes] = []
        self.trace: Trace = {"tick": []}
        self.marks: list[tuple[int, str, str]] = []
        self.printed: deque[tuple[int, str]] = deque(maxlen=LINES_KEPT)
        guard.refill()
        self.head = self.scene.begin(run.seed, run.start)  # the state after the last known tick
        self.cursor: tuple[int, Any] | None = None  # an earlier tick, and the state at it
        self.note()

    @staticmethod
    def controls_of(copy: GameCopy) -> list[Any]:
        """The copy's own Controls for each byte that `packed` can give."""
        controls = copy.module("game.engine.controls").Controls
        places = range(len(controls._fields))
        return [
            controls(*(bool(byte >> place & 1) for place in places))
            for byte in range(1 << len(places))
        ]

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
            byte = self.run.keys[tick]
        elif self.leader:
            self.leader.reach(tick + 1)
            byte = self.leader.keys[tick]
        else:
            guard.refill()
            byte = packed(self.scene.pilot(self.head))
        guard.refill()
        self.scene.update(self.head, self.unpacked[byte])
        self.keys.append(byte)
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
        if self.cursor and snapshot * SNAPSHOT_TICKS - 1 <= self.cursor[0] <= tick:
            at, state = self.cursor
        else:
            at, state = snapshot * SNAPSHOT_TICKS, pickle.loads(self.snapshots[snapshot])
        for byte in self.keys[at:tick]:
            guard.refill()
            self.scene.update(state, self.unpacked[byte])
        self.copy.printed.take()  # it was noted the first time round
        self.cursor = tick, state
        return state

    def moment(self, tick: int, blend: float, ghost: Moment[Any] | None = None) -> Moment[Any]:
        return Moment(self.scene, self.state_at(tick), tick, blend, self.trace, ghost)

    def cut_at(self, tick: int, run: Run) -> None:
        """Forget what follows a tick, to go on from there with another run."""
        self.head, self.cursor, self.run = self.state_at(tick), None, run
        del self.keys[tick:], self.snapshots[tick // SNAPSHOT_TICKS + 1 :]
        for values in self.trace.values():
            del values[tick + 1 :]
        self.marks = [mark for mark in self.marks if mark[0] <= tick]
        self.printed = deque((line for line in self.printed if line[0] <= tick), LINES_KEPT)

    def digest(self) -> str:
        """Of the world after the last known tick."""
        return str(self.copy.module("game.engine.digest").digest(self.scene.facts(self.head)))

    def recording(self) -> str:
        """The run as a file that the desktop game can play."""
        self.reach(self.run.ticks)
        module, scene = self.copy.module("game.engine.recording"), self.scene
        controls = [self.unpacked[byte] for byte in self.keys]
        head = scene.cabinet_name, self.run.seed, self.run.start, scene.title
        return str(module.dumps(module.Recording(*head, controls, self.digest())))
