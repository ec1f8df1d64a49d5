"""Gravity and thrust change velocity, and velocity moves the craft."""

from game.cabinets.lander.rules.state import WIDTH, Craft, World
from game.engine.controls import Controls
from game.engine.maths import TAU, clamp, sin

TURN = 0.035  # radians a tick
MOST_TILT = TAU / 4


def turn(craft: Craft, controls: Controls) -> None:
    tilt = craft.tilt + TURN * controls.sideways
    craft.tilt = clamp(tilt, -MOST_TILT, MOST_TILT)


def heading(craft: Craft) -> tuple[float, float]:
    """The x and y of a step of 1 in the way that the roof points."""
    return sin(craft.tilt), -sin(craft.tilt + TAU / 4)


THRUST = 0.03  # pixels per tick, each tick that the engine burns


def burn(world: World, controls: Controls) -> None:
    craft = world.craft
    asked = controls.fire or controls.faster
    craft.burning = asked and world.fuel > 0
    if craft.burning:
        world.fuel -= 1
        across, down = heading(craft)
        craft.vx += THRUST * across
        craft.vy += THRUST * down


GRAVITY = 0.011  # pixels per tick, each tick
CEILING = 92


def fall(craft: Craft) -> None:
    """Move the craft under gravity. It wraps round at the sides."""
    craft.vy += GRAVITY
    craft.x = (craft.x + craft.vx) % WIDTH
    craft.y += craft.vy
    if craft.y < CEILING:
        craft.y, craft.vy = CEILING, 0.0
