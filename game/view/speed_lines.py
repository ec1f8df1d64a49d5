"""Streaks that close in from the edges at full throttle."""

from math import cos, sin

from game.engine.canvas import Canvas
from game.engine.maths import lerp
from game.engine.phases import Phase
from game.sim.jet import CRUISE
from game.sim.space import HEIGHT, WIDTH
from game.sim.state import World
from game.view import palette
from game.view.frame import Frame, Show

LINES = 34

OUT_OF_SIGHT = 400  # from the middle of the field to a corner
CLOSEST = 190


def ease_speed_lines(show: Show, world: World) -> None:
    """Shrink the clear circle at full throttle, or let it grow."""
    fast = world.phase == Phase.PLAYING and world.speed > CRUISE + 0.5
    wanted = fast and "speed lines" not in show.effects.off
    goal = CLOSEST if wanted else OUT_OF_SIGHT + 60
    show.clear_radius = lerp(show.clear_radius, goal, 0.08)


def draw_speed_lines(canvas: Canvas, frame: Frame) -> None:
    if frame.show.clear_radius >= OUT_OF_SIGHT:
        return
    for line in range(LINES):
        rush = (frame.ticks / 14 + line * 0.618) % 1
        near = frame.show.clear_radius + 120 * rush
        angle, far = line * 2.4, near + 130
        sliver = (
            *outwards(angle, near),
            *outwards(angle - 0.007, far),
            *outwards(angle + 0.007, far),
        )
        canvas.polygon(sliver, palette.TEXT, 1.8 * rush * (1 - rush))


def outwards(angle: float, reach: float) -> tuple[float, float]:
    """The point `reach` from the field's middle, at this angle."""
    x, y = reach * cos(angle), reach * sin(angle)
    return WIDTH / 2 + x, HEIGHT / 2 + y
