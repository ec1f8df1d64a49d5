"""One tick of the dodger: the table of contents of its rules."""

from game.cabinets.dodger.contact import meet_rows, take_coins
from game.cabinets.dodger.driving import roll_on, speed_at, steer
from game.cabinets.dodger.pilot import pilot
from game.cabinets.dodger.rows import lay_rows
from game.cabinets.dodger.state import World
from game.engine.controls import Controls
from game.engine.phases import Phase, Rules, enter, run_phase
from game.engine.rng import stream


def new_world(seed: int, start: int = 0, title: bool = False) -> World:
    """A drive that begins as fast as it would be `start` ticks in."""
    return World(
        seed=seed,
        phase=Phase.TITLE if title else Phase.PLAYING,
        start=start,
        rng=stream(seed, "rows"),
        ticks=start,
        speed=speed_at(start),
    )


def step(world: World, controls: Controls) -> None:
    """Move the world on by one tick, by the rules of its phase."""
    world.last_distance, world.car.last_x = world.distance, world.car.x
    world.events.clear()
    run_phase(RULES, world, controls)


def drive(world: World, controls: Controls) -> None:
    """All that happens to a moving car, in order."""
    steer(world, controls)
    roll_on(world)
    take_coins(world)
    meet_rows(world)
    lay_rows(world)


def show_off(world: World, controls: Controls) -> None:
    """Let the pilot drive behind the title screen."""
    held, world.held = world.held, Controls()
    drive(world, pilot(world))
    world.held = held


def bounce(world: World) -> None:
    world.speed = -2.5


DYING_TICKS = 80


def dying(world: World, controls: Controls) -> None:
    """Roll the wreck back to a stop, and then end the game."""
    world.speed *= 0.92
    world.distance += world.speed
    if world.phase_ticks >= DYING_TICKS:
        enter(world, Phase.OVER)


def restart(world: World) -> None:
    """Begin again from the start of this road."""
    fresh = new_world(world.seed, world.start)
    vars(world).update(vars(fresh), phase=world.phase)


def next_road(world: World) -> None:
    world.seed += 1
    restart(world)


RULES = Rules(
    during={
        Phase.TITLE: show_off,
        Phase.PLAYING: drive,
        Phase.DYING: dying,
    },
    entering={Phase.TITLE: next_road, Phase.DYING: bounce},
    leaving={Phase.TITLE: restart},
)
