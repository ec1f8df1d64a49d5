"""Each kind of thing on the river: its shape, points and moves."""

from collections.abc import Callable
from dataclasses import dataclass

from game.sim.fuel import refuel
from game.sim.phases import crash, report
from game.sim.river import banks_at
from game.sim.space import WIDTH
from game.sim.state import Thing, World

Habit = Callable[[World, Thing], None]


def stay(world: World, thing: Thing) -> None:
    """Do not move."""


def patrol(world: World, thing: Thing) -> None:
    """Cross the water, and turn round at each bank."""
    left, right = banks_at(world.river.nodes, thing.distance)
    kind = KINDS[thing.kind]
    reach = kind.half_width + kind.radius
    if thing.x + thing.vx < left + reach:
        thing.vx = abs(thing.vx)
    elif thing.x + thing.vx > right - reach:
        thing.vx = -abs(thing.vx)
    thing.x += thing.vx


def cross(world: World, thing: Thing) -> None:
    """Fly straight across the screen, and come back on the far side."""
    thing.x += 1.4 * thing.vx
    if abs(thing.x - WIDTH / 2) > WIDTH / 2 + 30:
        thing.x = thing.last_x = -30 if thing.vx > 0 else WIDTH + 30


def ram(world: World, thing: Thing) -> None:
    """Bring the jet down, unless it is shielded."""
    if not world.jet.timers["shield"]:
        crash(world, thing.kind)


def grant(ticks: int) -> Habit:
    """Make a pickup's `touch`: it starts a timer named for its kind."""

    def collect(world: World, thing: Thing) -> None:
        world.things.remove(thing)
        world.jet.timers[thing.kind] = ticks
        report(world, "pickup", thing.kind)

    return collect


@dataclass(frozen=True)
class Kind:
    """What all things of one kind share: points, behaviour, shape.

    The shape is a box, with a rounded rim `radius` thick.
    """

    points: int  # bullets pass through what is worth none
    move: Habit  # what it does each tick
    touch: Habit  # what it does while the jet touches it
    radius: float
    half_width: float = 0
    half_length: float = 0


KINDS = {
    "ship": Kind(30, patrol, ram, radius=9, half_width=13),
    "helicopter": Kind(60, patrol, ram, radius=13),
    "depot": Kind(80, stay, refuel, radius=14, half_length=18),
    "jet": Kind(100, cross, ram, radius=12),
    "bridge": Kind(500, stay, ram, radius=14, half_width=WIDTH),
    "laser": Kind(0, stay, grant(360), radius=14),
}


def attacks(thing: Thing) -> bool:
    """Does touching this thing crash the jet?"""
    return KINDS[thing.kind].touch is ram


def is_craft(thing: Thing) -> bool:
    """Is it an enemy that moves? A bridge attacks, but stays put."""
    return attacks(thing) and KINDS[thing.kind].move is not stay


GONE_BEHIND = 60  # pixels past the bottom of the screen


def move_things(world: World) -> None:
    """Move each thing as its kind does, and drop those left behind."""
    for thing in list(world.things):
        thing.age_ticks += 1
        KINDS[thing.kind].move(world, thing)
    behind = world.scroll - GONE_BEHIND
    world.things = [t for t in world.things if t.distance > behind]
