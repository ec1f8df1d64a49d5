"""The shape of each prop, drawn once around its own middle."""

from math import cos, sin, tau

from game.engine.canvas import Canvas
from game.engine.colour import Colour, mix
from game.view.palette import SHADOW, TEXT
from game.view.sprites import mirrored

LAMPLIGHT = 0xF0E6C0
WINDOW = 0x9C9068
FROST = 0x7284AC  # snow, by moonlight
MERE = 0x183C48  # the still water of a marsh


def shaded(colour: Colour, share: float = 0.3) -> Colour:
    return mix(colour, SHADOW, share)


def star(points: int, outer: float, inner: float) -> list[float]:
    """An outline that goes in and out as it goes round."""
    outline: list[float] = []
    for corner in range(2 * points):
        angle = 0.3 + corner * tau / (2 * points)
        reach = inner if corner % 2 else outer
        outline += reach * cos(angle), reach * sin(angle)
    return outline


def crown(dark: Colour, light: Colour) -> Canvas:
    """A broad tree, as a heap of leafy domes."""
    sprite = Canvas()
    sprite.circle(6, 5, 16, shaded(dark, 0.2))
    sprite.circle(-4, -1, 17, dark)
    sprite.circle(-6, -4, 12, mix(dark, light, 0.45))
    sprite.circle(-8, -7, 5, light)
    return sprite


def fir(dark: Colour, light: Colour) -> Canvas:
    sprite = Canvas()
    sprite.polygon(star(8, 19, 12), dark)
    sprite.polygon(star(6, 11, 5.5), mix(dark, light, 0.6))
    return sprite


def barn() -> Canvas:
    sprite = Canvas()
    sprite.glow(-3, 10, 20, LAMPLIGHT, 0.25)
    sprite.line((14, -7, 14, 7), 0x5A6464, 9)
    gable = -17, -1, -12, -9, -3, -13, 6, -9, 11, -1
    sprite.polygon((*gable, 9, 11, -15, 11), 0x33292A)
    sprite.line(gable, 0x7A7568, 3)
    sprite.rect(-7, 1, 8, 10, WINDOW)
    return sprite


def windmill() -> Canvas:
    sprite = Canvas()
    sprite.line((0, 15, 15, 18), SHADOW, 8, 0.3)
    sprite.polygon((-4, -7, 4, -7, 8, 17, -8, 17), 0x2C2A2C)
    sprite.rect(-2, 10, 4, 7, WINDOW)
    sprite.line((-12, -16, 12, 4), 0x8C8C7C, 3.5)
    sprite.line((10, -18, -10, 6), 0x8C8C7C, 3.5)
    return sprite


def bales() -> Canvas:
    sprite = Canvas()
    for x, y in (-9, -6), (8, -2), (-3, 9):
        sprite.circle(x, y, 3.8, 0x8F8045)
    return sprite


def sheep() -> Canvas:
    sprite = Canvas()
    for x, y, way in (-4, -5, 1), (3, 4, -1):
        sprite.line((x - 1.5, y, x + 1.5, y), 0xA9B0A4, 4.5)
        sprite.circle(x + 4 * way, y + 0.5, 1.5, 0x161A18)
    return sprite


def cactus() -> Canvas:
    sprite, green = Canvas(), 0x4F7A4A
    sprite.line((0, 10, 13, 14), SHADOW, 4, 0.3)
    sprite.line((-6, -5, -6, 2, 6, 2, 6, -8), shaded(green, 0.15), 3.4)
    sprite.line((0, 9, 0, -11), green, 4.6)
    return sprite


def palm() -> Canvas:
    sprite = Canvas()
    sprite.circle(3, 4, 9, SHADOW, 0.3)
    sprite.polygon(star(7, 14, 4), 0x35603C)
    sprite.polygon(star(5, 10, 2.5), 0x5A8A4E)
    return sprite


def crag(colour: Colour, top: Colour) -> Canvas:
    sprite = Canvas()
    sprite.line((-1, 4, 8, 6), SHADOW, 11, 0.22)
    sprite.polygon((-9, 3, -6, -6, 2, -8, 7, -1, 12, 5, 0, 8), colour)
    sprite.polygon((-9, 3, -6, -6, 2, -8, 4, -2, -2, 1), top)
    return sprite


def mesa() -> Canvas:
    sprite = Canvas()
    cliff = -19, -3, -11, -14, 7, -16, 20, -5, 22, 11, 8, 19, -12, 14
    top = -18, -4, -11, -14, 6, -15, 15, -7, 13, 4, 2, 9, -12, 6
    sprite.polygon(cliff, 0x38231F)
    sprite.polygon(top, 0x79573A)
    sprite.polygon((-10, -5, -5, -10, 5, -10, 7, -3, -2, 2), 0x876443)
    return sprite


def dune(colour: Colour, alpha: float) -> Canvas:
    """Two crescents, where the wind has heaped the ground."""
    sprite = Canvas()
    near = -17, 5, -8, -1, 3, -2, 17, 4, 4, 2, -7, 2
    sprite.polygon(near, colour, alpha)
    far = -7, -8, 1, -12, 9, -12, 19, -7, 9, -9, 1, -9
    sprite.polygon(far, colour, alpha)
    return sprite


def house(wall: Colour, roof: Colour) -> Canvas:
    """Two gables, with a light in a window of each."""
    sprite = Canvas()
    eaves = -21, -1, -11, -11, 0, -2, 10, -15, 21, -4
    sprite.polygon((*eaves, 21, 15, -21, 15), wall)
    sprite.line(eaves, roof, 4.5)
    sprite.rect(-13, 3, 4, 6, WINDOW)
    sprite.rect(8, -2, 5, 6, WINDOW)
    return sprite


def terrace() -> Canvas:
    sprite = Canvas()
    sprite.rect(-21, -2, 42, 17, 0x46424C)
    sprite.polygon((-23, 0, -17, -13, 17, -13, 23, 0), 0x4A5470)
    for x in -14, 9:
        sprite.rect(x, 4, 5, 5, WINDOW)
    return sprite


def shed() -> Canvas:
    sprite = Canvas()
    teeth = -22, -3, -8, -13, -8, -3, 7, -13, 7, -3, 22, -13
    sprite.polygon((*teeth, 22, 15, -22, 15), 0x3E5056)
    sprite.rect(-16, 2, 32, 3, 0x6E7E76)
    return sprite


def crane() -> Canvas:
    sprite = Canvas()
    steel = 0x747888
    sprite.line((-6, 13, -2, -14, 2, 13), steel, 2)
    sprite.line((-12, -9, 13, -9, -2, -15, -12, -9, -12, 1), steel, 1.4)
    sprite.rect(-16, 1, 9, 5, 0x4A6C8C)
    return sprite


def marina() -> Canvas:
    sprite = Canvas()
    sprite.rect(-22, -15, 44, 30, 0x17405A)
    for x, y in (-13, -5), (-2, -4), (12, 5):
        hull = x, y - 8, x + 3, y - 2, x + 2, y + 7, x - 2, y + 7
        sprite.polygon((*hull, x - 3, y - 2), 0x74808A)
    return sprite


def dome() -> Canvas:
    sprite = Canvas()
    sprite.line((0, -19, 0, -10), 0x6A8A80, 2)
    sprite.circle(0, -1, 13, 0x3C6660)
    sprite.rect(-17, -1, 34, 16, 0x4A4852)
    sprite.line((0, 7, 0, 12), WINDOW, 5)
    return sprite


def cargo() -> Canvas:
    sprite = Canvas()
    sprite.rect(-10, -11, 20, 6, 0x4A6C8C)
    sprite.rect(-8, -4, 20, 6, 0x70663F)
    sprite.rect(-10, 3, 20, 6, 0x4E7462)
    return sprite


def tank() -> Canvas:
    sprite = Canvas()
    sprite.circle(2, 3, 10, SHADOW, 0.4)
    sprite.circle(0, 0, 10, 0x5E6670)
    sprite.circle(0, 0, 6, 0x484E5A, stroke=1.5)
    return sprite


def lamp() -> Canvas:
    sprite = Canvas()
    sprite.glow(0, 0, 28, LAMPLIGHT, 0.26)
    sprite.circle(0, 0, 1.8, LAMPLIGHT)
    return sprite


def reeds(dark: Colour, light: Colour) -> Canvas:
    sprite = Canvas()
    back = -7, 7, -12, -5, -4, 3, -3, -12, 1, 2, 9, -10, 5, 3, 13, -1
    sprite.polygon((*back, 6, 8), dark)
    front = -4, 8, -7, -7, -1, 4, 3, -11, 2, 4, 8, -3, 4, 8
    sprite.polygon(front, light)
    return sprite


def pool() -> Canvas:
    sprite = Canvas()
    sprite.line((-14, 0, 14, 0), MERE, 20)
    sprite.line((2, 9, 22, 9), MERE, 14)
    sprite.line((-12, -3, 0, -3), 0x3F7078, 1.4)
    return sprite


def lilies() -> Canvas:
    sprite = Canvas()
    sprite.line((-12, 1, 12, 1), MERE, 28)
    for x, y, radius in (-10, -4, 4), (0, 9, 3), (9, 1, 4.5):
        sprite.circle(x, y, radius, 0x47784A)
    sprite.circle(8, 0, 1.8, 0xD8C8E0)
    return sprite


def willow() -> Canvas:
    sprite = Canvas()
    sprite.circle(3, 4, 17, SHADOW, 0.35)
    sprite.polygon(star(11, 18, 14), 0x3C5C3A)
    sprite.polygon(star(8, 12, 8), 0x567848)
    return sprite


def fireflies() -> Canvas:
    sprite, light = Canvas(), 0xC8F080
    sprite.glow(0, 0, 24, light, 0.2)
    for x, y in (-7, 3), (2, -6), (6, 5):
        sprite.circle(x, y, 1.1, light)
    return sprite


def pine() -> Canvas:
    sprite = Canvas()
    sprite.line((-6, 13, 15, 13), SHADOW, 6, 0.22)
    boughs = mirrored((0, -19, 6, -7, 4, -7, 9, 2, 6, 2, 12, 12))
    sprite.polygon(boughs, 0x445674)
    snow = 0, -19, -6, -7, -2, -8, -9, 2, -3, 0, -11, 10, 0, 5, 3, -12
    sprite.polygon(snow, FROST)
    return sprite


def flurry() -> Canvas:
    sprite = Canvas()
    for x, y in (-14, -8), (3, -13), (-3, 4), (15, 9):
        sprite.circle(x, y, 1.3, TEXT, 0.8)
    return sprite


def cabin() -> Canvas:
    sprite = Canvas()
    sprite.glow(0, 12, 26, LAMPLIGHT, 0.25)
    sprite.rect(-11, -2, 22, 14, 0x3A2C2C)
    sprite.polygon((-14, 3, -10, -10, 10, -10, 14, 3), FROST)
    sprite.rect(-7, 5, 5, 4, LAMPLIGHT)
    sprite.rect(4, -13, 4, 7, 0x3A2C2C)
    return sprite
