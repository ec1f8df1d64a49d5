"""Measures text, breaks it into lines, and writes it on a surface."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from math import ceil, floor
from typing import Any, NamedTuple

from snippets.kinds.program.pygame_web import machine, painter
from snippets.kinds.program.pygame_web.pictures import packed
from snippets.kinds.program.pygame_web.protocol import Call
from snippets.kinds.program.pygame_web.surface import Surface
from snippets.kinds.program.pygame_web.typefaces import Typeface

PARTS = 64  # of a pixel, in which sizes are reckoned


class Style(NamedTuple):
    face: Typeface
    size: float
    bold: int = 0  # the pixels by which each letter is thickened
    italic: bool = False
    kerned: bool = True
    shaping: int = 0  # 1 to have the browser join the letters, or 2 to do so from right to left

    def numbers(self) -> list[int]:
        return [self.face.number, round(self.size * PARTS), *map(int, self[2:])]

    def pixels(self, share: float) -> int:
        return ceil(round(share * self.size * PARTS) / PARTS)

    @property
    def ascent(self) -> int:
        return self.pixels(self.face.ascent)

    @property
    def height(self) -> int:
        return self.pixels(self.face.ascent - self.face.descent)

    @property
    def linesize(self) -> int:
        return self.pixels(self.face.ascent - self.face.descent + self.face.gap)

    @property
    def underline(self) -> tuple[int, int]:
        """Gives how far below the baseline it starts, and its thickness."""
        below = self.pixels(self.face.thickness / 2 - self.face.underline) - 1
        return below, max(1, floor(self.face.thickness * self.size))


class Extent(NamedTuple):
    """Where a line's ink is, from the start of its baseline and with y going down."""

    left: int
    top: int
    right: int
    bottom: int
    advance: int  # where the next letter would start

    @property
    def width(self) -> int:
        return max(self.right, self.advance) - min(0, self.left)


@lru_cache(4096)
def extent(style: Style, line: str) -> Extent:
    if found := painter.ask("measureText", style.numbers(), line):
        return Extent(*found)
    raise machine.error("The font's file is damaged, so this text cannot be written in it.")


def lines_of(style: Style, text: str, room: int) -> Iterator[str]:
    """Breaks text at each newline, and wherever it would be wider than a `room` that is not 0."""
    for rest in re.split(r"\r?\n", text.removesuffix("\n")):
        if not rest:
            yield ""
        while rest:
            line, rest = split(style, rest, room)
            yield line


def split(style: Style, text: str, room: int) -> tuple[str, str]:
    """Gives the words that fit, or as much of the first as does, and then the rest."""

    def fits(end: int) -> bool:
        return extent(style, text[:end]).width <= room

    if not room or fits(len(text)):
        return text, ""
    spaces = (space.start() for space in re.finditer(r"[ \t]", text))
    if end := max(takewhile(fits, spaces), default=0):
        return text[: end + 1], text[end + 1 :]
    end = max(takewhile(fits, range(1, len(text))), default=1)
    return text[:end], text[end:]


def write(on: Surface, style: Style, line: str, color: Any, smooth: bool, x: int, y: int) -> None:
    """Writes a line whose baseline starts at x, y."""
    on._add_(packed(Call.TEXT, on._ink_(color), smooth, x, y, *style.numbers(), *map(ord, line)))


def as_text(text: object) -> str:
    if not isinstance(text, str | bytes):
        raise TypeError(f"text must be a string, so write str({text!r}) or an f-string")
    return text if isinstance(text, str) else text.decode(errors="replace")
