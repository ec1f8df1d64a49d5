"""One game on a page: it moves a playhead through an experiment, as the reader asks."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from snippets.core.faults import UnplayableResult, ours
from snippets.core.importing.copies import Copies
from snippets.core.messages import Bookmark, Memory
from snippets.core.protocol import Script
from snippets.core.replay.adapter import Drawing, Ending, Keys, Outset, Settings
from snippets.core.replay.comparison import Comparison
from snippets.core.replay.experiment import Experiment
from snippets.core.replay.playhead import Playhead
from snippets.core.replay.runs import Run, remembered, scripted
from snippets.core.replay.saves import SaveTracker

MOST_TICKS_A_FRAME = 600
PILOT_TICKS = 900
LEEWAY = 0.01  # of the run, by which a drag of the timeline may miss
TICKS_BETWEEN_REPORTS = 12  # in flight
NOT_KEPT = (
    "What this play saves is not kept, since it goes on from older files. "
    "Press Play to start from the latest."
)
START_AGAIN = "This game had to fetch more of Python, and cannot go on from where it was."


class ShownFailure(NamedTuple):
    """A tick on which an edit is shown as it failed, though it has since been withdrawn."""

    run: Run
    tick: int
    picture: Drawing | None  # if it got as far as one


class Playback:
    def __init__(self, copies: Copies, scene: str) -> None:
        self.after_flown_tick: Callable[[], None] = lambda: None
        self.open(Experiment(copies, scene))

    def open(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.scene = self.experiment.scene
        self.playhead = Playhead(min(self.scene.poster_tick, self.run.ticks))
        self.put_by: Run | None = None  # the reader's own run, while the scene's is back
        self.glimpse: Run | None = None  # a jump's run or a check's, which is not worth keeping
        self.prepared: tuple[int, Outset] | None = None  # with the seed for the next play
        self.runs_told: tuple[Run, Run | None] | None = None  # as the page has them
        self.ticks_told = 0
        self.saves = SaveTracker()
        self.notice = ""
        self.has_plots = False  # had the last report any?
        self.shown_failure: ShownFailure | None = None
        self.events: list[str] = []  # that wait for the flight's next tick
        self.sounds: list[object] = []  # that have started since the page last heard
        self.sent: Drawing = None  # the picture that the page has
        self.redraw = self.unreported = True  # are the page's picture and report out of date?

    @property
    def run(self) -> Run:
        return self.experiment.run

    @property
    def comparison(self) -> Comparison:
        return self.experiment.comparison

    @property
    def calm(self) -> bool:
        """Has the reader asked for less motion?"""
        return bool(self.experiment.settings.get("calm"))

    @property
    def ending(self) -> Ending | None:
        """Gives the error that ends the run on show, if one has come to light."""
        compared = self.experiment.compared
        return compared.main.adapter.ending if compared else None

    def invalidate(self, ghost_too: bool = False) -> None:
        if not self.run.replayable:
            self.load_run(self.experiment.scenes_run)
            self.pause()
            self.notice = START_AGAIN
        self.experiment.forget(ghost_too)
        self.shown_failure = None
        self.redraw = self.unreported = True

    # Frames

    @property
    def showing_failure(self) -> bool:
        failed, head = self.shown_failure, self.playhead
        if self.ending:
            return self.ending.tick == head.tick
        return bool(failed and failed.run is self.run and failed.tick == head.tick and head.pinned)

    @property
    def progress(self) -> float:
        """Gives the share that is done of the replay that the next picture waits for."""
        compared, tick = self.experiment.compared, self.playhead.tick
        if not (self.redraw and compared):
            return 1
        return compared.known / tick if compared.known < tick else compared.main.adapter.progress

    def picture(self, blend: float = 1) -> Drawing:
        if self.shown_failure and self.shown_failure.picture and self.showing_failure:
            return self.shown_failure.picture
        return self.comparison.picture(self.playhead.tick, blend, self.experiment.beside)

    def frame(self, elapsed: float, devices: list[list[str]], deadline: float) -> Drawing | None:
        """Play on by some seconds, and draw. None if there is nothing new to show yet."""
        head = self.playhead
        if not (self.redraw or (head.playing and elapsed)):
            return None
        if not self.experiment.catch_up(head.tick + self.scene.foresight, deadline):
            return None
        self.redraw = True  # still, if the turn is cut short
        if self.comparison.main.adapter.progress < 1:
            self.picture()  # before the playhead goes any further
        self.follow_saves()
        blend = self.play_on(elapsed, devices if head.flying else []) if head.playing else 1
        picture = self.picture(blend if head.playing else 1)
        self.redraw = False
        return picture

    def play_on(self, elapsed: float, devices: list[list[str]]) -> float:
        head, main = self.playhead, self.comparison.main
        allowance: Iterator[int] = iter(range(MOST_TICKS_A_FRAME))

        def advance(keys: Keys) -> None:
            if next(allowance, None) is None:
                raise UnplayableResult(
                    f"The clock asks for over {MOST_TICKS_A_FRAME} ticks at once."
                )
            if head.playing:
                with ours():
                    self.advance(keys)

        held = [set(device) for device in devices]
        with main.copy.running():
            seconds = elapsed * head.speed
            return main.adapter.play_frame(seconds, held, lambda: main.state_at(head.tick), advance)

    def advance(self, keys: Keys) -> None:
        head = self.playhead
        if (ending := self.ending) and head.tick >= ending.tick:
            head.flying = False
            self.pause(pinned=False)
            return
        is_too_long = head.tick >= self.experiment.adapter.longest_flight
        if head.flying and is_too_long and self.run.outset.recorded:
            head.flying, self.notice = False, "A play in the browser lasts half an hour at most."
        was_paused = head.flying and self.game_is_paused()
        if head.flying:
            self.run.keys.append(self.unpausing() if was_paused else keys)
            if self.events:
                self.run.events[self.run.ticks], self.events = self.events, []
            self.run.ticks += 1
            if self.run.ticks % TICKS_BETWEEN_REPORTS == 0:
                self.unreported |= self.worth_reporting()
        if head.tick >= self.run.ticks:
            if head.looping and not self.calm:
                head.tick = 0
            else:
                head.pause(pinned=False)
            return
        head.tick += 1
        self.comparison.reach(head.tick)
        self.follow_saves()
        if head.flying or self.scene.audible:
            self.sounds += self.comparison.main.sounds(head.tick)
        if head.flying:
            self.after_flown_tick()
            if not was_paused and self.game_is_paused():
                self.pause()

    def follow_saves(self) -> None:
        """Only the reader's own play counts, and only once any replay has caught up with it."""
        head, compared = self.playhead, self.experiment.compared
        if not (head.flying and head.playing and compared and compared.known == self.run.ticks):
            return
        if self.saves.follow(self.run, compared.main.adapter.saves()):
            self.notice = NOT_KEPT

    def worth_reporting(self) -> bool:
        """In flight, all that a report can bring is plots and marks."""
        main = self.comparison.main
        marked = main.marks and main.marks[-1][0] >= main.known - TICKS_BETWEEN_REPORTS
        return bool(marked) or self.has_plots

    def game_is_paused(self) -> bool:
        if not self.experiment.adapter.pause_input:
            return False
        tick = self.playhead.tick
        return self.comparison.main.ask(tick, lambda runner: runner.adapter.paused(runner.state))

    def unpausing(self) -> Keys:
        """Pause is let go and pressed again, so a wait of any length takes the same two ticks."""
        pause = self.experiment.adapter.keys([self.experiment.adapter.pause_input])
        return 0 if self.run.keys and self.run.keys[-1] & pause else pause

    # Choosing a run

    def prepare(self, seed: int, outset: Outset) -> None:
        self.prepared, self.saves.kept = (seed, outset), outset.saves

    def play(self) -> None:
        model = self.run if self.scene.keeps_jump else self.experiment.scenes_run
        seed, outset = self.prepared or (model.seed, Outset())
        self.load_run(Run(seed, model.start, 0, title=self.scene.title, outset=outset))
        self.playhead.flying, self.notice = True, ""

    def branch(self, flying: bool) -> None:
        """From this tick on, the reader or else the pilot has the controls."""
        self.experiment.branch(self.playhead.tick, 0 if flying else PILOT_TICKS)
        self.playhead.play_from(self.playhead.tick, flying)
        self.redraw = self.unreported = True

    def jump(self, start: int, seed: int) -> None:
        self.glance_at(Run(seed, start, PILOT_TICKS))

    def show_run(self, run: Script, tick: int) -> None:
        adapter = self.experiment.adapter
        self.glance_at(scripted(adapter, run["seed"], run["start"], run["keys"], tick + 120))
        self.seek(tick)

    def show_scenes_run(self) -> None:
        if self.run is not self.experiment.scenes_run:
            self.glance_at(self.experiment.scenes_run)

    def glance_at(self, run: Run) -> None:
        """Show another run, with the reader's own put by."""
        if self.run is not self.experiment.scenes_run and self.run is not self.glimpse:
            self.put_by = self.run
        self.glimpse = run
        self.load_run(run)

    def swap_runs(self) -> None:
        if self.run is self.experiment.scenes_run and self.put_by:
            self.load_run(self.put_by)
        else:
            self.show_scenes_run()

    def recall(self, memory: Memory) -> None:
        run, experiment = remembered(memory), self.experiment
        experiment.run = experiment.scenes_run if run == experiment.scenes_run else run
        self.put_by = None  # it may be a shared link's
        self.playhead.tick = min(self.playhead.tick, run.ticks)
        self.adjust({n: v for n, v in memory["settings"].items() if n != "calm"}, reruns=True)

    def reopen(self, bookmark: Bookmark | None) -> None:
        old = self.experiment
        self.open(Experiment(old.copies, old.name))
        self.experiment.settings |= {n: v for n, v in old.settings.items() if n == "calm"}
        if not bookmark:
            return
        position, head = bookmark["position"], self.playhead
        head.tick, head.pinned, head.speed = position["tick"], position["pinned"], position["speed"]
        head.state = "ready" if position["state"] == "ready" else "paused"
        self.recall(bookmark["memory"])
        self.set_switch(position["switch"], position["beside"])
        self.put_by = remembered(bookmark["put_by"]) if bookmark["put_by"] else None
        is_own = self.run is not self.experiment.scenes_run
        head.flying = position["flying"] and is_own and self.run.ticks == position["tick"]
        if position["looping"]:
            self.go_round()

    def load_run(self, run: Run) -> None:
        self.experiment.change_run(run)
        self.events = []
        self.replay()

    # Moving the playhead

    def replay(self) -> None:
        self.playhead.play_from(0)
        self.redraw = self.unreported = True

    def go_round(self) -> None:
        if not self.calm:
            self.playhead.play_from(self.playhead.tick)
            self.playhead.looping = True

    def resume(self) -> None:
        head = self.playhead
        last = ending.tick if (ending := self.ending) else self.run.ticks
        at_the_end = head.tick >= last and not head.flying
        head.play_from(0 if at_the_end else head.tick, head.flying)

    def pause(self, pinned: bool = True) -> None:
        if self.playhead.playing:
            self.playhead.pause(pinned)
            self.redraw = self.unreported = True

    def seek(self, tick: int) -> None:
        self.unreported |= self.playhead.flying
        self.playhead.pin(max(0, min(tick, self.run.ticks)))
        self.redraw = True

    def scrub(self, tick: int) -> None:
        near = self.comparison.main.adapter.at_hand(max(0, tick))
        self.seek(near if abs(near - tick) <= LEEWAY * self.run.ticks else tick)

    def rewind(self) -> None:
        """After a change, show it from the start, unless the reader is studying one tick."""
        self.playhead.flying = False
        if self.playhead.pinned or (self.calm and not self.scene.only_heard):
            self.pause()
        else:
            looping = self.playhead.looping
            self.replay()
            self.playhead.looping = looping

    # Changing the experiment

    def set_switch(self, switch: str, beside: bool) -> None:
        self.experiment.switch, self.experiment.beside = switch, beside and bool(switch)
        self.notice = ""
        self.invalidate()

    def set_knob(self, name: str, value: Any) -> None:
        knob = next(knob for knob in self.scene.knobs if knob.name == name)
        self.adjust({name: value}, knob.reruns)
        if knob.at_start:
            self.seek(0)
            self.playhead.pinned = False
        # A still picture cannot show a change of sound.
        if knob.at_start or (knob.reruns and self.scene.audible):
            self.rewind()

    def drag(self, name: str, x: float, y: float) -> None:
        main = self.comparison.main
        with main.at(self.playhead.tick) as state:
            reruns = any(each.reruns for each in main.scene.handles(state) if each.name == name)
            changes = main.scene.dragged(state, name, x, y)
        self.adjust(changes, reruns)

    def adjust(self, changes: Settings, reruns: bool) -> None:
        self.experiment.settings.update(changes)
        self.redraw = self.unreported = True
        if reruns and self.run.replayable:
            self.invalidate(ghost_too=True)
