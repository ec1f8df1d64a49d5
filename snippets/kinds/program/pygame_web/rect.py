"""pygame's `Rect` and `FRect`.

No method calls a public one, since a game's subclass may have its own `move` or `update`.
"""

from array import array
from collections.abc import Callable, Iterator
from functools import total_ordering
from math import inf, trunc
from operator import attrgetter
from typing import Any, Self

from snippets.kinds.program.pygame_web.values import both

Four = tuple[float, float, float, float]
_FLOAT = array("f", [0])
_blank = object.__new__


def whole(value: Any) -> Any:
    """A number as a C int holds it: cut towards zero."""
    try:
        return value if type(value) is int else trunc(value)
    except (OverflowError, ValueError):  # infinity, or not a number
        return 2**31 - 1 if value > 0 else -(2**31) if value < 0 else 0
    except TypeError:
        raise TypeError(f"A position or size must be a number, not {value!r}") from None


def single(value: Any) -> float:
    """A number as a C float holds it: to about seven digits."""
    try:
        _FLOAT[0] = value
    except TypeError:
        raise TypeError(f"A position or size must be a number, not {value!r}") from None
    return _FLOAT[0]


def pair(value: Any) -> Any:
    if type(value) is tuple and len(value) == 2:
        return value
    size = len(value) if hasattr(value, "__len__") else 0
    if size == 2 and not isinstance(value, dict | set):
        return value
    if size == 1 and isinstance(value, tuple):
        return pair(value[0])
    raise TypeError(f"Expected two numbers, such as (x, y), not {value!r}")


def _four(value: Any) -> Any:
    """The four parts of anything rect-like, which are not yet known to be numbers."""
    if isinstance(value, _Box):
        return value._x_, value._y_, value._w_, value._h_
    if hasattr(value, "__len__") and not isinstance(value, (dict, set, str)):
        if len(value) == 4:
            return value
        if len(value) == 2 and hasattr(value[0], "__len__"):
            return *pair(value[0]), *pair(value[1])
        if len(value) == 1 and isinstance(value, tuple):
            return _four(value[0])
    if hasattr(value, "rect"):
        return _four(value.rect() if callable(value.rect) else value.rect)
    raise TypeError(f"Expected a Rect or four numbers, (x, y, width, height), not {value!r}")


def _listed(rects: Any) -> Any:
    if not hasattr(rects, "__getitem__") or isinstance(rects, dict):
        raise TypeError(f"Expected a list of rects, not {rects!r}")
    return rects


def whole_numbers(value: Any) -> tuple[int, int, int, int]:
    """Gives the x, y, width and height of anything rect-like, without their fractions."""
    if type(value) is Rect:
        return value._x_, value._y_, value._w_, value._h_
    try:  # as most drawing calls give it
        x, y, w, h = value if type(value) is tuple else ()
        return trunc(x), trunc(y), trunc(w), trunc(h)
    except (TypeError, ValueError, OverflowError):
        x, y, w, h = _four(value)
    return whole(x), whole(y), whole(w), whole(h)


def _field(slot: str) -> Any:
    return property(attrgetter(slot), lambda box, value: setattr(box, slot, box._keep_(value)))


def _half(slot: str) -> Any:
    get = attrgetter(slot)
    return property(lambda box: get(box) / 2, lambda box, n: setattr(box, slot, box._keep_(n) * 2))


def _edge(start: str, size: str, *, middle: bool = False, by_moving: bool = False) -> Any:
    """The far side of a box along one axis, or its middle.

    pygame sets the middle of a point by moving the box, which an `FRect` rounds differently.
    """
    parts = attrgetter(start, size)

    def get(box: "_Box") -> Any:
        near, span = parts(box)
        return near + (box._keep_(span / 2) if middle else span)

    def put(box: "_Box", value: Any) -> None:
        keep, (near, span) = box._keep_, parts(box)
        value, span = keep(value), keep(span / 2) if middle else span
        near = near + keep(value - keep(near + span)) if by_moving else value - span
        setattr(box, start, keep(near))

    return property(get, put)


def _point(across: Any, down: Any) -> Any:
    get_x, get_y, put_x, put_y = across.fget, down.fget, across.fset, down.fset

    def put(box: "_Box", value: Any) -> None:
        x, y = pair(value)
        put_x(box, x)
        put_y(box, y)

    return property(lambda box: (box._keep_(get_x(box)), box._keep_(get_y(box))), put)


@total_ordering
class _Box:
    """All that `Rect` and `FRect` share. They differ in `_keep_`, which makes a number theirs."""

    __slots__ = ("__weakref__", "_h_", "_w_", "_x_", "_y_")
    _keep_: Any

    def __init_subclass__(cls) -> None:
        if "__slots__" not in vars(cls):  # a game's subclass, which need not call our __init__
            cls._x_ = cls._y_ = cls._w_ = cls._h_ = cls._keep_(0)  # type: ignore[misc]

    def __init__(self, *args: Any) -> None:
        self._set_(*(args if len(args) == 4 else _four(args) if args else (0, 0, 0, 0)))

    def _set_(self, x: Any, y: Any, w: Any, h: Any) -> None:
        keep = self._keep_
        self._x_, self._y_, self._w_, self._h_ = keep(x), keep(y), keep(w), keep(h)

    def _new_(self, x: Any, y: Any, w: Any, h: Any) -> Self:
        box = _blank(type(self))
        box._set_(x, y, w, h)
        return box

    def _read_(self, value: Any) -> Any:
        """Anything rect-like, as this kind of box would hold it."""
        keep = self._keep_
        if isinstance(value, _Box) and value._keep_ is keep:
            return value._x_, value._y_, value._w_, value._h_
        x, y, w, h = _four(value)
        return keep(x), keep(y), keep(w), keep(h)

    def _read_pair_(self, args: tuple[Any, ...]) -> Any:
        x, y = args if len(args) == 2 else pair(args)
        return self._keep_(x), self._keep_(y)

    x = left = _field("_x_")
    y = top = _field("_y_")
    w = width = _field("_w_")
    h = height = _field("_h_")
    right, centerx = _edge("_x_", "_w_"), _edge("_x_", "_w_", middle=True)
    bottom, centery = _edge("_y_", "_h_"), _edge("_y_", "_h_", middle=True)
    _mid_x_ = _edge("_x_", "_w_", middle=True, by_moving=True)
    _mid_y_ = _edge("_y_", "_h_", middle=True, by_moving=True)
    topleft, midtop, topright = _point(x, y), _point(_mid_x_, y), _point(right, y)
    midleft, center, midright = _point(x, _mid_y_), _point(_mid_x_, _mid_y_), _point(right, _mid_y_)
    bottomleft, bottomright = _point(x, bottom), _point(right, bottom)
    midbottom, size = _point(_mid_x_, bottom), _point(w, h)
    relcenter = _point(_half("_w_"), _half("_h_"))

    def move(self, *offset: Any) -> Self:
        x, y = self._read_pair_(offset)
        return self._new_(self._x_ + x, self._y_ + y, self._w_, self._h_)

    def move_ip(self, *offset: Any) -> None:
        x, y = self._read_pair_(offset)
        self._set_(self._x_ + x, self._y_ + y, self._w_, self._h_)

    def _inflate_(self, *growth: Any) -> Four:
        w, h = self._read_pair_(growth)
        return (
            self._x_ - self._keep_(w / 2),
            self._y_ - self._keep_(h / 2),
            self._w_ + w,
            self._h_ + h,
        )

    def _scale_by_(self, x: Any = None, y: Any = 0, *, scale_by: Any = None) -> Four:
        x = x if scale_by is None else scale_by
        x, y = (abs(single(n)) for n in (pair(x) if hasattr(x, "__len__") else (x, y)))
        w, h = single(self._w_ * x), single(self._h_ * (y or x))
        middle_x, middle_y = _Box.center.fget(self)
        return single(middle_x - w / 2), single(middle_y - h / 2), w, h

    def _clamp_(self, *rect: Any) -> Four:
        def inside(start: float, size: float, low: float, room: float) -> Any:
            if size >= room:
                return keep(low + keep(room / 2)) - keep(size / 2)
            if start >= low and keep(start + size) > keep(low + room):
                return keep(low + room) - size
            return max(start, low)

        keep, (x, y, w, h) = self._keep_, self._read_(rect)
        return (
            inside(self._x_, self._w_, x, w),
            inside(self._y_, self._h_, y, h),
            self._w_,
            self._h_,
        )

    def _unionall_(self, rects: Any) -> Four:
        keep, boxes = self._keep_, [self._read_(rect) for rect in (self, *_listed(rects))]
        left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
        right = max(keep(x + w) for x, _, w, _ in boxes)
        return left, top, right - left, max(keep(y + h) for _, y, _, h in boxes) - top

    def _union_(self, *rect: Any) -> Four:
        return self._unionall_([rect])

    inflate, inflate_ip = both(_inflate_)
    scale_by, scale_by_ip = both(_scale_by_)
    clamp, clamp_ip = both(_clamp_)
    union, union_ip = both(_union_)
    unionall, unionall_ip = both(_unionall_)

    def copy(self) -> Self:
        return self._new_(self._x_, self._y_, self._w_, self._h_)

    __copy__ = copy

    def update(self, *rect: Any) -> None:
        self._set_(*_four(rect))

    def move_to(self, **places: Any) -> Self:
        return _Box.copy(self)._placed_(places)

    def _placed_(self, places: dict[str, Any]) -> Self:
        for name, place in places.items():
            setattr(self, name, place)
        return self

    def normalize(self) -> None:
        x, y, w, h = _four(self)
        self._set_(x + min(w, 0), y + min(h, 0), abs(w), abs(h))

    def clip(self, *rect: Any) -> Self:
        keep, (x, y, w, h) = self._keep_, self._read_(rect)
        left, right = max(x, self._x_), keep(min(x + w, self._x_ + self._w_))
        top, bottom = max(y, self._y_), keep(min(y + h, self._y_ + self._h_))
        if left < right and top < bottom:
            return self._new_(left, top, right - left, bottom - top)
        return self._new_(self._x_, self._y_, 0, 0)

    def fit(self, *rect: Any) -> Self:
        keep, (x, y, w, h) = self._keep_, self._read_(rect)
        ratio = max(single(self._w_ / w) if w else inf, single(self._h_ / h) if h else inf)
        width, height = (keep(single(n / ratio) if ratio else 0) for n in (self._w_, self._h_))
        return self._new_(x + keep((w - width) / 2), y + keep((h - height) / 2), width, height)

    def clipline(self, *line: Any) -> Any:
        """Moves each end that is outside along the line, to the edge that it is beyond."""
        box = _Box.copy(self)
        _Box.normalize(box)
        keep, (x, y, w, h), ends = self._keep_, _four(box), [*self._read_(line)]
        edges = (1, y, -1), (1, keep(y + h - 1), 1), (0, x, -1), (0, keep(x + w - 1), 1)
        for _ in range(len(edges) + 1 if w and h else 0):
            beyond = [[e for e in edges if (ends[at + e[0]] - e[1]) * e[2] > 0] for at in (0, 2)]
            if not any(beyond):
                return tuple(ends[:2]), tuple(ends[2:])
            if set(beyond[0]) & set(beyond[1]):
                break
            at, (axis, edge, _) = (0, beyond[0][0]) if beyond[0] else (2, beyond[1][0])
            run, rise = (ends[2 + n] - ends[n] for n in (1 - axis, axis))
            gone = keep(run * (edge - ends[axis]) / rise)
            ends[at + axis], ends[at + 1 - axis] = edge, keep(ends[1 - axis] + gone)
        return ()

    def contains(self, *rect: Any) -> bool:
        keep, (x, y, w, h) = self._keep_, self._read_(rect)
        right, bottom = keep(self._x_ + self._w_), keep(self._y_ + self._h_)
        starts_inside = self._x_ <= x < right and self._y_ <= y < bottom
        return bool(starts_inside and keep(x + w) <= right and keep(y + h) <= bottom)

    def collidepoint(self, *point: Any) -> bool:
        keep, (x, y) = self._keep_, self._read_pair_(point)
        across = self._x_ <= x < keep(self._x_ + self._w_)
        return bool(across and self._y_ <= y < keep(self._y_ + self._h_))

    def colliderect(self, *rect: Any) -> bool:
        keep, (x, y, w, h) = self._keep_, self._read_(rect[0] if len(rect) == 1 else rect)
        left, top, width, height = self._x_, self._y_, self._w_, self._h_
        return _overlap(x, keep(x + w), left, keep(left + width)) and _overlap(
            y, keep(y + h), top, keep(top + height)
        )

    _collides_ = colliderect

    def _hits_(self, rects: Any) -> Iterator[int]:
        return (n for n, rect in enumerate(_listed(rects)) if self._collides_(rect))

    def collidelist(self, rects: Any) -> int:
        return next(self._hits_(rects), -1) if self._w_ and self._h_ else -1

    def collidelistall(self, rects: Any) -> list[int]:
        return list(self._hits_(rects)) if self._w_ and self._h_ else []

    def _hit_items_(self, rects: Any, values: Any) -> Iterator[Any]:
        if not isinstance(rects, dict):
            raise TypeError(f"Expected a dict, whose keys or values are rects, not {rects!r}")
        side = 1 if values else 0
        return (item for item in rects.items() if self._collides_(item[side]))

    def collidedict(self, rect_dict: Any, values: Any = False) -> Any:
        return next(self._hit_items_(rect_dict, values), None)

    def collidedictall(self, rect_dict: Any, values: Any = False) -> list[Any]:
        return list(self._hit_items_(rect_dict, values))

    def _hit_objects_(self, objects: Any, key: Any) -> Iterator[Any]:
        rect_of = (lambda each: each) if key is None else key
        return (each for each in _listed(objects) if self._collides_(rect_of(each)))

    def collideobjects(self, list: Any, *, key: Any = None) -> Any:
        return next(self._hit_objects_(list, key), None)

    def collideobjectsall(self, list: Any, *, key: Any = None) -> Any:
        return [*self._hit_objects_(list, key)]

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[Any]:
        return iter((self._x_, self._y_, self._w_, self._h_))

    def __getitem__(self, index: Any) -> Any:
        return [self._x_, self._y_, self._w_, self._h_][slice(4) if index is ... else index]

    def __setitem__(self, index: Any, value: Any) -> None:
        parts, index = list(_four(self)), slice(4) if index is ... else index
        if isinstance(index, slice):
            count = len(parts[index])
            value = [value] * count if isinstance(value, int | float) else value
            if len(value) != count:
                raise TypeError(f"Expected {count} numbers, not {value!r}")
        parts[index] = value
        self._set_(*parts)

    def __delitem__(self, index: Any) -> None:
        raise TypeError("A part of a rect cannot be deleted")

    def __contains__(self, item: Any) -> bool:
        if isinstance(item, type(self._x_)):
            return self._keep_(item) in _four(self)
        return _Box.contains(self, item)

    def __bool__(self) -> bool:
        return bool(self._w_ and self._h_)

    def _compare_(self, other: Any, how: str) -> Any:
        try:
            return getattr(_four(self), how)(self._read_(other))
        except TypeError:
            return NotImplemented

    def __eq__(self, other: object) -> Any:
        return self._compare_(other, "__eq__")

    def __lt__(self, other: object) -> Any:
        return self._compare_(other, "__lt__")

    def __reduce__(self) -> Any:
        return type(self), _four(self)


def _overlap(a: float, b: float, c: float, d: float) -> bool:
    """Says whether a to b and c to d have some length in common. Either may run backwards."""
    if a < b and c < d:
        return a < d and c < b
    return max(min(a, b), min(c, d)) < min(max(a, b), max(c, d))


def _read_by(get: Callable[[Any], Any], general: Any) -> Any:
    return property(get, general.fset)


class Rect(_Box):
    """A rectangle of whole numbers."""

    __slots__ = ()
    _keep_ = staticmethod(whole)

    def __init__(self, x: Any = ..., y: Any = ..., w: Any = ..., h: Any = ..., /) -> None:
        """Twice as quick as by `*args`, and a game makes a hundred of these a frame."""
        if h is ...:
            super().__init__(*(part for part in (x, y, w) if part is not ...))
            return
        try:
            self._x_, self._y_, self._w_, self._h_ = trunc(x), trunc(y), trunc(w), trunc(h)
        except (OverflowError, ValueError, TypeError):
            super()._set_(x, y, w, h)

    _set_ = __init__  # type: ignore[assignment]

    # A game may use these for each of its things, every frame, so they skip the general way.

    right = _read_by(lambda box: box._x_ + box._w_, _Box.right)
    bottom = _read_by(lambda box: box._y_ + box._h_, _Box.bottom)
    centerx = _read_by(lambda box: box._x_ + trunc(box._w_ / 2), _Box.centerx)
    centery = _read_by(lambda box: box._y_ + trunc(box._h_ / 2), _Box.centery)
    topleft = _read_by(attrgetter("_x_", "_y_"), _Box.topleft)
    center = _read_by(
        lambda box: (box._x_ + trunc(box._w_ / 2), box._y_ + trunc(box._h_ / 2)), _Box.center
    )

    def move(self, x: Any = ..., y: Any = ..., /) -> Self:
        if type(x) is not int or type(y) is not int:
            x, y = self._read_pair_((x,) if y is ... else (x, y))
        box = _blank(type(self))
        box._x_, box._y_, box._w_, box._h_ = self._x_ + x, self._y_ + y, self._w_, self._h_
        return box

    def colliderect(self, x: Any = ..., y: Any = ..., w: Any = ..., h: Any = ..., /) -> bool:
        """Games try each sprite on each tile, and most of those are apart from side to side."""
        if y is ... and type(x) is Rect:
            across, width = x._x_ - self._x_, x._w_
        elif type(x) is int and type(w) is int and h is not ...:
            across, width = x - self._x_, w
        else:
            across = width = 0
        if (across >= self._w_ > 0 and width > 0) or (-across >= width > 0 and self._w_ > 0):
            return False
        x, y, w, h = whole_numbers(x if y is ... else (x, y) if w is ... else (x, y, w, h))
        left, top, width, height = self._x_, self._y_, self._w_, self._h_
        if w > 0 and h > 0 and width > 0 and height > 0:
            return bool(x < left + width and left < x + w and y < top + height and top < y + h)
        return super().colliderect(x, y, w, h)

    _collides_ = colliderect

    def __repr__(self) -> str:
        return "Rect({}, {}, {}, {})".format(*_four(self))


class FRect(_Box):
    """A rectangle that keeps fractions."""

    __slots__ = ()
    _keep_ = staticmethod(single)

    def __repr__(self) -> str:
        return "FRect({:f}, {:f}, {:f}, {:f})".format(*_four(self))


RectType, FRectType = Rect, FRect
