"""Drives the dodger's pilot down many roads, to measure whether every row can be passed."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.cabinets.dodger.pilot import pilot
from game.cabinets.dodger.rows import REACTION_SECONDS
from game.cabinets.dodger.state import World
from game.cabinets.dodger.step import new_world, step
from game.engine.clock import TICK_RATE
from game.engine.controls import Controls
from game.engine.phases import Phase

TWO_MINUTES = 2 * 60 * TICK_RATE  # one of speeding up, and one flat out
REACTION_TICKS = int(REACTION_SECONDS * TICK_RATE)
SEEDS = range(100)


def driven(seed: int, dither_ticks: int = 0, ticks: int = TWO_MINUTES) -> World:
    """The end of a drive by a pilot that does nothing for a while after it clears each row."""
    world, waiting = new_world(seed), 0
    while world.phase == Phase.PLAYING and world.ticks < ticks:
        passed = world.rows_passed
        step(world, Controls() if waiting > 0 else pilot(world))
        waiting = dither_ticks if world.rows_passed > passed else waiting - 1
    return world


def main() -> None:
    crashes = 0
    with ProcessPoolExecutor() as pool:
        for dither_ticks in 0, REACTION_TICKS:
            ends = list(pool.map(partial(driven, dither_ticks=dither_ticks), SEEDS))
            crashed = [world.seed for world in ends if world.phase != Phase.PLAYING]
            rows = sum(world.rows_passed for world in ends)
            print(
                f"Dodger, reacting in {dither_ticks} ticks: {rows:,} rows passed; "
                f"{len(crashed)} of {len(SEEDS)} runs crashed",
                *crashed,
            )
            crashes += len(crashed)
    if crashes:
        sys.exit("The road is not fair.")


if __name__ == "__main__":
    main()
