"""The land and the water."""

from functools import lru_cache
from math import ceil, floor, sin
from operator import add, sub

from game.engine.canvas import Canvas
from game.sim.river import banks_at
from game.sim.space import HEIGHT, WIDTH, distance_at, screen_y_at
from game.sim.state import Node
from game.view import palette
from game.view.frame import Frame

OVERFILL = 16  # pixels drawn past each edge, for shake to reveal

SAMPLE_STEP = 8  # pixels between one point of a bank and the next

if not SAMPLE_STEP >= 1:
    raise ValueError("SAMPLE_STEP must be at least 1 pixel.")


def sample_rows(scroll: float) -> list[float]:
    """The screen rows at which to ask where the banks are."""
    offset = (scroll + HEIGHT) % SAMPLE_STEP
    first = floor(-OVERFILL / SAMPLE_STEP) - 1
    last = ceil((HEIGHT + OVERFILL) / SAMPLE_STEP)
    rows = range(first, last + 1)
    return [offset + row * SAMPLE_STEP for row in rows]


def shoreline(
    nodes: list[Node], scroll: float
) -> list[tuple[float, float, float]]:
    """Each sampled row, with the left and right bank on it."""
    return [
        (screen_y, *banks_at(nodes, distance_at(screen_y, scroll)))
        for screen_y in sample_rows(scroll)
    ]


# Each band's colour, how far inland it reaches, and how raggedly.
BANDS = [
    (palette.UPLAND, 74, 13),
    (palette.MEADOW, 32, 7),
    (palette.SAND, 7, 1.5),
    (palette.FOAM, 0, 0),
    (palette.SHALLOWS, -1.6, 0),
    (palette.WATER, -11, 2.5),
    (palette.DEEPS, -31, 6),
]


def draw_terrain(canvas: Canvas, frame: Frame) -> None:
    """Ever narrower copies of the river, one on top of another."""
    nodes, scroll = frame.world.river.nodes, frame.scroll
    size = WIDTH + 2 * OVERFILL, HEIGHT + 2 * OVERFILL
    canvas.rect(-OVERFILL, -OVERFILL, *size, palette.HIGHLAND)
    ys, lefts, rights = zip(*shoreline(nodes, scroll), strict=True)
    rows = [overhangs(round(distance_at(y, scroll))) for y in ys]
    # Down the left bank, and back up the right
    xs, ys = lefts + rights[::-1], ys + ys[::-1]
    around = [row[0] for row in rows] + [row[1] for row in rows[::-1]]
    outline = [0.0] * (2 * len(xs))
    outline[1::2] = ys
    narrowest = min(map(sub, rights, lefts))
    for band, shifts in zip(
        BANDS, zip(*around, strict=True), strict=True
    ):
        colour, inland, rough = band
        if narrowest > 1.5 * rough - inland:  # or it would spill ashore
            outline[::2] = map(add, xs, shifts)
            canvas.polygon(outline, colour)


@lru_cache(maxsize=1024)
def overhangs(distance: int) -> tuple[list[float], list[float]]:
    """How far each band lies from the left bank, and from the right.

    It wiggles with the distance, and so stays put on the land.
    """
    quick = 0.45 * sin(distance / 19)
    left, right = sin(distance / 53) + quick, sin(distance / 41) - quick
    return (
        [-inland - rough * left for _, inland, rough in BANDS],
        [inland + rough * right for _, inland, rough in BANDS],
    )


RIPPLE_SPACING = 17


def draw_ripples(canvas: Canvas, frame: Frame) -> None:
    """Glints that swell and fade as the current carries them."""
    scroll, ticks = frame.scroll, frame.ticks
    carried = 0.35 * ticks
    first = int((scroll + carried) // RIPPLE_SPACING)
    for row in range(first, first + HEIGHT // RIPPLE_SPACING + 2):
        swell = sin(ticks / 23 + row * 2.4)
        if swell > -0.5:
            distance = row * RIPPLE_SPACING - carried
            left, right = banks_at(frame.world.river.nodes, distance)
            across = row * row * 0.618034 % 1
            x = left + 20 + (right - left - 40) * across
            y, reach = screen_y_at(distance, scroll), 7 + 4 * swell
            glint = x - reach, y, x, y + 1.5, x + reach, y
            canvas.line(glint, palette.FOAM, 1.3, 0.1 + 0.2 * swell)
