"""A resizable window that drives the loop."""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Generic

import pygame

from game.desktop import saves
from game.desktop.keys import Devices
from game.desktop.painter import hard_edged
from game.desktop.scores import Scorekeeper
from game.desktop.screen import Screen, new_window
from game.desktop.speaker import Speaker
from game.engine.cabinet import Cabinet, draw, sit_down, update
from game.engine.canvas import Canvas
from game.engine.clock import Clock
from game.engine.controls import Controls, Latch, hold, read
from game.engine.digest import digest
from game.engine.effects import pace
from game.engine.loop import run_paced_frame
from game.engine.phases import Phase, World
from game.engine.recording import MAX_TICKS, Recording
from game.engine.show import Show
from game.engine.signs import label
from game.engine.stand_ins import set_clock

MOST_FRAMES_A_SECOND = 240
KEY_HELP = "SPACE FIRE   P PAUSE   ESC QUIT"


class Window(Generic[World, Show]):
    """Plays a run: the script's controls first, then the player's.

    An edited game may change itself as it draws. So the first
    `ticks_drawn_once` ticks, those of its recording, get just one
    picture each, as they did when the recording was made.
    """

    def __init__(
        self,
        cabinet: Cabinet[World, Show],
        run: Recording,
        script: Iterator[Controls],
        off: frozenset[str],
        keeper: Scorekeeper,
        ticks_drawn_once: int = 0,
    ) -> None:
        self.ticks_drawn_once = ticks_drawn_once
        self.drawn: Canvas | None = None  # this tick's one picture
        self.cabinet, self.run, self.script = cabinet, run, script
        opening = run.seed, run.start, run.title
        self.ticks = 0
        set_clock(run.seed, 0, "beginning")
        self.sitting = sit_down(cabinet, *opening, off)
        self.speaker = Speaker(cabinet.sounds)
        self.keeper, self.muted = keeper, saves.load(saves.MUTED)
        self.latch = Latch()
        self.window = new_window(cabinet.name.title(), cabinet.size)
        self.screen = Screen(self.window, cabinet.size)

    def update(self) -> None:
        if self.ticks < self.ticks_drawn_once:
            self.drawing(1)
            self.drawn = None
        controls = next(self.script, read(self.latch))
        set_clock(self.run.seed, self.ticks, "rules")
        update(self.cabinet, self.sitting, controls)
        self.ticks += 1
        self.keeper.watch(self.sitting.world)
        if not self.muted:
            self.speaker.play(self.sitting.show.sounds)
        if len(self.run.controls) < MAX_TICKS:
            self.run.controls.append(controls)
            if len(self.run.controls) == MAX_TICKS:
                self.run.digest = digest(self.sitting.world)

    def pace(self) -> float:
        return pace(self.sitting.show.effects)

    def draw(self, blend: float) -> None:
        self.screen.show(self.picture(blend))

    def drawing(self, blend: float) -> Canvas:
        """The game's own drawing calls, without the high scores."""
        if self.drawn is not None:
            return self.drawn
        canvas, once = Canvas(), self.ticks < self.ticks_drawn_once
        set_clock(self.run.seed, self.ticks, "drawing")
        draw(self.cabinet, self.sitting, canvas, 1 if once else blend)
        self.drawn = canvas if once else None
        return canvas

    def picture(self, blend: float) -> pygame.Surface:
        canvas, (width, height) = Canvas(), self.cabinet.size
        canvas.calls += self.drawing(blend).calls
        self.keeper.draw(canvas, self.sitting.world, width)
        if self.sitting.world.phase == Phase.TITLE:
            label(canvas, KEY_HELP, width / 2, height - 24, 10)
        size = self.screen.painting_size()
        return hard_edged(canvas.calls, width, size)

    def recording(self) -> Recording:
        """The run so far, or as much of it as a recording holds."""
        if len(self.run.controls) < MAX_TICKS:
            self.run.digest = digest(self.sitting.world)
        return self.run

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        saves.revise(saves.MUTED, lambda _: self.muted)

    def play(self, save: Callable[[Recording], None]) -> None:
        """Run until closed. F5 hands the run so far to `save`."""
        clock, devices, brake = Clock(), Devices(), pygame.Clock()
        before = perf_counter()
        while True:
            for event in pygame.event.get():
                key = event.key if event.type == pygame.KEYDOWN else 0
                if event.type == pygame.QUIT or key == pygame.K_ESCAPE:
                    self.window.destroy()
                    return
                if key == pygame.K_F5:
                    save(self.recording())
                if key == pygame.K_m:
                    self.toggle_mute()
                devices.notice(event)
                hold(self.latch, devices.held())
            now = perf_counter()
            run_paced_frame(
                clock, now - before, self.pace, self.update, self.draw
            )
            before = now
            brake.tick(MOST_FRAMES_A_SECOND)
