from snippets.scenes.loop.gauges import Frames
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
