"""The roads that cross the river, with or without their bridge."""

from game.engine.canvas import Canvas
from game.sim.river import banks_at
from game.sim.space import HEIGHT, WIDTH, screen_y_at
from game.sim.spawning import BRIDGE_SPACING
from game.view import palette
from game.view.frame import Frame
from game.view.terrain import OVERFILL


def draw_road(canvas: Canvas, frame: Frame) -> None:
    """The road on both banks. It stays after the bridge is shot."""
    world, scroll = frame.world, frame.scroll
    number = round((scroll + HEIGHT / 2) / BRIDGE_SPACING)
    distance = number * BRIDGE_SPACING
    y = screen_y_at(distance, scroll)
    if number < 1 or not -40 < y < HEIGHT + 40:
        return
    left, right = banks_at(world.river.nodes, distance)
    for start, end in (-OVERFILL, left), (right, WIDTH + OVERFILL):
        canvas.rect(start, y - 12, end - start, 24, palette.ROAD)
        for dash in range(int(start) + 6, int(end) - 14, 20):
            canvas.rect(dash, y - 0.8, 10, 1.6, palette.STEEL, 0.5)
    for x in left - 9, right - 3:
        canvas.rect(x, y - 18, 12, 36, palette.ROCK)
        canvas.rect(x, y - 18, 12, 3, palette.STEEL, 0.4)


def draw_bridge(
    canvas: Canvas, left: float, right: float, y: float
) -> None:
    """A girder bridge. It is red because hitting it is a crash."""
    span = right - left
    canvas.rect(left, y, span, 25, palette.SHADOW, 0.4)
    canvas.rect(left, y - 13, span, 26, palette.ROAD)
    bays = max(2, round(span / 22))
    for side in -13, 13:
        truss: list[float] = []
        for post in range(bays + 1):
            x = left + span * post / bays
            truss += x, y + (side if post % 2 else -side)
        canvas.line(truss, palette.ENEMY_DARK, 2.5)
    for side in -13, 13:
        canvas.line((left, y + side, right, y + side), palette.ENEMY, 4)
    for x in left, right:
        canvas.glow(x, y - 13, 18, palette.ENEMY, 0.7)
        canvas.circle(x, y - 13, 2.5, palette.TEXT)
