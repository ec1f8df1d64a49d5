"""The shape of each thing, drawn once around its own middle."""

from game.cabinets.dodger import palette
from game.cabinets.dodger.contact import COIN_RADIUS
from game.cabinets.dodger.state import BLOCK_LENGTH, BLOCK_WIDTH
from game.engine.canvas import Canvas
from game.engine.colour import Colour, mix
from game.engine.signs import INK, SHADE

# fmt: off
BODY = (
    -9, -32, 9, -32, 15, -27, 17, -14, 16, 2, 18, 14, 17, 28, 13, 31,
    -13, 31, -17, 28, -18, 14, -16, 2, -17, -14, -15, -27,
)
# fmt: on


def car(paint: Colour, trim: Colour) -> Canvas:
    sprite, shade = Canvas(), mix(paint, palette.BLOCK_DARK, 0.3)
    sprite.line((3, -10, 3, 19), SHADE, 38, 0.4)
    for x in -16, 16:
        sprite.line((x, -21, x, -13), SHADE, 7)
        sprite.line((x, 14, x, 22), SHADE, 8)
    sprite.polygon(BODY, paint)
    sprite.polygon((12, -29, 17, -14, 16, 2, 18, 14, 13, 31), shade)
    cabin = -9, -13, 9, -13, 13, -8, 12, 12, 9, 19, -9, 19, -12, 12
    sprite.polygon((*cabin, -13, -8), palette.GLASS)
    sprite.rect(-9.5, -3, 19, 15, paint)
    for side in -1, 1:
        for top, bottom in (-31, -14), (-2, 11), (20, 29):
            sprite.line((3 * side, top, 3 * side, bottom), trim, 2.6)
        sprite.line((9 * side, -30, 13 * side, -27), trim, 3)
        sprite.line((8 * side, 31, 14 * side, 30), palette.BLOCK, 2.5)
    sprite.line((-17, 26, 17, 26), shade, 4)
    return sprite


def headlights() -> Canvas:
    sprite = Canvas()
    for reach in 70, 100, 130, 160, 190:
        wide = 14 + reach / 7
        beam = -13, -28, -wide, 12 - reach, 0, -reach, wide, 12 - reach
        sprite.polygon((*beam, 13, -28), palette.CAR_LIT, 0.028)
    sprite.glow(0, -38, 40, palette.LAMP, 0.35)
    sprite.glow(0, 34, 30, palette.BLOCK, 0.45)
    return sprite


def block() -> Canvas:
    """A striped barrier, exactly as big as the rules say it is."""
    sprite = Canvas()
    left, top = -BLOCK_WIDTH / 2, -BLOCK_LENGTH / 2
    sprite.glow(0, 0, 62, palette.BLOCK, 0.22)
    sprite.rect(left + 4, top + 7, BLOCK_WIDTH, -2 * top, SHADE, 0.5)
    sprite.rect(left, top, BLOCK_WIDTH, -2 * top, palette.BLOCK_DARK)
    sprite.rect(left, top, BLOCK_WIDTH, -2 * top - 8, palette.BLOCK)
    for third in range(3):
        x, low = left + 3 + third * BLOCK_WIDTH / 3.2, -top - 8
        sprite.polygon(
            (x, low, x + 9, top, x + 18, top, x + 9, low), INK
        )
    for x in left + 6, -left - 6:
        sprite.glow(x, -top - 4, 11, palette.FLAME, 0.8)
        sprite.circle(x, -top - 4, 2, palette.CAR_LIT)
    return sprite


def coin() -> Canvas:
    sprite = Canvas()
    sprite.circle(0, 0, COIN_RADIUS, palette.COIN)
    sprite.circle(0, 0, COIN_RADIUS - 3, palette.COIN_DARK)
    sprite.polygon((0, -7, 4.5, 0, 0, 7, -4.5, 0), INK)
    return sprite


def street_lamp() -> Canvas:
    """A lamp for the left side. A squeeze of -1 mirrors it."""
    sprite = Canvas()
    sprite.glow(34, 0, 120, palette.LAMP, 0.2)
    sprite.circle(0, 0, 4, palette.KERB)
    sprite.line((0, 0, 22, 0), palette.KERB, 3)
    sprite.line((20, 0, 30, 0), palette.LAMP, 5)
    sprite.glow(25, 0, 20, palette.LAMP, 0.7)
    return sprite


def agave() -> Canvas:
    leaf, sprite = Canvas(), Canvas()
    leaf.polygon((0, 0, -3.5, -6, 0, -16, 3.5, -6), palette.SCRUB)
    leaf.polygon((0, 0, 0, -16, 3.5, -6), palette.SCRUB_LIT)
    sprite.circle(2, 3, 12, SHADE, 0.3)
    for turn in range(7):
        sprite.stamp(leaf, 0, 0, 0.9 * turn)
    return sprite


def boulder() -> Canvas:
    sprite = Canvas()
    sprite.circle(2, 3, 9, SHADE, 0.3)
    sprite.polygon((-9, 2, -5, -7, 4, -8, 9, 0, 4, 8), 0x3A2F45)
    sprite.polygon((-9, 2, -5, -7, 4, -8, 1, 0), 0x52445F)
    return sprite


CAR = car(palette.CAR, palette.CAR_LIT)
WRECK = car(mix(palette.CAR, SHADE, 0.55), palette.SMOKE)
HEADLIGHTS = headlights()
BLOCK = block()
COIN = coin()
STREET_LAMP = street_lamp()
SCATTER = agave(), boulder(), agave()
