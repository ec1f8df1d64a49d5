"""Draws the world map beside the screen, and the pin that is in both."""

from math import ceil
from typing import NamedTuple

from game.engine.canvas import CENTRE, RIGHT, Canvas
from game.engine.maths import clamp
from game.sim.enemies import attacks
from game.sim.river import banks_at
from game.sim.space import HEIGHT, WIDTH, distance_at, jet_distance, screen_y_at
from game.sim.state import World
from game.view import palette, sprites

SIZE = 640, 640
TOP = 36
MAP_LEFT, MAP_FOOT, MAP_SCALE = 70, 630, 0.29
MAP_WIDTH, MAP_SPAN = WIDTH * MAP_SCALE, (MAP_FOOT - TOP) / MAP_SCALE
MAP_RIGHT = MAP_LEFT + MAP_WIDTH
SCREEN_LEFT, SCREEN_SCALE = 238, 0.74
SCREEN_RIGHT, SCREEN_FOOT = SCREEN_LEFT + WIDTH * SCREEN_SCALE, TOP + HEIGHT * SCREEN_SCALE

DISTANCE, ROW, SCROLL = palette.FRIEND, palette.PLAYER, palette.TEXT


class Pin(NamedTuple):
    stuck_in: str  # "map" or "screen"
    x: float
    along: float  # a distance if it is in the map, and a row if it is in the screen


def on_map(x: float, distance: float, base: float) -> tuple[float, float]:
    return MAP_LEFT + x * MAP_SCALE, MAP_FOOT - (distance - base) * MAP_SCALE


def on_screen(x: float, row: float) -> tuple[float, float]:
    return SCREEN_LEFT + x * SCREEN_SCALE, TOP + row * SCREEN_SCALE


def pin_at(x: float, y: float, base: float) -> Pin:
    """Make a pin in whichever panel is nearer to a point of the picture."""
    if x < SCREEN_LEFT - 3:
        across = clamp((x - MAP_LEFT) / MAP_SCALE, 0, WIDTH)
        return Pin("map", across, round(base + clamp((MAP_FOOT - y) / MAP_SCALE, 0, MAP_SPAN)))
    across = clamp((x - SCREEN_LEFT) / SCREEN_SCALE, 0, WIDTH)
    return Pin("screen", across, round(clamp((y - TOP) / SCREEN_SCALE, 0, HEIGHT)))


def place_of(pin: Pin, base: float) -> tuple[float, float]:
    if pin.stuck_in == "screen":
        return on_screen(pin.x, pin.along)
    return on_map(pin.x, clamp(pin.along, base, base + MAP_SPAN), base)


def draw(
    canvas: Canvas, picture: Canvas, world: World, scroll: float, base: float, pin: Pin
) -> None:
    canvas.rect(0, 0, *SIZE, palette.SHADOW)
    canvas.text("DISTANCE", MAP_LEFT + MAP_WIDTH / 2, 11, 14, DISTANCE, CENTRE)
    canvas.text("SCREEN ROW", (SCREEN_LEFT + SCREEN_RIGHT) / 2, 11, 14, ROW, CENTRE)
    canvas.rect(MAP_LEFT, TOP, MAP_WIDTH, MAP_FOOT - TOP, palette.ROAD, 0.35)
    with canvas.clipped(MAP_LEFT, TOP, MAP_WIDTH, MAP_FOOT - TOP):
        draw_world(canvas, world, scroll, base)
    draw_rulers(canvas, base)
    draw_camera(canvas, scroll, base)
    canvas.stamp(picture, SCREEN_LEFT, TOP, scale=SCREEN_SCALE)
    draw_pin(canvas, pin, scroll, base)


def draw_world(canvas: Canvas, world: World, scroll: float, base: float) -> None:
    """Draw all that the rules know of, placed by distance alone."""
    nodes = world.river.nodes
    first, last = nodes[0].distance, nodes[-1].distance
    distances = [first, *range(ceil(first / 16) * 16, ceil(last), 16), last]
    lefts: list[float] = []
    rights: list[float] = []
    for distance in distances:
        left, right = banks_at(nodes, distance)
        lefts += on_map(left, distance, base)
        rights[:0] = on_map(right, distance, base)
    canvas.rect(*on_map(0, last, base), MAP_WIDTH, (last - first) * MAP_SCALE, palette.MEADOW)
    canvas.polygon(lefts + rights, palette.WATER)
    for bank in lefts, rights:
        canvas.line(bank, palette.FOAM, 1, 0.7)
    for thing in world.things:
        colour = palette.ENEMY if attacks(thing) else palette.FRIEND
        x, y = on_map(thing.x, thing.distance, base)
        if thing.kind == "bridge":
            canvas.rect(MAP_LEFT, y - 2, MAP_WIDTH, 4, colour)
        else:
            canvas.circle(x, y, 4, colour)
    for bullet in world.bullets:
        canvas.circle(*on_map(bullet.x, bullet.distance, base), 1.6, palette.PLAYER_LIT)
    canvas.stamp(sprites.JET, *on_map(world.jet.x, jet_distance(scroll), base), scale=0.5)


def draw_rulers(canvas: Canvas, base: float) -> None:
    for distance in range(ceil(base / 250) * 250, ceil(base + MAP_SPAN), 250):
        _, y = on_map(0, distance, base)
        canvas.line((MAP_LEFT - 4, y, MAP_RIGHT, y), DISTANCE, 1, 0.25)
        size = min(13, 58 / len(str(distance)))
        canvas.text(str(distance), MAP_LEFT - 9, y - size / 2, size, DISTANCE, RIGHT, 0.8)
    for row in range(0, HEIGHT + 1, 160):
        _, y = on_screen(0, row)
        canvas.text(str(row), SCREEN_RIGHT + 7, y - 6.5, 13, ROW, alpha=0.8)


def draw_camera(canvas: Canvas, scroll: float, base: float) -> None:
    """Draw the stretch of river that is on screen, and a beam from there to the screen."""
    (_, top), (_, foot) = on_map(0, scroll + HEIGHT, base), on_map(0, scroll, base)
    beam = MAP_RIGHT, top, SCREEN_LEFT, TOP, SCREEN_LEFT, SCREEN_FOOT, MAP_RIGHT, foot
    canvas.polygon(beam, SCROLL, 0.12)
    canvas.line((MAP_LEFT, foot, MAP_LEFT, top, MAP_RIGHT, top, MAP_RIGHT, foot), SCROLL, 1.5, 0.8)
    canvas.line((MAP_LEFT, foot, MAP_RIGHT, foot), SCROLL, 3.5)
    canvas.text("scroll", MAP_LEFT + MAP_WIDTH / 2, foot + 7, 13, SCROLL, CENTRE)


def draw_pin(canvas: Canvas, pin: Pin, scroll: float, base: float) -> None:
    """Draw the pin in both panels. It holds one coordinate, and the game works out the other."""
    if pin.stuck_in == "map":
        distance, row = pin.along, screen_y_at(pin.along, scroll)
        draw_sum(canvas, "screen_y_at", (row, ROW), (distance, DISTANCE), scroll)
    else:
        distance, row = distance_at(pin.along, scroll), pin.along
        draw_sum(canvas, "distance_at", (distance, DISTANCE), (row, ROW), scroll)
    (map_x, map_y), (screen_x, screen_y) = on_map(pin.x, distance, base), on_screen(pin.x, row)
    mapped, visible = TOP <= map_y <= MAP_FOOT, 0 <= row <= HEIGHT
    if mapped:
        canvas.line((MAP_LEFT, map_y, MAP_RIGHT, map_y), DISTANCE, 2)
        canvas.circle(map_x, map_y, 7, DISTANCE, stroke=2.5)
    if visible:
        canvas.line((SCREEN_LEFT, screen_y, SCREEN_RIGHT, screen_y), ROW, 2, 0.85)
        canvas.circle(screen_x, screen_y, 9, ROW, stroke=2.5)
    if mapped and visible:
        canvas.line((MAP_RIGHT, map_y, SCREEN_LEFT, screen_y), SCROLL, 1.5, 0.8)
    if not visible:
        where = "↑ above the screen" if row < 0 else "↓ below the screen"
        canvas.text(where, (SCREEN_LEFT + SCREEN_RIGHT) / 2, SCREEN_FOOT + 14, 13, ROW, CENTRE)


def draw_sum(
    canvas: Canvas, name: str, answer: tuple[float, int], given: tuple[float, int], scroll: float
) -> None:
    """Write out the call, with its real arguments and its real result, each in its colour."""
    names = {DISTANCE: "distance", ROW: "row", SCROLL: "scroll"}
    call = f"{name}(", given, ", ", (scroll, SCROLL), ")"
    pieces = [
        (part, palette.STEEL) if isinstance(part, str) else (f"{part[0]:z.0f}", part[1])
        for part in call
    ]
    middle, letters = (SCREEN_LEFT + SCREEN_RIGHT) / 2, sum(len(words) for words, _ in pieces)
    size = min(15, 380 / letters)
    x = middle - letters * size / 2
    for words, colour in pieces:
        canvas.text(words, x, SCREEN_FOOT + 46, size, colour)
        x += len(words) * size
    value, colour = answer
    canvas.text(f"= {names[colour]} {value:z.0f}", middle, SCREEN_FOOT + 82, 20, colour, CENTRE)
