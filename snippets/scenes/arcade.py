"""The arcade: each cabinet whole, from its title screen."""

from game.cabinets.dodger import show as dodger_show
from game.cabinets.dodger import sprites
from game.cabinets.dodger import state as dodger
from game.cabinets.dodger.cabinet import DODGER
from game.cabinets.dodger.driving import TOP_SPEED
from game.cabinets.dodger.rows import row_spacing
from game.cabinets.lander.cabinet import LANDER
from game.cabinets.lander.rules import state as lander
from game.cabinets.lander.rules.flight import GRAVITY, THRUST
from game.cabinets.lander.view import frame as lander_view
from game.engine.cabinet import Sitting
from game.engine.canvas import Canvas
from game.engine.clock import TICK_RATE
from game.engine.maths import lerp
from game.engine.phases import Phase
from snippets.scene import Moment, Tone, Watched
from snippets.scenes.kit.flight import CabinetScene, Flight
from snippets.scenes.kit.ghost import GAUGE_HEIGHT, GHOST

Drive = Sitting[dodger.World, dodger_show.Show]
Descent = Sitting[lander.World, lander_view.Show]

OPENING = "70, 1 fire"  # a moment of the title, and then the pilot's game
CAR_GHOST = Canvas()
CAR_GHOST.polygon(sprites.BODY, GHOST, 0.2)
CAR_GHOST.line([*sprites.BODY, *sprites.BODY[:2]], GHOST, 1.4, 0.9)


class Upriver(Flight):
    description = "Upriver. An amber jet flies up a winding river, past ships and fuel depots."
    title, sets_records, keeps_jump = True, True, False
    keys, ticks, poster_tick = OPENING, 480, 70


class Dodger(CabinetScene[dodger.World, dodger_show.Show]):
    description = "Dodger. An amber car on a three-lane road at night, with barriers and coins."
    cabinet, cabinet_name, size = DODGER, DODGER.name, DODGER.size
    title, sets_records, keeps_jump = True, True, False
    key_help = "Left and right change lane. Space starts."
    seed = 3
    keys, ticks, poster_tick = "120, 1 fire", 660, 120

    def draw(self, canvas: Canvas, moment: Moment[Drive]) -> None:
        super().draw(canvas, moment)
        if (ghost := moment.ghost) and moment.state.world.phase == Phase.PLAYING:
            theirs = ghost.state.world
            y = dodger.SIGHT + moment.state.world.distance - theirs.distance
            with canvas.clipped(0, 0, dodger.WIDTH, dodger.HEIGHT - GAUGE_HEIGHT):
                canvas.stamp(CAR_GHOST, lerp(theirs.car.last_x, theirs.car.x, moment.blend), y)

    def watch(self, state: Drive) -> Watched:
        world = state.world
        return {
            "x": world.car.x,
            "distance": world.distance,
            "the furthest row": world.rows[-1].distance if world.rows else 0.0,
            "phase": world.phase.value,
            "score": world.score,
        }

    def mark(self, state: Drive) -> tuple[str, Tone] | None:
        return flagged(state.world.events, {"crash": "red", "near miss": "warm"})


class Lander(CabinetScene[lander.World, lander_view.Show]):
    description = "Lander. A small craft comes down towards three pads among the hills of a moon."
    cabinet, cabinet_name, size = LANDER, LANDER.name, LANDER.size
    title, sets_records, keeps_jump = True, True, False
    key_help = "Left and right turn. Space or up burns."
    keys, ticks, poster_tick = OPENING, 720, 70

    def draw(self, canvas: Canvas, moment: Moment[Descent]) -> None:
        super().draw(canvas, moment)
        if (ghost := moment.ghost) and moment.state.world.phase != Phase.TITLE:
            craft = ghost.state.world.craft
            canvas.circle(craft.x, craft.y, 22, GHOST, 0.9, 1.4)

    def watch(self, state: Descent) -> Watched:
        world = state.world
        return {
            "y": world.craft.y,
            "x": world.craft.x,
            "fuel": world.fuel,
            "phase": world.phase.value,
            "score": world.score,
        }

    def mark(self, state: Descent) -> tuple[str, Tone] | None:
        return flagged(state.world.events, {"crash": "red", "landing": "cool"})


def flagged(events: list[str], tones: dict[str, Tone]) -> tuple[str, Tone] | None:
    return next(((event, tones[event]) for event in events if event in tones), None)


def least_spacing() -> str:
    return f"{row_spacing(TOP_SPEED / TICK_RATE):.0f}"


def thrust_to_weight() -> str:
    return f"{THRUST / GRAVITY:.1f}"
