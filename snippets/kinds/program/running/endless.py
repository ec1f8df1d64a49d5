"""Catches a program's endless loops, and lets all its other work finish, however long it takes.

Nothing is counted. Once a second, a tick that is still going has the loops that it is in watched
for a few turns. One is stopped if its text shows that it cannot end, or if its state repeats.
One that only fills a list, with no end in sight, meets a limit.
"""

import ast
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from time import perf_counter
from traceback import walk_stack
from types import FrameType, ModuleType

from snippets.core.faults import Attributed
from snippets.core.importing import pulse
from snippets.core.importing.guard import EndlessLoop
from snippets.kinds.program.running.fingerprint import fingerprint
from snippets.kinds.program.running.loops import MAY_CATCH, Loop, Outline, source_of, value_of
from snippets.kinds.program.running.recursion import raise_at

FIRST_BEAT = 2  # on which loops come under watch, as they then do each second
CALLS_SEARCHED = 1000
FEWEST_TURNS, MOST_TURNS, MOST_SECONDS = 3, 100, 0.03  # of one sample
MOST_ITEMS_ADDED, MOST_ITEMS_IN_VAIN = 1_000_000, 20_000
# These read what a fingerprint leaves out: pixels, and the system's own dice.
UNSEEN = {"get_at", "from_surface", "get_bounding_rect", "tobytes", "urandom", "secrets", "uuid4"}

ENDLESS = "This loop went round and round without ending, so it was stopped."
STUCK = f"{ENDLESS} Nothing in it can make its condition false, and it never waits for a frame."
REPEATS = f"{ENDLESS} It keeps coming back to the very same values."
FEEDS_ITSELF = f"{ENDLESS} Each turn adds to the list that it goes through."
IN_VAIN = (
    "This loop went round and round without ending, and came no nearer to its end. It was stopped "
    f"at the limit of {MOST_ITEMS_IN_VAIN:,} more items in a list. Is its step zero, or backwards?"
)
GROWS = (
    f"This loop has added {MOST_ITEMS_ADDED:,} items to the list that it goes through, which is "
    "the limit, so it was stopped. To go through only what was there at first, loop over a copy."
)

Key = tuple[int, int]  # the `id` of a frame or a list, and a loop's line


@dataclass
class Sample:
    """Holds what has been seen of some turns in a row of one `while`."""

    loop: Loop
    place: pulse.Place
    in_a_try: bool  # might an exception be how it is meant to end?
    nearest: tuple[float, int] | None  # its least gap in this run, and the items that it had then
    turns: int = 0
    seconds: float = 0  # that the watching has cost
    sizes: set[tuple[int, ...]] = field(default_factory=set)
    states: set[bytes] = field(default_factory=set)


class Watch:
    """Inside a `with`, it watches one tick. `progress` gives what changes as a wait draws near."""

    def __init__(
        self,
        sources: Mapping[str, str],
        modules: Mapping[str, ModuleType],
        progress: Callable[[], object],
    ) -> None:
        self.sources, self.modules, self.progress = sources, modules, progress
        self.lines: set[int] = set()  # of the loops that are to call `look`: see rewriting.py
        self.samples: dict[Key, Sample] = {}
        self.lengths: dict[Key, int] = {}  # of the lists that are being gone through
        self.verdict: BaseException | None = None

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.sources)

    def __enter__(self) -> None:
        pulse.beats, pulse.watcher = 0, self.beat

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> None:
        pulse.watcher = None
        if pulse.beats:
            self.lines.clear()
            verdict, self.verdict, self.samples, self.lengths = self.verdict, None, {}, {}
            if verdict and error is not verdict and not isinstance(error, Attributed):
                raise verdict  # which a bare `except:` has swallowed

    def beat(self, frame: FrameType) -> pulse.Place | None:
        """Gives the outermost loop that has been seen to turn."""
        turning = [sample.place for sample in self.samples.values() if sample.turns >= FEWEST_TURNS]
        with suppress(RecursionError):  # the program has left us no room
            if pulse.beats == FIRST_BEAT or pulse.beats % pulse.PER_SECOND == 0:
                self.watch_loops(frame)
        if self.verdict:
            raise self.verdict
        return turning[0] if turning else None

    def watch_loops(self, innermost: FrameType) -> None:
        """Starts a sample of each `while` that is running, and measures each `for`."""
        lengths: dict[Key, int] = {}
        earlier = {key: sample for key, sample in self.samples.items() if -key[1] in self.lines}
        self.samples, in_a_try = {}, False
        for frame, line in reversed(list(islice(walk_stack(innermost), CALLS_SEARCHED))):
            path = frame.f_code.co_filename
            for node in self.outline.around(path, line) if line and path in self.sources else []:
                in_a_try |= isinstance(node, MAY_CATCH)
                if isinstance(node, ast.While) and not (loop := self.outline.loop(node)).yields:
                    key = id(frame), node.lineno
                    nearest = earlier[key].nearest if key in earlier else None
                    self.samples[key] = Sample(loop, (path, node.lineno), in_a_try, nearest)
                    self.lines.update((node.lineno, -node.lineno))
                elif isinstance(node, ast.For):
                    lengths |= self.measure(node, frame, in_a_try)
        self.lengths = lengths

    def measure(self, node: ast.For, frame: FrameType, in_a_try: bool) -> dict[Key, int]:
        """Stops a `for` whose list grows without end. Gives the length at which it was seen."""
        if type(items := value_of(source_of(node), frame)) is not list:
            return {}
        key, place = (id(items), node.lineno), (frame.f_code.co_filename, node.lineno)
        first = self.lengths.get(key, len(items))
        if not in_a_try and items and self.outline.loop(node).feeds_itself():
            self.stop(place, EndlessLoop(FEEDS_ITSELF))
        if len(items) > first + MOST_ITEMS_ADDED:
            self.stop(place, pulse.OverLimit(GROWS))
        return {key: first}

    def look(self, line: int) -> None:
        """A watched `while` calls this as each turn begins."""
        if self.verdict:
            raise self.verdict
        frame, began = sys._getframe(1), perf_counter()
        if not (sample := self.samples.get((id(frame), line))):
            return self.lines.discard(line)
        if self.is_stuck(sample, frame):
            self.stop(sample.place, EndlessLoop(STUCK))
        if not sample.turns and self.adds_in_vain(sample, frame):
            self.stop(sample.place, pulse.OverLimit(IN_VAIN))
        if self.repeats(sample, frame):
            self.stop(sample.place, EndlessLoop(REPEATS))
        sample.turns += 1
        sample.seconds += perf_counter() - began
        if sample.turns >= (FEWEST_TURNS if sample.seconds > MOST_SECONDS else MOST_TURNS):
            self.lines.discard(line)
        return None

    def is_stuck(self, sample: Sample, frame: FrameType) -> bool:
        """Asks the loop's text once, when any lists in its condition have kept their sizes."""
        sample.sizes.add(sizes := sample.loop.sizes(frame))
        due = sample.turns == (FEWEST_TURNS - 1 if sizes else 0) and len(sample.sizes) == 1
        return due and not sample.in_a_try and sample.loop.is_stuck(frame)

    def adds_in_vain(self, sample: Sample, frame: FrameType) -> bool:
        if (gap := sample.loop.gap(frame)) is None:
            return False
        items = sample.loop.items(frame)
        if not sample.nearest or gap < sample.nearest[0]:
            sample.nearest = gap, items
        return items > sample.nearest[1] + MOST_ITEMS_IN_VAIN

    def repeats(self, sample: Sample, frame: FrameType) -> bool:
        if sample.turns > len(sample.states) or sample.loop.names & UNSEEN:
            return False
        variables = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
        if state := fingerprint(list(self.modules.values()), variables, self.progress()):
            sample.states.add(state)
        return bool(state) and len(sample.states) == sample.turns

    def stop(self, place: pulse.Place, verdict: BaseException) -> None:
        """Has every loop under watch raise it too, in case the first is inside a `try`."""
        self.verdict = verdict
        self.lines.update(line for _, line in self.samples)
        raise_at(place, verdict)
