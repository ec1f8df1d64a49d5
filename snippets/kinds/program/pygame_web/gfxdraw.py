"""pygame.gfxdraw, by way of `draw`. Unlike that, it blends a colour that has an alpha."""

from math import cos, radians, sin
from typing import Any

from snippets.kinds.program.pygame_web import draw
from snippets.kinds.program.pygame_web.color import rgba
from snippets.kinds.program.pygame_web.pictures import layout
from snippets.kinds.program.pygame_web.protocol import Call
from snippets.kinds.program.pygame_web.rect import pair
from snippets.kinds.program.pygame_web.surface import Surface


class _Blending:
    """Stands in for a surface and its sheet, and has each shape blended onto it."""

    def __init__(self, surface: Surface, opacity: int) -> None:
        self.surface, self.opacity = surface, opacity
        self._ink_, self._view_, self._size_ = surface._ink_, surface._view_, surface._size_

    _sheet_ = property(lambda self: self)

    def add(self, view: bytes, call: bytes) -> None:
        self.surface._add_(layout(1).pack(Call.BLENDED, 1 + len(call) // 4, self.opacity) + call)


def _on(surface: Surface, color: Any, *numbers: Any) -> Any:
    """Refuses what `draw` takes and pygame's `gfxdraw` does not, and gives what to draw on."""
    if isinstance(color, str | int):
        fault = ValueError if isinstance(color, str) else TypeError
        raise fault(f"gfxdraw takes a colour as (red, green, blue) or a Color, not {color!r}")
    if not all(hasattr(number, "__index__") for number in numbers):
        raise TypeError(f"gfxdraw takes only whole numbers, not {numbers}")
    opacity = rgba(color)[3]
    solid = opacity == 255 or not isinstance(surface, Surface)
    return surface if solid else _Blending(surface, opacity)


def _around(x: int, y: int, rx: int, ry: int) -> tuple[int, int, int, int]:
    return x - rx, y - ry, 2 * rx + 1, 2 * ry + 1


def line(surface: Surface, x1: int, y1: int, x2: int, y2: int, color: Any, /) -> None:
    draw.line(_on(surface, color, x1, y1, x2, y2), color, (x1, y1), (x2, y2))


def pixel(surface: Surface, x: int, y: int, color: Any, /) -> None:
    line(surface, x, y, x, y, color)


def hline(surface: Surface, x1: int, x2: int, y: int, color: Any, /) -> None:
    line(surface, x1, y, x2, y, color)


def vline(surface: Surface, x: int, y1: int, y2: int, color: Any, /) -> None:
    line(surface, x, y1, x, y2, color)


def rectangle(surface: Surface, rect: Any, color: Any, /) -> None:
    draw.rect(_on(surface, color), color, rect, 1)


def box(surface: Surface, rect: Any, color: Any, /) -> None:
    draw.rect(_on(surface, color), color, rect)


def ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any, /) -> None:
    draw.ellipse(_on(surface, color, x, y, rx, ry), color, _around(x, y, rx, ry), 1)


def filled_ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any, /) -> None:
    draw.ellipse(_on(surface, color, x, y, rx, ry), color, _around(x, y, rx, ry))


def aaellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any, /) -> None:
    draw._shape(_on(surface, color, x, y, rx, ry), Call.SMOOTH_ELLIPSE, color, 1, x, y, rx, ry, 0)


def circle(surface: Surface, x: int, y: int, r: int, color: Any, /) -> None:
    ellipse(surface, x, y, r, r, color)


def filled_circle(surface: Surface, x: int, y: int, r: int, color: Any, /) -> None:
    filled_ellipse(surface, x, y, r, r, color)


def aacircle(surface: Surface, x: int, y: int, r: int, color: Any, /) -> None:
    aaellipse(surface, x, y, r, r, color)


def _rim(x: int, y: int, r: int, start: int, stop: int) -> list[tuple[int, int]]:
    """Gives the pixel at each degree, clockwise from the right."""
    angles = map(radians, range(start, start + (stop - start) % 360 + 1))
    return [(x + round(r * cos(angle)), y + round(r * sin(angle))) for angle in angles]


def arc(surface: Surface, x: int, y: int, r: int, start: int, stop: int, color: Any, /) -> None:
    if len(rim := _rim(x, y, r, start, stop)) > 1:
        draw.lines(_on(surface, color, x, y, r), color, False, rim)


def pie(surface: Surface, x: int, y: int, r: int, start: int, stop: int, color: Any, /) -> None:
    draw.lines(_on(surface, color, x, y, r), color, True, [(x, y), *_rim(x, y, r, start, stop)])


def polygon(surface: Surface, points: Any, color: Any, /) -> None:
    draw.polygon(_on(surface, color), color, points, 1)


def filled_polygon(surface: Surface, points: Any, color: Any, /) -> None:
    draw.polygon(_on(surface, color), color, points)


def aapolygon(surface: Surface, points: Any, color: Any, /) -> None:
    draw.aalines(_on(surface, color), color, True, [[*map(int, pair(each))] for each in points])


def _three_cornered(shape: Any) -> Any:
    def trigon(surface: Surface, *given: Any) -> None:
        if len(given) != 7:
            raise TypeError("a trigon takes a surface, the x and y of three points, and a colour")
        _on(surface, given[6], *given[:6])
        shape(surface, [given[0:2], given[2:4], given[4:6]], given[6])

    return trigon


trigon, filled_trigon, aatrigon = map(_three_cornered, (polygon, filled_polygon, aapolygon))
