"""pygame.Surface. No method calls a public one, since a game's subclass may have its own."""

from collections.abc import Iterable
from functools import lru_cache
from operator import index
from typing import Any, Self

from pygame import constants

from snippets.kinds.program.pygame_web import machine, painter
from snippets.kinds.program.pygame_web.color import Color, rgba
from snippets.kinds.program.pygame_web.missing import NotInThePage, missing
from snippets.kinds.program.pygame_web.pictures import Picture, Sheet, Size, layout, packed
from snippets.kinds.program.pygame_web.protocol import Blend, Call
from snippets.kinds.program.pygame_web.rect import FRect, Rect, whole_numbers

MOST_PIXELS = 100_000_000
RGB, SOLID, NO_KEY = 0xFFFFFF, -0x1000000, -1  # SOLID is an alpha of 255, as a call holds it
BLENDS = {
    getattr(constants, f"BLEND_{parts}_{name}"): Blend[name + suffix]
    for parts, suffix in (("RGB", ""), ("RGBA", "_ALPHA"))
    for name in ("ADD", "SUB", "MULT", "MIN", "MAX")
}
BLIT, COPY, pack_blit = Call.BLIT.value, Blend.COPY.value, layout(10).pack
LOCKED = (
    "Surfaces must not be locked during blit. Is a PixelArray still open, "
    "or is this a subsurface that shares pixels with where it goes, and so needs a `copy()`?"
)

Edges = tuple[int, int, int, int]  # left, top, right, bottom


class Surface:
    def __init__(self, size: Any, flags: int = 0, depth: Any = 0, masks: Any = None) -> None:
        size = checked(point(size, ValueError, "size needs to be (number width, number height)"))
        if isinstance(depth, Surface):
            depth = 32 if flags & constants.SRCALPHA else depth._depth_
        see_through, depth = pixel_format(flags, depth, masks)
        self._start_(Sheet(size), size, see_through, depth)
        if not see_through:
            self._add_(packed(Call.FILL, SOLID, 0, 0, *size))

    def _start_(self, sheet: Sheet, size: Size, see_through: bool, depth: int) -> None:
        self._sheet_, self._size_, self._depth_ = sheet, size, depth
        self._see_through_ = see_through  # if not, each pixel's alpha is 255
        self._parent_: Surface | None = None
        self._origin_ = 0, 0  # on its sheet
        self._clip_: Edges = 0, 0, *size
        self._view_, self._locks_ = b"", 0
        self._set_look_(255, see_through, None)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") and name in vars(Surface((0, 0))):
            raise machine.error(
                "Surface is not initialized. Is it the window, after `pygame.quit()`, "
                "or of a class that does not call `super().__init__`?"
            )
        raise missing("pygame.Surface", name)

    def __repr__(self) -> str:
        if "_sheet_" not in vars(self):
            return "<Surface(Dead Display)>"
        key = "" if self._key_ is None else f", colorkey={parts(self._key_)}"
        alpha = f", global_alpha={self._alpha_}" if self._blended_ else ""
        return "<Surface({}x{}x{}{}{})>".format(*self._size_, self._depth_, key, alpha)

    # For the rest of the layer

    @classmethod
    def _showing_(cls, picture: Picture, see_through: bool, depth: int = 32) -> Self:
        made = object.__new__(cls)
        made._start_(Sheet(picture.size, picture), picture.size, see_through, depth)
        return made

    def _picture_(self) -> Picture:
        """Gives what it holds now."""
        whole = self._sheet_.picture()
        if self._size_ == whole.size:
            return whole
        return Picture(self._size_, copying(0, 0, 0, *self._origin_, *self._size_), [whole])

    def _add_(self, call: bytes) -> None:
        self._sheet_.add(self._view_, call)

    def _replace_(self, picture: Picture) -> None:
        """Makes it hold a picture of its own size, whatever its clip."""
        if self._size_ == self._sheet_.size:
            self._sheet_.start_from(None)
        place = self._sheet_.place_of(picture)
        self._sheet_.add(b"", copying(place, *self._origin_, 0, 0, *self._size_))

    def _ink_(self, color: Any) -> int:
        """Gives a colour as a call holds it."""
        try:
            ink = ink_of(color)
        except TypeError:  # a list or a Color, which can change and so cannot be cached
            ink = ink_of(rgba(color))
        return ink if self._see_through_ else ink | SOLID

    # Filling and blitting

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        ink, whole = self._ink_(color), (0, 0, *self._size_)
        area = whole if rect is None else within(whole, *rectangle(rect))
        if special_flags:
            if special_flags not in BLENDS:
                raise machine.error("invalid blend flag for this operation")
            area = within(self._clip_, *area)
            self._add_(packed(Call.TINT, ink, *area, self._arithmetic_(special_flags)))
        else:
            if area == whole and not self._view_:
                self._sheet_.start_from(None)
            self._add_(packed(Call.FILL, ink, *area))
        return Rect(area)

    def blit(
        self, source: Any, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        """A game may call this a thousand times a frame, so its usual case calls little else."""
        if not isinstance(source, Surface):
            raise TypeError(f"only a Surface can be blitted, not {type(source).__name__}")
        sheet = self._sheet_
        if (
            self._locks_
            or source._locks_
            or (source._sheet_ is sheet and source._parent_ is not None)
        ):
            raise machine.error(LOCKED)
        try:
            x, y = (dest._x_, dest._y_) if type(dest) is Rect else dest
        except (TypeError, ValueError):
            x = y = None
        if type(x) is not int or type(y) is not int:
            x, y = corner(dest)

        (from_x, from_y), (width, height) = source._origin_, source._size_
        if area is not None:
            asked = rectangle(area, TypeError)
            left, top, width, height = within((0, 0, width, height), *asked)
            x, y = x + left - asked[0], y + top - asked[1]
            from_x, from_y = from_x + left, from_y + top

        left, top, right, bottom = self._clip_
        covered = object.__new__(Rect)
        covered._x_ = left = x if x > left else left
        covered._y_ = top = y if y > top else top
        covered._w_ = across = (x + width if x + width < right else right) - left
        covered._h_ = down = (y + height if y + height < bottom else bottom) - top
        if across <= 0 or down <= 0:
            return Rect(x, y, 0, 0)

        picture = source._sheet_.picture()
        blend, alpha, key = source._look_
        if special_flags or source._alphas_unused_:
            picture, blend, alpha, key = self._unusual_blit_(source, picture, special_flags)
        if blend == COPY and key == NO_KEY and (across, down) == sheet.size:
            sheet.start_from(None)
        place = sheet.place_of(picture)
        call = pack_blit(BLIT, 10, place, x, y, from_x, from_y, width, height, blend, alpha, key)
        sheet.add(self._view_, call)
        return covered

    def _unusual_blit_(
        self, source: "Surface", picture: Picture, flags: int
    ) -> tuple[Picture, int, int, int]:
        """Gives the picture to blit, and the blend, alpha and key that go with these flags."""
        blend, alpha, key = source._look_
        if flags in BLENDS:
            blend, key = self._arithmetic_(flags), NO_KEY
        elif flags == constants.BLEND_PREMULTIPLIED:
            blend, key = Blend.PREMULTIPLIED, NO_KEY
        elif flags == constants.BLEND_ALPHA_SDL2:
            blend = Blend.MIX if blend == Blend.OVER else blend
        elif flags:
            raise machine.error(f"`special_flags` is a BLEND_ constant, not {index(flags)}")
        if source._alphas_unused_ and not (self._see_through_ and blend == COPY):
            picture = remade(picture, Call.SOLID)
        return picture, blend, alpha, key

    def _arithmetic_(self, flags: int) -> Blend:
        blend = BLENDS[flags]
        return blend if self._see_through_ else Blend[blend.name.removesuffix("_ALPHA")]

    def blits(self, blit_sequence: Iterable[Any], doreturn: Any = True) -> list[Rect] | None:
        covered = [Surface.blit(self, *each) for each in listed(blit_sequence, 4)]
        return covered if doreturn else None

    def fblits(self, blit_sequence: Iterable[Any], special_flags: int = 0) -> None:
        flags = index(special_flags)
        for source, dest in listed(blit_sequence, 2):
            Surface.blit(self, source, dest, None, flags)

    def scroll(self, dx: int = 0, dy: int = 0, scroll_flag: int = 0) -> None:
        if scroll_flag not in (0, constants.SCROLL_ERASE, constants.SCROLL_REPEAT):
            raise ValueError("Invalid scroll flag")
        left, top, width, height = Surface.get_clip(self)
        picture, moves = self._sheet_.picture(), [(index(dx), index(dy))]
        if scroll_flag == constants.SCROLL_ERASE:
            Surface.fill(self, 0)
        elif scroll_flag and width and height:
            moves = [(dx % width - x, dy % height - y) for x in (0, width) for y in (0, height)]
        part = self._origin_[0] + left, self._origin_[1] + top, width, height
        for x, y in moves:
            if abs(x) < width and abs(y) < height:
                self._add_(copying(self._sheet_.place_of(picture), left + x, top + y, *part))

    def set_clip(self, *rect: Any) -> None:
        whole = 0, 0, *self._size_
        x, y, width, height = whole if rect in ((), (None,)) else within(whole, *rectangle(rect))
        self._clip_ = x, y, x + width, y + height
        across, down = self._origin_
        area = across + x, down + y, across + x + width, down + y + height
        is_all = (width, height) == self._sheet_.size
        self._view_ = b"" if is_all else packed(Call.VIEW, across, down, *area)

    def get_clip(self) -> Rect:
        left, top, right, bottom = self._clip_
        return Rect(left, top, right - left, bottom - top)

    # How it looks when it is blitted

    def _set_look_(self, alpha: int, blended: bool, key: int | None) -> None:
        """Unless it is `blended`, its alpha goes unused, and so do those of its pixels."""
        self._alpha_, self._blended_, self._key_ = alpha, blended, key
        self._alphas_unused_ = self._see_through_ and not blended
        if not blended or (alpha == 255 and not self._see_through_):
            blend = Blend.COPY
        elif key is not None:
            blend = Blend.MIX
        else:
            blend = Blend.OVER if self._see_through_ else Blend.FADE
        self._look_ = blend.value, alpha, NO_KEY if key is None else key & RGB

    def set_alpha(self, value: Any = None, flags: int = 0) -> None:
        if value is not None and not hasattr(value, "__trunc__"):
            raise TypeError(f"An alpha is a number from 0 to 255, not {value!r}")
        alpha = 255 if value is None else max(0, min(255, int(value)))
        self._set_look_(alpha, value is not None, self._key_)

    def get_alpha(self) -> int | None:
        return self._alpha_ if self._blended_ else None

    def set_colorkey(self, color: Any = None, flags: int = 0) -> None:
        key = None if color is None else self._ink_(color)
        if flags & constants.RLEACCEL and self._see_through_ and self._alpha_ == 255:
            key = None  # as the desktop then goes by the alphas of its pixels alone
        self._set_look_(self._alpha_, self._blended_, key)

    def get_colorkey(self) -> tuple[int, ...] | None:
        return None if self._key_ is None else parts(self._key_)

    def get_blendmode(self) -> int:
        return int(self._blended_)

    def get_flags(self) -> int:
        blended = constants.SRCALPHA * self._blended_
        keyed = constants.SRCCOLORKEY * (self._key_ is not None)
        full = constants.FULLSCREEN * (
            self is machine.current.screen and machine.current.fills_screen
        )
        return int(blended | keyed | full | constants.PREALLOC * (self._parent_ is not None))

    # Copies and subsurfaces

    def _converted_(self, see_through: bool, depth: int) -> Self:
        picture, key = self._picture_(), self._key_
        if see_through and key is not None:
            picture, key = remade(picture, Call.CLEAR_KEY, key & RGB), None
        elif self._see_through_ and not see_through:
            picture, key = remade(picture, Call.SOLID), None if key is None else key | SOLID
        made = self._showing_(picture, see_through, depth)
        made._set_look_(self._alpha_, see_through or self._alpha_ < 255, key)
        if self._view_:
            Surface.set_clip(made, Surface.get_clip(self))
        return made

    def copy(self) -> Self:
        return self._converted_(self._see_through_, self._depth_)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> Any:
        raise TypeError("cannot pickle 'pygame.surface.Surface' object")

    def convert(self, like: Any = None, flags: int = 0) -> Self:
        if like is None:
            need_window("convert", "The display is not initialized")
        if isinstance(like, Surface):
            made = self._converted_(like._see_through_, like._depth_)
        elif isinstance(like, tuple | list):
            made = self._converted_(*pixel_format(flags, 32, like))
        else:
            made = self._converted_(*pixel_format(flags, like or 0, None))
        has_holes = self._see_through_ or self._blended_ or self._key_ is not None
        made._set_look_(made._alpha_, made._see_through_ and has_holes, made._key_)
        return made

    def convert_alpha(self, surface: Any = None) -> Self:
        need_window("convert_alpha", "It cannot convert without pygame.display initialized")
        return self._converted_(True, 32)

    def premul_alpha(self) -> Self:
        return Surface.premul_alpha_ip(Surface.copy(self))

    def premul_alpha_ip(self) -> Self:
        if not self._see_through_:
            raise ValueError("source surface to be alpha pre-multiplied must have alpha channel")
        self._replace_(remade(self._picture_(), Call.PREMULTIPLY))
        return self

    def subsurface(self, *rect: Any) -> Self:
        x, y, width, height = rectangle(rect)
        if (
            min(x, y, width, height) < 0
            or x + width > self._size_[0]
            or y + height > self._size_[1]
        ):
            raise ValueError("subsurface rectangle outside surface area")
        made = object.__new__(type(self))
        made._start_(self._sheet_, (width, height), self._see_through_, self._depth_)
        made._parent_, made._origin_ = self, (self._origin_[0] + x, self._origin_[1] + y)
        made._set_look_(self._alpha_, self._see_through_, self._key_)
        Surface.set_clip(made)
        return made

    def get_parent(self) -> "Surface | None":
        return self._parent_

    def get_abs_parent(self) -> "Surface":
        return self if self._parent_ is None else Surface.get_abs_parent(self._parent_)

    def get_offset(self) -> tuple[int, int]:
        x, y = (0, 0) if self._parent_ is None else self._parent_._origin_
        return self._origin_[0] - x, self._origin_[1] - y

    def get_abs_offset(self) -> tuple[int, int]:
        return self._origin_

    # Pixels

    def _ink_at_(self, position: Any) -> int:
        x, y = point(position)
        if not (0 <= x < self._size_[0] and 0 <= y < self._size_[1]):
            raise IndexError("pixel index out of range")
        return self._sheet_.colour_at(self._origin_[0] + x, self._origin_[1] + y)

    def get_at(self, position: Any) -> Color:
        return Color(parts(self._ink_at_(position)))

    def get_at_mapped(self, position: Any) -> int:
        return Surface.map_rgb(self, parts(self._ink_at_(position)))

    def set_at(self, position: Any, color: Any) -> None:
        (x, y), ink = point(position), self._ink_(color)
        left, top, right, bottom = self._clip_
        if left <= x < right and top <= y < bottom:
            self._sheet_.set_at(self._origin_[0] + x, self._origin_[1] + y, ink)

    def get_bounding_rect(self, min_alpha: int = 1) -> Rect:
        pixels = self._picture_().pixels()
        return Rect(painter.ask("boundingRect", pixels.number, index(min_alpha), self._look_[2]))

    def map_rgb(self, *color: Any) -> int:
        red, green, blue, alpha = rgba(color)
        return int.from_bytes((alpha * self._see_through_, red, green, blue), signed=True)

    def unmap_rgb(self, mapped_int: int) -> Color:
        return Color(parts(self._ink_(index(mapped_int))))

    def lock(self) -> None:
        self._locks_ += 1

    def unlock(self) -> None:
        self._locks_ = max(0, self._locks_ - 1)

    def get_locked(self) -> bool:
        return self._locks_ > 0

    def get_locks(self) -> tuple[Self, ...]:
        return (self,) * self._locks_

    def mustlock(self) -> bool:
        return self._parent_ is not None

    def get_bitsize(self) -> int:
        return self._depth_

    def get_bytesize(self) -> int:
        return self._depth_ // 8

    def get_pitch(self) -> int:
        return (self._sheet_.size[0] * self._depth_ + 31) // 32 * 4

    def get_masks(self) -> tuple[int, ...]:
        return 0xFF0000, 0xFF00, 0xFF, 0xFF000000 * self._see_through_

    def get_shifts(self) -> tuple[int, ...]:
        return 16, 8, 0, 24 * self._see_through_

    def set_masks(self, _: Any) -> None:
        raise TypeError("A surface's masks and shifts are read-only")

    set_shifts = set_masks

    def get_losses(self) -> tuple[int, ...]:
        return 0, 0, 0, 0 if self._see_through_ else 8

    # Its size

    def get_size(self) -> Size:
        return self._size_

    def get_width(self) -> int:
        return self._size_[0]

    def get_height(self) -> int:
        return self._size_[1]

    size, width, height = property(get_size), property(get_width), property(get_height)

    def get_rect(self, **place: Any) -> Rect:
        return Rect(0, 0, *self._size_)._placed_(place)

    def get_frect(self, **place: Any) -> FRect:
        return FRect(0, 0, *self._size_)._placed_(place)


SurfaceType = Surface


def remade(picture: Picture, kind: Call, *given: int, size: Size | None = None) -> Picture:
    """Gives the picture that a transform makes of another. Nothing is painted yet."""
    return Picture(checked(size or picture.size), packed(kind, *given), [picture])


def copying(source: int, x: int, y: int, *part: int) -> bytes:
    """Gives the call that puts a part of a source at x, y, just as it is."""
    return packed(Call.BLIT, source, x, y, *part, COPY, 255, NO_KEY)


@lru_cache(4096, typed=True)
def ink_of(color: Any) -> int:
    return int.from_bytes(rgba(color), "little", signed=True)


def parts(ink: int) -> tuple[int, int, int, int]:
    """Gives the red, green, blue and alpha of a colour as a call holds it."""
    return ink & 255, ink >> 8 & 255, ink >> 16 & 255, ink >> 24 & 255


def checked(size: Size) -> Size:
    if min(size) < 0:
        raise machine.error("Invalid resolution for Surface")
    if max(*size, size[0] * size[1]) > MOST_PIXELS:
        raise NotInThePage(f"A surface of more than {MOST_PIXELS:,} pixels")
    return size


def pixel_format(flags: int, depth: Any, masks: Any) -> tuple[bool, int]:
    """Says whether each pixel is to have an alpha, and how many bits it has."""
    see_through = bool(masks[3] if masks else flags & constants.SRCALPHA)
    if depth in (8, 12, 15, 16):
        raise NotInThePage(f"A depth of {depth} bits")
    if depth not in (0, 24, 32) or (depth == 24 and see_through):
        raise ValueError(f"A surface's depth is 32, or 24 if it has no alpha, and not {depth!r}")
    if masks and tuple(masks[:3]) != (0xFF0000, 0xFF00, 0xFF):
        raise NotInThePage("A depth with masks of its own")
    return see_through, depth or 32


def need_window(method: str, if_not_started: str) -> None:
    started = machine.current.started
    if "window" not in started:
        fault = "No convert format has been set" if "video system" in started else if_not_started
        raise machine.error(f"{fault}. Call `pygame.display.set_mode` before `{method}`.")


def point(
    value: Any, fault: type[Exception] = TypeError, message: str = "A position is (x, y)"
) -> tuple[int, int]:
    try:
        x, y = value
        return int(+x), int(+y)
    except (TypeError, ValueError, OverflowError):
        raise fault(message) from None


def corner(dest: Any) -> tuple[int, int]:
    """Gives where a blit goes, from a point or anything rect-like."""
    try:
        return point(dest)
    except TypeError:
        pass
    try:
        return whole_numbers(dest)[:2]
    except TypeError:
        raise TypeError("invalid destination position for blit: write (x, y)") from None


def rectangle(value: Any, fault: type[Exception] = ValueError) -> tuple[int, int, int, int]:
    try:
        return whole_numbers(value)
    except TypeError as error:
        raise fault(*error.args) from None


def within(edges: Edges, x: int, y: int, width: int, height: int) -> tuple[int, int, int, int]:
    """Gives the part of a rectangle that is inside some edges, which may be no part."""
    left, top, right, bottom = edges
    left, top = x if x > left else left, y if y > top else top
    width, height = min(x + width, right) - left, min(y + height, bottom) - top
    return (left, top, width, height) if width > 0 and height > 0 else (0, 0, 0, 0)


def listed(blits: Any, longest: int) -> Iterable[Any]:
    """Gives each blit in turn, once it is known to be a source, a place and perhaps more."""
    for each in blits if isinstance(blits, Iterable) else [None]:
        if not isinstance(each, tuple | list) or not 2 <= len(each) <= longest:
            raise ValueError("blit_sequence should be iterator of (Surface, dest)")
        yield each
