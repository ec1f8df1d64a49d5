"""Shows the reader's cabinet as it is being written, with a lamp for each part."""

from typing import Any

from game.engine.cabinet import Cabinet, Sitting
from game.engine.canvas import Canvas
from game.view import palette
from snippets.scene import Moment, Watched
from snippets.scenes.kit.flight import CabinetScene
from snippets.scenes.kit.yours import HEIGHT, UNLIT, WIDTH, so_far, written

PARTS = "new_world", "draw", "step", "YOURS"


class Workbench(CabinetScene[Any, Any]):
    cabinet_name = "yours"
    ghosted = False  # the unedited file is empty
    description = (
        "Your cabinet, as far as you have written it. Lamps along the bottom show which of "
        "its parts exist."
    )
    size = WIDTH, HEIGHT + 40
    ticks = 560
    poster_tick = 70

    @property
    def cabinet(self) -> Cabinet[Any, Any]:  # type: ignore[override]
        return so_far()

    def watch(self, state: Sitting[Any, Any]) -> Watched:
        return {"parts written": sum(map(written, PARTS))}

    def draw(self, canvas: Canvas, moment: Moment[Sitting[Any, Any]]) -> None:
        canvas.rect(0, 0, *self.size, palette.SHADOW)
        super().draw(canvas, moment)
        canvas.rect(0, HEIGHT, WIDTH, 1, UNLIT)
        x = 22
        for name in PARTS:
            colour = palette.FRIEND if written(name) else UNLIT
            canvas.circle(x, HEIGHT + 20, 5, colour, stroke=0 if written(name) else 1.5)
            canvas.text(name, x + 14, HEIGHT + 13, 13, colour)
            x += 50 + 13 * len(name)
