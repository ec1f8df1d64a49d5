"""One whole picture of Lander, from back to front."""

from game.cabinets.lander.rules.ground import ground_y
from game.cabinets.lander.rules.state import HEIGHT, WIDTH, World
from game.cabinets.lander.view import palette
from game.cabinets.lander.view.craft import draw_craft, draw_pieces
from game.cabinets.lander.view.frame import Show
from game.cabinets.lander.view.hud import draw_hud
from game.cabinets.lander.view.scenery import draw_beacons, scenery
from game.engine.canvas import Canvas
from game.engine.show import jolted
from game.engine.sparks import draw_particles


def draw(
    canvas: Canvas, world: World, show: Show, blend: float
) -> None:
    """Draw the moon, which can shake, and then the steady dials."""
    with jolted(canvas, show, (WIDTH, HEIGHT), palette.HOT):
        canvas.stamp(scenery(world.ground), 0, 0)
        draw_beacons(canvas, world.ground, show.ticks + blend)
        if show.scorched:
            draw_scorch(canvas, world)
        draw_craft(canvas, world, show, blend)
        draw_pieces(canvas, show, blend)
        draw_particles(canvas, show.particles, blend)
    draw_hud(canvas, world, show)


def draw_scorch(canvas: Canvas, world: World) -> None:
    middle = round(world.craft.x)
    for reach, depth in (32, 5), (20, 9):
        xs = range(middle - reach, middle + reach + 1, 4)
        mark = [
            n for x in xs for n in (x, ground_y(world.ground, x) + 3)
        ]
        canvas.line(mark, palette.SHADOW, depth, 0.7)
    y = ground_y(world.ground, middle)
    canvas.glow(middle, y, 30, palette.FLAME, 0.45)
