"""The lander, with a log beside it of what the engine calls."""

from game.cabinets.lander.cabinet import LANDER
from game.cabinets.lander.rules.launch import pose
from game.cabinets.lander.rules.state import Craft, World
from game.cabinets.lander.rules.touchdown import FOOT_Y
from game.cabinets.lander.view.frame import Show
from game.engine.cabinet import Sitting
from game.engine.canvas import Canvas
from game.engine.colour import Colour
from game.view import palette
from snippets.scene import Moment
from snippets.scenes.kit.flight import CabinetScene

Game = Sitting[World, Show]
Row = tuple[str, Colour]

PAD_WORTH = 4


class LanderScene(CabinetScene[World, Show]):
    """The lander in the top left corner of a dark page."""

    cabinet = LANDER
    key_help = "Left and right turn. Space or up burns."
    size = 640, 552  # broad enough to get the whole width of a phone when pinned
    seed = 2
    scale: float

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        canvas.rect(0, 0, *self.size, palette.SHADOW)
        with canvas.moved(0, 0, self.scale):
            super().draw(canvas, moment)


def hang(world: World, height: float, vy: float) -> None:
    """Put the craft over its pad, on its way down."""
    pad = next(pad for pad in world.ground.pads if pad.worth == PAD_WORTH)
    world.craft = Craft(pad.middle, pad.y - FOOT_Y - height, vy=vy)
    world.last_pose = pose(world.craft)


def name_of(function: object) -> str:
    """What a function is called, even if it has been given some of its arguments."""
    return str(getattr(getattr(function, "func", function), "__name__", "?"))


def draw_rows(
    canvas: Canvas, rows: list[Row], x: float, y: float, spacing: float, size: float = 13
) -> None:
    for place, (words, colour) in enumerate(rows):
        canvas.text(words, x, y + spacing * place, size, colour)
