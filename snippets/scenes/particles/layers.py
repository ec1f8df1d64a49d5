"""One explosion, with each of its layers shown alone underneath."""

from math import hypot

from game.engine.canvas import CENTRE, Canvas
from game.engine.controls import Controls
from game.engine.effects import Effects
from game.engine.particles import Particle, age, emit
from game.engine.rng import stream
from game.engine.show import BaseShow, burst, wind_on
from game.engine.sparks import draw_particles
from game.engine.words import counted
from game.view import emitters, palette
from snippets.scene import Knob, Moment, Watched
from snippets.scenes.kit.close_up import close_up
from snippets.scenes.kit.exhibit import Exhibit
from snippets.variant import Value, Variant

LAYERS = {
    "flash": emitters.FLASH,
    "rings": emitters.RINGS,
    "smoke": emitters.BILLOWS,
    "debris": emitters.DEBRIS,
    "fire": emitters.FIRE,
    "sparks": emitters.SPARKS,
}
EVERY_TICKS = 110
VIEW = 540, 410
TILE = 90


class Layers(Exhibit[BaseShow]):
    description = (
        "An explosion on the river, magnified. Under it, six small pictures show its flash, "
        "rings, smoke, debris, fire and sparks, each alone."
    )
    size = 540, 550
    seed = 2
    poster_tick = 14
    ticks = 2 * EVERY_TICKS + poster_tick  # so that a replay comes to rest on a blast
    knobs = [Knob("layer", "Show", "all", choices=("all", *LAYERS), reruns=False)]

    def begin(self, seed: int, start: int) -> BaseShow:
        return BaseShow(stream(seed, "effects"), Effects())

    def update(self, state: BaseShow, controls: Controls) -> None:
        wind_on(state)
        if state.ticks % EVERY_TICKS == 1:
            burst(state, emitters.EXPLOSION, 0, 0)

    def draw(self, canvas: Canvas, moment: Moment[BaseShow]) -> None:
        pool, chosen = moment.state.particles, self.settings["layer"]
        apart = {name: [p for p in pool if p.emitter == layer] for name, layer in LAYERS.items()}
        with close_up(canvas, VIEW, 2.2, moment.tick + moment.blend):
            draw_particles(canvas, apart.get(chosen, pool), moment.blend)
        canvas.rect(0, VIEW[1], *self.size, palette.SHADOW)
        for place, (name, specks) in enumerate(apart.items()):
            with canvas.moved(place * TILE, VIEW[1]):
                draw_tile(canvas, name, specks, moment.blend, name == chosen)

    def watch(self, state: BaseShow) -> Watched:
        pool = state.particles
        spread = sum(hypot(speck.x, speck.y) for speck in pool) / max(1, len(pool))
        return {"particles": len(pool), "spread": spread}

    def facts(self, state: BaseShow) -> object:
        return [(speck.x, speck.y, speck.size, speck.life) for speck in state.particles]

    def summary(self, state: BaseShow) -> str:
        return f"with {counted(len(state.particles), 'particle')} in the air"


def draw_tile(canvas: Canvas, name: str, specks: list[Particle], blend: float, lit: bool) -> None:
    side, ink = TILE - 6, palette.PLAYER if lit else palette.STEEL
    with canvas.clipped(3, 6, side, side), canvas.moved(TILE / 2, TILE / 2 + 3, 0.46):
        canvas.rect(-100, -100, 200, 200, palette.WATER)
        draw_particles(canvas, specks, blend)
    canvas.text(name, TILE / 2, TILE + 8, 13, ink, CENTRE)
    canvas.text(str(len(specks)), TILE / 2, TILE + 30, 13, ink, CENTRE)


def reach(pool: list[Particle]) -> float:
    return max((hypot(speck.x, speck.y) for speck in pool), default=0.0)


FIRE = "game/view/emitters.py:FIRE"
ONE_SPEED = Variant("One speed", (Value(FIRE, "(6.0, 6.0)", name="speed"),))
NO_DRAG = Variant("No drag", (Value(FIRE, "1.00", name="drag"),))


def explosion_count() -> str:
    return str(sum(layer.count for layer in emitters.EXPLOSION))


def fire_ticks() -> str:
    longest, shortest = (1 / decay for decay in sorted(emitters.FIRE.decay))
    return f"{shortest:.0f} and {longest:.0f}"


def fire_reach() -> str:
    """How far from the middle any flame of the first explosion gets."""
    pool: list[Particle] = []
    emit(pool, stream(Layers.seed, "effects"), emitters.FIRE, 0, 0)
    furthest = 0.0
    for _ in range(EVERY_TICKS):
        age(pool)
        furthest = max(furthest, reach(pool))
    return f"{furthest:.0f}"
