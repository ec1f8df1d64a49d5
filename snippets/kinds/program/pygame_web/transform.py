"""pygame.transform. Each transform only names a picture, which is painted if it is ever seen."""

from collections.abc import Sequence
from math import ceil, cos, exp, radians, sin
from operator import index
from typing import Any

from snippets.kinds.program.pygame_web import painter
from snippets.kinds.program.pygame_web.color import rgba
from snippets.kinds.program.pygame_web.pictures import Picture, Size, packed
from snippets.kinds.program.pygame_web.protocol import Call
from snippets.kinds.program.pygame_web.rect import pair, single
from snippets.kinds.program.pygame_web.surface import (
    RGB,
    SOLID,
    Surface,
    copying,
    point,
    rectangle,
    remade,
    within,
)

_ONE = 65536  # as a call holds a fraction
_LEAST = 0.001  # of an angle or a zoom, below which rotozoom takes no notice of it


def _picture(surface: Any) -> Picture:
    if not isinstance(surface, Surface):
        raise TypeError(f"only a Surface can be transformed, not {type(surface).__name__}")
    return surface._picture_()


def _result(picture: Picture, like: Surface, dest: Any = None, solid: bool = True) -> Surface:
    """Puts a picture on `dest`, or else on a new surface of the same kind as `like`.

    A transform is `solid` if it makes only solid pixels of solid ones.
    """
    if dest is not None and not isinstance(dest, Surface):
        raise TypeError(f"the destination must be a Surface, not {type(dest).__name__}")
    stays_solid = solid and all(like._size_) and not like._see_through_
    if not stays_solid and not (like if dest is None else dest)._see_through_:
        picture = remade(picture, Call.SOLID)
    if dest is None:
        made = Surface._showing_(picture, like._see_through_, like._depth_)
        blended = like._alpha_ < 255 or (like._see_through_ and like._blended_)
        made._set_look_(like._alpha_, blended, like._key_)
        return made
    if dest._size_ != picture.size:
        raise ValueError(f"The destination's size must be {picture.size}, not {dest._size_}.")
    if dest._depth_ != like._depth_:
        raise ValueError("Source and destination surfaces need the same format. Use `convert`.")
    dest._replace_(picture)
    return dest


# Sizes and angles


def _size(given: Any) -> Size:
    size = point(given, TypeError, "size must be two numbers, as in (width, height)")
    if min(size) < 0:
        raise ValueError("Cannot scale to negative size")
    return size


def _times(surface: Any, factor: Any) -> tuple[float, float]:
    width, height = _picture(surface).size
    across, down = pair(factor) if hasattr(factor, "__len__") else (factor, factor)
    return single(width * single(across)), single(height * single(down))


def scale(surface: Any, size: Any, dest_surface: Any = None) -> Surface:
    picture = remade(_picture(surface), Call.SCALE, False, False, size=_size(size))
    return _result(picture, surface, dest_surface)


def scale_by(surface: Any, factor: Any, dest_surface: Any = None) -> Surface:
    return scale(surface, _times(surface, factor), dest_surface)


def smoothscale(surface: Any, size: Any, dest_surface: Any = None) -> Surface:
    picture = remade(_picture(surface), Call.SMOOTH_SCALE, size=_size(size))
    return _result(picture, surface, dest_surface, solid=False)


def smoothscale_by(surface: Any, factor: Any, dest_surface: Any = None) -> Surface:
    return smoothscale(surface, _times(surface, factor), dest_surface)


def get_smoothscale_backend() -> str:
    return "GENERIC"


def set_smoothscale_backend(backend: str) -> None:
    if backend != "GENERIC":
        fault = ValueError if isinstance(backend, str) else TypeError
        raise fault(f'The only backend on this machine is "GENERIC", not {backend!r}')


def scale2x(surface: Any, dest_surface: Any = None) -> Surface:
    picture = _picture(surface)
    size = 2 * picture.size[0], 2 * picture.size[1]
    return _result(remade(picture, Call.DOUBLE, size=size), surface, dest_surface)


def pixelate(surface: Any, pixel_size: int, dest_surface: Any = None) -> Surface:
    if index(pixel_size) < 1:
        raise ValueError("pixel_size must be at least 1")
    size = _picture(surface).size
    small = scale(surface, [max(1, int(side / pixel_size + 0.5)) for side in size])
    return scale(small, size, dest_surface)


def flip(surface: Any, flip_x: Any, flip_y: Any) -> Surface:
    return _result(remade(_picture(surface), Call.SCALE, bool(flip_x), bool(flip_y)), surface)


def chop(surface: Any, rect: Any) -> Surface:
    picture = _picture(surface)
    x, y, across, down = rectangle(rect, TypeError)
    (width, height), calls = picture.size, b""
    x, _, across, _ = within((0, 0, width, 1), x, 0, across, 1)
    _, y, _, down = within((0, 0, 1, height), 0, y, 1, down)
    for to_x, from_x in (0, 0), (x, x + across):
        for to_y, from_y in (0, 0), (y, y + down):
            calls += copying(0, to_x, to_y, from_x, from_y, width - from_x, height - from_y)
    return _result(Picture((width - across, height - down), calls, [picture]), surface)


def rotate(surface: Any, angle: float) -> Surface:
    """Turns it anticlockwise. The corners that this adds have the colour key's colour if there is
    one, and otherwise are its top left pixel, made clear if it can be."""
    picture, angle = _picture(surface), single(angle)
    if not all(picture.size):
        return _result(picture, surface)
    c, s = cos(radians(angle)), sin(radians(angle))
    if square := angle % 90 == 0:
        c, s = round(c), round(s)
    width, height = picture.size
    size = int(abs(c * width) + abs(s * height)), int(abs(s * width) + abs(c * height))
    x, y = (size[0] - 1) / 2, (size[1] - 1) / 2 if square else size[1] // 2
    across, down = int(c * _ONE), int(s * _ONE)
    start = int(down * y) - int(c * x * _ONE), -int(across * y) - int(s * x * _ONE)
    kept = RGB if surface._see_through_ else RGB | SOLID
    corners = (kept, 0) if surface._key_ is None else (0, surface._key_)
    turned = remade(picture, Call.TURN, *start, across, down, -down, across, *corners, size=size)
    return _result(turned, surface)


def rotozoom(surface: Any, angle: float, scale: float) -> Surface:
    picture, angle, zoom = _picture(surface), single(angle), max(_LEAST, single(scale))
    if not (scale and all(picture.size)):
        return _result(Picture((0, 0), b""), surface)
    if surface._depth_ != 32:  # which is why a JPEG gains clear corners, until it is converted
        drawn = Surface._showing_(Picture(picture.size, b""), see_through=True)
        drawn.blit(surface)
        surface, picture = drawn, drawn._picture_()
    width, height = picture.size
    if abs(angle) > _LEAST:
        c, s = cos(radians(angle)) * zoom, sin(radians(angle)) * zoom
        x = max(1, ceil(abs(c * (width // 2)) + abs(s * (height // 2))))
        y = max(1, ceil(abs(s * (width // 2)) + abs(c * (height // 2))))
        across, down, size = int(c * _ONE / zoom**2), int(s * _ONE / zoom**2), (2 * x, 2 * y)
        steps = down * y - across * x, -across * y - down * x, across, down, -down, across
    else:
        size = max(1, int(width * zoom)), max(1, int(height * zoom))
        across, down = _ONE * (width - 1) // size[0], _ONE * (height - 1) // size[1]
        steps = -width * _ONE // 2, -height * _ONE // 2, across, 0, 0, down
    corners = 0 if surface._see_through_ else SOLID
    made = _result(remade(picture, Call.SMOOTH_TURN, *steps, corners, size=size), surface)
    made._set_look_(255, made._see_through_, made._key_)
    return made


# Colours


def grayscale(surface: Any, dest_surface: Any = None) -> Surface:
    return _result(remade(_picture(surface), Call.GREY), surface, dest_surface)


def invert(surface: Any, dest_surface: Any = None) -> Surface:
    return _result(remade(_picture(surface), Call.INVERT), surface, dest_surface)


def solid_overlay(
    surface: Any, color: Any, dest_surface: Any = None, keep_alpha: bool = False
) -> Surface:
    picture, ink = _picture(surface), surface._ink_(color)
    overlaid = remade(
        picture, Call.OVERLAY, ink if surface._see_through_ else SOLID, bool(keep_alpha)
    )
    return _result(overlaid, surface, dest_surface)


def hsl(
    surface: Any,
    hue: float = 0,
    saturation: float = 0,
    lightness: float = 0,
    dest_surface: Any = None,
) -> Surface:
    changes = single(hue) / 360 % 1, single(saturation), single(lightness)
    if max(map(abs, changes)) > 1:
        raise ValueError("saturation and lightness must be from -1 to 1")
    picture = remade(_picture(surface), Call.HSL, *(round(n * _ONE) for n in changes))
    return _result(picture, surface, dest_surface)


def _blurred(surface: Any, weights: list[int], repeat: Any, dest: Any) -> Surface:
    picture = remade(_picture(surface), Call.BLUR, bool(repeat), *weights)
    if not weights:
        raise ValueError("The radius should not be less than zero.")
    if isinstance(dest, Surface) and dest._sheet_ is surface._sheet_:
        raise ValueError("Blur routines do not support dest_surfaces that share pixels.")
    return _result(picture, surface, dest, solid=repeat)


def box_blur(
    surface: Any, radius: int, repeat_edge_pixels: bool = True, dest_surface: Any = None
) -> Surface:
    return _blurred(surface, [1] * (2 * radius + 1), repeat_edge_pixels, dest_surface)


def gaussian_blur(
    surface: Any, radius: int, repeat_edge_pixels: bool = True, dest_surface: Any = None
) -> Surface:
    reach = range(-2 * radius, 2 * radius + 1)
    weights = [round(_ONE * exp(-((n / (radius or 1)) ** 2) / 2)) for n in reach]
    return _blurred(surface, weights, repeat_edge_pixels, dest_surface)


def laplacian(surface: Any, dest_surface: Any = None) -> Surface:
    return _result(remade(_picture(surface), Call.EDGES), surface, dest_surface, solid=False)


def average_surfaces(surfaces: Any, dest_surface: Any = None, palette_colors: Any = 1) -> Surface:
    if not isinstance(surfaces, Sequence) or not surfaces:
        raise TypeError("Needs to be given a sequence of surfaces.")
    pictures = [_picture(surface) for surface in surfaces]
    if len({picture.size for picture in pictures}) > 1:
        raise ValueError("The surfaces must all be of one size.")
    average = Picture(pictures[0].size, packed(Call.AVERAGE), pictures)
    return _result(average, surfaces[0], dest_surface)


def _sums(picture: Picture, weighted: bool = False) -> list[int]:
    return [*map(int, painter.ask("sums", picture.pixels().number, weighted))]


def average_color(surface: Any, rect: Any = None, consider_alpha: bool = False) -> tuple[int, ...]:
    picture = _picture(surface)
    if rect is not None:
        part = within((0, 0, *picture.size), *rectangle(rect, TypeError))
        picture = Picture(part[2:], copying(0, 0, 0, *part), [picture])
    *colour, alpha = _sums(picture, bool(consider_alpha))
    count = picture.size[0] * picture.size[1] or 1
    weight = (alpha or 1) if consider_alpha else count
    return *(part // weight for part in colour), alpha // count * surface._see_through_


def flat(size: Size, ink: int) -> Picture:
    return Picture(size, packed(Call.FILL, ink, 0, 0, *size))


def chosen(tolerance: Sequence[int], *pictures: Picture) -> Picture:
    """Gives the third picture where the first two are alike, and elsewhere the fourth."""
    return Picture(pictures[0].size, packed(Call.CHOOSE, *tolerance), pictures)


def threshold(
    dest_surface: Any,
    surface: Any,
    search_color: Any,
    threshold: Any = (0, 0, 0, 0),
    set_color: Any = ...,
    set_behavior: int = 1,
    search_surf: Any = None,
    inverse_set: bool = False,
) -> int:
    picture = _picture(surface)
    if (search_color is None) == (search_surf is None):
        raise TypeError("Give either search_color or search_surf, and None for the other.")
    if (dest_surface is None) != (set_behavior == 0):
        raise TypeError("dest_surface must be None if set_behavior is 0, and only then.")
    if set_behavior != 1 and set_color not in (None, ...):
        raise TypeError("set_color must be None unless set_behavior is 1.")
    size, tolerance = picture.size, (*rgba(threshold)[:3], 255)
    if any(_picture(other).size != size for other in (dest_surface, search_surf) if other):
        raise TypeError("The surfaces must all be of one size.")
    sought = _picture(search_surf) if search_surf else flat(size, surface._ink_(search_color))
    if dest_surface:
        ink = dest_surface._ink_((0, 0, 0) if set_color in (None, ...) else set_color)
        old, new = _picture(dest_surface), picture if set_behavior == 2 else flat(size, ink)
        mixed = chosen(tolerance, picture, sought, *((new, old) if inverse_set else (old, new)))
        dest_surface._replace_(mixed if dest_surface._see_through_ else remade(mixed, Call.SOLID))
    return _sums(chosen(tolerance, picture, sought, flat(size, 1), flat(size, 0)))[0]
