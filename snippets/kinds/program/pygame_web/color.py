"""pygame's `Color`, and all the other ways of giving a colour."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import trunc
from operator import index
from typing import Any, Self

from pygame.colordict import THECOLORS

from snippets.kinds.program.pygame_web.missing import lacks
from snippets.kinds.program.pygame_web.values import add_swizzles

Rgba = tuple[int, int, int, int]
Shares = tuple[float, ...]
_SHARE, _PERCENT, _HALF = (0, 1), (0, 100), (-0.5, 0.5)


def _unpacked(number: int) -> Rgba:
    return number >> 24 & 255, number >> 16 & 255, number >> 8 & 255, number & 255


def _parsed(value: Any) -> Rgba:
    if isinstance(value, str):
        if found := THECOLORS.get(value.replace(" ", "").lower()):
            return found
        if code := re.fullmatch("(?:#|0x)((?:[0-9a-fA-F]{2}){3,4})", value):
            return _unpacked(int(code[1].ljust(8, "f"), 16))
        raise ValueError(f'{value!r} is not a colour\'s name, or a code such as "#ff8800"')
    if not hasattr(value, "__len__") or isinstance(value, dict | set):
        raise TypeError(f"A colour is a name or (red, green, blue), not {value!r}")
    if isinstance(value, tuple) and len(value) == 1 and not isinstance(value[0], str | int | float):
        return _parsed(value[0])
    if len(value) in (3, 4) and all(hasattr(n, "__trunc__") and -1 < n < 256 for n in value):
        red, green, blue, alpha, *_ = *map(trunc, value), 255
        return red, green, blue, alpha
    raise ValueError(f"A colour is three or four numbers, each from 0 to 255, not {value!r}")


_cached = lru_cache(4096)(_parsed)


def rgba(value: Any) -> Rgba:
    """Red, green, blue and alpha, of anything that `pygame.draw` takes as a colour."""
    if isinstance(value, Color):
        return value._parts_
    if isinstance(value, int):  # a pixel, as a surface stores it
        alpha, red, green, blue = _unpacked(_in_range(value, -(2**31)))
        return red, green, blue, alpha
    try:
        return _cached(value)
    except TypeError:  # a list cannot be cached
        pass
    return _parsed(value)


def _in_range(number: int, least: int) -> int:
    if not least <= number < 2**32:
        raise ValueError(f"A colour given as one number is from 0 to 0xFFFFFFFF, not {number}")
    return number


def _read(value: Any) -> Rgba:
    """Reads it as `rgba` does, except that a single number is 0xRRGGBBAA."""
    return _unpacked(_in_range(value, 0)) if isinstance(value, int) else rgba(value)


def _place(index: Any) -> Any:
    if isinstance(index, slice) and index.step not in (None, 1):
        raise TypeError("A slice of a Color cannot have a step")
    if isinstance(index, int) and not 0 <= index < 4:
        raise IndexError(f"The parts of a Color are numbered 0 to 3, not {index}")
    return index


def _part(index: int) -> Any:
    return property(lambda color: color._parts_[index], lambda color, n: color._put_(index, n))


def _each(combine: Callable[[int, int], int]) -> Any:
    """An operator that works on two colours part by part."""

    def method(color: "Color", other: Any) -> Any:
        if not isinstance(other, Color):
            return NotImplemented
        return color._new_(
            *(max(0, min(255, n)) for n in map(combine, color._parts_, other._parts_))
        )

    return method


def _hue(red: float, green: float, blue: float) -> float:
    most, spread = max(red, green, blue), max(red, green, blue) - min(red, green, blue)
    if not spread:
        return 0.0
    if most == red:
        return (60 * ((green - blue) / spread)) % 360
    lead, start = (blue - red, 120) if most == green else (red - green, 240)
    return 60 * (lead / spread) + start


def _to_hsva(red: float, green: float, blue: float, alpha: float) -> Shares:
    most, least = max(red, green, blue), min(red, green, blue)
    return _hue(red, green, blue), most and 100 * (most - least) / most, 100 * most, 100 * alpha


def _to_hsla(red: float, green: float, blue: float, alpha: float) -> Shares:
    most, least = max(red, green, blue), min(red, green, blue)
    room = most + least if most + least <= 1 else 2 - most - least
    saturation = room and (most - least) / room * 100
    return _hue(red, green, blue), saturation, 50 * (most + least), 100 * alpha


def _of_hue(hue: float, least: float, most: float) -> Shares:
    """Each part rises, stays high, falls and stays low, as the hue goes round."""
    sixths = ((hue / 60 + ahead) % 6 for ahead in (2, 0, 4))
    shares = (max(0, min(sixth, 4 - sixth, 1)) for sixth in sixths)
    return tuple(most if share == 1 else least + (most - least) * share for share in shares)


def _from_hsva(hue: float, saturation: float, value: float, alpha: float = 0) -> Shares:
    return *_of_hue(hue, value / 100 * (1 - saturation / 100), value / 100), alpha / 100


def _from_hsla(hue: float, saturation: float, lightness: float, alpha: float = 0) -> Shares:
    share, light = saturation / 100, lightness / 100
    most = light * (1 + share) if light < 0.5 else light + share - light * share
    return *_of_hue(hue, 2 * light - most, most), alpha / 100


def _from_i1i2i3(i1: float, i2: float, i3: float) -> Shares:
    blue = i1 - i2 - 2 * i3 / 3
    red = 2 * i2 + blue
    return red, 3 * i1 - red - blue, blue


def _from_normalized(red: float, green: float, blue: float, alpha: float = 1) -> Shares:
    return tuple(share + 0.5 / 255 for share in (red, green, blue, alpha))  # so as to round


def _space(
    read: Callable[..., Shares], write: Callable[..., Shares], *limits: tuple[float, float]
) -> tuple[Any, Any]:
    """Makes a property for another way of giving a colour, and the `from_` method to go with it.

    `read` takes, and `write` gives, parts that are from 0 to 1.
    """

    def put(color: "Color", given: Any) -> None:
        fits = hasattr(given, "__len__") and 3 <= len(given) <= len(limits)
        if not fits or not all(
            hasattr(n, "__float__") and low <= n <= high
            for n, (low, high) in zip(given, limits, strict=False)
        ):
            ranges = ", ".join(f"{low} to {high}" for low, high in limits)
            raise ValueError(f"Expected numbers from {ranges}, not {given!r}")
        parts = [max(0, min(255, int(share * 255))) for share in write(*given)]
        color._set_(*parts, *color._parts_[len(parts) :])

    def made(cls: "type[Color]", *given: Any) -> "Color":
        put(color := cls(0, 0, 0), given[0] if len(given) == 1 else given)
        return color

    return property(lambda color: read(*(n / 255 for n in color._parts_)), put), classmethod(made)


@lacks("set_length")
class Color:
    """Red, green, blue and alpha, each from 0 to 255."""

    __slots__ = ("_parts_",)
    _parts_: Rgba

    def __init_subclass__(cls) -> None:
        if "__slots__" not in vars(cls):  # a game's subclass, which need not call our __init__
            cls._parts_ = 0, 0, 0, 255  # type: ignore[misc]

    def __init__(self, *args: Any) -> None:
        self._parts_ = _read(args[0] if len(args) == 1 else args)

    def update(self, *args: Any) -> None:
        Color.__init__(self, *args)

    def _set_(self, *parts: Any) -> Self:
        self._parts_ = parts
        return self

    def _new_(self, *parts: int) -> Self:
        return object.__new__(type(self))._set_(*parts)

    def _put_(self, index: Any, value: Any) -> None:
        if not isinstance(value, int):
            raise TypeError(f"A part of a colour must be a whole number, not {value!r}")
        parts = list(self._parts_)
        parts[_place(index)] = value
        self._parts_ = _parsed(parts)

    r, g, b, a = _part(0), _part(1), _part(2), _part(3)
    __setitem__ = _put_
    __add__, __sub__ = _each(int.__add__), _each(int.__sub__)
    __mul__ = _each(int.__mul__)
    __floordiv__, __mod__ = _each(lambda a, b: b and a // b), _each(lambda a, b: b and a % b)

    def copy(self) -> Self:
        return self._new_(*self._parts_)

    __copy__ = copy

    def lerp(self, color: Any, amount: float) -> Self:
        pairs = zip(self._parts_, _read(color), strict=True)
        if not 0 <= amount <= 1:
            raise ValueError(f"The second argument of lerp must be from 0 to 1, not {amount!r}")
        return self._new_(*(int(a * (1 - amount) + b * amount + 0.5) for a, b in pairs))

    hsva, from_hsva = _space(_to_hsva, _from_hsva, (0, 360), *[_PERCENT] * 3)
    hsla, from_hsla = _space(_to_hsla, _from_hsla, (0, 360), *[_PERCENT] * 3)
    normalized, from_normalized = _space(lambda *shares: shares, _from_normalized, *[_SHARE] * 4)
    cmy, from_cmy = _space(
        lambda r, g, b, _: (1 - r, 1 - g, 1 - b),
        lambda c, m, y: (1 - c, 1 - m, 1 - y),
        *[_SHARE] * 3,
    )
    i1i2i3, from_i1i2i3 = _space(
        lambda r, g, b, _: ((r + g + b) / 3, (r - b) / 2, (2 * g - r - b) / 4),
        _from_i1i2i3,
        *(_SHARE, _HALF, _HALF),
    )

    def normalize(self) -> Shares:
        return tuple(n / 255 for n in self._parts_)

    @property
    def hex(self) -> str:
        return "#" + bytes(self._parts_).hex()

    @hex.setter
    def hex(self, code: str) -> None:
        if not isinstance(code, str):
            raise TypeError(f'A colour\'s code is text such as "#ff8800", not {code!r}')
        if not code.startswith(("#", "0x")):
            raise ValueError(f'{code!r} is not a code such as "#ff8800"')
        self._parts_ = _parsed(code)

    @classmethod
    def from_hex(cls, code: str) -> Self:
        color = cls(0, 0, 0)
        color.hex = code
        return color

    def grayscale(self) -> Self:
        red, green, blue, alpha = self._parts_
        grey = int(0.299 * red + 0.587 * green + 0.114 * blue)
        return self._new_(grey, grey, grey, alpha)

    def premul_alpha(self) -> Self:
        *parts, alpha = self._parts_
        return self._new_(*((n + 1) * alpha >> 8 for n in parts), alpha)

    def correct_gamma(self, gamma: float) -> Self:
        shares = ((n / 255) ** gamma if n or gamma >= 0 else 1 for n in self._parts_)
        return self._new_(*(int(min(1, share) * 255 + 0.5) for share in shares))

    def __invert__(self) -> Self:
        return self._new_(*(255 - n for n in self._parts_))

    def __int__(self) -> int:
        return int.from_bytes(self._parts_)

    __index__ = __int__

    def __bytes__(self) -> bytes:
        return bytes(self._parts_)

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[int]:
        return iter(self._parts_)

    def __contains__(self, number: Any) -> bool:
        return index(number) in self._parts_

    def __getitem__(self, index: Any) -> Any:
        return self._parts_[_place(index)]

    def __delitem__(self, index: Any) -> None:
        raise TypeError("A part of a colour cannot be deleted")

    def __eq__(self, other: object) -> Any:
        if not isinstance(other, Color | tuple):
            return NotImplemented
        try:
            return self._parts_ == rgba(other)
        except (TypeError, ValueError):
            return False

    def __reduce__(self) -> Any:
        return type(self), self._parts_

    def __repr__(self) -> str:
        return f"Color{self._parts_}"


add_swizzles(Color, "rgba", lambda parts: Color(parts) if len(parts) == 4 else tuple(parts))
