"""A shielded jet against the bank, and a gust that tries to blow it through."""

from game.engine.canvas import LEFT, Canvas
from game.engine.controls import Controls
from game.engine.phases import Phase
from game.engine.signs import label
from game.sim.jet import JET_RADIUS
from game.sim.launch import SHIELD_TICKS
from game.sim.river import banks_at
from game.sim.space import jet_distance, screen_y_at
from game.sim.state import World
from game.view import palette
from snippets.scene import Knob, Moment, Watched
from snippets.scenes.kit.flight import Game
from snippets.scenes.kit.overlay import frame_at
from snippets.scenes.kit.set_piece import SetPiece
from snippets.variant import Change, Variant

GUST_TICK = 170


class Scrape(SetPiece):
    description = (
        "A shielded jet steers into the right bank and scrapes along it, then returns to open "
        "water before its shield runs out."
    )
    seed = 3
    start = 5200
    keys = "14, 66 right, 16 left"
    ticks = 235
    poster_tick = 76
    knobs = [Knob("gust", f"Gust on tick {GUST_TICK}", 0, 0, 1000, 20, " px")]
    shown = ["pixels inland"]

    def arrange(self, world: World) -> None:
        super().arrange(world)
        world.jet.timers["shield"] = SHIELD_TICKS

    def update(self, state: Game, controls: Controls) -> None:
        if state.show.ticks + 1 == GUST_TICK and state.world.phase == Phase.PLAYING:
            state.world.jet.x += self.settings["gust"]
        super().update(state, controls)

    def watch(self, state: Game) -> Watched:
        world = state.world
        left, right = banks_at(world.river.nodes, jet_distance(world.scroll))
        inland = max(left - world.jet.x, world.jet.x - right) + JET_RADIUS
        flying = world.phase == Phase.PLAYING or not world.phase_ticks
        return {"pixels inland": round(max(0, inland)) if flying else 0, **super().watch(state)}

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        super().draw(canvas, moment)
        gust, trace = self.settings["gust"], moment.trace
        blown = 0 <= moment.tick - GUST_TICK < 60 and trace["phase"][GUST_TICK - 1] == "playing"
        if gust and blown:
            x = trace["x"][GUST_TICK - 1]
            y = screen_y_at(trace["distance"][GUST_TICK], frame_at(moment).scroll)
            tip = x + gust
            canvas.line((x, y, tip, y, tip - 9, y - 6, tip, y, tip - 9, y + 6), palette.TEXT, 2)
            label(canvas, f"{gust:,.0f} pixels at once →", x - 30, y - 90, 14, align=LEFT)


NO_CLAMP = Variant(
    "Judge the jet, and leave it where it is",
    (
        Change(
            "game/sim/collisions.py:hit_banks",
            old="        jet.x, jet.vx = safe_x, 0.0\n",
            new="",
        ),
    ),
    measure="pixels inland",
)
