"""Putting a jet on the river: for a new game, or a new life."""

from game.engine.phases import Phase
from game.sim.fuel import FULL_TANK
from game.sim.jet import CRUISE
from game.sim.river import banks_at, new_river
from game.sim.space import jet_distance
from game.sim.spawning import new_spawner
from game.sim.state import Jet, River, World

LIVES = 3


def new_world(seed: int, start: int = 0, title: bool = False) -> World:
    """A game that begins `start` pixels up the seed's river."""
    river = new_river(seed, start)
    return World(
        seed=seed,
        start=start,
        river=river,
        spawner=new_spawner(seed, start),
        jet=new_jet(river, start),
        scroll=start,
        last_scroll=start,
        speed=CRUISE,
        checkpoint=start,
        lives=LIVES,
        phase=Phase.TITLE if title else Phase.PLAYING,
    )


def new_jet(river: River, scroll: float) -> Jet:
    """A jet in midstream, with a full tank."""
    left, right = banks_at(river.nodes, jet_distance(scroll))
    middle = (left + right) / 2
    return Jet(x=middle, last_x=middle, fuel=FULL_TANK)


SHIELD_TICKS = 120


def respawn(world: World) -> None:
    """Start a new life at the last bridge, shielded for a moment."""
    world.scroll = world.last_scroll = world.checkpoint
    world.speed = CRUISE
    world.river = new_river(world.seed, world.scroll)
    world.spawner = new_spawner(world.seed, world.scroll)
    world.things, world.bullets, world.wrecks = [], [], []
    world.jet = new_jet(world.river, world.scroll)
    world.jet.timers["shield"] = SHIELD_TICKS


def restart(world: World) -> None:
    """Begin again from the start of this river."""
    world.checkpoint, world.score, world.lives = world.start, 0, LIVES
    respawn(world)


def next_river(world: World) -> None:
    """Begin again on the river of the next seed."""
    world.seed += 1
    restart(world)
