"""The shapes of a picture, each with the lines that drew it: which lie at a point, and where."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from math import cos, hypot, sin, tau
from typing import Literal, NamedTuple

from snippets.features.inside.holdings import Held

FAINT = 0.3  # an alpha
SMALL = 40  # pixels across
CORNERS = 24  # of an ellipse's outline

Matrix = tuple[float, float, float, float, float, float]
SAME: Matrix = 1, 0, 0, 1, 0, 0


class StackEntry(NamedTuple):
    """One function on the stack."""

    path: str
    line: int
    function: str
    call: int  # its number on the tick, or 0 if it was made on an earlier one


Stack = tuple[StackEntry, ...]  # the innermost first
Clip = tuple[Matrix, Sequence[float]]  # a box: x, y, width, height


class Shape(NamedTuple):
    kind: Literal["polygon", "line", "ellipse", "glow"]
    numbers: Sequence[float]  # x, y, x, y... or else a centre and two radii
    width: float  # of a line or an outline; 0 if it is filled
    alpha: float
    matrix: Matrix  # into the picture
    clips: tuple[Clip, ...]
    stack: Stack
    held: Sequence[Held] = ()
    shows_at: Callable[[float, float], bool] | None = None  # if parts of it are clear


def combined(outer: Matrix, inner: Sequence[float]) -> Matrix:
    (a, b, c, d, _, _), (g, h, i, j, k, m) = outer, inner
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, *moved(outer, k, m)


def moved(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def moved_back(matrix: Matrix, x: float, y: float) -> tuple[float, float, float]:
    """The point in a shape's own units, and how many of those there are to a pixel."""
    a, b, c, d, e, f = matrix
    x, y, area = x - e, y - f, (a * d - b * c) or 1e-12
    return (d * x - c * y) / area, (a * y - b * x) / area, abs(area) ** -0.5


def box(x: float, y: float, width: float, height: float) -> list[float]:
    return [x, y, x + width, y, x + width, y + height, x, y + height]


def bounds(shape: Shape) -> tuple[float, float, float, float]:
    if shape.kind in ("ellipse", "glow"):
        x, y, across, down = shape.numbers
        return x - across, y - down, x + across, y + down
    xs, ys = shape.numbers[::2], shape.numbers[1::2]
    return min(xs), min(ys), max(xs), max(ys)


def covers(shape: Shape, x: float, y: float, reach: float) -> bool:
    """A line or a speck is hard to hit, so those count from `reach` away."""
    own_x, own_y, scale = moved_back(shape.matrix, x, y)
    left, top, right, bottom = bounds(shape)
    thin = shape.width or min(right - left, bottom - top) < 3 * reach * scale
    margin = shape.width / 2 + (reach * scale if thin else 0)
    if not (left - margin <= own_x <= right + margin and top - margin <= own_y <= bottom + margin):
        return False
    for matrix, (left, top, width, height) in shape.clips:
        clip_x, clip_y, _ = moved_back(matrix, x, y)
        if not (left <= clip_x <= left + width and top <= clip_y <= top + height):
            return False
    if shape.shows_at:
        return shape.shows_at(own_x, own_y)
    if shape.kind in ("ellipse", "glow"):
        centre_x, centre_y, across, down = shape.numbers
        share = hypot((own_x - centre_x) / (across or 1), (own_y - centre_y) / (down or 1))
        outside = (share - 1) * min(across, down)
        return (abs(outside) if shape.width else outside) <= margin
    points = list(map(complex, shape.numbers[::2], shape.numbers[1::2]))
    edges = list(pairwise(points + points[: shape.kind == "polygon" or len(points) == 1]))
    spot = complex(own_x, own_y)
    if margin and any(distance(spot, *edge) <= margin for edge in edges):
        return True
    crossed = (
        own_x < a.real + (own_y - a.imag) * (b.real - a.real) / (b.imag - a.imag)
        for a, b in edges
        if (a.imag > own_y) != (b.imag > own_y)
    )
    return shape.kind == "polygon" and not shape.width and sum(crossed) % 2 == 1


def distance(spot: complex, start: complex, end: complex) -> float:
    share = ((spot - start) / (end - start)).real if end != start else 0
    return abs(spot - start - (end - start) * min(1, max(0, share)))


def is_haze(shape: Shape) -> bool:
    """Is it something that one looks through, such as a glow or a flash?"""
    left, top, right, bottom = bounds(shape)
    large = shape.kind != "line" and max(right - left, bottom - top) > SMALL
    return shape.kind == "glow" or (shape.alpha < FAINT and large)


def layers_at(shapes: Sequence[Shape], x: float, y: float, reach: float) -> list[Shape]:
    """A shape for each line, front first. Haze comes after the first thing seen through it."""
    hits = [shape for shape in reversed(shapes) if shape.stack and covers(shape, x, y, reach)]
    solid = [shape for shape in hits if not is_haze(shape)]
    layers: dict[Stack, Shape] = {}
    for shape in solid[:1] + hits:
        layers.setdefault(shape.stack, shape)
    return list(layers.values())


def fellows(shapes: Sequence[Shape], one: Shape) -> list[Shape]:
    """The rest of its sprite, or else all that the same call drew from the same line."""
    return [shape for shape in shapes if shape.matrix == one.matrix and shape.stack == one.stack]


def outlines(shapes: Iterable[Shape]) -> Iterator[list[float]]:
    for shape in shapes:
        points = list(zip(shape.numbers[::2], shape.numbers[1::2], strict=True))
        if shape.kind in ("ellipse", "glow"):
            (x, y), (across, down) = points
            turns = (tau * corner / CORNERS for corner in range(CORNERS))
            points = [(x + across * cos(turn), y + down * sin(turn)) for turn in turns]
        points += points[: shape.kind != "line" or len(points) == 1]
        points = [moved(shape.matrix, *point) for point in points]
        for clip in shape.clips:
            points = held_within(points, clip)
        if points:
            yield [round(number, 1) for point in points for number in point]


def held_within(points: list[tuple[float, float]], clip: Clip) -> list[tuple[float, float]]:
    """Brings any point outside a clip to its edge. If that leaves no area, nothing is left."""
    matrix, (x, y, width, height) = clip
    (left, top), (right, bottom) = moved(matrix, x, y), moved(matrix, x + width, y + height)
    if matrix[1] or left > right or top > bottom:  # it is turned or flipped, so is let be
        return points
    held = [(min(max(x, left), right), min(max(y, top), bottom)) for x, y in points]
    squashed = held != points and any(len(set(axis)) == 1 for axis in zip(*held, strict=True))
    return [] if squashed else held
