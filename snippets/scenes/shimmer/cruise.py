"""The real game with its sampled points on show, and the wobble at each size of step."""

from functools import cache

from game.engine.canvas import Canvas
from game.sim.launch import new_world
from game.sim.river import new_river
from game.view import terrain
from snippets.scene import Knob, Moment, Watched
from snippets.scenes.kit.flight import Flight, Game
from snippets.scenes.kit.overlay import above_the_gauge, frame_at
from snippets.scenes.shimmer.banks import SEED, START, bend_ahead, draw_rows
from snippets.scenes.shimmer.wobble import screen_locked, step_of, wobble


class Cruise(Flight):
    description = "The game, with a dot on each point at which its banks are sampled."
    seed, start = SEED, START
    ticks, poster_tick = 420, 120
    knobs = [Knob("dots", "Show the dots", False, reruns=False)]
    shown = ["dots on each bank", "wobble"]

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        super().draw(canvas, moment)
        if self.settings["dots"]:
            points = terrain.shoreline(moment.state.world.river.nodes, frame_at(moment).scroll)
            with above_the_gauge(canvas):
                draw_rows(canvas, points, 3.5 if terrain.SAMPLE_STEP > 12 else 2)

    def watch(self, state: Game) -> Watched:
        sampling = {"wobble": round(running_wobble(), 6), "dots on each bank": point_count()}
        return sampling | super().watch(state)


def wobble_at_the_pin() -> float:
    """Measure the wobble of the first scene's bend, while the camera travels one step."""
    world = new_world(SEED, START)
    scrolls = [START + terrain.SAMPLE_STEP * part / 24 for part in range(24)]
    return wobble(world.river.nodes, scrolls, bend_ahead(world))


running_wobble = cache(wobble_at_the_pin)


@cache
def point_count() -> int:
    return len(terrain.shoreline(new_river(SEED, START).nodes, START))


def screen_locked_wobble(step: int) -> str:
    """Measure the wobble at this step, with the sampled rows held still on the screen."""
    with step_of(step), screen_locked():
        return f"{wobble_at_the_pin():.1f}"


def wobble_at_48() -> str:
    return screen_locked_wobble(48)


def wobble_at_24() -> str:
    return screen_locked_wobble(24)


def wobble_at_8() -> str:
    return screen_locked_wobble(8)
