"""pygame.image, which turns surfaces into bytes and back. loading.py reads picture files."""

import os
import zlib
from struct import pack
from typing import Any

from snippets.kinds.program.pygame_web.loading import load
from snippets.kinds.program.pygame_web.missing import NotInThePage
from snippets.kinds.program.pygame_web.pictures import Picture, Sheet, Size
from snippets.kinds.program.pygame_web.protocol import Call
from snippets.kinds.program.pygame_web.surface import RGB, Surface, checked, point, remade

FORMATS = "RGB", "BGR", "RGBX", "RGBA", "ARGB", "BGRA", "ABGR"
PREMULTIPLIED = "_PREMULT"


def known(order: str) -> str:
    if order == "P":
        raise NotInThePage("A palette")
    if order not in FORMATS:
        raise ValueError(f"Unrecognized type of format: {order!r} is not one of {FORMATS}")
    return order


def reordered(data: bytes, old: str, new: str) -> bytes:
    """Puts each pixel's parts in another order, such as "BGR". One that it lacks is 255."""
    if old == new:
        return data
    result = bytearray(b"\xff") * (len(data) // len(old) * len(new))
    for place, part in enumerate(new):
        if part in old:
            result[place :: len(new)] = data[old.index(part) :: len(old)]
    return bytes(result)


def rows(data: bytes, length: int, pitch: int, flipped: bool) -> list[bytes]:
    """Cuts out rows that start `pitch` bytes apart."""
    starts = range(0, len(data), pitch or 1)
    return [data[start : start + length] for start in (starts[::-1] if flipped else starts)]


def pitch_for(length: int, pitch: int) -> int:
    if pitch != -1 and pitch < length:
        raise ValueError(f"Pitch must be at least the {length} bytes of a row")
    return max(length, pitch)


def tobytes(surface: Any, format: str, flipped: bool = False, pitch: int = -1) -> bytes:
    if not isinstance(surface, Surface):
        raise TypeError(f"only a Surface has pixels to give, not {type(surface).__name__}")
    picture, order = surface._picture_(), known(str.removesuffix(format, PREMULTIPLIED))
    if order != format:
        if not surface._see_through_:
            raise ValueError("Only a surface with per-pixel alpha can be pre-multiplied")
        picture = remade(picture, Call.PREMULTIPLY)
    elif order == "RGBA" and surface._key_ is not None and not surface._see_through_:
        picture = remade(picture, Call.CLEAR_KEY, surface._key_ & RGB)
    data = reordered(picture.read(), "RGBA", order.replace("X", "A"))
    length = picture.size[0] * len(order)
    pitch = pitch_for(length, pitch)
    return b"".join(row.ljust(pitch, b"\0") for row in rows(data, length, length, flipped))


def picture_from(data: bytes, size: Size, order: str, flipped: bool, pitch: int) -> Picture:
    length = size[0] * len(known(order))
    pitch = pitch_for(length, pitch)
    if len(data) != pitch * size[1]:
        raise ValueError("Bytes length does not equal format and resolution size")
    rgba = reordered(b"".join(rows(data, length, pitch, flipped)), order, "RGBA")
    return Picture(size, pack("<2i", Call.PIXELS, len(rgba) // 4) + rgba)


def frombytes(
    bytes: bytes, size: Any, format: str, flipped: bool = False, pitch: int = -1
) -> Surface:
    size = point(size, TypeError, "size must be two numbers, as in (width, height)")
    if min(size) < 1:
        raise ValueError("Resolution must be nonzero positive values")
    picture = picture_from(memoryview(bytes).tobytes(), checked(size), format, flipped, pitch)
    return Surface._showing_(picture, "A" in format, 8 * len(format))


class BufferSheet(Sheet):
    """Shows whatever a program has lately put in a buffer of its own."""

    def __init__(self, first: Picture, buffer: memoryview, order: str, pitch: int) -> None:
        super().__init__(first.size, first)
        self.buffer, self.seen, self.order, self.pitch = buffer, buffer.tobytes(), order, pitch

    def picture(self) -> Picture:
        if (now := self.buffer.tobytes()) != self.seen:
            self.seen = now
            self.start_from(picture_from(now, self.size, self.order, False, self.pitch))
        return super().picture()


def frombuffer(buffer: Any, size: Any, format: str, pitch: int = -1) -> Surface:
    made = frombytes(buffer, size, format, False, pitch)
    if not isinstance(buffer, bytes):
        made._sheet_ = BufferSheet(made._picture_(), memoryview(buffer), format, pitch)
    return made


def png(surface: Surface, order: str) -> bytes:
    def chunk(named: bytes) -> bytes:
        return pack(">I", len(named) - 4) + named + pack(">I", zlib.crc32(named))

    data, length = tobytes(surface, order), surface._size_[0] * len(order)
    head = pack(">2I5B", *surface._size_, 8, 6 if "A" in order else 2, 0, 0, 0)
    body = zlib.compress(b"".join(b"\0" + row for row in rows(data, length, length, False)), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + head) + chunk(b"IDAT" + body) + chunk(b"IEND")


def save(surface: Any, file: Any, namehint: str = "") -> None:
    """Writes a PNG, whatever the name, since `load` goes by content."""
    if not isinstance(surface, Surface):
        raise TypeError("the surface must come first, as in save(screen, 'shot.png')")
    name = namehint if hasattr(file, "write") else os.fsdecode(file)
    has_alpha = surface._see_through_ and not name.lower().endswith(("jpg", "jpeg"))
    content = png(surface, "RGBA" if has_alpha else "RGB")
    if hasattr(file, "write"):
        file.write(content)
    else:
        with open(name, "wb") as opened:  # noqa: PTH123
            opened.write(content)


def get_extended() -> bool:
    return True


load_basic = load_extended = load
tostring, fromstring, save_extended = tobytes, frombytes, save
