"""As much of the reader's cabinet as has been written, with stand-ins for the rest."""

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
CATCHES = 2  # that the stand-in pilot makes, before it shows what a miss does


def written(name: str) -> bool:
    return hasattr(yours, name)


def so_far() -> Cabinet[Any, Any]:
    finished = getattr(yours, "YOURS", None)
    if isinstance(finished, Cabinet):
        return finished
    return Cabinet(
        name="yours",
        size=(WIDTH, HEIGHT),
        new_world=getattr(yours, "new_world", bare_world),
        step=getattr(yours, "step", nothing) if written("new_world") else nothing,
        pilot=stand_in,
        summary=summary,
        new_show=BaseShow,
        animate=nothing,
        draw=getattr(yours, "draw", draw_test_card) if written("new_world") else draw_test_card,
    )


def bare_world(seed: int, start: int, title: bool) -> BaseWorld:
    return BaseWorld(seed=seed, phase=Phase.PLAYING)


def summary(world: BaseWorld) -> str:
    return f"with a score of {world.score}" if written("new_world") else "with an empty field"


def nothing(*_: object) -> None:
    """Stands in for a part that has yet to be written."""


def stand_in(world: Any) -> Controls:
    if not hasattr(world, "star_x") or not hasattr(world, "x"):
        rightwards = world.phase_ticks // 80 % 2 == 0
        return Controls(left=not rightwards, right=rightwards)
    return chase(world) if world.score < CATCHES else flee(world)


def chase(world: Any) -> Controls:
    gap = world.star_x - world.x
    return Controls(left=gap < -12, right=gap > 12)


def flee(world: Any) -> Controls:
    return Controls(left=world.star_x > WIDTH / 2, right=world.star_x <= WIDTH / 2)


def draw_test_card(canvas: Canvas, *_: object) -> None:
    """The empty field, with its coordinates."""
    for x in range(80, WIDTH, 80):
        canvas.rect(x, 0, 1, HEIGHT, palette.ROAD)
    for y in range(80, HEIGHT, 80):
        canvas.rect(0, y, WIDTH, 1, palette.ROAD)
    canvas.text("0, 0", 10, 10, 14, UNLIT)
    canvas.text(f"{WIDTH}, {HEIGHT}", WIDTH - 120, HEIGHT - 24, 14, UNLIT)
    canvas.text("YOUR GAME HERE", WIDTH / 2, 268, 24, palette.STEEL, CENTRE)
