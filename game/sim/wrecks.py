"""What a destroyed thing leaves behind."""

from game.engine.rng import between, stream
from game.sim.state import Thing, World, Wreck

KICK = 6.5  # pixels per tick, up the river, from the hit
DIVE_TICKS = 55
WRECK_RADIUS = 16
BLAST_RADIUS = 110


def leave_wreck(world: World, thing: Thing, link: int) -> None:
    """Add a diving wreck for an aircraft, or a blast for a depot."""
    wreck = Wreck(thing.kind, thing.x, thing.distance, link)
    if thing.kind in ("helicopter", "jet"):
        rng = stream(world.seed, f"wreck {int(thing.distance)}")
        wreck.vx, wreck.climb = 0.5 * thing.vx, KICK
        wreck.gravity = between(rng, 0.09, 0.16)
        wreck.radius, wreck.ticks_left = WRECK_RADIUS, DIVE_TICKS
        world.wrecks.append(wreck)
    elif thing.kind == "depot":
        wreck.radius, wreck.ticks_left = BLAST_RADIUS, 10
        world.wrecks.append(wreck)
