"""A second run of a pygame program, which is free to go back and to be watched.

The first only ever runs forwards, and has no time to spare: the reader may be playing it.
"""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from operator import attrgetter
from types import CodeType
from typing import Any, NamedTuple
from weakref import proxy

from snippets.core.faults import Attributed, CopyFailed
from snippets.core.importing.saving import Saved
from snippets.core.replay import slicing
from snippets.core.replay.runners import NOBODY, Observer
from snippets.core.replay.timeline import Timeline
from snippets.features.inside.libraries import is_a_librarys
from snippets.features.inside.replays import Replayer, Value
from snippets.features.inside.shapes import Shape
from snippets.features.inside.tracing import Counting
from snippets.features.inside.tree import Roots, children, is_data
from snippets.kinds.program.inspecting import checkpoints
from snippets.kinds.program.inspecting.notes import NotedFrame, Notes
from snippets.kinds.program.playing import ProgramAdapter
from snippets.kinds.program.pygame_web import pictures
from snippets.kinds.program.running.folder import Folder
from snippets.kinds.program.running.take import picture_of

CLOSEST_TICKS = 40
FLEETING_TICKS = 20  # a drawing that is gone so soon is noted only when it is pointed at
BUDGET_BYTES = 96_000_000
# A program that has more than one of asyncio's tasks cannot be put back.
BEYOND_UNDOING = re.compile(r"_task\b|_future\b|\bgather\b|\bcall_(soon|later|at)\b")


class LoopRun:
    """One run of a loop, from when it was entered."""

    def __init__(self, twin: Any, tick: int, callers: list[NotedFrame]) -> None:
        self.twin, self.entered, self.callers = twin, tick, callers
        self.saved_at, self.ends = -inf, inf


class Checkpoint(NamedTuple):
    tick: int  # part of the way through it
    loop: LoopRun
    saved: Saved


class TwinEnded(Attributed):
    """A twin has gone as far as it can."""


class Follower(Replayer):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline)
        adapter: Any = timeline.adapter
        self.adapter: ProgramAdapter = adapter
        self.spacing, self.trusted = CLOSEST_TICKS, True
        self.code: dict[str, CodeType] = {}
        self.start()

    def start(self) -> None:
        self.program = program = self.adapter.new_program()
        if not self.code:
            self.code = program.code
            self.trusted = not any(BEYOND_UNDOING.search(text) for _, text in program.in_use)
            with suppress(SyntaxError):  # a loop that cannot be put in a function has no twin
                self.code = program.code | checkpoints.with_twins(program.in_use)
        program.code = self.code
        self.notes, self.scope = Notes(program.code), checkpoints.ProgramScope(program)
        program.builtins[checkpoints.LAP] = partial(Follower.lap, proxy(self))
        program.close_after(self.notes)  # which is replaced along with it
        self.checkpoints: list[Checkpoint] = []
        self.size = 0  # of those, in bytes
        self.loops: dict[CodeType, LoopRun] = {}  # the latest run of each
        self.main_loop: LoopRun | None = None
        self.twinned: LoopRun | None = None  # the loop whose twin is running
        self.lost = False  # is it at no tick?

    def lap(self, twin: Any) -> bool:
        program, loop = self.program, self.loops.get(twin.__code__)
        if loop is None or loop.twin is not twin:
            callers = self.notes.frames(sys._getframe(2))
            loop = self.loops[twin.__code__] = LoopRun(twin, program.tick, callers)
        if loop.entered < program.tick or not self.main_loop:  # not one that ends within a tick
            self.main_loop = loop
        due = loop.entered < program.tick >= loop.saved_at + self.spacing
        if due and self.trusted and program.machine.now <= program.machine.until:
            loop.saved_at = program.tick
            if self.has_written():
                return True
            saved = checkpoints.saved(program, self.scope, twin)
            if self.checkpoints:
                saved.share_with(self.checkpoints[-1].saved)
            if saved.whole:
                self.checkpoints.append(Checkpoint(program.tick, loop, saved))
            self.trusted = saved.whole
            self.size += saved.size
            if self.size + program.machine.tally.bytes > BUDGET_BYTES:
                self.checkpoints, self.spacing = self.checkpoints[::2], 2 * self.spacing
                self.size //= 2
        return True

    def reach(self, tick: int, going_on_to: int) -> None:
        """Goes to the end of a tick, by a way that is not known to end before `going_on_to`."""
        done = 0
        while self.program.tick != tick or self.stops_by(going_on_to):
            astray = self.program.tick > tick or self.stops_by(going_on_to)
            nearest = self.checkpoint_for(tick, going_on_to) if astray or not done else None
            with suppress(TwinEnded):
                if nearest and (astray or nearest.tick > self.program.tick + 1):
                    self.restore(nearest)
                elif astray:
                    self.start()
                else:
                    slicing.allow(done)
                    self.advance()
                    done += 1

    def checkpoint_for(self, tick: int, going_on_to: int) -> Checkpoint | None:
        if self.has_written():
            self.checkpoints = []
        usable = (c for c in self.checkpoints if c.tick <= tick and c.loop.ends > going_on_to)
        return max(usable, key=attrgetter("tick"), default=None)

    def has_written(self) -> bool:
        """Has it changed a file? No checkpoint could undo that."""
        folder = self.program.folder
        return isinstance(folder, Folder) and bool(folder.disk.written())

    def stops_by(self, tick: int) -> bool:
        return self.lost or bool(self.twinned and self.twinned.ends <= tick)

    def restore(self, checkpoint: Checkpoint) -> None:
        async def from_the_loop() -> None:
            await checkpoint.loop.twin()
            raise TwinEnded

        program = self.program
        program.close()
        checkpoint.saved.restore()
        program.work, program.tick, program.ended = from_the_loop(), checkpoint.tick - 1, False
        self.twinned = self.main_loop = checkpoint.loop
        self.notes.outer = checkpoint.loop.callers
        self.loops[checkpoint.loop.twin.__code__] = checkpoint.loop
        self.advance()

    def advance(self, observer: Observer = NOBODY) -> None:
        """Plays one more tick, or the rest of one that has been restored."""
        program, timeline, tick = self.program, self.timeline, self.program.tick + 1
        keys = 0 if not tick else timeline.keys_for(tick)
        events = timeline.run.events.get(tick - 1, [])
        self.lost = True
        try:
            pictures.note = self.notes.note if self.notes.in_depth or self.lasts(tick) else None
            with timeline.copy.running(), observer:
                program.advance(self.adapter.held(keys), events)
            if self.twinned and not self.agrees():
                self.trusted, self.checkpoints = False, []
                raise TwinEnded
        except (TwinEnded, CopyFailed) as stop:
            ending = self.adapter.ending
            if type(stop) is CopyFailed and ending and ending.tick == tick:  # as the first did
                self.lost = False
                return
            if not self.twinned:
                raise
            self.twinned.ends = min(tick, self.twinned.ends)  # an outer `try` might have caught it
            raise TwinEnded from None
        finally:
            pictures.note = None
            timeline.copy.printed.take()
        self.lost = False

    def agrees(self) -> bool:
        """Is its picture the first run's? If not, something has been missed in saving."""
        tick, known = self.program.tick, self.adapter.checksums
        if tick >= len(known):
            return True
        return self.adapter.checksum(tick, picture_of(self.program)) == known[tick]

    def lasts(self, tick: int) -> bool:
        """Might what is drawn on this tick stay in the window for long?"""
        return self.adapter.afresh.count(True, tick + 1, tick + FLEETING_TICKS) < 2

    # As a Replayer

    def read(self, tick: int, look: Callable[[Roots], Value]) -> Value:
        self.timeline.reach(tick)
        self.reach(tick, tick)
        return look(self.roots())

    def play(self, tick: int, observers: Callable[[], Observer]) -> None:
        with suppress(CopyFailed):  # this tick may be the one on which an edit failed
            self.timeline.reach(tick)
        while True:
            self.reach(tick - 1, tick)
            with suppress(TwinEnded):
                return self.advance(observers())

    def shapes(self, tick: int, holding: bool) -> list[Shape]:
        """Plays again all the ticks on which its picture may have been drawn, to note them."""
        self.timeline.reach(tick)
        earliest = max(0, tick - FLEETING_TICKS)
        shown = [each for each in range(earliest, tick + 1) if self.adapter.afresh[each]]
        first = shown[-2] if len(shown) > 1 else earliest
        while not self.play_noted(first, tick, holding):
            pass
        picture = picture_of(self.program)
        return list(self.notes.shapes_of(picture)) if picture else []

    def play_noted(self, first: int, last: int, holding: bool) -> bool:
        """Says whether it got to the end, or has to be tried by another path."""
        self.reach(first - 1, last)
        try:
            self.notes.in_depth = True
            self.notes.holding = {path: self.adapter.sources[path] for path in self.code if holding}
            for tick in range(first, last + 1):
                counting = Counting(self.code)
                self.notes.numbers = counting.numbers
                self.advance(counting if tick == last else NOBODY)
        except TwinEnded:
            return False
        finally:
            self.notes.in_depth, self.notes.holding = False, {}
        return True

    def roots(self) -> Roots:
        """The variables of the function that holds the main loop, and then those of each file."""
        found: Roots = {}
        if twin := self.main_loop and self.main_loop.twin:
            for name, cell in zip(twin.__code__.co_freevars, twin.__closure__ or (), strict=True):
                with suppress(ValueError):  # it has no value yet
                    found[name] = cell.cell_contents
        for title, module in self.program.modules.items():
            if module.__dict__.get("__builtins__") is self.program.builtins:
                prefix = "" if title == "__main__" else f"{title}."
                own = {n: v for n, v in vars(module).items() if not (prefix and found.get(n) is v)}
                found = found | {prefix + name: value for name, value in own.items()} | found
        data = {name: value for name, value in found.items() if is_data(name.split(".")[-1], value)}
        return {name: value for name, value in data.items() if not is_fixture(name, value)}


def is_fixture(name: str, value: object) -> bool:
    """Is it a constant, or such as the screen or a font? The tree is for what happens."""
    constant = name.split(".")[-1].isupper() and not isinstance(value, list | dict)
    return constant or (is_a_librarys(type(value)) and not children(value))
