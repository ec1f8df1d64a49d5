"""Flies the lander's pilot over many moons, to measure whether they can be landed on."""

import sys
from statistics import median

from game.cabinets.lander.rules.launch import new_world
from game.cabinets.lander.rules.pilot import pilot
from game.cabinets.lander.rules.step import step
from game.cabinets.lander.rules.touchdown import FULL_TANK
from game.engine.clock import TICK_RATE
from game.engine.phases import Phase

ONE_MINUTE = 60 * TICK_RATE
SEEDS = range(100)
SITES = {"First site": 0, "Hardest site": 8}  # nothing shrinks or speeds up beyond it


def fuel_to_land(seed: int, site: int) -> int | None:
    """What the pilot burns to land on the narrowest pad, or None if it does not land there."""
    world = new_world(seed, site)
    narrowest = min(world.ground.pads, key=lambda pad: pad.right - pad.left)
    for _ in range(ONE_MINUTE):
        step(world, pilot(world))
        if world.phase != Phase.PLAYING:
            break
        if world.landings and narrowest.left < world.craft.x < narrowest.right:
            return FULL_TANK - (world.fuel - world.award.fuel)
    return None


def main() -> None:
    fair = True
    for name, site in SITES.items():
        burnt = [fuel for seed in SEEDS if (fuel := fuel_to_land(seed, site)) is not None]
        print(f"{name}: {len(burnt)} of {len(SEEDS)} landed on the narrowest pad")
        if burnt:
            print(f"  fuel burnt, of {FULL_TANK}: median {median(burnt):.0f}, most {max(burnt)}")
        fair = fair and len(burnt) == len(SEEDS)
    if not fair:
        sys.exit("The moon is not fair.")


if __name__ == "__main__":
    main()
