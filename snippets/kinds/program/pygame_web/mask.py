"""pygame.mask. Each row of a mask is one integer, whose lowest bit is its leftmost pixel."""

from collections.abc import Iterable, Iterator
from functools import reduce
from math import atan2, pi
from operator import index, or_
from typing import Any, Self

from pygame import constants

from snippets.kinds.program.pygame_web import painter
from snippets.kinds.program.pygame_web.color import rgba
from snippets.kinds.program.pygame_web.pictures import Picture, Size, layout
from snippets.kinds.program.pygame_web.protocol import Call
from snippets.kinds.program.pygame_web.rect import Rect, pair, whole, whole_numbers
from snippets.kinds.program.pygame_web.surface import Surface, checked, corner

_STRIPE = 64  # pygame looks for an overlap down stripes that are this wide
_AROUND = (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)  # clockwise
_MOST_REMEMBERED = 200_000  # rows

_Part = dict[int, int]  # the rows of some pixels that touch, by their y


def _point(value: Any) -> tuple[int, int]:
    x, y = pair(value)
    return whole(x), whole(y)


def _size_of(value: Any) -> Size:
    if min(size := _point(value)) < 0:
        raise ValueError("A mask's width and height cannot be negative")
    return checked(size)


def _need(kind: type, value: object) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"Expected a {kind.__name__}, not {type(value).__name__}")


def _lowest(row: int) -> int:
    return (row & -row).bit_length() - 1


def _row_bytes(width: int) -> int:
    return (width + 31) // 32 * 4


def _taken(rows: list[int], x: int, y: int) -> _Part:
    """Takes out of some rows all the pixels that are joined to one, even by a corner."""
    part: _Part = {}
    todo = [(y, 1 << x)]
    for y, seeds in todo:  # which grows
        while 0 <= y < len(rows) and (found := rows[y] & seeds):
            seed, gaps = found & -found, ~rows[y]
            run = ((rows[y] + seed) & gaps) - (1 << (gaps & (seed - 1)).bit_length())
            rows[y] ^= run
            part[y] = part.get(y, 0) | run
            todo += [(y + step, run << 1 | run | run >> 1) for step in (-1, 1)]
    return part


def _count(rows: Iterable[int]) -> int:
    return sum(map(int.bit_count, rows))


class Mask:
    """No method calls a public one, which a game's subclass may have replaced."""

    __slots__ = "__weakref__", "_rows_", "_width_"

    def __init__(self, size: Any, fill: Any = False) -> None:
        self._width_, height = _size_of(size)
        self._rows_ = [self._full_() if fill else 0] * height

    @classmethod
    def _of_(cls, width: int, rows: Iterable[int]) -> Self:
        mask = object.__new__(cls)
        mask._width_, mask._rows_ = width, [*rows]
        return mask

    def __repr__(self) -> str:
        return f"<Mask({self._width_}x{len(self._rows_)})>"

    def __copy__(self) -> Self:
        return self._of_(self._width_, self._rows_)

    def copy(self) -> Self:
        return self.__copy__()

    def get_size(self) -> Size:
        return self._width_, len(self._rows_)

    def get_rect(self, **place: Any) -> Rect:
        return Rect(0, 0, self._width_, len(self._rows_))._placed_(place)

    # Its bits

    def _full_(self) -> int:
        return (1 << self._width_) - 1

    def _inside_(self, pos: Any) -> tuple[int, int]:
        x, y = _point(pos)
        if not (0 <= x < self._width_ and 0 <= y < len(self._rows_)):
            raise IndexError(f"{x}, {y} is out of bounds")
        return x, y

    def get_at(self, pos: Any) -> int:
        x, y = self._inside_(pos)
        return self._rows_[y] >> x & 1

    def set_at(self, pos: Any, value: int = 1) -> None:
        x, y = self._inside_(pos)
        self._rows_[y] = self._rows_[y] & ~(1 << x) | bool(index(value)) << x

    def fill(self) -> None:
        self._rows_ = [self._full_()] * len(self._rows_)

    def clear(self) -> None:
        self._rows_ = [0] * len(self._rows_)

    def invert(self) -> None:
        self._rows_ = [row ^ self._full_() for row in self._rows_]

    def count(self) -> int:
        return _count(self._rows_)

    def _set_pixels_(self) -> Iterator[tuple[int, int]]:
        for y, row in enumerate(self._rows_):
            while row:
                yield _lowest(row), y
                row &= row - 1

    def scale(self, scale: Any) -> "Mask":
        width, height = _size_of(scale)
        if not (self._width_ and self._rows_ and width):
            return Mask((width, height))
        places = [~(x * self._width_ // width) for x in reversed(range(width))]
        rows = [self._rows_[y * len(self._rows_) // height] for y in range(height)]
        digits = {row: f"{row:0{self._width_}b}" for row in rows}
        scaled = {row: int("".join([text[n] for n in places]), 2) for row, text in digits.items()}
        return Mask._of_(width, [scaled[row] for row in rows])

    # With another

    def _laid_(self, other: "Mask", offset: Any) -> Iterable[tuple[int, int]]:
        """Gives the y and the bits of each row that another mask lays over this one."""
        _need(Mask, other)
        x, y = _point(offset)
        if not (-other._width_ < x < self._width_ and -len(other._rows_) < y < len(self._rows_)):
            return ()
        rows = other._rows_[max(0, -y) : len(self._rows_) - y]
        shifted = [row << x for row in rows] if x > 0 else [row >> -x for row in rows]
        return enumerate(shifted, max(0, y))

    def overlap(self, other: "Mask", offset: Any) -> tuple[int, int] | None:
        rows = self._rows_
        hits = [
            (_lowest(hit), y) for y, row in self._laid_(other, offset) if (hit := rows[y] & row)
        ]
        if not hits:
            return None
        shift = _point(offset)[0]
        return min(hits, key=lambda hit: hit[0] // _STRIPE + (hit[0] - shift) // _STRIPE)

    def overlap_area(self, other: "Mask", offset: Any) -> int:
        return _count([self._rows_[y] & row for y, row in self._laid_(other, offset)])

    def overlap_mask(self, other: "Mask", offset: Any) -> "Mask":
        return self._only_({y: self._rows_[y] & row for y, row in self._laid_(other, offset)})

    def _only_(self, part: _Part) -> "Mask":
        return Mask._of_(self._width_, [part.get(y, 0) for y in range(len(self._rows_))])

    def draw(self, other: "Mask", offset: Any) -> None:
        full = self._full_()
        for y, row in self._laid_(other, offset):
            self._rows_[y] |= row & full

    def erase(self, other: "Mask", offset: Any) -> None:
        for y, row in self._laid_(other, offset):
            self._rows_[y] &= ~row

    def convolve(self, other: "Mask", output: "Mask | None" = None, offset: Any = (0, 0)) -> "Mask":
        _need(Mask, other)
        (left, top), right, bottom = _point(offset), other._width_ - 1, len(other._rows_) - 1
        if output is None:
            output = Mask((max(0, self._width_ + right), max(0, len(self._rows_) + bottom)))
        _need(Mask, output)
        for x, y in [*other._set_pixels_()]:
            Mask.draw(output, self, (left + right - x, top + bottom - y))
        return output

    # Its shape

    def centroid(self) -> tuple[int, int]:
        count = _count(self._rows_) or 1
        down = sum(y * row.bit_count() for y, row in enumerate(self._rows_))
        # An x is a sum of powers of two, so each power counts once for every x that has it.
        across = 0
        for power in (1 << n for n in range(self._width_.bit_length())):
            having = int(("1" * power + "0" * power) * (self._width_ // (2 * power) + 1), 2)
            across += power * _count([row & having for row in self._rows_])
        return across // count, down // count

    def angle(self) -> float:
        if not (pixels := [*self._set_pixels_()]):
            return 0.0
        x, y = Mask.centroid(self)
        xx, xy, yy = (
            sum(pixel[a] * pixel[b] for pixel in pixels) // len(pixels)
            for a, b in ((0, 0), (0, 1), (1, 1))
        )
        return -90 * atan2(2 * (xy - x * y), xx - x * x - (yy - y * y)) / pi

    def _next_round_(self, x: int, y: int, heading: int) -> tuple[int, int, int] | None:
        """Takes a step clockwise round an edge, turning as far to the left as it can."""
        for way in range(heading - 2, heading + 6):
            across, down = _AROUND[way % 8]
            to_x, to_y = x + across, y + down
            if to_x >= 0 and 0 <= to_y < len(self._rows_) and self._rows_[to_y] >> to_x & 1:
                return to_x, to_y, way % 8
        return None

    def outline(self, every: int = 1) -> list[tuple[int, int]]:
        if not (start := next(self._set_pixels_(), None)):
            return []
        points = [start]
        step = first = self._next_round_(*start, 2)
        while step and (step != first or len(points) == 1):
            points.append(step[:2])
            step = self._next_round_(*step)
        return points[::every] if index(every) > 0 else [start]

    def _parts_(self) -> Iterator[_Part]:
        rows = self._rows_.copy()
        for y in range(len(rows)):
            while rows[y]:
                yield _taken(rows, _lowest(rows[y]), y)

    def connected_component(self, pos: Any = ...) -> "Mask":
        if pos is not ...:
            return self._only_(_taken(self._rows_.copy(), *self._inside_(pos)))
        return self._only_(max(self._parts_(), key=lambda part: _count(part.values()), default={}))

    def connected_components(self, minimum: int = 0) -> list["Mask"]:
        least = index(minimum)
        return [self._only_(part) for part in self._parts_() if _count(part.values()) >= least]

    def get_bounding_rects(self) -> list[Rect]:
        spreads = ((reduce(or_, part.values()), part) for part in self._parts_())
        return [Rect(_lowest(xs), min(ys), xs.bit_count(), len(ys)) for xs, ys in spreads]

    # As a picture

    def to_surface(
        self,
        surface: Surface | None = None,
        setsurface: Surface | None = None,
        unsetsurface: Surface | None = None,
        setcolor: Any = (255, 255, 255, 255),
        unsetcolor: Any = (0, 0, 0, 255),
        dest: Any = (0, 0),
        area: Any = None,
    ) -> Surface:
        own = Mask.get_rect(self)
        asked = own if area is None else Rect(whole_numbers(area))
        asked.normalize()
        part, (x, y) = asked.clip(own) if own else own, corner(dest)
        surface = Surface(part.size, constants.SRCALPHA) if surface is None else surface
        _need(Surface, surface)
        x, y = x - part.x, y - part.y  # where the mask's own corner goes
        part = part.clip(-x, -y, *surface._size_)
        unset = [~row for row in self._rows_]
        coats = [(self._rows_, paint) for paint in _paints(surface, setcolor, setsurface)]
        coats += [(unset, paint) for paint in _paints(surface, unsetcolor, unsetsurface)]
        for rows, paint in coats:
            _stencil(surface, rows, part, paint, x, y)
        return surface


MaskType = Mask


def _paints(surface: Surface, color: Any, source: Surface | None) -> Iterator[int | Picture]:
    """Gives a colour, and a picture that goes over it as far as it reaches."""
    if color is not None:
        yield surface._ink_(color)
    if source is not None:
        _need(Surface, source)
        if (source._see_through_, source._depth_) != (surface._see_through_, surface._depth_):
            raise ValueError("The surfaces must have the same depth, and all or none an alpha")
        yield source._picture_()


def _stencil(
    surface: Surface, rows: list[int], part: Rect, paint: int | Picture, x: int, y: int
) -> None:
    """Paints through a part of some rows, whatever the surface's clip."""
    if not (part := part if isinstance(paint, int) else part.clip((0, 0), paint.size)):
        return
    ink, place = (paint, -1) if isinstance(paint, int) else (0, surface._sheet_.place_of(paint))
    left, top, width, height = part
    full, length = (1 << width) - 1, _row_bytes(width)
    words = [(row >> left & full).to_bytes(length, "little") for row in rows[top : top + height]]
    to = surface._origin_[0] + x + left, surface._origin_[1] + y + top
    start = layout(8).pack(Call.STENCIL, 8 + height * length // 4, ink, place, *part, *to)
    surface._sheet_.add(b"", start + b"".join(words))


def _rows_in(bits: bytes, size: Size) -> list[int]:
    length = _row_bytes(size[0])
    return [int.from_bytes(bits[y * length : (y + 1) * length], "little") for y in range(size[1])]


class _Remembered(dict[object, list[int]]):
    """Holds the rows of recent masks, since `collide_mask` asks for the same ones every frame."""

    rows = 0

    def keep(self, name: object, rows: list[int]) -> None:
        if self.rows > _MOST_REMEMBERED:
            self.clear()
            self.rows = 0
        self[name] = rows
        self.rows += len(rows) + 1


_remembered = _Remembered()


def from_surface(surface: Surface, threshold: int = 127) -> Mask:
    _need(Surface, surface)
    picture, key = surface._picture_(), surface._key_
    test = ("opaqueBits", index(threshold)) if key is None else ("bitsOtherThan", key)
    if (name := (picture.name, test)) not in _remembered:
        bits = painter.ask(test[0], picture.pixels().number, test[1])
        _remembered.keep(name, _rows_in(bits, picture.size))
    return Mask._of_(picture.size[0], _remembered[name])


def from_threshold(
    surface: Surface,
    color: Any,
    threshold: Any = (0, 0, 0, 255),
    othersurface: Surface | None = None,
    palette_colors: int = 1,
) -> Mask:
    _need(Surface, surface)
    ink, limits = surface._ink_(color), int.from_bytes(rgba(threshold)[:3], "little")
    other = None
    if othersurface is not None:
        _need(Surface, othersurface)
        other = othersurface._picture_().pixels()
    pixels = surface._picture_().pixels()
    bits = painter.ask("bitsNear", pixels.number, other.number if other else 0, ink, limits)
    return Mask._of_(surface._size_[0], _rows_in(bits, surface._size_))
