"""Adds enemies, depots and bridges just before they come into view."""

from game.engine.rng import between, either_way, roll, stream
from game.sim.dealing import deal, targets
from game.sim.difficulty import (
    enemy_speed,
    level_at,
    spawn_gap,
)
from game.sim.river import banks_at
from game.sim.space import distance_at
from game.sim.state import Spawner, Thing, World

LONGEST_DRY_STRETCH = 900  # pixels between depots


def next_kind(spawner: Spawner, level: float, reach: float) -> str:
    """Pick the next kind: a depot, if one more gap would be too long.

    `reach` is the distance of the thing that will follow this one.
    """
    overdue = reach - spawner.last_depot > LONGEST_DRY_STRETCH
    return deal(spawner, targets(level), "depot" if overdue else "")


SPAWN_ROW = -60  # just above the screen
BRIDGE_SPACING = 2400
BRIDGE_CLEARING = 130  # open water on both sides of a bridge


def spawn(world: World) -> None:
    """Place the next thing, once the screen has nearly reached it."""
    spawner, level = world.spawner, level_at(world.scroll)
    distance = spawner.next_distance
    if distance > distance_at(SPAWN_ROW, world.scroll):
        return
    following = distance + spawn_gap(level, roll(spawner.rng))
    if following > spawner.next_bridge - BRIDGE_CLEARING:
        place(world, "bridge", spawner.next_bridge)
        following = spawner.next_bridge + BRIDGE_CLEARING
        spawner.next_bridge += BRIDGE_SPACING
    kind = next_kind(spawner, level, following)
    place(world, kind, distance)
    if kind == "depot":
        spawner.last_depot = distance
    spawner.next_distance = following


BANK_CLEARANCE = 34


def place(world: World, kind: str, distance: float) -> None:
    """Put a thing somewhere on the water, heading either way."""
    rng = world.spawner.rng
    left, right = banks_at(world.river.nodes, distance)
    x = between(rng, left + BANK_CLEARANCE, right - BANK_CLEARANCE)
    speed = enemy_speed(level_at(world.scroll), roll(rng))
    vx = speed * either_way(rng)
    world.things.append(Thing(kind, x, distance, vx, last_x=x))


HEAD_START = 430  # pixels of open water, at the start of each life


def new_spawner(seed: int, scroll: float) -> Spawner:
    """A spawner that places the same things on each try from here."""
    first = scroll + HEAD_START
    passed = (first + BRIDGE_CLEARING) // BRIDGE_SPACING
    return Spawner(
        rng=stream(seed, f"spawns from {int(scroll)}"),
        next_distance=first,
        last_depot=scroll,
        next_bridge=(passed + 1) * BRIDGE_SPACING,
        mood_seed=stream(seed, f"moods from {int(scroll)}").place,
    )
