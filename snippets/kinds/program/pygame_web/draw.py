"""pygame.draw. Each function only packs a call, since most frames of a replay are never painted."""

import struct
from functools import cache, lru_cache
from itertools import chain
from math import isfinite, tau
from operator import index
from typing import Any

from snippets.kinds.program.pygame_web import painter
from snippets.kinds.program.pygame_web.math import Vector2
from snippets.kinds.program.pygame_web.pictures import layout, packed
from snippets.kinds.program.pygame_web.protocol import Call
from snippets.kinds.program.pygame_web.rect import Rect, pair, single, whole, whole_numbers
from snippets.kinds.program.pygame_web.surface import Surface, parts

_TURN = 65536  # as an arc's call counts angles
_NO_LINE = -1
_PLAIN_POINTS = {tuple, list, Vector2}
_UNUSUAL = struct.error, AttributeError, OverflowError  # which `_checked` explains, or mends
_RECT, _ELLIPSE, _CIRCLE = Call.RECT.value, Call.ELLIPSE.value, Call.CIRCLE.value
_pack_rect, _pack_round, _blank = layout(11).pack, layout(6).pack, object.__new__


class Bounds(Rect):
    """The pixels that a call covers. Few games look, so they are measured only when read."""

    __slots__ = ("_drawn_",)
    _drawn_: tuple[bytes, bytes, tuple[int, int]]

    def __getattr__(self, name: str) -> int:
        if name not in ("_x_", "_y_", "_w_", "_h_"):
            raise AttributeError(f"A Rect has no `{name}`", name=name, obj=self)
        value = _measured(*self._drawn_)["xywh".index(name[1])]
        setattr(self, name, value)
        return value


Bounds.__name__ = "Rect"


@lru_cache(1024)
def _measured(call: bytes, view: bytes, size: tuple[int, int], pixels: int = 0) -> list[int]:
    view = view or packed(Call.VIEW, 0, 0, 0, 0, *size)
    return [*map(int, painter.ask("bounds", view, call, pixels))]


def _added(surface: Surface, call: bytes) -> Rect:
    view, bounds = surface._view_, _blank(Bounds)
    surface._sheet_.add(view, call)
    bounds._drawn_ = call, view, surface._size_
    return bounds


def _checked(surface: Surface, color: Any, *numbers: Any) -> list[int]:
    """Says what is wrong with a call that could not be packed, or else makes its numbers fit."""
    if not hasattr(surface, "_ink_"):
        raise TypeError("the surface to draw on must come first, as in draw.rect(screen, ...)")
    for number in numbers:
        if not hasattr(number, "__index__"):
            raise TypeError(f"a line's width or a corner's radius must be whole, not {number!r}")
    return [surface._ink_(color), *(max(-(2**31), min(2**31 - 1, n)) for n in numbers)]


def _shape(surface: Surface, kind: int, color: Any, *numbers: Any) -> Rect:
    """Adds any call that is all whole numbers. The commonest shapes try a quicker way first."""
    return _added(surface, packed(Call(kind), *_checked(surface, color, *numbers)))


@cache
def _path_layout(points: int) -> struct.Struct:
    return struct.Struct(f"<4i{2 * points}f")


def _path(surface: Surface, kind: Call, color: Any, width: int, points: Any) -> Rect:
    pack, count = _path_layout(len(points)).pack, 2 + 2 * len(points)
    try:
        if _PLAIN_POINTS.issuperset(map(type, points)):
            call = pack(kind, count, surface._ink_(color), width, *chain.from_iterable(points))
            return _added(surface, call)
    except _UNUSUAL:
        pass
    start = _checked(surface, color, width)
    try:
        flat = [single(part) for point in points for part in pair(point)]
    except TypeError:
        raise TypeError("each point must be a pair of numbers, such as (10, 20)") from None
    return _added(surface, pack(kind, count, *start, *flat))


def _listed(points: Any, least: int, closed: Any) -> list[Any]:
    if isinstance(points, dict) or not hasattr(points, "__getitem__"):
        raise TypeError(f"the points must be in a list, such as [(0, 0), (9, 5)], not {points!r}")
    if len(points) < least:
        raise ValueError(f"points argument must contain {least} or more points")
    return [*points, points[0]] if closed else [*points]


def _stroke(width: int) -> int:
    """Gives the line of a shape that cannot be filled."""
    return _NO_LINE if width == 0 else width


def _round(center: Any, radius: Any, quarters: tuple[Any, ...]) -> tuple[int, int, int, int]:
    try:
        x, y = pair(center)
        x, y, radius = whole(x), whole(y), whole(radius)
    except TypeError:
        raise TypeError("a circle needs a centre such as (10, 20), and then a radius") from None
    wanted = sum(bool(index(q)) << n for n, q in enumerate(quarters)) if any(quarters) else 0
    return x, y, radius, wanted


def rect(
    surface: Surface,
    color: Any,
    rect: Any,
    width: int = 0,
    border_radius: int = -1,
    border_top_left_radius: int = -1,
    border_top_right_radius: int = -1,
    border_bottom_left_radius: int = -1,
    border_bottom_right_radius: int = -1,
) -> Rect:
    x, y, across, down = whole_numbers(rect)
    a, b = border_top_left_radius, border_top_right_radius
    c, d = border_bottom_left_radius, border_bottom_right_radius
    try:
        ink = surface._ink_(color)
        call = _pack_rect(_RECT, 11, ink, width, x, y, across, down, border_radius, a, b, c, d)
    except _UNUSUAL:
        return _shape(surface, _RECT, color, width, x, y, across, down, border_radius, a, b, c, d)
    return _added(surface, call)


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    x, y, across, down = whole_numbers(rect)
    try:
        call = _pack_round(_ELLIPSE, 6, surface._ink_(color), width, x, y, across, down)
    except _UNUSUAL:
        return _shape(surface, _ELLIPSE, color, width, x, y, across, down)
    return _added(surface, call)


def circle(
    surface: Surface,
    color: Any,
    center: Any,
    radius: float,
    width: int = 0,
    draw_top_right: bool = False,
    draw_top_left: bool = False,
    draw_bottom_left: bool = False,
    draw_bottom_right: bool = False,
) -> Rect:
    quarters = draw_top_right, draw_top_left, draw_bottom_left, draw_bottom_right
    x, y, radius, wanted = _round(center, radius, quarters)
    try:
        call = _pack_round(_CIRCLE, 6, surface._ink_(color), width, x, y, radius, wanted)
    except _UNUSUAL:
        return _shape(surface, _CIRCLE, color, width, x, y, radius, wanted)
    return _added(surface, call)


def aacircle(
    surface: Surface,
    color: Any,
    center: Any,
    radius: float,
    width: int = 0,
    draw_top_right: bool = False,
    draw_top_left: bool = False,
    draw_bottom_left: bool = False,
    draw_bottom_right: bool = False,
) -> Rect:
    quarters = draw_top_right, draw_top_left, draw_bottom_left, draw_bottom_right
    x, y, radius, wanted = _round(center, radius, quarters)
    radius = radius or -1
    return _shape(surface, Call.SMOOTH_ELLIPSE, color, width, x, y, radius, radius, wanted)


def arc(
    surface: Surface, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1
) -> Rect:
    sweep = stop_angle - start_angle
    sweep = sweep % tau if sweep < 0 else sweep
    if not (isfinite(sweep) and sweep > 0):
        start_angle, sweep = 0, -1
    angles = (round(angle / tau * _TURN) for angle in (start_angle % tau, min(sweep, tau)))
    return _shape(surface, Call.ARC, color, _stroke(width), *whole_numbers(rect), *angles)


def polygon(surface: Surface, color: Any, points: Any, width: int = 0) -> Rect:
    return _path(surface, Call.LINES, color, width, _listed(points, 2 if width else 3, True))


def lines(surface: Surface, color: Any, closed: Any, points: Any, width: int = 1) -> Rect:
    return _path(surface, Call.LINES, color, _stroke(width), _listed(points, 2, closed))


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    return _path(surface, Call.LINES, color, _stroke(width), (start_pos, end_pos))


def aalines(surface: Surface, color: Any, closed: Any, points: Any, blend: Any = None) -> Rect:
    return _path(surface, Call.SMOOTH_LINES, color, 1, _listed(points, 2, closed))


def aaline(
    surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1, blend: Any = None
) -> Rect:
    return _path(surface, Call.SMOOTH_LINES, color, max(width, 1), (start_pos, end_pos))


def flood_fill(surface: Surface, color: Any, start_pos: Any) -> Rect:
    """Its bounds depend on the pixels that are there now, so it is measured at once."""
    pattern = color._picture_() if isinstance(color, Surface) else None
    x, y = map(whole, pair(start_pos))
    ink, *place = _checked(surface, (0, 0, 0, 0) if pattern else color, 0, x, y)
    left, top, right, bottom = surface._clip_
    if not (left <= x < right and top <= y < bottom):
        return Rect(x, y, 0, 0)
    if not pattern and parts(surface._ink_at_((x, y))) == parts(ink):
        return Rect(x, y, 0, 0)
    pixels = surface._sheet_.picture().pixels()
    call = packed(Call.FLOOD, ink, *place, surface._sheet_.place_of(pattern) if pattern else -1)
    bounds = _measured.__wrapped__(call, surface._view_, surface._size_, pixels.number)
    surface._add_(call)
    return Rect(*bounds)
