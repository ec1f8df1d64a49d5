"""Flies the pilot over many rivers, to measure whether they can be flown."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from game.engine.clock import TICK_RATE
from game.engine.phases import Phase
from game.sim.difficulty import NARROWING_DISTANCE
from game.sim.enemies import is_craft
from game.sim.launch import new_world
from game.sim.pilot import pilot
from game.sim.step import step

FIVE_MINUTES = 5 * 60 * TICK_RATE
SEEDS = range(100)


def mishap(seed: int, full_throttle: bool) -> str:
    """What brings the pilot down in five minutes with no enemies, or "" if nothing does."""
    world = new_world(seed)
    for _ in range(FIVE_MINUTES):
        step(world, pilot(world)._replace(faster=full_throttle))
        world.things = [thing for thing in world.things if not is_craft(thing)]
        if world.phase != Phase.PLAYING:
            return f"seed {seed}: {world.cause_of_death} at {world.scroll:.0f}"
    return ""


def reach(seed: int) -> float:
    """The furthest that the pilot gets, enemies and all, in one game of five minutes at most."""
    world, furthest = new_world(seed), 0.0
    for _ in range(FIVE_MINUTES):
        step(world, pilot(world))
        furthest = max(furthest, world.scroll)
        if world.phase == Phase.OVER:
            break
    return furthest


def main() -> None:
    mishaps = []
    with ProcessPoolExecutor() as pool:
        for name, full in ("cruise", False), ("full throttle", True):
            found = list(filter(None, pool.map(partial(mishap, full_throttle=full), SEEDS)))
            print(f"No enemies, {name}: {len(found)} of {len(SEEDS)} runs lost a life", *found)
            mishaps += found
        reaches = list(pool.map(reach, SEEDS))
    past = sum(distance > NARROWING_DISTANCE for distance in reaches)
    print(f"With enemies: median reach {median(reaches):,.0f}; {past} pass the width ramp")
    if mishaps or median(reaches) <= NARROWING_DISTANCE:
        sys.exit("The river is not fair.")


if __name__ == "__main__":
    main()
