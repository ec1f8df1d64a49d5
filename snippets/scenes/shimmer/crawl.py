"""The fault with nothing to measure it: a stretch of river whose banks will not keep still."""

from game.engine.cabinet import sit_down
from game.engine.canvas import Canvas
from game.engine.controls import Controls
from game.sim.space import HEIGHT, WIDTH
from game.sim.step import advance, remember_positions
from game.upriver import UPRIVER
from game.view import terrain
from game.view.picture import frame_of
from game.view.scenery import draw_scenery
from snippets.scene import Knob, Moment, Watched
from snippets.scenes.kit.exhibit import Exhibit
from snippets.scenes.kit.flight import Game
from snippets.scenes.kit.forest import all_forest
from snippets.scenes.shimmer.banks import SEED, START, draw_rows
from snippets.scenes.shimmer.wobble import screen_locked, step_of

SPEED = 1.5  # pixels a tick: slow enough for the eye to hold on to one bend


class Crawl(Exhibit[Game]):
    description = (
        "An empty river slides slowly down the screen. The trees keep their shapes, but each bend "
        "in the banks swells and shrinks as it goes."
    )
    size = WIDTH, HEIGHT
    seed, start = SEED, START
    ticks, poster_tick = 600, 116
    ghosted = False
    knobs = [
        Knob("dots", "Show the dots", False, reruns=False),
        Knob("step", "Spacing", 80, 8, 120, 4, "px", reruns=False),
    ]

    def begin(self, seed: int, start: int) -> Game:
        return sit_down(UPRIVER, seed, start)

    def update(self, state: Game, controls: Controls) -> None:
        remember_positions(state.world)
        advance(state.world, SPEED)

    def watch(self, state: Game) -> Watched:
        return {"scroll": state.world.scroll}

    def summary(self, state: Game) -> str:
        return f"at a distance of {state.world.scroll:.0f}"

    def facts(self, state: Game) -> object:
        return state.world

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        world = moment.state.world
        frame = frame_of(world, moment.state.show, moment.blend)
        with step_of(self.settings["step"]), screen_locked(), all_forest():
            terrain.draw_terrain(canvas, frame)
            draw_scenery(canvas, frame)
            if self.settings["dots"]:
                points = terrain.shoreline(world.river.nodes, frame.scroll)
                draw_rows(canvas, points, 5 if self.settings["step"] > 16 else 2.5)
