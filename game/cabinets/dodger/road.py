"""Draws the desert and the road: patterns that repeat as they pass."""

from collections.abc import Iterator

from game.cabinets.dodger import palette, sprites
from game.cabinets.dodger.state import (
    HEIGHT,
    LANE_WIDTH,
    LANES,
    SIGHT,
    WIDTH,
    lane_x,
)
from game.engine.canvas import Canvas
from game.engine.effects import MOST_SHAKE
from game.engine.rng import Stream, between

LEFT = lane_x(LANES[0]) - LANE_WIDTH / 2
RIGHT = lane_x(LANES[-1]) + LANE_WIDTH / 2
TOP, TALL = -MOST_SHAKE, HEIGHT + 2 * MOST_SHAKE


def screen_y(distance: float, camera: float) -> float:
    return SIGHT + camera - distance


def posts(
    camera: float, period: int, margin: int
) -> Iterator[tuple[int, float]]:
    """The number and screen y of each evenly spaced spot in view."""
    first = int((camera + SIGHT - HEIGHT - margin) // period) + 1
    last = int((camera + SIGHT + margin) // period)
    for post in range(first, last + 1):
        yield post, screen_y(post * period, camera)


def draw_desert(canvas: Canvas, camera: float) -> None:
    """Draw the desert. Plants are seeded by place, so they stay put."""
    canvas.rect(TOP, TOP, WIDTH - 2 * TOP, TALL, palette.SAND)
    for post, y in posts(camera, 190, 70):
        canvas.circle(post % 2 * WIDTH, y, 62, palette.DUNE)
    for post, y in posts(camera, 58, 30):
        rng = Stream(7919 * post)
        inset = between(rng, 2, 22)
        x = inset if post % 2 else WIDTH - inset
        sprite = sprites.SCATTER[int(between(rng, 0, 3))]
        turn, scale = between(rng, -0.5, 0.5), between(rng, 0.6, 1.15)
        canvas.stamp(sprite, x, y, turn, scale)


DASH_PERIOD = 80


def draw_road(canvas: Canvas, camera: float) -> None:
    canvas.rect(LEFT - 9, TOP, RIGHT - LEFT + 18, TALL, palette.KERB)
    canvas.rect(LEFT - 6, TOP, RIGHT - LEFT + 12, TALL, palette.ROAD)
    for lane in LANES:
        for track in lane_x(lane) - 22, lane_x(lane) + 10:
            canvas.rect(track, TOP, 12, TALL, palette.WORN)
    for x in LEFT, RIGHT:
        canvas.rect(x - 1, TOP, 2, TALL, palette.PAINT, 0.6)
    for _, y in posts(camera, DASH_PERIOD, DASH_PERIOD):
        for lane in LANES[1:]:
            x = lane_x(lane) - LANE_WIDTH / 2 - 1.5
            canvas.rect(x, y, 3, DASH_PERIOD / 2, palette.PAINT, 0.45)


def draw_lamps(canvas: Canvas, camera: float) -> None:
    for post, y in posts(camera, 4 * DASH_PERIOD, 120):
        x, facing = (LEFT - 16, 1) if post % 2 else (RIGHT + 16, -1)
        canvas.stamp(sprites.STREET_LAMP, x, y, squeeze=facing)
