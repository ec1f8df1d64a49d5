"""pygame.PixelArray: single pixels, blocks of one colour, and `replace`."""

from collections.abc import Iterator
from typing import Any, Self

from snippets.kinds.program.pygame_web.missing import NotInThePage, missing
from snippets.kinds.program.pygame_web.pictures import packed
from snippets.kinds.program.pygame_web.protocol import Call
from snippets.kinds.program.pygame_web.surface import Surface
from snippets.kinds.program.pygame_web.transform import chosen, flat

Axes = tuple[int | range, ...]  # across and down, each a number once it has been indexed by one


class PixelArray:
    """It locks its surface until it is closed, or nothing refers to it."""

    _is_open_ = False

    def __init__(self, surface: Surface) -> None:
        if not isinstance(surface, Surface):
            raise TypeError(f"a PixelArray is made of a Surface, not {type(surface).__name__}")
        self.surface, self._is_open_ = surface, True
        self._axes_: Axes = tuple(map(range, surface._size_))
        surface._locks_ += 1

    def __getattr__(self, name: str) -> Any:
        raise missing("pygame.PixelArray", name)

    def close(self, *_: object) -> None:
        if self._is_open_:
            self._is_open_ = False
            Surface.unlock(self.surface)

    __del__ = __exit__ = close

    def __enter__(self) -> Self:
        return self

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(len(axis) for axis in self._axes_ if isinstance(axis, range))

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return (self[n] for n in range(len(self)))

    def _indexed_(self, key: Any) -> Axes:
        if not self._is_open_:
            raise ValueError("Operation on closed PixelArray.")
        keys = [
            slice(None) if each is ... else each for each in (key if type(key) is tuple else [key])
        ]
        axes = [axis[keys.pop(0)] if keys and type(axis) is range else axis for axis in self._axes_]
        if keys:
            raise IndexError("too many indices for the array")
        return tuple(axes)

    def _block_(self, axes: Axes) -> tuple[int, int, int, int]:
        xs, ys = (axis if isinstance(axis, range) else range(axis, axis + 1) for axis in axes)
        if (xs.step, ys.step) != (1, 1):
            raise NotInThePage("Changing a slice of a PixelArray that has a step")
        return xs.start, ys.start, len(xs), len(ys)

    def _ink_(self, color: Any) -> int:
        if isinstance(color, str):
            raise ValueError(f"A PixelArray takes no colour's name: write pygame.Color({color!r})")
        return self.surface._ink_(color)

    def __getitem__(self, key: Any) -> Any:
        x, y = self._indexed_(key)
        if isinstance(x, int) and isinstance(y, int):
            return Surface.get_at_mapped(self.surface, (x, y)) % 2**32
        part = PixelArray(self.surface)
        part._axes_ = x, y
        return part

    def __setitem__(self, key: Any, color: Any) -> None:
        if isinstance(color, list | PixelArray):
            raise NotInThePage("Giving a PixelArray many colours at once")
        x, y, width, height = self._block_(self._indexed_(key))
        (left, top), ink = self.surface._origin_, self._ink_(color)
        if width == height == 1:
            self.surface._sheet_.set_at(left + x, top + y, ink)
        else:
            self.surface._sheet_.add(b"", packed(Call.FILL, ink, left + x, top + y, width, height))

    def replace(self, color: Any, repcolor: Any, distance: float = 0, weights: Any = None) -> None:
        if distance:
            raise NotInThePage("`PixelArray.replace` with a distance")
        part = Surface.subsurface(self.surface, self._block_(self._indexed_(())))
        old, new = (flat(part._size_, self._ink_(each)) for each in (color, repcolor))
        picture = part._picture_()
        part._replace_(chosen((0, 0, 0, 0), picture, old, new, picture))

    def make_surface(self) -> Surface:
        return Surface.copy(Surface.subsurface(self.surface, self._block_(self._indexed_(()))))
