"""Flies to the pad that pays best, with the player's own controls."""

from game.cabinets.lander.rules.flight import GRAVITY, THRUST, TURN
from game.cabinets.lander.rules.ground import STEP, ground_y
from game.cabinets.lander.rules.state import Pad, World
from game.cabinets.lander.rules.touchdown import FOOT_X, FOOT_Y
from game.engine.controls import Controls
from game.engine.maths import clamp

BURST = 0.07  # pixels a tick: the engine stays lit for this much more


def pilot(world: World) -> Controls:
    """Choose the keys: lean to fix the drift, burn to slow the fall."""
    craft = world.craft
    pad = max(world.ground.pads, key=lambda pad: pad.worth)
    shortfall = wanted_drift(world, pad) - craft.vx
    most = clamp((pad.y - FOOT_Y - craft.y) / 120, 0.1, 0.8)
    swing = clamp(2.5 * shortfall, -most, most) - craft.tilt
    excess = craft.vy - wanted_descent(world, pad)
    sinking = excess > -BURST * craft.burning
    pushing = abs(shortfall) > 0.25 and craft.tilt * shortfall > 0.1
    return Controls(
        left=swing < -TURN / 2,
        right=swing > TURN / 2,
        faster=sinking or (pushing and craft.vy > 0),
    )


def wanted_drift(world: World, pad: Pad) -> float:
    return clamp((pad.middle - world.craft.x) / 85, -1.2, 1.2)


def wanted_descent(world: World, pad: Pad) -> float:
    """How fast to sink, staying above the hills until over the pad."""
    craft = world.craft
    gap, room = abs(pad.middle - craft.x), pad.right - pad.middle
    if gap < room - FOOT_X - 2:
        floor, least = pad.y, 0.35
    else:
        floor, least = summit(world, pad) - 12 - gap / 2, 0
    braking = 0.8 * (THRUST - GRAVITY)
    return clamp(least + braking * (floor - FOOT_Y - craft.y), -0.5, 2)


def summit(world: World, pad: Pad) -> float:
    """The y of the highest ground from under the craft to the pad."""
    left, right = sorted([int(world.craft.x), int(pad.middle)])
    way = range(left - FOOT_X, right + FOOT_X + STEP, STEP)
    return min(ground_y(world.ground, x) for x in way)
