"""Putting a craft in the sky: for a new game, site or life."""

from game.cabinets.lander.rules.ground import new_ground
from game.cabinets.lander.rules.state import WIDTH, Craft, World
from game.cabinets.lander.rules.touchdown import FULL_TANK
from game.engine.phases import Phase
from game.engine.rng import between, either_way, stream

LIVES = 3


def new_world(seed: int, start: int = 0, title: bool = False) -> World:
    """A game that begins at site number `start` of the seed's moon."""
    craft = new_craft(seed, start)
    return World(
        seed=seed,
        start=start,
        ground=new_ground(seed, start),
        craft=craft,
        last_pose=pose(craft),
        fuel=FULL_TANK,
        lives=LIVES,
        phase=Phase.TITLE if title else Phase.PLAYING,
    )


def new_craft(seed: int, site: int) -> Craft:
    """A craft high up and drifting, faster at each later site."""
    rng = stream(seed, f"craft {site}")
    drift = either_way(rng) * min(0.3 + 0.08 * site, 0.9)
    return Craft(WIDTH / 2 + between(rng, -80, 80), 120, vx=drift)


def pose(craft: Craft) -> tuple[float, float, float]:
    return craft.x, craft.y, craft.tilt


def arrive(world: World) -> None:
    """Put a new craft over the next landing site."""
    world.ground = new_ground(world.seed, world.site)
    world.craft = new_craft(world.seed, world.site)
    world.last_pose = pose(world.craft)
    world.events.append("arrival")


def restart(world: World) -> None:
    world.score, world.landings = 0, 0
    world.lives, world.fuel = LIVES, FULL_TANK
    arrive(world)


def next_moon(world: World) -> None:
    world.seed += 1
    restart(world)
