"""One emitter that never stops, above a picture of the list that holds its particles."""

from dataclasses import dataclass, field
from functools import cache

from game.engine.canvas import RIGHT, Canvas
from game.engine.controls import Controls
from game.engine.maths import clamp
from game.engine.particles import Particle, age, emit
from game.engine.rng import Stream, stream
from game.engine.sparks import draw_particles
from game.engine.words import counted
from game.view import emitters, palette
from snippets.scene import Knob, Moment, Scene, Watched
from snippets.scenes.kit.close_up import close_up
from snippets.variant import Change, Value, Variant

# Each preset, and the ticks from one of its bursts to the next
PRESETS = {
    "smoke": (emitters.SMOKE_TRAIL, 2),
    "exhaust": (emitters.EXHAUST, 1),
    "impacts": (emitters.IMPACT, 10),
    "spray": (emitters.SPRAY, 14),
    "burst": (emitters.BURST, 20),
    "graze": (emitters.GRAZE, 2),
}
VIEW = 540, 360
SPEED, REACH = 1.2, (60, 40)  # of the nozzle, in field pixels
BAR_HEIGHT = 56


@dataclass
class Jetting:
    rng: Stream
    x: float = 0.0
    y: float = 0.0
    ticks: int = 0
    pool: list[Particle] = field(default_factory=list)
    late: list[Particle] = field(default_factory=list)  # those that have ever missed a tick
    skipped: int = 0


class Nozzle(Scene[Jetting]):
    description = (
        "An emitter moves over the river, throwing particles. Under it, one bar for each "
        "particle in the list shows the life that it has left."
    )
    size = 540, 470
    keys = "20, 40 right, 30, 80 left, 30, 80 right, 20, 40 left, 20"
    poster_tick = 150
    knobs = [Knob("preset", "Preset", "spray", choices=tuple(PRESETS))]
    shown = ["particles"]

    def begin(self, seed: int, start: int) -> Jetting:
        return Jetting(stream(seed, "effects"))

    def update(self, state: Jetting, controls: Controls) -> None:
        state.x = clamp(state.x + SPEED * controls.sideways, -REACH[0], REACH[0])
        state.y = clamp(state.y + SPEED * (controls.slower - controls.faster), -REACH[1], REACH[1])
        age_and_count(state)
        emitter, every_ticks = PRESETS[self.settings["preset"]]
        if state.ticks % every_ticks == 0:
            emit(state.pool, state.rng, emitter, state.x, state.y)
        state.ticks += 1

    def pilot(self, state: Jetting) -> Controls:
        return Controls()

    def draw(self, canvas: Canvas, moment: Moment[Jetting]) -> None:
        state, lag = moment.state, 1 - moment.blend
        with close_up(canvas, VIEW, 3, moment.tick + moment.blend):
            draw_particles(canvas, state.pool, moment.blend)
            canvas.circle(state.x, state.y, 3, palette.PLAYER, stroke=1.2)
            for speck in state.late:
                x, y = speck.x - speck.vx * lag, speck.y - speck.vy * lag
                canvas.circle(x, y, 5, palette.ENEMY, stroke=1)
        with canvas.moved(0, VIEW[1]):
            draw_list(canvas, state)

    def watch(self, state: Jetting) -> Watched:
        return {"turns missed": state.skipped, "particles": len(state.pool)}

    def facts(self, state: Jetting) -> object:
        return {"particles": [(speck.x, speck.y, speck.life) for speck in state.pool]}

    def summary(self, state: Jetting) -> str:
        missed = f" and {state.skipped} turns missed" if state.skipped else ""
        return f"with {counted(len(state.pool), 'particle')}{missed}"


def age_and_count(state: Jetting) -> None:
    """Run the game's `age`, and note each particle that it leaves no older."""
    lives = {id(speck): speck.life for speck in state.pool}
    age(state.pool)
    missed = {id(speck) for speck in state.pool if speck.life == lives.get(id(speck))}
    state.skipped += len(missed)
    late = missed | set(map(id, state.late))
    state.late = [speck for speck in state.pool if id(speck) in late]


@cache
def walks_forwards() -> bool:
    """Hand `age` two particles that note each change, and see which it ages first."""
    touched: list[float] = []

    class Spy(Particle):
        def __setattr__(self, name: str, value: object) -> None:
            super().__setattr__(name, value)
            if name == "life":
                touched.append(self.size)

    pool: list[Particle] = [Spy(emitters.SPRAY, 0, 0, 0, 0, size, 0.1) for size in (1, 2)]
    touched.clear()
    age(pool)
    return touched[:1] != [2]


def draw_list(canvas: Canvas, state: Jetting) -> None:
    width, late = VIEW[0], set(map(id, state.late))
    canvas.rect(0, 0, width, 110, palette.SHADOW)
    canvas.text("the pool, oldest first", 12, 12, 13, palette.STEEL)
    way = "→" if walks_forwards() else "←"
    canvas.text(f"loop goes {way}", width - 12, 12, 13, palette.PLAYER, RIGHT)
    pitch = (width - 24) / max(40, len(state.pool))
    for place, speck in enumerate(state.pool):
        x, height = 12 + place * pitch, BAR_HEIGHT * clamp(speck.life, 0.03, 1)
        ink = palette.ENEMY if id(speck) in late else palette.FOAM
        canvas.rect(x, 100 - BAR_HEIGHT, 0.75 * pitch, BAR_HEIGHT, palette.ROAD, 0.6)
        canvas.rect(x, 100 - height, 0.75 * pitch, height, ink)


SPOUT = "game/view/emitters.py:SPRAY"
FOUNTAIN = Variant(
    "A fountain",
    (
        Value(SPOUT, "(0.012, 0.020)", name="decay"),
        Value(SPOUT, "(2.5, 4.0)", name="speed"),
        Change(SPOUT, "),\n    angle=(4.3, 5.1), drag=0.98, gravity=0.12)\n", old="))\n"),
    ),
)

AGE = "game/engine/particles.py:age"
SIEVE = "    pool[:] = [speck for speck in pool if speck.life > 0]\n"
REMOVE = Change(AGE, "        if speck.life <= 0:\n            pool.remove(speck)\n", old=SIEVE)
TURN_ROUND = Change(AGE, "for speck in reversed(pool):", old="for speck in pool:")

WALK_FORWARDS = Variant("Remove while walking forwards", (REMOVE,), measure="turns missed")
WALK_BACKWARDS = Variant(
    "Remove while walking backwards", (TURN_ROUND, REMOVE), measure="turns missed"
)
