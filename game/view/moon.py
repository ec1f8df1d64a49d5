"""The moon's reflection, which waxes and wanes as you fly."""

from math import cos, sin, sqrt, tau

from game.engine.canvas import Canvas
from game.sim.river import banks_at
from game.sim.space import distance_at
from game.view import palette
from game.view.frame import Frame

RADIUS = 27
SCREEN_ROW = 150

# Rows of the disc, closest together where its edge curves most
ROWS = [RADIUS * cos(tau * part / 28) for part in range(15)]

# Slivers that the ripples break off: each one's row, and its reach
SLIVERS = [(-13, 0.9), (9, 1.5), (22, 1.1), (33, 0.7), (43, 0.35)]

MONTH = 9600  # pixels of river from one full moon to the next


def moon_age(scroll: float) -> float:
    """Age 0 is new, and 0.5 is full. A flight starts near full."""
    return (0.4 + scroll / MONTH) % 1


def lit_span(age: float, half_width: float) -> tuple[float, float]:
    """Where the light starts and ends, on one row of the disc."""
    edge = half_width * cos(tau * age)  # where night begins
    return (edge, half_width) if age < 0.5 else (-half_width, -edge)


def draw_moon(canvas: Canvas, frame: Frame) -> None:
    """The moon in midstream, in a pool of its own light."""
    if "moon" in frame.show.effects.off:
        return
    distance = distance_at(SCREEN_ROW, frame.scroll)
    left, right = banks_at(frame.world.river.nodes, distance)
    middle, age = (left + right) / 2, moon_age(frame.scroll)
    fullness = (1 - cos(tau * age)) / 2
    canvas.glow(middle, SCREEN_ROW, 90, palette.FOAM, 0.26 * fullness)
    outline = lit_outline(middle, age, frame.ticks)
    canvas.polygon(outline, palette.TEXT, 0.3)
    for row, reach in SLIVERS:
        x = middle + 5 * sin(frame.ticks / 29 + row)
        y, half = SCREEN_ROW + row, reach * RADIUS
        sliver = x - half, y, x, y - 1.3, x + half, y, x, y + 1.3
        canvas.polygon(sliver, palette.TEXT, 0.24 * fullness)


def lit_outline(middle: float, age: float, ticks: float) -> list[float]:
    """A disc, cut into rows that the current pushes about."""
    lefts: list[float] = []
    rights: list[float] = []
    for row in ROWS:
        start, end = lit_span(age, sqrt(RADIUS * RADIUS - row * row))
        x, y = middle + sin(ticks / 17 + row / 9), SCREEN_ROW + row
        lefts = [x + start, y, *lefts]
        rights += x + end, y
    return rights + lefts
