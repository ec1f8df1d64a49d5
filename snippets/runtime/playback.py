"""One game on a page: which run it holds, where the playhead is, and who has the controls."""

from array import array
from dataclasses import replace
from time import perf_counter
from typing import Any

from snippets.runtime.comparison import Comparison, SwitchFailed
from snippets.runtime.copies import Copies
from snippets.runtime.errors import UnplayableResult
from snippets.runtime.timeline import Run, Timeline, packed
from snippets.scene import Scene, Settings
from snippets.source import SourceError

LONGEST_FLIGHT_TICKS = 108_000  # half an hour
MOST_TICKS_A_FRAME = 600
PILOT_TICKS = 900


def scripted(copies: Copies, seed: int, start: int, words: str, ticks: int) -> Run:
    keys = copies.original.module("game.engine.recording").script(words)
    return Run(seed, start, max(ticks, len(keys)), bytearray(map(packed, keys)))


class Playback:
    def __init__(self, copies: Copies, name: str) -> None:
        self.copies, self.name = copies, name
        self.scene: type[Scene[Any]] = copies.original.find(name)
        self.settings: Settings = {knob.name: knob.default for knob in self.scene.knobs}
        script = self.scene.seed, self.scene.start, self.scene.keys, self.scene.ticks
        self.run = self.scene_run = scripted(copies, *script)
        self.run.title = self.scene.title
        self.put_by: Run | None = None  # the reader's own, while the scene's is back
        self.switch, self.beside = self.opening_switch(), self.scene.opens_beside is not None
        self.tick = min(self.scene.poster_tick, self.run.ticks)
        self.state = "ready"  # or "playing", or "paused"
        self.flying = False  # does the reader have the controls?
        self.pinned = False  # has the reader chosen this tick, to watch it change?
        self.speed = 1.0
        self.notice = ""
        self.sounds: list[Any] = []  # that have started since the page last heard
        self.latch = copies.original.module("game.engine.controls").Latch()
        self.ghost: Timeline | None = None
        self.invalidate()

    def opening_switch(self) -> str:
        module = self.name.rpartition(".")[0]
        names = self.copies.original.find(f"{module}.__dict__")
        opening = self.scene.opens_beside
        return next((f"{module}.{n}" for n, v in names.items() if opening and v is opening), "")

    def invalidate(self, ghost_too: bool = False) -> None:
        """The code, the settings or the run have changed: work everything out again."""
        self.staged: Comparison | None = None
        self.reference: Timeline | None = None
        self.clock: Any = None
        self.ghost = None if ghost_too else self.ghost
        self.redraw = self.unreported = True

    @property
    def comparison(self) -> Comparison:
        if self.staged is None:
            copies, shown, rival = self.copies, self.copies.edited, None
            if self.switch:
                rival = Timeline(shown, self.name, self.settings, self.run)
                try:
                    shown = copies.variant(self.switch)
                except SourceError as error:
                    raise SwitchFailed from error
            elif shown is not copies.original and self.scene.ghosted:
                self.ghost = rival = self.ghost or self.timeline_of_original()
            self.staged = Comparison(
                self.name, self.settings, self.run, shown, rival, bool(self.switch)
            )
            self.ghost = self.staged.main if shown is copies.original else self.ghost
        return self.staged

    def timeline_of_original(self) -> Timeline:
        return Timeline(self.copies.original, self.name, self.settings, self.run)

    # Work

    def catch_up(self, tick: int, deadline: float) -> bool:
        """Work towards a tick until the deadline, and say whether we are there."""
        comparison, tick = self.comparison, min(tick, self.run.ticks)
        while (known := min(line.known for line in comparison.timelines)) < tick:
            comparison.reach(min(known + 4, tick))
            if perf_counter() > deadline:
                return known + 4 >= tick
        return True

    def work(self, deadline: float) -> bool:
        """Work on the whole run, then on the scene's own, and say whether both are done."""
        if not self.catch_up(self.run.ticks, deadline):
            return False
        if self.run is self.scene_run:
            self.reference = self.comparison.main
        elif self.reference is None:
            copy = self.comparison.main.copy
            self.reference = Timeline(copy, self.name, self.settings, self.scene_run)
        with self.comparison.blaming():
            while not self.reference.complete and perf_counter() < deadline:
                self.reference.extend()
        return self.reference.complete

    def frame(
        self, elapsed: float, devices: list[list[str]], deadline: float
    ) -> "array[float] | None":
        """Play on by some seconds, and draw. None if there is nothing new to show yet."""
        if not (self.redraw or (self.state == "playing" and elapsed)):
            return None
        if not self.catch_up(self.tick + self.scene.foresight, deadline):
            return None
        blends = [1.0]
        if self.state == "playing":
            copy, first = self.comparison.main.copy, self.tick
            if self.flying:
                held = [set(device) for device in devices]
                self.copies.original.module("game.engine.controls").hold(self.latch, held)
            self.clock = self.clock or copy.module("game.engine.clock").Clock()
            turns = iter(range(MOST_TICKS_A_FRAME))

            def update() -> None:
                if next(turns, None) is None:
                    raise UnplayableResult(
                        f"The clock asks for over {MOST_TICKS_A_FRAME} ticks at once."
                    )
                self.advance()

            run_frame = copy.module("game.engine.loop").run_frame
            main = self.comparison.main
            pace = main.scene.pace(main.state_at(self.tick))
            run_frame(self.clock, elapsed * self.speed * pace, update, blends.append)
            self.unreported |= self.flying and first // 12 != self.tick // 12
        blend = blends[-1] if self.state == "playing" else 1.0
        picture = self.comparison.picture(self.tick, blend, self.beside)
        self.redraw = False
        return picture

    def advance(self) -> None:
        if self.flying and self.tick >= LONGEST_FLIGHT_TICKS:
            self.flying, self.notice = False, "A flight in the browser lasts half an hour at most."
        if self.flying:
            controls = self.copies.original.module("game.engine.controls").read(self.latch)
            self.run.keys.append(packed(controls))
            self.run.ticks += 1
        if self.tick < self.run.ticks:
            self.tick += 1
            self.comparison.reach(self.tick)
            if self.flying or self.scene.audible:
                main = self.comparison.main
                self.sounds += main.scene.sounds(main.state_at(self.tick))
        else:
            self.state = "paused"

    # What the reader can ask for

    def play(self) -> None:
        self.load_run(Run(self.run.seed, self.run.start, 0, title=self.scene.title))
        self.flying = True

    def take_over(self) -> None:
        self.branch(0)
        self.flying = True

    def hand_over(self) -> None:
        self.branch(PILOT_TICKS)

    def branch(self, ticks_more: int) -> None:
        """Keep the run up to the playhead, and let it go on differently."""
        self.comparison.reach(self.tick)
        keys = self.comparison.main.keys[: self.tick]
        self.run = replace(self.run, ticks=self.tick + ticks_more, keys=keys)
        if all(line.keys[: self.tick] == keys for line in self.comparison.timelines):
            for line in self.comparison.timelines:
                line.cut_at(self.tick, self.run)
            self.ghost = self.ghost if self.ghost in self.comparison.timelines else None
            self.reference, self.unreported = None, True
        else:
            self.invalidate(ghost_too=True)
        self.state, self.flying, self.pinned = "playing", False, False

    def jump(self, start: int, seed: int) -> None:
        self.load_run(Run(seed, start, PILOT_TICKS))

    def show_run(self, run: tuple[int, int, str], tick: int) -> None:
        """Show one tick of a run that a check has flown."""
        seed, start, words = run
        self.load_run(scripted(self.copies, seed, start, words, tick + 120))
        self.seek(tick)

    def restore(self) -> None:
        if self.run is not self.scene_run:
            self.put_by = self.run
            self.load_run(self.scene_run)

    def swap_runs(self) -> None:
        """From the reader's run to the scene's, or back again."""
        if self.run is self.scene_run and self.put_by:
            self.load_run(self.put_by)
        else:
            self.restore()

    def load_run(self, run: Run) -> None:
        self.run = run
        self.invalidate(ghost_too=True)
        self.replay()

    def replay(self) -> None:
        self.tick, self.state, self.flying, self.pinned = 0, "playing", False, False
        self.redraw = self.unreported = True

    def resume(self) -> None:
        if self.tick >= self.run.ticks and not self.flying:
            self.tick = 0
        self.state, self.pinned = "playing", False

    def pause(self, pinned: bool = True) -> None:
        if self.state == "playing":
            self.state, self.pinned = "paused", pinned and not self.flying
            self.redraw = self.unreported = True

    def seek(self, tick: int) -> None:
        self.tick = max(0, min(tick, self.run.ticks))
        self.unreported |= self.flying
        self.state, self.flying, self.pinned, self.redraw = "paused", False, True, True

    def step(self, ticks: int) -> None:
        self.seek(self.tick + ticks)

    def slow(self, speed: float) -> None:
        self.speed = speed

    def flip(self, switch: str, beside: bool) -> None:
        self.switch, self.beside, self.notice = switch, beside and bool(switch), ""
        self.invalidate()

    def turn(self, name: str, value: Any) -> None:
        reruns = next(knob.reruns for knob in self.scene.knobs if knob.name == name)
        self.adjust({name: value}, reruns)
        if reruns and self.scene.audible:  # a still picture cannot show a change of sound
            self.rewind()

    def drag(self, name: str, x: float, y: float) -> None:
        main = self.comparison.main
        state = main.state_at(self.tick)
        reruns = any(handle.reruns for handle in main.scene.handles(state) if handle.name == name)
        self.adjust(main.scene.dragged(state, name, x, y), reruns)

    def adjust(self, changes: Settings, reruns: bool) -> None:
        self.settings.update(changes)
        self.redraw = self.unreported = True
        if reruns:
            self.invalidate(ghost_too=True)

    def rewind(self) -> None:
        """After a change, show it from the start, unless the reader is studying one tick."""
        self.flying = False
        if not (self.pinned or self.settings.get("calm")):
            self.replay()
        elif self.state == "playing":
            self.pause()
