"""One tick of Lander: the table of contents of its rules."""

from game.cabinets.lander.rules.flight import burn, fall, turn
from game.cabinets.lander.rules.launch import (
    arrive,
    next_moon,
    pose,
    restart,
)
from game.cabinets.lander.rules.pilot import pilot
from game.cabinets.lander.rules.state import World
from game.cabinets.lander.rules.touchdown import (
    FULL_TANK,
    clearance,
    touch_down,
)
from game.engine.controls import Controls
from game.engine.phases import Phase, Rules, enter, run_phase


def step(world: World, controls: Controls) -> None:
    """Move the world on by one tick, by the rules of its phase."""
    world.last_pose = pose(world.craft)
    world.events.clear()
    run_phase(RULES, world, controls)


PARKED_TICKS = 150


def fly(world: World, controls: Controls) -> None:
    """Fly the craft or, once it has landed, wait and then move on."""
    if not world.craft.parked_ticks:
        turn(world.craft, controls)
        burn(world, controls)
        fall(world.craft)
        touch_down(world)
    elif world.craft.parked_ticks < PARKED_TICKS:
        world.craft.parked_ticks += 1
    else:
        arrive(world)


DYING_TICKS = 170


def dying(world: World, controls: Controls) -> None:
    if world.phase_ticks >= DYING_TICKS:
        enter(world, Phase.PLAYING if world.lives else Phase.OVER)


def show_off(world: World, controls: Controls) -> None:
    """Let the pilot fly behind the title. A crash only starts again."""
    world.fuel = FULL_TANK
    fly(world, pilot(world))
    if clearance(world) <= 0 and not world.craft.parked_ticks:
        arrive(world)


def lose_craft(world: World) -> None:
    world.craft.burning = False
    world.lives -= 1
    world.events.append("crash")


def send_another(world: World) -> None:
    if world.lives:
        world.fuel = FULL_TANK
        arrive(world)


RULES = Rules(
    during={
        Phase.TITLE: show_off,
        Phase.PLAYING: fly,
        Phase.DYING: dying,
    },
    entering={Phase.TITLE: next_moon, Phase.DYING: lose_craft},
    leaving={Phase.TITLE: restart, Phase.DYING: send_another},
)
