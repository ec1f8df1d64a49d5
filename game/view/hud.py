"""The score, the lives, the fuel gauge and the messages."""

from math import sin

from game.engine.canvas import LEFT, RIGHT, Canvas
from game.engine.maths import clamp
from game.engine.phases import Phase
from game.engine.signs import Marquee, draw_signs, label
from game.sim.fuel import FULL_TANK, LOW_FUEL
from game.sim.space import HEIGHT, WIDTH
from game.sim.spawning import BRIDGE_SPACING
from game.sim.state import World
from game.view import palette, sprites
from game.view.frame import Frame

MIDDLE = WIDTH / 2
DROP = sprites.fuel_mark(palette.FRIEND)
MARQUEE = Marquee(
    "UPRIVER",
    ("← → STEER    ↑ ↓ THROTTLE", "FLY OVER DEPOTS TO REFUEL"),
    palette.PLAYER,
    (WIDTH, HEIGHT),
)


def draw_hud(canvas: Canvas, frame: Frame) -> None:
    world = frame.world
    if world.phase != Phase.TITLE:
        draw_plate(canvas, 22, 102, 24)
        label(canvas, f"{world.score:06}", 16, 16, 16, align=LEFT)
        draw_lives(canvas, min(world.lives, 8))
        draw_gauge(canvas, frame)
    if world.phase == Phase.DYING:
        canvas.rect(0, 288, WIDTH, 38, palette.SHADOW, 0.78)
        label(canvas, last_words(world), MIDDLE, 300, 14)
    elif world.phase == Phase.PLAYING and world.jet.timers["laser"]:
        label(canvas, "LASER", 16, 44, 10, palette.FRIEND, LEFT)
        left = world.jet.timers["laser"] / 4
        canvas.rect(16, 60, left, 4, palette.FRIEND)
    draw_signs(canvas, MARQUEE, world)


def draw_plate(
    canvas: Canvas, left: float, right: float, y: float
) -> None:
    """A dark backing, so that what is on it shows over any land."""
    canvas.line((left, y, right, y), palette.SHADOW, 30, 0.6)


def draw_lives(canvas: Canvas, lives: int) -> None:
    if lives > 0:
        draw_plate(canvas, WIDTH - 24 * lives - 2, WIDTH - 22, 24)
    for life in range(lives):
        x = WIDTH - 24 - 24 * life
        canvas.stamp(sprites.JET, x, 25, scale=0.6)


def last_words(world: World) -> str:
    if world.cause_of_death == "empty tank":
        return "OUT OF FUEL"
    return f"YOU HIT THE {world.cause_of_death.upper()}"


def draw_gauge(canvas: Canvas, frame: Frame) -> None:
    """A bar of fuel along the bottom, with how far you have come."""
    world, top, left, width = frame.world, HEIGHT - 34, 150, 190
    canvas.rect(0, top, WIDTH, 34, palette.SHADOW, 0.78)
    share = clamp(world.jet.fuel / FULL_TANK, 0, 1)
    canvas.stamp(DROP, left - 16, top + 17, scale=0.95)
    canvas.rect(left, top + 11, width, 12, palette.ROAD)
    canvas.rect(left, top + 11, width * share, 12, palette.PLAYER)
    canvas.rect(left, top + 11, width * share, 3, palette.PLAYER_LIT)
    for quarter in 1, 2, 3:
        x = left + width * quarter / 4
        canvas.rect(x - 1, top + 11, 2, 12, palette.SHADOW)
    if world.jet.fuel < LOW_FUEL and world.phase == Phase.PLAYING:
        steady = "flicker" in frame.show.effects.off
        pulse = 0.6 if steady else 0.45 + 0.3 * sin(frame.ticks / 8)
        canvas.glow(left + 20, top + 17, 60, palette.FLAME, pulse)
        label(canvas, "LOW FUEL", MIDDLE, top - 20, 11, palette.PLAYER)
    stage = f"STAGE {int(world.checkpoint // BRIDGE_SPACING) + 1}"
    canvas.text(stage, 16, top + 12, 10, palette.STEEL)
    far = f"{world.scroll:,.0f}"
    canvas.text(far, WIDTH - 16, top + 12, 10, palette.STEEL, RIGHT)
