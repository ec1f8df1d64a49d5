"""How the keys steer the jet and change its speed."""

from game.engine.controls import Controls
from game.engine.maths import clamp, lerp
from game.sim.state import Jet, World

JET_RADIUS = 10  # less than it looks, so that near misses miss

ACCELERATION = 0.62  # pixels per tick, each tick a key is held
FRICTION = 0.84  # share of its speed that the jet keeps each tick
TOP_SPEED = 5.4


def steer(jet: Jet, controls: Controls) -> None:
    """Keys change velocity; only velocity moves the jet."""
    jet.vx += ACCELERATION * controls.sideways
    jet.vx = clamp(jet.vx * FRICTION, -TOP_SPEED, TOP_SPEED)
    jet.x += jet.vx


SLOWEST = 1.5  # pixels per tick, up the river
CRUISE = 2.7
FULL_THROTTLE = 4.6
RESPONSE = 0.1  # share of the gap that closes each tick


def throttle(world: World, controls: Controls) -> None:
    """Ease towards the speed that the player asks for."""
    wanted = CRUISE
    if controls.faster != controls.slower:
        wanted = FULL_THROTTLE if controls.faster else SLOWEST
    world.speed = lerp(world.speed, wanted, RESPONSE)


def count_down(jet: Jet) -> None:
    """Take a tick off every timer that is running."""
    for name, ticks in jet.timers.items():
        jet.timers[name] = max(0, ticks - 1)
