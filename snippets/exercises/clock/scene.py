from functools import partial

from game.engine import loop
from game.engine.controls import Controls
from snippets.exercises.clock import pace
from snippets.scene import Knob
from snippets.scenes.kit.patched import patched
from snippets.scenes.loop.gauges import Frames
from snippets.scenes.loop.monitor import Viewing
from snippets.scenes.loop.screen import UPDATES_A_SECOND, refresh_knob

HIDES, HIDDEN_SECONDS = 180, 1  # the scene's tab is hidden on this tick, for this long
RETURNS = HIDES + UPDATES_A_SECOND * HIDDEN_SECONDS
STEADY = 60  # a tick on which the scene shows an ordinary run of frames


class Bench(Frames):
    description = (
        f"{Frames.description} The screen refreshes 144 times a second, and after three seconds "
        "its tab is hidden for one."
    )
    knobs = [refresh_knob(144)]
    poster_tick = STEADY
    stall_tick, stall_seconds = HIDES, HIDDEN_SECONDS


class Paced(Frames):
    description = f"{Frames.description} A slider slows the game down or speeds it up."
    knobs = [Knob("pace", "Pace", 0.5, 0, 6, 0.25, "×"), refresh_knob(60)]
    keys = "120 fire"
    ghosted = False

    def update(self, state: Viewing, controls: Controls) -> None:
        with patched("ticks_due", partial(pace.ticks_at, pace=self.settings["pace"]), loop):
            super().update(state, controls)
