"""pygame.math."""

from collections.abc import Callable, Iterator
from itertools import starmap
from math import acos, atan2, copysign, cos, fmod, pi, sin, sqrt
from operator import add, attrgetter, ge, gt, index, le, lt, mod, mul, sub, truediv
from typing import Any, Self

from snippets.kinds.program.pygame_web.missing import refusal
from snippets.kinds.program.pygame_web.values import add_swizzles, both

Three = tuple[float, float, float]
_EPSILON = 1e-6  # numbers nearer than this count as equal
_NUMBERS = int, float
_blank = object.__new__


def _real(value: Any) -> float:
    if not hasattr(value, "__float__"):
        raise TypeError(f"Expected a number, not {value!r}")
    return float(value)


def clamp(value: Any, low: Any, high: Any, /) -> Any:
    _real(value), _real(low), _real(high)
    return low if value < low else high if value > high else value


def lerp(a: float, b: float, weight: float, do_clamp: bool = True, /) -> float:
    weight = clamp(weight, 0, 1) if do_clamp else weight
    return _real(a) * (1 - weight) + _real(b) * weight


def invlerp(a: float, b: float, value: float, /) -> float:
    if _real(a) == _real(b):
        raise ValueError("The two ends of the range must differ")
    return (_real(value) - a) / (b - a)


def remap(i_min: float, i_max: float, o_min: float, o_max: float, value: float, /) -> float:
    return lerp(o_min, o_max, invlerp(i_min, i_max, value), False)


def smoothstep(a: float, b: float, weight: float, /) -> float:
    weight = clamp(weight, 0, 1)
    return lerp(a, b, weight * weight * (3 - 2 * weight))


def _field(slot: str) -> Any:
    return property(attrgetter(slot), lambda vector, value: setattr(vector, slot, _real(value)))


def _dot(a: Three, b: Three) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Three, b: Three) -> Three:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _length(x: float, y: float, z: float) -> float:
    return sqrt(x * x + y * y + z * z)


def _direction(of: Three, what: str) -> Three:
    (x, y, z), length = of, _length(*of)
    if length * length < _EPSILON:
        raise ValueError(f"{what} cannot have a length of zero: it has no direction")
    return x / length, y / length, z / length


def _cos_and_sin(angle: float) -> tuple[float, float]:
    """Quarter turns are exact."""
    angle = _real(angle) % (2 * pi)
    if fmod(angle + _EPSILON, pi / 2) < 2 * _EPSILON:
        return ((1, 0), (0, 1), (-1, 0), (0, -1))[int((angle + _EPSILON) / (pi / 2)) % 4]
    return cos(angle), sin(angle)


def _in_degrees(turn: Callable[..., Three]) -> Callable[..., Three]:
    def _rotate(vector: "_Vector", degrees: float, *axis: Any) -> Three:
        return turn(vector, _real(degrees) * pi / 180, *axis)

    return _rotate


class _Vector:
    """All that the two vectors share, since a `Vector2` is one whose z is always 0.

    No method calls a public one, which a game's subclass may have replaced.
    """

    __slots__ = ("_x_", "_y_")
    _x_: float
    _y_: float
    _z_ = 0.0
    _size_: int

    def __init_subclass__(cls) -> None:
        if "__slots__" not in vars(cls):  # a game's subclass, which need not call our __init__
            cls._x_ = cls._y_ = cls._z_ = 0.0  # type: ignore[misc]

    def _set_(self, x: float, y: float, z: float = 0.0) -> Self:
        self._x_, self._y_ = x, y
        return self

    def _new_(self, x: float, y: float, z: float = 0.0) -> Self:
        vector = _blank(type(self))
        vector._x_, vector._y_ = x, y
        return vector

    def _parts_(self) -> list[float]:
        return [self._x_, self._y_, self._z_]

    def _read_(self, value: Any, wrong_size: type[Exception] = TypeError) -> Three:
        size = self._size_
        if isinstance(value, _Vector) and value._size_ == size:
            return value._x_, value._y_, value._z_
        listed = hasattr(value, "__len__") and not isinstance(value, (dict, set))
        if listed and len(value) == size:
            return _real(value[0]), _real(value[1]), _real(value[2]) if size == 3 else 0.0
        fault = wrong_size if hasattr(value, "__len__") else TypeError
        raise fault(f"Expected a Vector{size} or {size} numbers, not {value!r}")

    def _start_(self, first: Any, *rest: Any) -> None:
        given = [first, *(part for part in rest if part is not ...)]
        if len(given) == 1:
            given = first if hasattr(first, "__len__") else given * self._size_
        try:
            self._set_(*self._read_(given))
        except TypeError as error:
            raise ValueError(*error.args) from None

    def copy(self) -> Self:
        return self._new_(self._x_, self._y_, self._z_)

    __copy__ = __pos__ = copy
    x, y = _field("_x_"), _field("_y_")
    epsilon = property(lambda _: _EPSILON, refusal("Setting a vector's `epsilon`"))

    def __add__(self, other: Any) -> Any:
        try:
            x, y, z = self._read_(other)
        except TypeError as error:
            return _left_to(other, "__radd__", error)
        return self._new_(self._x_ + x, self._y_ + y, self._z_ + z)

    def __sub__(self, other: Any) -> Any:
        try:
            x, y, z = self._read_(other)
        except TypeError as error:
            return _left_to(other, "__rsub__", error)
        return self._new_(self._x_ - x, self._y_ - y, self._z_ - z)

    def __rsub__(self, other: Any) -> Self:
        x, y, z = self._read_(other)
        return self._new_(x - self._x_, y - self._y_, z - self._z_)

    def __mul__(self, other: Any) -> Any:
        if hasattr(other, "__float__"):
            times = float(other)
            return self._new_(self._x_ * times, self._y_ * times, self._z_ * times)
        try:
            return _Vector.dot(self, other)
        except TypeError as error:
            return _left_to(other, "__rmul__", error)

    def __truediv__(self, number: Any) -> Any:
        if not hasattr(number, "__float__"):
            return NotImplemented
        return _Vector.__mul__(self, 1 / float(number))

    def __floordiv__(self, number: Any) -> Any:
        if not hasattr(number, "__float__"):
            return NotImplemented
        return self._new_(*(part * (1 / float(number)) // 1 for part in self._parts_()))

    def _become_(self, result: Any) -> Any:
        return (
            self._set_(result._x_, result._y_, result._z_)
            if isinstance(result, _Vector)
            else result
        )

    def __iadd__(self, other: Any) -> Any:
        if type(other) is type(self):  # as in `position += velocity`, which is worth a short cut
            return self._set_(self._x_ + other._x_, self._y_ + other._y_, self._z_ + other._z_)
        return self._become_(_Vector.__add__(self, other))

    def __isub__(self, other: Any) -> Any:
        return self._become_(_Vector.__sub__(self, other))

    def __imul__(self, other: Any) -> Any:
        return self._become_(_Vector.__mul__(self, other))

    def __itruediv__(self, number: Any) -> Any:
        return self._become_(_Vector.__truediv__(self, number))

    def __ifloordiv__(self, number: Any) -> Any:
        return self._become_(_Vector.__floordiv__(self, number))

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Self:
        return self._new_(-self._x_, -self._y_, -self._z_)

    def __round__(self, digits: int | None = None) -> Self:
        scale = 10.0 ** index(digits or 0)  # a half goes away from zero, as in C
        return self._new_(
            *(copysign((abs(n) * scale + 0.5) // 1, n) / scale for n in self._parts_())
        )

    def elementwise(self) -> "VectorElementwiseProxy":
        return VectorElementwiseProxy(self)

    def dot(self, other: Any) -> float:
        return _dot(self._read_(self), self._read_(other))

    def length(self) -> float:
        return _length(self._x_, self._y_, self._z_)

    def length_squared(self) -> float:
        return self._x_ * self._x_ + self._y_ * self._y_ + self._z_ * self._z_

    magnitude, magnitude_squared = length, length_squared

    def is_normalized(self) -> bool:
        return abs(_Vector.length_squared(self) - 1) < _EPSILON

    def distance_squared_to(self, other: Any) -> float:
        x, y, z = self._read_(other, ValueError)
        gap = x - self._x_, y - self._y_, z - self._z_
        return _dot(gap, gap)

    def distance_to(self, other: Any) -> float:
        return sqrt(_Vector.distance_squared_to(self, other))

    def _mixed_(self, own_share: float, other: Three, share: float) -> Three:
        x, y, z = (part * share for part in other)
        return self._x_ * own_share + x, self._y_ * own_share + y, self._z_ * own_share + z

    def lerp(self, other: Any, weight: float) -> Self:
        end = self._read_(other)
        if not 0 <= _real(weight) <= 1:
            raise ValueError(f"The second argument of lerp must be from 0 to 1, not {weight!r}")
        return self._new_(*self._mixed_(1 - weight, end, weight))

    def smoothstep(self, other: Any, weight: float) -> Self:
        return _Vector.lerp(self, other, smoothstep(0, 1, weight))

    def slerp(self, other: Any, weight: float) -> Self:
        """With a weight below 0, it goes the long way round."""
        start, end = self._read_(self), self._read_(other)
        if not -1 <= _real(weight) <= 1:
            raise ValueError(f"The second argument of slerp must be from -1 to 1, not {weight!r}")
        directions = (_direction(each, "A vector to slerp") for each in (start, end))
        angle, share = acos(clamp(_dot(*directions), -1, 1)), abs(weight)
        if abs(angle - pi) < _EPSILON:
            raise ValueError("Cannot slerp between opposite vectors: either way round would do")
        if angle < _EPSILON:
            return _Vector.lerp(self, other, share)
        angle -= 2 * pi * (weight < 0)
        near, far = _length(*start), _length(*end)
        scale = lerp(near, far, share) / sin(angle)
        own_share = sin(angle * (1 - share)) / near * scale
        return self._new_(*self._mixed_(own_share, end, sin(angle * share) / far * scale))

    def project(self, other: Any) -> Self:
        onto = self._read_(other)
        if _dot(onto, onto) < _EPSILON:
            raise ValueError("Cannot project onto a vector of length zero")
        share = _Vector.dot(self, other) / _dot(onto, onto)
        return self._new_(*(part * share for part in onto))

    def scale_to_length(self, length: float) -> None:
        length, old = _real(length), _Vector.length(self)
        if old < _EPSILON:
            raise ValueError("Cannot scale a vector of length zero: it has no direction")
        _Vector.__imul__(self, length / old)

    def _normalize_(self) -> Three:
        if not (length := _length(self._x_, self._y_, self._z_)):
            raise ValueError("Cannot normalize a vector of length zero: it has no direction")
        return self._x_ / length, self._y_ / length, self._z_ / length

    def _reflect_(self, normal: Any) -> Three:
        if not hasattr(normal, "__len__"):
            raise ValueError(f"The normal must be a vector, not {normal!r}")
        unit = _direction(self._read_(normal, ValueError), "The normal")
        return self._mixed_(1, unit, -2 * _dot(self._read_(self), unit))

    def _move_towards_(self, target: Any, step: float) -> Three:
        (x, y, z), step = self._read_(target), _real(step)
        way = x - self._x_, y - self._y_, z - self._z_
        gap = _length(*way)
        return self._mixed_(1, way, step / gap) if gap and gap > step else (x, y, z)

    def _clamp_magnitude_(self, first: float, second: Any = ...) -> Three:
        low, high = map(_real, (0, first) if second is ... else (first, second))
        if not 0 <= low <= high:
            raise ValueError("The least length must be from 0 to the greatest length")
        length = _Vector.length(self)
        if low and not length:
            raise ValueError("Cannot lengthen a vector of length zero: it has no direction")
        share = clamp(length, low, high) / length if length else 1
        return self._x_ * share, self._y_ * share, self._z_ * share

    normalize, normalize_ip = both(_normalize_)
    reflect, reflect_ip = both(_reflect_)
    move_towards, move_towards_ip = both(_move_towards_)
    clamp_magnitude, clamp_magnitude_ip = both(_clamp_magnitude_)

    def __len__(self) -> int:
        return self._size_

    def __iter__(self) -> Iterator[float]:
        return iter(self._parts_())

    def __contains__(self, number: Any) -> bool:
        return _real(number) in self._parts_()

    def __getitem__(self, index: Any) -> Any:
        return self._parts_()[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        parts = self._parts_()
        parts[index] = value
        self._set_(*self._read_(parts, ValueError))

    def __delitem__(self, index: Any) -> None:
        raise TypeError("A part of a vector cannot be deleted")

    def __bool__(self) -> bool:
        return bool(self._x_ or self._y_ or self._z_)

    def __eq__(self, other: object) -> Any:
        try:
            x, y, z = self._read_(other)
        except TypeError:
            return NotImplemented
        return (
            abs(self._x_ - x) < _EPSILON
            and abs(self._y_ - y) < _EPSILON
            and abs(self._z_ - z) < _EPSILON
        )

    def __reduce__(self) -> Any:
        return type(self), (*self._parts_(),)

    def __repr__(self) -> str:
        return f"Vector{self._size_}({_Vector.__str__(self)[1:-1]})"

    def __str__(self) -> str:
        return f"[{', '.join(f'{part:g}' for part in self._parts_())}]"


def _left_to(other: Any, method: str, error: TypeError) -> Any:
    """Lets the other side of a sum have its turn, if it might know what to do."""
    if hasattr(other, method) and type(other).__module__ != "builtins":
        return NotImplemented
    raise error


class Vector2(_Vector):
    __slots__ = ()
    _size_ = 2

    def __init__(self, x: Any = 0.0, y: Any = ...) -> None:
        if type(x) in _NUMBERS and type(y) in _NUMBERS:
            self._x_, self._y_ = float(x), float(y)
        else:
            self._start_(x, y)

    update = __init__

    def _parts_(self) -> list[float]:
        return [self._x_, self._y_]

    angle_rad = property(lambda self: atan2(self._y_, self._x_))
    angle = property(lambda self: atan2(self._y_, self._x_) * (180 / pi))

    def cross(self, other: Any) -> float:
        return _cross(self._read_(self), self._read_(other))[2]

    def angle_to(self, other: Any) -> float:
        x, y, _ = self._read_(other)
        return (atan2(y, x) - atan2(self._y_, self._x_)) * 180 / pi

    def as_polar(self) -> tuple[float, float]:
        return _Vector.length(self), atan2(self._y_, self._x_) * 180 / pi

    def from_polar(self, polar: Any) -> None:
        length, degrees, _ = self._read_(polar)
        self._set_(length * cos(degrees * pi / 180), length * sin(degrees * pi / 180))

    def _rotate_rad_(self, angle: float) -> Three:
        along, across = _cos_and_sin(angle)
        return self._x_ * along - self._y_ * across, self._x_ * across + self._y_ * along, 0.0

    rotate, rotate_ip = both(_in_degrees(_rotate_rad_))
    rotate_rad, rotate_rad_ip = both(_rotate_rad_)
    rotate_ip_rad = rotate_rad_ip


def _about(axis: Three) -> tuple[Any, ...]:
    """Makes the four methods that turn a `Vector3` about one axis."""

    def _rotate_rad(vector: "Vector3", angle: float) -> Three:
        return vector._rotate_rad_(angle, axis)

    return *both(_in_degrees(_rotate_rad)), *both(_rotate_rad)


class Vector3(_Vector):
    __slots__ = ("_z_",)
    _size_ = 3

    def __init__(self, x: Any = 0.0, y: Any = ..., z: Any = ...) -> None:
        self._start_(x, y, z)

    update = __init__
    z = _field("_z_")

    def _set_(self, x: float, y: float, z: float = 0.0) -> Self:
        self._x_, self._y_, self._z_ = x, y, z
        return self

    def _new_(self, x: float, y: float, z: float = 0.0) -> Self:
        return _blank(type(self))._set_(x, y, z)

    def cross(self, other: Any) -> Self:
        return self._new_(*_cross(self._read_(self), self._read_(other)))

    def angle_to(self, other: Any) -> float:
        end = self._read_(other)
        lengths = sqrt(_Vector.length_squared(self) * _dot(end, end))
        if not lengths:
            raise ValueError("There is no angle to a vector of length zero")
        return acos(clamp(_Vector.dot(self, other) / lengths, -1, 1)) * 180 / pi

    def as_spherical(self) -> Three:
        if not (length := _Vector.length(self)):
            return 0.0, 0.0, 0.0
        return length, acos(self._z_ / length) * 180 / pi, atan2(self._y_, self._x_) * 180 / pi

    def from_spherical(self, spherical: Any) -> None:
        length, down, around = self._read_(spherical)
        down, around = down * pi / 180, around * pi / 180
        out = length * sin(down)
        self._set_(out * cos(around), out * sin(around), length * cos(down))

    def _rotate_rad_(self, angle: float, axis: Any) -> Three:
        """This is Rodrigues' formula."""
        along, across = _cos_and_sin(angle)
        own, unit = self._read_(self), _direction(self._read_(axis), "The axis")
        x, y, z = self._mixed_(along, _cross(unit, own), across)
        kept = _dot(unit, own) * (1 - along)
        return x + unit[0] * kept, y + unit[1] * kept, z + unit[2] * kept

    rotate, rotate_ip = both(_in_degrees(_rotate_rad_))
    rotate_rad, rotate_rad_ip = both(_rotate_rad_)
    rotate_x, rotate_x_ip, rotate_x_rad, rotate_x_rad_ip = _about((1, 0, 0))
    rotate_y, rotate_y_ip, rotate_y_rad, rotate_y_rad_ip = _about((0, 1, 0))
    rotate_z, rotate_z_ip, rotate_z_rad, rotate_z_rad_ip = _about((0, 0, 1))
    rotate_ip_rad, rotate_x_ip_rad = rotate_rad_ip, rotate_x_rad_ip
    rotate_y_ip_rad, rotate_z_ip_rad = rotate_y_rad_ip, rotate_z_rad_ip


def _gathered(parts: list[float]) -> Any:
    return tuple(parts) if len(parts) == 4 else (Vector2, Vector3)[len(parts) - 2](*parts)


add_swizzles(Vector2, "xy", _gathered)
add_swizzles(Vector3, "xyz", _gathered)


def _each(operate: Callable[[float, float], float]) -> tuple[Any, Any]:
    """Makes an operator that works part by part, and the same with its sides changed."""

    def forwards(proxy: "VectorElementwiseProxy", other: Any) -> Any:
        return proxy._vector_._new_(*starmap(operate, proxy._pairs_(other)))

    def backwards(proxy: "VectorElementwiseProxy", other: Any) -> Any:
        return proxy._vector_._new_(*(operate(b, a) for a, b in proxy._pairs_(other)))

    return forwards, backwards


def _every(holds: Callable[[float, float], bool]) -> Any:
    return lambda proxy, other: all(starmap(holds, proxy._pairs_(other)))


def _power(base: float, exponent: float) -> float:
    if isinstance(result := base**exponent, complex):
        raise ValueError("negative number cannot be raised to a fractional power")
    return float(result)


class VectorElementwiseProxy:
    def __init__(self, vector: _Vector) -> None:
        self._vector_ = vector

    def _pairs_(self, other: Any) -> Iterator[tuple[float, float]]:
        other = other._vector_ if isinstance(other, VectorElementwiseProxy) else other
        parts = [float(other)] * 3 if hasattr(other, "__float__") else self._vector_._read_(other)
        return zip(self._vector_._parts_(), parts, strict=False)

    __add__, __radd__ = _each(add)
    __sub__, __rsub__ = _each(sub)
    __mul__, __rmul__ = _each(mul)
    __truediv__, __rtruediv__ = _each(truediv)
    __floordiv__, __rfloordiv__ = _each(lambda a, b: a / b // 1)
    __mod__, __rmod__ = _each(mod)
    __pow__, __rpow__ = _each(_power)
    __lt__, __le__, __gt__, __ge__ = _every(lt), _every(le), _every(gt), _every(ge)
    __eq__ = _every(lambda a, b: abs(a - b) < _EPSILON)
    __ne__ = _every(lambda a, b: not abs(a - b) < _EPSILON)

    def __neg__(self) -> _Vector:
        return _Vector.__neg__(self._vector_)

    def __pos__(self) -> _Vector:
        return _Vector.copy(self._vector_)

    def __abs__(self) -> _Vector:
        return self._vector_._new_(*map(abs, self._vector_._parts_()))

    def __bool__(self) -> bool:
        return any(self._vector_._parts_())
