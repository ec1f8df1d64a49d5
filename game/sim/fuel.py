"""The tank: always draining, and filled only over a depot."""

from game.sim.jet import CRUISE
from game.sim.phases import crash, report
from game.sim.state import Thing, World

FULL_TANK = 100
LOW_FUEL = FULL_TANK / 4
BURN = 0.04


def burn_fuel(world: World) -> None:
    """Use a tick's fuel, more at speed, and crash if none is left."""
    burn = BURN * (0.7 + 0.5 * world.speed / CRUISE)
    world.jet.fuel = max(0.0, world.jet.fuel - burn)
    if world.jet.fuel == 0:
        crash(world, "empty tank")


REFILL = 0.9  # for each tick spent over a depot


def refuel(world: World, depot: Thing) -> None:
    """Add one tick's fuel, so a slow pass over a depot adds more."""
    world.jet.fuel = min(FULL_TANK, world.jet.fuel + REFILL)
    report(world, "refuel")
