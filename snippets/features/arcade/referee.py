"""Watches one cabinet's flights, and judges each game in them on itself."""

from collections.abc import Callable
from copy import copy

from game.engine.phases import BaseWorld, Phase
from snippets.core.replay.playback import Playback
from snippets.core.replay.runners import Runner
from snippets.core.replay.runs import Run
from snippets.core.replay.timeline import Timeline

LONGEST_DYING_TICKS = 600


class Referee:
    def __init__(
        self,
        playback: Playback,
        announce: Callable[[str], None],
        credit: Callable[[BaseWorld], None],
    ) -> None:
        self.playback, self.announce, self.credit = playback, announce, credit
        self.run: Run | None = None
        self.taken_over_at = 0
        self.in_game = False
        self.excuse = ""  # why the game that is under way does not count, if it does not
        self.dying = False  # has this crash been followed to its end?

    @property
    def counting(self) -> bool:
        return self.run is self.playback.run and self.in_game and not self.excuse

    def take_up(self) -> None:
        """Goes on with a game that counted when its page was left."""
        self.run, self.in_game = self.playback.run, True

    def look(self, edited: bool) -> None:
        """Follows the game. It is called after each tick that the reader flies."""
        playback = self.playback
        if self.run is not playback.run:
            self.run, self.in_game, self.excuse = playback.run, False, ""
            self.taken_over_at = playback.playhead.tick - 1
        self.follow_phase()
        if self.in_game and (edited or playback.experiment.switch):
            self.disqualify("edited code")
        if self.in_game and playback.playhead.speed != 1:
            self.disqualify("slow motion")

    def follow_phase(self) -> None:
        main, tick = self.playback.comparison.main, self.playback.playhead.tick
        phases = main.trace["phase"]
        if phases[tick] != Phase.DYING:
            self.dying = False
        if phases[tick] in (Phase.PLAYING, Phase.PAUSED) and not self.in_game:
            self.in_game, self.excuse = True, ""
            if self.taken_over_at and Phase.TITLE not in phases[self.taken_over_at : tick]:
                self.disqualify("a take-over")
            if self.playback.run.start:
                self.disqualify("a head start")
        elif phases[tick] == Phase.OVER and self.in_game:
            self.judge(main.state_at(tick).world)
        elif phases[tick] == Phase.DYING and self.counting and not self.dying:
            world, self.dying = after_the_crash(main, tick), True
            if world.phase == Phase.OVER:  # now, since the reader need not wait for GAME OVER
                self.judge(world)

    def judge(self, world: BaseWorld) -> None:
        self.in_game = False
        if self.excuse:
            self.announce(f"That game did not count ({self.excuse})")
        else:
            self.credit(world)

    def disqualify(self, excuse: str) -> None:
        if not self.excuse:
            self.excuse = excuse
            self.announce(f"This game will not count ({excuse})")


def after_the_crash(timeline: Timeline, tick: int) -> BaseWorld:
    """Plays on, on the side and with no keys held, until the world has stopped dying."""

    def play_on(_: Runner) -> BaseWorld:
        runner, timeline.cursor = timeline.cursor_at(tick), None  # it leaves the run
        while runner.state.world.phase == Phase.DYING and runner.tick < tick + LONGEST_DYING_TICKS:
            runner.advance(0)
        runner.copy.printed.take()
        world: BaseWorld = runner.state.world
        return copy(world)

    return timeline.with_runner(tick, play_on)
