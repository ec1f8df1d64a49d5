"""One scene's run under the present edits, switch and knobs, worked out a little at a time."""

from dataclasses import replace
from time import perf_counter
from typing import Any

from snippets.core.importing.copies import Copies
from snippets.core.importing.game_copy import GameCopy
from snippets.core.kind import kind_named
from snippets.core.replay.adapter import BaseScene, Settings
from snippets.core.replay.comparison import Comparison
from snippets.core.replay.runners import adapter_of
from snippets.core.replay.runs import Run, own_run
from snippets.core.replay.slicing import TICKS_BETWEEN_LOOKS_AT_THE_CLOCK
from snippets.core.replay.timeline import Timeline
from snippets.core.replay.unrecorded import Unrecorded


class Experiment:
    def __init__(self, copies: Copies, name: str) -> None:
        self.copies, self.name = copies, name
        self.scene: type[BaseScene[Any]] = copies.original.find(name)
        copies.include(self.scene.path)
        self.kind = kind_named(self.scene.kind)
        self.adapter = adapter_of(copies.original, self.scene)
        self.settings: Settings = {knob.name: knob.default for knob in self.scene.knobs}
        self.run = self.scenes_run = own_run(self.adapter, self.scene)
        self.switch = self.own_switch = self.opening_switch()
        self.beside = bool(self.switch)
        self.ghost: Timeline | None = None  # the run under the unedited code
        self.forget()

    def opening_switch(self) -> str:
        """The name of the variant that the scene opens beside, which is in the same module."""
        module, opening = self.name.rpartition(".")[0], self.scene.opens_beside
        names = self.copies.original.find(f"{module}.__dict__")
        return next((f"{module}.{n}" for n, v in names.items() if opening and v is opening), "")

    def forget(self, ghost_too: bool = False) -> None:
        """The code, the settings or the run have changed: work everything out again."""
        self.compared: Comparison | None = None
        self.reference: Timeline | None = None  # of the scene's own run
        self.ghost = None if ghost_too else self.ghost

    def change_run(self, run: Run) -> None:
        """What is known of the scene's own run still holds, so a flight need not wait for it."""
        self.run, self.compared, self.ghost = run, None, None

    def timeline(self, copy: GameCopy, run: Run | None = None) -> Timeline:
        run = run or self.run
        return (Timeline if run.outset.recorded else Unrecorded)(
            copy, self.name, self.settings, run
        )

    @property
    def comparison(self) -> Comparison:
        self.compared = self.compared or self.compare()
        return self.compared

    def compare(self) -> Comparison:
        original, edited = self.copies.original, self.copies.edited
        if self.switch:
            rival = self.timeline(edited)  # first, so that a broken edit is not put down to it
            main = self.timeline(self.copies.variant(self.switch))
            main.leader = rival
            return Comparison(main, rival)
        if edited is original:
            self.ghost = self.timeline(original)
            return Comparison(self.ghost, None)
        if self.scene.ghosted:
            self.ghost = self.ghost or self.timeline(original)
        return Comparison(self.timeline(edited), self.ghost if self.scene.ghosted else None)

    @property
    def revised(self) -> bool:
        """Has a run had to be worked out again, so that what was said of it may be wrong?"""
        return any(each.revised for each in (self.compared.timelines if self.compared else []))

    def take_revision(self) -> bool:
        revised = self.revised
        for timeline in self.comparison.timelines if revised else []:
            timeline.revised = False
        return revised

    def catch_up(self, tick: int, deadline: float) -> bool:
        """Work towards a tick until the deadline, and say whether we are there."""
        comparison, tick = self.comparison, min(tick, self.run.ticks)
        while comparison.known < tick:
            comparison.reach(min(comparison.known + TICKS_BETWEEN_LOOKS_AT_THE_CLOCK, tick))
            if perf_counter() > deadline:
                break
        return comparison.known >= tick

    def finish(self, deadline: float) -> bool:
        """Work on the whole run, then on the scene's own, and say whether both are done."""
        out_of_time = self.comparison.known < self.run.ticks and perf_counter() >= deadline
        if out_of_time or not self.catch_up(self.run.ticks, deadline):
            return False
        if self.run is self.scenes_run:
            self.reference = self.comparison.main
        elif not self.scenes_run.ticks:
            return True  # as in the player, where it would only start the game twice
        elif self.reference is None:
            self.reference = self.timeline(self.comparison.main.copy.origin, self.scenes_run)
        while not self.reference.complete and perf_counter() < deadline:
            self.reference.extend()
        return self.reference.complete

    def branch(self, tick: int, ticks_more: int) -> None:
        """Keep the run up to a tick, and let it go on differently."""
        timelines = self.comparison.timelines
        for timeline in timelines:
            timeline.state_at(tick)  # this may take several turns, so nothing is changed before it
        keys = self.comparison.main.keys[:tick]
        events = {at: lines for at, lines in self.run.events.items() if at < tick}
        self.run = replace(self.run, ticks=tick + ticks_more, keys=keys, events=events)
        if not self.comparison.main.adapter.can_branch_at(tick):
            return self.forget(ghost_too=True)
        if any(timeline.keys[:tick] != keys for timeline in timelines):
            return self.forget(ghost_too=True)  # each had a pilot of its own
        for timeline in timelines:
            timeline.cut_at(tick, self.run)
        self.ghost = self.ghost if self.ghost in timelines else None
        self.reference = None
        return None
