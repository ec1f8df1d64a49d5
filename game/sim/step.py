"""One tick of the game: the table of contents of the rules."""

from game.engine.controls import Controls
from game.engine.phases import Phase, Rules, enter, run_phase
from game.sim.chains import drop_wrecks
from game.sim.collisions import hit_banks, hit_things, land_bullets
from game.sim.enemies import move_things
from game.sim.fuel import FULL_TANK, burn_fuel
from game.sim.jet import count_down, steer, throttle
from game.sim.laser import sweep_laser
from game.sim.launch import next_river, respawn, restart
from game.sim.pilot import pilot
from game.sim.river import flow
from game.sim.spawning import spawn
from game.sim.state import World
from game.sim.weapons import move_bullets, shoot


def step(world: World, controls: Controls) -> None:
    """Move the world on by one tick, by the rules of its phase."""
    remember_positions(world)
    world.events.clear()
    run_phase(RULES, world, controls)


def fly(world: World, controls: Controls) -> None:
    """All that happens to a jet in the air, in order."""
    count_down(world.jet)
    steer(world.jet, controls)
    throttle(world, controls)
    advance(world, world.speed)
    spawn(world)
    move_things(world)
    shoot(world, controls)
    move_bullets(world)
    land_bullets(world)
    sweep_laser(world, controls)
    drop_wrecks(world)
    hit_banks(world)
    hit_things(world)
    burn_fuel(world)


def advance(world: World, pixels: float) -> None:
    """Move the camera up the river, and the jet with it."""
    world.scroll += pixels
    flow(world.river, world.scroll)


DYING_TICKS = 70


def dying(world: World, controls: Controls) -> None:
    """Drift on after a crash, then start a new life or end the game."""
    advance(world, max(0.6, 0.45 * world.speed))
    move_things(world)
    if world.phase_ticks < DYING_TICKS:
        return
    if world.lives > 0:
        respawn(world)
        enter(world, Phase.PLAYING)
    else:
        enter(world, Phase.OVER)


def show_off(world: World, controls: Controls) -> None:
    """Behind the title, the pilot flies and nothing can hurt it."""
    world.jet.timers["shield"], world.jet.fuel = 2, FULL_TANK
    fly(world, pilot(world))


def clear_the_air(world: World) -> None:
    """Remove every bullet and wreck, and the laser's beam."""
    world.bullets, world.wrecks, world.beam = [], [], None


RULES = Rules(
    during={
        Phase.TITLE: show_off,
        Phase.PLAYING: fly,
        Phase.DYING: dying,
    },
    entering={Phase.TITLE: next_river, Phase.DYING: clear_the_air},
    leaving={Phase.TITLE: restart},
)


def remember_positions(world: World) -> None:
    """Note where things were, so the view can draw between ticks."""
    world.last_scroll = world.scroll
    world.jet.last_x = world.jet.x
    for thing in world.things:
        thing.last_x = thing.x
    for bullet in world.bullets:
        bullet.last_distance = bullet.distance
