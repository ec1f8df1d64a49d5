"""One whole picture of the game, from back to front."""

from game.engine.canvas import Canvas
from game.engine.maths import lerp
from game.engine.show import jolted
from game.engine.signs import label
from game.engine.sparks import draw_particles
from game.sim.space import HEIGHT, WIDTH, screen_y_at
from game.sim.state import World
from game.view import palette
from game.view.bridges import draw_road
from game.view.craft import draw_things, draw_wrecks
from game.view.frame import Frame, Show
from game.view.hud import draw_hud
from game.view.moon import draw_moon
from game.view.player import draw_gunfire, draw_jet
from game.view.scenery import draw_scenery
from game.view.speed_lines import draw_speed_lines
from game.view.terrain import draw_ripples, draw_terrain


def draw_sparks(canvas: Canvas, frame: Frame) -> None:
    with canvas.moved(0, screen_y_at(0, frame.scroll)):
        draw_particles(canvas, frame.show.particles, frame.blend)


def draw_captions(canvas: Canvas, frame: Frame) -> None:
    for caption in frame.show.captions:
        risen = 24 + frame.ticks - caption.born_tick
        y = screen_y_at(caption.distance, frame.scroll) - risen
        label(canvas, caption.words, caption.x, max(y, 64), 11)


LAYERS = [
    draw_terrain,
    draw_ripples,
    draw_moon,
    draw_road,
    draw_scenery,
    draw_things,
    draw_gunfire,
    draw_jet,
    draw_sparks,
    draw_wrecks,
    draw_speed_lines,
    draw_captions,
]


def draw(
    canvas: Canvas, world: World, show: Show, blend: float
) -> None:
    """Draw each layer, shaken, and then the score and fuel, still."""
    frame = frame_of(world, show, blend)
    with jolted(canvas, show, (WIDTH, HEIGHT), palette.PLAYER_LIT):
        for layer in LAYERS:
            layer(canvas, frame)
    draw_hud(canvas, frame)


def frame_of(world: World, show: Show, blend: float) -> Frame:
    """The view at a moment between the last tick and this one."""
    scroll = lerp(world.last_scroll, world.scroll, blend)
    return Frame(world, show, blend, scroll, show.ticks + blend)
