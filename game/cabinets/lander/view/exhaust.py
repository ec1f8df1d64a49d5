"""The tasks that give the engine its flame, dust and noise."""

from dataclasses import replace
from math import tau

from game.cabinets.lander.rules.flight import heading
from game.cabinets.lander.rules.ground import ground_y
from game.cabinets.lander.rules.state import World
from game.cabinets.lander.view import emitters, sounds
from game.cabinets.lander.view.frame import Show
from game.engine.maths import lerp
from game.engine.show import burst

DUST_HEIGHT = 75  # below this, the exhaust reaches the ground


def feed_flame(show: Show, world: World) -> None:
    """Grow the flame while the engine burns, and shrink it after."""
    craft = world.craft
    show.flame = lerp(show.flame, craft.burning, 0.25)
    if not craft.burning:
        return
    across, down = heading(craft)
    astern = craft.tilt + tau / 4
    fan = replace(emitters.EXHAUST, angle=(astern - 0.2, astern + 0.2))
    burst(show, [fan], craft.x - 20 * across, craft.y - 20 * down)
    x = craft.x - 40 * across
    y = ground_y(world.ground, x)
    if y - craft.y < DUST_HEIGHT and show.ticks % 2 == 0:
        burst(show, emitters.DUST_CLOUD, x, y - 2)


def roar(show: Show, world: World) -> None:
    if show.flame > 0.2 and show.ticks % 5 == 0:
        show.sounds.append(sounds.ROAR)
