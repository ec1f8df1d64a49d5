"""A survey of five minutes of twelve rivers, and the depots on each."""

from dataclasses import dataclass, field

from game.engine.canvas import CENTRE, RIGHT, Canvas
from game.engine.clock import TICK_RATE
from game.engine.controls import Controls
from game.sim.fuel import FULL_TANK
from game.sim.jet import CRUISE
from game.sim.launch import new_world
from game.sim.space import distance_at
from game.sim.spawning import LONGEST_DRY_STRETCH, SPAWN_ROW, spawn
from game.sim.state import World
from game.view import palette
from snippets.scene import Knob, Moment, Watched
from snippets.scenes.fuel import burn_at, refill_at
from snippets.scenes.kit.exhibit import Exhibit
from snippets.scenes.kit.inks import RED
from snippets.scenes.kit.pen import draw_cross
from snippets.variant import Change, Variant

RIVERS, MINUTES, TICKS = 12, 5, 200
LENGTH = MINUTES * 60 * TICK_RATE * CRUISE
TAKES = {"every depot": 1, "every other": 2}
MOST_SPAWNS = 20  # on one of the scene's ticks, however small an edit makes the gaps
LEFT, SPAN, TOP, ROW = 12, 456, 40, 39


@dataclass
class Voyage:
    """One river, and the tank of a pilot who cruises up it."""

    world: World
    depots: list[float] = field(default_factory=list)
    levels: list[tuple[float, float]] = field(default_factory=lambda: [(0, FULL_TANK)])
    longest: tuple[float, float] = 0, 0  # the length of the worst gap so far, and its start

    @property
    def dry(self) -> bool:
        return self.levels[-1][1] <= 0


@dataclass
class Survey:
    voyages: list[Voyage]
    reached: float = 0


class Supply(Exhibit[Survey]):
    description = (
        "Twelve strips, each five minutes of one river. Green marks are depots, an amber line "
        "is the fuel in the tank, and a red band is the longest gap between depots."
    )
    size = 480, TOP + RIVERS * ROW + 26
    ticks = TICKS
    poster_tick = TICKS
    knobs = [Knob("takes", "The pilot takes", "every other", choices=tuple(TAKES))]
    shown = ["longest gap", "depots a river"]

    def begin(self, seed: int, start: int) -> Survey:
        return Survey([Voyage(new_world(seed + river)) for river in range(RIVERS)])

    def update(self, state: Survey, controls: Controls) -> None:
        state.reached = min(LENGTH, state.reached + LENGTH / TICKS)
        for voyage in state.voyages:
            for depot in depots_before(voyage.world, state.reached):
                pass_depot(voyage, depot, TAKES[self.settings["takes"]])
            cruise_to(voyage, state.reached)

    def watch(self, state: Survey) -> Watched:
        return {
            "longest gap": round(max(voyage.longest[0] for voyage in state.voyages)),
            "depots a river": round(sum(len(voyage.depots) for voyage in state.voyages) / RIVERS),
            "tanks run dry": sum(voyage.dry for voyage in state.voyages),
        }

    def summary(self, state: Survey) -> str:
        return f"with {self.watch(state)['tanks run dry']} of {RIVERS} tanks dry"

    def draw(self, canvas: Canvas, moment: Moment[Survey]) -> None:
        canvas.rect(0, 0, *self.size, palette.SHADOW)
        dry = self.watch(moment.state)["tanks run dry"]
        words = f"{dry} of {RIVERS} run dry"
        canvas.text(words, 240, 11, 16, RED if dry else palette.TEXT, CENTRE)
        for river, voyage in enumerate(moment.state.voyages):
            with canvas.moved(LEFT, TOP + river * ROW):
                draw_voyage(canvas, voyage)
        for minute in range(1, MINUTES + 1):
            x, y = LEFT + SPAN * minute / MINUTES, TOP + RIVERS * ROW + 3
            canvas.text(f"{minute} min", x, y, 13, palette.STEEL, RIGHT)


def depots_before(world: World, limit: float) -> list[float]:
    """Run the real spawner up to a distance, with the camera leaping from thing to thing."""
    for _ in range(MOST_SPAWNS):
        if world.spawner.next_distance > limit:
            break
        world.scroll = max(0, world.spawner.next_distance - distance_at(SPAWN_ROW, 0) + 1)
        spawn(world)
    depots = [thing.distance for thing in world.things if thing.kind == "depot"]
    world.things.clear()
    return depots


def pass_depot(voyage: Voyage, depot: float, one_in: int) -> None:
    last = voyage.depots[-1] if voyage.depots else 0
    voyage.longest = max(voyage.longest, (depot - last, last))
    voyage.depots.append(depot)
    cruise_to(voyage, depot)
    if not voyage.dry and len(voyage.depots) % one_in == 0:
        filled = depot, min(FULL_TANK, voyage.levels[-1][1] + refill_at(CRUISE))
        voyage.levels += filled, filled  # `cruise_to` moves the second on


def cruise_to(voyage: Voyage, distance: float) -> None:
    """Draw the tank's line on to a distance, or to where it runs dry."""
    if voyage.dry:
        return
    (start, level), each_pixel = voyage.levels[-1], burn_at(CRUISE) / CRUISE
    left = level - each_pixel * (distance - start)
    end = (distance, left) if left > 0 else (start + level / each_pixel, 0)
    voyage.levels[max(1, len(voyage.levels) - 1) :] = [end]


def draw_voyage(canvas: Canvas, voyage: Voyage) -> None:
    scale, floor = SPAN / LENGTH, ROW - 11
    canvas.rect(0, 0, SPAN, floor + 6, palette.DEEPS, 0.6)
    gap, start = voyage.longest
    canvas.rect(start * scale, 0, gap * scale, floor + 6, RED, 0.3)
    for depot in voyage.depots:
        canvas.rect(depot * scale - 0.7, floor + 1, 1.4, 5, palette.FRIEND)
    points: list[float] = []
    for distance, level in voyage.levels:
        points += distance * scale, floor - (floor - 2) * level / FULL_TANK
    if len(points) > 2:
        canvas.line(points, palette.PLAYER, 1.4)
    if voyage.dry:
        draw_cross(canvas, points[-2], floor - 3, 5, RED, 3)


DICE = Variant(
    "Roll a die for each depot",
    (
        Change(
            "game/sim/spawning.py:next_kind",
            old="    overdue = reach - spawner.last_depot > LONGEST_DRY_STRETCH\n"
            '    return deal(spawner, targets(level), "depot" if overdue else "")\n',
            new="    if roll(spawner.rng) < 0.2:\n"
            '        return "depot"\n'
            '    return deal(spawner, targets(level) | {"depot": 0}, "")\n',
        ),
    ),
    measure="longest gap",
)


def stretch_cost() -> str:
    """The fuel that the longest dry stretch takes at cruising speed."""
    return f"{LONGEST_DRY_STRETCH * burn_at(CRUISE) / CRUISE:.0f}"
