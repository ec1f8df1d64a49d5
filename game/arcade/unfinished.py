"""Your own cabinet, with stand-ins for what is yet to be written."""

from typing import Any

from game.cabinets import yours
from game.engine.cabinet import Cabinet
from game.engine.canvas import CENTRE, Canvas
from game.engine.controls import Controls
from game.engine.phases import BaseWorld, Phase
from game.engine.show import BaseShow
from game.view import palette

WIDTH, HEIGHT = 480, 640
UNLIT = 0x66747F


def written(name: str) -> bool:
    return hasattr(yours, name)


def so_far() -> Cabinet[Any, Any]:
    """Your `YOURS`, or else a cabinet of the parts written so far."""
    finished = getattr(yours, "YOURS", None)
    if isinstance(finished, Cabinet):
        return finished
    parts = vars(yours) if written("new_world") else {}
    return Cabinet(
        name="yours",
        size=(WIDTH, HEIGHT),
        new_world=parts.get("new_world", bare_world),
        step=parts.get("step", nothing),
        pilot=lambda world: Controls(),
        summary=summary,
        new_show=BaseShow,
        animate=nothing,
        draw=parts.get("draw", draw_test_card),
    )


def bare_world(seed: int, start: int, title: bool) -> BaseWorld:
    return BaseWorld(seed=seed, phase=Phase.PLAYING)


def summary(world: BaseWorld) -> str:
    if not written("new_world"):
        return "with an empty field"
    return f"with a score of {world.score}"


def nothing(*_: object) -> None:
    """Stands in for a part that has yet to be written."""


def draw_test_card(canvas: Canvas, *_: object) -> None:
    """The empty field, with its coordinates."""
    for x in range(80, WIDTH, 80):
        canvas.rect(x, 0, 1, HEIGHT, palette.ROAD)
    for y in range(80, HEIGHT, 80):
        canvas.rect(0, y, WIDTH, 1, palette.ROAD)
    corner, middle = f"{WIDTH}, {HEIGHT}", WIDTH / 2
    canvas.text("0, 0", 10, 10, 14, UNLIT)
    canvas.text(corner, WIDTH - 120, HEIGHT - 24, 14, UNLIT)
    canvas.text(
        "YOUR GAME HERE", middle, 268, 24, palette.STEEL, CENTRE
    )
