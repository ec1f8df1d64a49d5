"""Draws the things on the river, and their wrecks."""

from functools import cache
from math import atan2, copysign, cos, pi, sin

from game.engine.canvas import CENTRE, Canvas
from game.engine.maths import lerp
from game.sim.enemies import KINDS, attacks
from game.sim.river import banks_at
from game.sim.space import HEIGHT, screen_y_at
from game.sim.state import Thing
from game.sim.wrecks import DIVE_TICKS
from game.view import palette, sprites
from game.view.bridges import draw_bridge
from game.view.frame import Frame


def draw_things(canvas: Canvas, frame: Frame) -> None:
    """Turn each thing's distance into a screen y, and draw it."""
    for thing in frame.world.things:
        x = lerp(thing.last_x, thing.x, frame.blend)
        y = screen_y_at(thing.distance, frame.scroll)
        if not -50 < y < HEIGHT + 50:
            continue
        if thing.kind == "bridge":
            banks = banks_at(frame.world.river.nodes, thing.distance)
            draw_bridge(canvas, *banks, y)
        else:
            LOOKS.get(thing.kind, draw_token)(canvas, thing, x, y)


def heading(thing: Thing) -> float:
    """The turn that points a sprite the way the thing is going."""
    return copysign(pi / 2, thing.vx)


def draw_ship(canvas: Canvas, thing: Thing, x: float, y: float) -> None:
    turn = heading(thing) + 0.04 * sin(thing.age_ticks / 11)
    canvas.stamp(sprites.WAKE, x, y, turn)
    canvas.stamp(sprites.SHIP, x, y, turn)


def draw_helicopter(
    canvas: Canvas, thing: Thing, x: float, y: float
) -> None:
    canvas.circle(x + 8, y + 12, 10, palette.SHADOW, 0.3)
    canvas.stamp(sprites.HELICOPTER, x, y, heading(thing))
    canvas.stamp(sprites.ROTOR, x, y, 0.4 * thing.age_ticks)


def draw_raider(
    canvas: Canvas, thing: Thing, x: float, y: float
) -> None:
    turn, back = heading(thing), -copysign(1, thing.vx)
    canvas.stamp(sprites.RAIDER_SHADOW, x + 12, y + 18, turn, 0.85)
    trail = x + 14 * back, y - 2, x + 80 * back, y, x + 14 * back, y + 2
    canvas.polygon(trail, palette.STEEL, 0.4)
    canvas.glow(x + 15 * back, y, 16, palette.ENEMY, 0.8)
    canvas.stamp(sprites.RAIDER, x, y, turn)


def draw_depot(
    canvas: Canvas, thing: Thing, x: float, y: float
) -> None:
    pulse = 0.34 + 0.08 * sin(thing.age_ticks / 14)
    canvas.glow(x, y, 60, palette.FRIEND, pulse)
    canvas.stamp(sprites.DEPOT, x, y)


NARROWEST_SPIN = 0.55  # edge on, it would vanish


def draw_token(
    canvas: Canvas, thing: Thing, x: float, y: float
) -> None:
    """A spinning lettered disc, for a kind with no look of its own."""
    colour = palette.ENEMY if attacks(thing) else palette.FRIEND
    radius, face = KINDS[thing.kind].radius, Canvas()
    face.circle(0, 0, radius, colour)
    face.text(thing.kind[:1].upper(), 0, -6, 12, palette.SHADOW, CENTRE)
    spin = lerp(NARROWEST_SPIN, 1, abs(cos(thing.age_ticks / 12)))
    canvas.glow(x, y, 3.5 * radius, colour, 0.5)
    canvas.stamp(face, x, y, squeeze=spin)


LOOKS = {
    "ship": draw_ship,
    "helicopter": draw_helicopter,
    "jet": draw_raider,
    "depot": draw_depot,
}


WRECKS = {"helicopter": sprites.HELICOPTER, "jet": sprites.RAIDER}


def draw_wrecks(canvas: Canvas, frame: Frame) -> None:
    """A wreck points the way it is going, and shrinks as it falls."""
    lag = 1 - frame.blend
    for wreck in frame.world.wrecks:
        if wreck.kind in WRECKS:
            x = wreck.x - wreck.vx * lag
            distance = wreck.distance - wreck.climb * lag
            y = screen_y_at(distance, frame.scroll)
            turn = atan2(wreck.vx, wreck.climb)
            scale = lerp(0.6, 1, wreck.ticks_left / DIVE_TICKS)
            canvas.glow(x, y, 40 * scale, palette.FLAME, 0.9)
            canvas.stamp(charred(WRECKS[wreck.kind]), x, y, turn, scale)
            canvas.circle(x, y, 4 * scale, palette.FLAME)


@cache
def charred(sprite: Canvas) -> Canvas:
    """A grey copy of a sprite, to show that it can do no harm."""
    return sprite.recoloured(lambda _: palette.STEEL)
