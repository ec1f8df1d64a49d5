"""The small marks that the diagrams have in common."""

from game.engine.canvas import Canvas
from game.engine.colour import Colour


def draw_border(
    canvas: Canvas,
    corners: tuple[float, float, float, float],
    colour: Colour,
    width: float,
    alpha: float = 1,
) -> None:
    left, top, right, bottom = corners
    points = left, top, right, top, right, bottom, left, bottom, left, top
    canvas.line(points, colour, width, alpha)


def draw_cross(
    canvas: Canvas, x: float, y: float, arm: float, colour: Colour, width: float
) -> None:
    for lean in arm, -arm:
        canvas.line((x - arm, y - lean, x + arm, y + lean), colour, width)
