"""Fits the game's picture into a window of any shape."""

from typing import NamedTuple

Size = tuple[int, int]


class Viewport(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def letterbox(field: Size, window: Size) -> Viewport:
    """The biggest centred part of the window with the field's shape."""
    scale = min(window[0] / field[0], window[1] / field[1])
    width = max(1, round(field[0] * scale))
    height = max(1, round(field[1] * scale))
    left, top = (window[0] - width) // 2, (window[1] - height) // 2
    return Viewport(left, top, width, height)
