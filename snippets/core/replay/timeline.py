"""One run under one copy of the game, with any tick of it close at hand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf, isfinite
from typing import Any, TypeVar

from snippets.core.faults import CopyFailed, UnplayableResult
from snippets.core.importing.game_copy import GameCopy
from snippets.core.importing.output import Transcript
from snippets.core.instruments import Plot, Tone
from snippets.core.replay import slicing
from snippets.core.replay.adapter import (
    Adapter,
    BaseScene,
    Drawing,
    Keys,
    Moment,
    Settings,
    Trace,
    Watched,
)
from snippets.core.replay.runners import (
    InPlaceRunner,
    NewSideEffect,
    Runner,
    SideEffects,
    Snapshot,
    runner_for,
)
from snippets.core.replay.runs import Run
from snippets.core.replay.snapshots import Snapshots

LONGEST_WATCHED_TEXT = 200
TICKS_BETWEEN_PROBES = 60

Value = TypeVar("Value")


class Timeline:
    def __init__(self, copy: GameCopy, scene: str, settings: Settings, run: Run) -> None:
        self.run = run
        self.leader: Timeline | None = None  # whose keys to hold, in place of a pilot's
        self.effects = SideEffects()
        self.printed_in_drawing: list[str] = []  # the latest picture
        self.revised = False  # has what was known been worked out anew?
        self.trace: Trace = {}
        self.new_runner = partial(runner_for, copy, scene, settings, run, self.effects, self.trace)
        self.start(None)

    def start(self, opening: Snapshot | None) -> None:
        self.keys = bytearray()  # what was held on each tick so far
        self.trace.clear()
        self.trace["tick"] = []
        self.marks: list[tuple[int, str, Tone]] = []
        self.printed = Transcript()
        self.cursor: Runner | None = None  # at an earlier tick than the front
        try:
            self.front = opening.runner() if opening else self.new_runner()
            self.snapshots = Snapshots(opening or self.first_snapshot())
            self.note()
        except NewSideEffect:
            self.start_again()

    def start_again(self) -> None:
        self.revised = True
        opening = None if self.effects.unsavable else self.snapshots.kept[0]
        printed = self.printed.up_to(0, 200) if opening else []  # at import, which is not repeated
        self.front.copy.printed.pieces += (f"{line}\n" for _, line in printed)
        self.start(opening)

    def first_snapshot(self) -> Snapshot:
        return Snapshot(0, 0, self.new_runner) if self.effects.unsavable else self.front.snapshot()

    @property
    def copy(self) -> GameCopy:
        return self.front.copy

    @property
    def scene(self) -> BaseScene[Any]:
        return self.front.scene

    @property
    def adapter(self) -> Adapter[Any]:
        return self.front.adapter

    @property
    def known(self) -> int:
        return len(self.keys)

    @property
    def complete(self) -> bool:
        return self.known >= self.run.ticks

    # Going forwards

    def extend(self) -> None:
        """Work out one more tick, or else find that it all has to be worked out again."""
        tick, front = self.known, self.front
        try:
            keys = self.keys_for(tick + 1)
            self.keep_printed(tick + 1)
            if events := self.run.events.get(tick):
                front.adapter.hear(events)
            front.advance(keys)
            self.keys.append(keys)
            self.note()
        except NewSideEffect:
            self.start_again()
        except CopyFailed as failure:
            failure.during = self.run, tick + 1
            raise

    def keys_for(self, tick: int) -> Keys:
        """Gives what is held on a tick that is known, or on the next one."""
        if tick <= self.known:
            return self.keys[tick - 1]
        if tick <= len(self.run.keys):
            return self.run.keys[tick - 1]
        if self.leader:
            self.leader.reach(tick)
            return self.leader.keys[tick - 1]
        return self.front.ask("pilot", self.front.adapter.pilot)

    def reach(self, tick: int) -> None:
        done = 0
        while self.known < tick:
            slicing.allow(done)
            self.extend()
            done += 1

    def note(self) -> None:
        tick, front = self.known, self.front
        front.ask("watching", self.watch)
        self.keep_printed(tick)
        if isinstance(front, InPlaceRunner) and (tick % TICKS_BETWEEN_PROBES == 0 or tick == 1):
            front.probe([front.adapter.pilot, front.scene.watch])
        if self.snapshots.due(tick) and not self.effects.unsavable:
            self.snapshots.add(front.snapshot())

    def watch(self, state: object) -> None:
        tick, scene = self.known, self.front.scene
        for name, value in watched(scene, state, tick).items() if scene.traced else ():
            self.trace.setdefault(name, []).append(value)
        if mark := scene.mark(state):
            self.marks.append((tick, *mark))

    def keep_printed(self, tick: int) -> None:
        if (printed := self.front.copy.printed).pieces:
            self.printed.add(tick, printed.take())

    # Going back

    def with_runner(self, tick: int, action: Callable[[Runner], Value]) -> Value:
        while True:
            try:
                return action(self.runner_at(tick))
            except NewSideEffect:
                self.start_again()

    def runner_at(self, tick: int) -> Runner:
        self.reach(tick)
        if tick == self.known and not self.front.spent:
            return self.front
        return self.cursor_at(tick)

    def cursor_at(self, tick: int) -> Runner:
        """Gives a runner at this tick that is not the front one, and so may be moved on."""
        snapshot = self.snapshots.before(tick)
        near = self.cursor and snapshot.tick - 1 <= self.cursor.tick <= tick
        if not (self.cursor and near) or self.cursor.spent:
            self.cursor = snapshot.runner()
            self.cursor.copy.printed.take()
        for done, keys in enumerate(self.keys[self.cursor.tick : tick]):
            slicing.allow(done)
            self.cursor.advance(keys)
            self.cursor.copy.printed.take()  # it was noted the first time round
        return self.cursor

    @contextmanager
    def at(self, tick: int) -> Iterator[Any]:
        """The state at a tick, for the game's code to look at."""
        copy, state = self.with_runner(tick, lambda it: (it.running("looking"), it.state))
        with copy:
            yield state

    def state_at(self, tick: int) -> Any:
        """Gives the state, which stays as it is only until this timeline is next used."""
        with self.at(tick) as state:
            return state

    def cut_at(self, tick: int, run: Run) -> None:
        """Forget what follows a tick, to go on from there with another run."""
        self.front, self.cursor, self.run = self.with_runner(tick, lambda it: it), None, run
        self.front.reset_pilot()
        del self.keys[tick:]
        self.snapshots.cut_at(tick)
        for values in self.trace.values():
            del values[tick + 1 :]
        self.marks = [mark for mark in self.marks if mark[0] <= tick]
        self.printed.cut_at(tick)

    # What the game says of a tick

    def moment(self, tick: int, blend: float, ghost: Moment[Any] | None = None) -> Moment[Any]:
        return Moment(self.scene, self.state_at(tick), tick, blend, self.trace, ghost)

    def picture(self, tick: int, blend: float, ghost: Moment[Any] | None = None) -> Drawing:
        def draw(runner: Runner) -> Drawing:
            picture = runner.draw(
                Moment(runner.scene, runner.state, tick, blend, self.trace, ghost)
            )
            self.printed_in_drawing = runner.copy.printed.take()
            return picture

        try:
            return self.with_runner(tick, draw)
        except CopyFailed as failure:
            failure.during = failure.during or (self.run, tick)
            raise

    def ask(self, tick: int, question: Callable[[Runner], Value]) -> Value:
        return self.with_runner(tick, lambda it: it.ask("looking", lambda _: question(it)))

    def sounds(self, tick: int) -> list[object]:
        return self.ask(tick, lambda it: list(it.adapter.sounds(it.state)))

    def values(self, tick: int) -> Watched:
        if self.trace["tick"]:
            return {name: values[tick] for name, values in self.trace.items()}
        return self.ask(tick, lambda it: watched(it.scene, it.state, tick))

    def summary(self, tick: int) -> str:
        return self.ask(tick, lambda it: str(it.scene.summary(it.state)))

    # And of the run so far

    def plots(self) -> list[Plot]:
        return self.ask(self.known, lambda it: it.scene.plots(self.trace))

    def facts(self) -> str:
        return self.ask(self.known, lambda it: it.adapter.facts(it.state))

    def digest(self) -> str:
        return self.ask(self.known, lambda it: it.adapter.digest(it.state))


def watched(scene: BaseScene[Any], state: object, tick: int) -> Watched:
    values: Watched = {"tick": tick}
    for name, value in scene.watch(state).items():
        if not isinstance(value, str) and not isfinite(value):
            what = "infinite" if abs(value) == inf else "NaN, which means “not a number”"
            raise UnplayableResult(f"On tick {tick}, {name} became {what}.")
        most = None if name in scene.uncut else LONGEST_WATCHED_TEXT
        values[name] = value[:most] if isinstance(value, str) else value
    return values
