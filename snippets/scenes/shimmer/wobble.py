"""Measures how far the drawn bank wanders at one place on the land."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from math import isclose

from game.engine.maths import lerp
from game.sim.river import banks_at
from game.sim.space import HEIGHT, distance_at, screen_y_at
from game.sim.state import Node
from game.view import terrain
from snippets.scenes.kit.patched import patched

ROUNDING = 1e-6  # pixels: any less is floating point's doing


@contextmanager
def step_of(pixels: float) -> Iterator[None]:
    """Run the game's own code at another SAMPLE_STEP, for the length of a `with` block."""
    with patched("SAMPLE_STEP", pixels, terrain):
        yield


@contextmanager
def screen_locked() -> Iterator[None]:
    """Sample the rows of a camera that never moves, for the length of a `with` block."""
    rows = list(terrain.sample_rows(-HEIGHT))
    with patched("sample_rows", lambda scroll: rows, terrain):
        yield


def drawn_bank(nodes: list[Node], scroll: float, distance: float) -> float | None:
    """The x at which the left bank's outline crosses a distance, if it reaches so far."""
    y = screen_y_at(distance, scroll)
    for (top, x, _), (bottom, next_x, _) in pairwise(sorted(terrain.shoreline(nodes, scroll))):
        if top <= y < bottom:
            return lerp(x, next_x, (y - top) / (bottom - top))
    return None


def error_at(nodes: list[Node], scroll: float, distance: float) -> float:
    """Measure how far to the right of its true place the left bank is drawn."""
    drawn = drawn_bank(nodes, scroll, distance)
    return 0.0 if drawn is None else drawn - banks_at(nodes, distance)[0]


def wobble(nodes: list[Node], scrolls: list[float], distance: float) -> float:
    """The span of all the places where one point of the bank gets drawn."""
    errors = [error_at(nodes, scroll, distance) for scroll in scrolls]
    return max(errors) - min(errors)


def sharpest_bend(nodes: list[Node], near: int, far: int) -> float:
    """The distance at which the left bank stands furthest from a chord across it."""

    def bulge(distance: int) -> float:
        before, here, after = (banks_at(nodes, distance + along)[0] for along in (-20, 0, 20))
        return abs(here - (before + after) / 2)

    return max(range(near, far, 2), key=bulge)


def locked_to(scroll: float) -> str:
    """Say what the sampled rows stay still against, as the camera moves a little."""
    if keeps(lambda y, scroll: y, scroll):
        return "screen"
    return "world" if keeps(distance_at, scroll) else ""


def keeps(place: Callable[[float, float], float], scroll: float) -> bool:
    """Is the middle row, measured this way, still among the rows a moment later?"""
    rows, later = list(terrain.sample_rows(scroll)), scroll + 0.37
    return any(
        isclose(place(rows[len(rows) // 2], scroll), place(y, later), abs_tol=ROUNDING)
        for y in (terrain.sample_rows(later) if rows else [])
    )
