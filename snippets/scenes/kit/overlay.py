"""For drawing over Upriver's picture: at the right instant, and in the right part of it."""

from contextlib import AbstractContextManager

from game.engine.canvas import Canvas
from game.engine.phases import Phase
from game.sim.space import HEIGHT, WIDTH
from game.view.frame import Frame
from game.view.picture import frame_of
from snippets.scene import Moment
from snippets.scenes.kit.flight import Game
from snippets.scenes.kit.ghost import GAUGE_HEIGHT


def frame_at(moment: Moment[Game]) -> Frame:
    """The frame that the cabinet draws, which does not blend while the game is paused."""
    world, show = moment.state.world, moment.state.show
    return frame_of(world, show, 1 if world.phase == Phase.PAUSED else moment.blend)


def above_the_gauge(canvas: Canvas, top: float = 0) -> AbstractContextManager[None]:
    """Draw only between a row and the fuel gauge."""
    return canvas.clipped(0, top, WIDTH, HEIGHT - GAUGE_HEIGHT - top)
