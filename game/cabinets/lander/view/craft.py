"""The craft: whole, burning, flying a flag, or in pieces."""

from math import sin

from game.cabinets.lander.rules.state import WIDTH, World
from game.cabinets.lander.view import palette
from game.cabinets.lander.view.frame import Show
from game.engine.canvas import Canvas
from game.engine.maths import lerp


def leg(side: int) -> Canvas:
    sprite = Canvas()
    strut = side * 6, 8, side * 14, 10
    shin = side * 9, 1, side * 14, 7, side * 16, 16
    sprite.line(strut, palette.STEEL_DARK, 1.2)
    sprite.line(shin, palette.STEEL, 1.6)
    sprite.line((side * 13, 16, side * 19, 16), palette.FOIL, 2)
    return sprite


def tank() -> Canvas:
    sprite = Canvas()
    sprite.polygon((-3, 8, 3, 8, 5, 13, -5, 13), palette.STEEL_DARK)
    sprite.rect(-11, -1, 22, 10, palette.FOIL)
    sprite.rect(4, -1, 7, 10, palette.FOIL_DARK)
    sprite.rect(-11, -1, 22, 1.5, palette.HOT)
    sprite.rect(-4.5, 0.5, 1, 8.5, palette.FOIL_DARK)
    return sprite


def cabin() -> Canvas:
    sprite = Canvas()
    sprite.line((5, -15, 8, -21), palette.STEEL_DARK)
    sprite.circle(8, -21, 1.4, palette.DANGER)
    shell = -8, -1, -11, -6, -10, -12, -5, -17, 5, -17, 10, -12, 11, -6
    sprite.polygon((*shell, 8, -1), palette.STEEL)
    shade = 5, -17, 10, -12, 11, -6, 8, -1, 4, -1, 6.5, -8
    sprite.polygon(shade, palette.STEEL_DARK)
    sprite.circle(-1, -9, 4.4, palette.GLASS)
    sprite.circle(-2.4, -10.4, 1.3, palette.PLANET_LIT)
    return sprite


PARTS = {
    "left leg": leg(-1),
    "right leg": leg(1),
    "tank": tank(),
    "cabin": cabin(),
}
# Where each part balances, from the middle of the craft
MIDDLES = {
    "left leg": (-13, 9),
    "right leg": (13, 9),
    "tank": (0, 5),
    "cabin": (0, -9),
}


def draw_craft(
    canvas: Canvas, world: World, show: Show, blend: float
) -> None:
    """Draw the craft: twice near an edge, where the screen wraps."""
    craft, (last_x, last_y, last_tilt) = world.craft, world.last_pose
    moved = (craft.x - last_x + WIDTH / 2) % WIDTH - WIDTH / 2
    x = craft.x - moved * (1 - blend)
    y = lerp(last_y, craft.y, blend)
    tilt = lerp(last_tilt, craft.tilt, blend)
    sprite = what_is_left(show)
    for copy in x - WIDTH, x, x + WIDTH:
        if -50 < copy < WIDTH + 50:
            canvas.stamp(sprite, copy, y, tilt)


def what_is_left(show: Show) -> Canvas:
    sprite, lost = Canvas(), [piece.part for piece in show.pieces]
    if show.flame > 0.05:
        draw_flame(sprite, show)
    if show.flag:
        draw_flag(sprite, show)
    for name, part in PARTS.items():
        if name not in lost:
            sprite.stamp(part, 0, 0)
    return sprite


def draw_flame(canvas: Canvas, show: Show) -> None:
    steady = "flicker" in show.effects.off
    reach = show.flame * (26 if steady else 26 + 4 * sin(show.ticks))
    canvas.glow(0, 20, 44, palette.FLAME, 0.5 * show.flame)
    outer = -4, 13, 4, 13, 5, 13 + reach / 4, 0, 13 + reach
    canvas.polygon((*outer, -5, 13 + reach / 4), palette.FLAME, 0.9)
    canvas.polygon((-3, 13, 3, 13, 0, 13 + 0.6 * reach), palette.HOT)


def draw_flag(canvas: Canvas, show: Show) -> None:
    top = -12 - 26 * show.flag
    canvas.line((-3, -12, -3, top), palette.STEEL, 1.2)
    tip = -3 - 16 * show.flag, top + 5
    canvas.polygon((-3, top, *tip, -3, top + 10), palette.SAFE)


def draw_pieces(canvas: Canvas, show: Show, blend: float) -> None:
    lag = 1 - blend
    for piece in show.pieces:
        sprite, (across, down) = Canvas(), MIDDLES[piece.part]
        sprite.stamp(PARTS[piece.part], -across, -down)
        x, y = piece.x - piece.vx * lag, piece.y - piece.vy * lag
        canvas.stamp(sprite, x, y, piece.tilt - piece.spin * lag)
