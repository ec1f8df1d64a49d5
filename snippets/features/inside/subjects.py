"""Decides which run there is to look into: the one on show, or that of an edit which failed."""

from contextlib import suppress
from math import inf

from snippets.core.faults import CopyFailed
from snippets.core.importing.game_copy import GameCopy
from snippets.core.kind import kind_named
from snippets.core.page import FailedRun, Page
from snippets.core.replay.comparison import GUTTER
from snippets.core.replay.playback import ShownFailure
from snippets.core.replay.timeline import Timeline
from snippets.features.inside.replays import Replayer
from snippets.features.inside.shapes import Shape
from snippets.features.inside.things import Things


class Subjects:
    def __init__(self, page: Page) -> None:
        self.page = page
        for playback in page.playbacks:  # now, since a download in mid-command restarts the game
            playback.experiment.kind.part("inspecting")
        self.replays: dict[Timeline, Replayer] = {}
        self.failed: tuple[FailedRun, Timeline] | None = None
        self.drawn: tuple[tuple[object, ...], list[Shape]] = (), []
        self.things = Things({}, [])  # of the shapes that were last asked for with `holding`
        page.observers["inside"] = self.forget_old_runs

    def forget_old_runs(self) -> bool:
        """Lets them go before the next is played, as each may be large. It has no news to give."""
        compared = (each.experiment.compared for each in self.page.playbacks)
        live = [each for comparison in compared if comparison for each in comparison.timelines]
        live += self.failed[1:] if self.failed else []
        self.replays = {each: replay for each, replay in self.replays.items() if each in live}
        if self.drawn[0] and self.drawn[0][0] not in self.replays.values():
            self.drawn, self.things = ((), []), Things({}, [])
        return False

    def replay(self, timeline: Timeline) -> Replayer:
        if timeline not in self.replays:
            replayer = kind_named(timeline.scene.kind).part("inspecting").REPLAYER
            self.replays[timeline] = replayer(timeline)
        return self.replays[timeline]

    def running(self, game: int, x: float = inf) -> Replayer:
        """Picks the run at `x`, if two are side by side. The editors show the right one's code."""
        playback = self.page.playbacks[game]
        main, rival = playback.comparison.main, playback.comparison.rival
        beside, width = playback.experiment.beside, playback.scene.size[0]
        replay = self.replay(rival if rival and beside and x > width else main)
        replay.ghost = None if beside else rival
        replay.left = width + GUTTER if replay.timeline is rival else 0
        return replay

    def on_show(self, game: int) -> Replayer:
        if self.failed and self.page.playbacks[game].showing_failure:
            return self.replay(self.failed[1])
        return self.running(game)

    def shapes(self, game: int, replay: Replayer, holding: bool = False) -> list[Shape]:
        """The picture stays the same while a pointer wanders over it."""
        playback = self.page.playbacks[game]
        tick, settings = playback.playhead.tick, dict(playback.experiment.settings)
        picture = replay, playback.run, tick, settings, replay.ghost, holding
        if self.drawn[0] != picture:
            drawn = replay.shapes(tick, holding)
            self.things = Things(replay.roots(), drawn) if holding and drawn else Things({}, [])
            self.drawn = picture, drawn
        return self.drawn[1]

    def show_failure(self) -> None:
        for playback in self.page.playbacks:
            if playback.ending:
                playback.seek(playback.ending.tick)
        if not (failed := self.page.failed):
            return
        playback, tick = self.page.playbacks[failed.told["game"]], failed.told["tick"]
        picture = None
        with suppress(CopyFailed):  # its drawing may be what fails
            if not (self.failed and self.failed[0] is failed):
                self.forget_failure()
                copy = GameCopy(failed.files, self.page.copies.original.files)
                self.failed = failed, playback.experiment.timeline(copy, failed.run)
            picture = self.failed[1].picture(max(0, tick - 1), 1)
        if playback.run is not failed.run:
            playback.glance_at(failed.run)
        if playback.experiment.switch:
            playback.set_switch("", False)
        playback.seek(tick)
        playback.shown_failure = ShownFailure(failed.run, tick, picture)

    def forget_failure(self) -> None:
        if self.failed:
            self.failed[1].copy.origin.close()
        self.failed = None
