"""pygame.font."""

from collections.abc import Callable
from functools import lru_cache
from operator import index
from typing import Any, NamedTuple
from warnings import warn

from pygame import constants

from snippets.kinds.program.pygame_web import machine, typefaces
from snippets.kinds.program.pygame_web.color import rgba
from snippets.kinds.program.pygame_web.lettering import Style, as_text, extent, lines_of, write
from snippets.kinds.program.pygame_web.missing import NotInThePage, lacks, missing
from snippets.kinds.program.pygame_web.surface import Surface

DEFAULT_SHRINKS_TO = 0.6875
ALIGNMENTS = constants.FONT_LEFT, constants.FONT_CENTER, constants.FONT_RIGHT
SHAPINGS = {constants.DIRECTION_LTR: 0, constants.DIRECTION_RTL: 2}
NO_SUCH_FONT = "The system font {!r} couldn't be found. Using the default font instead."

Colour = tuple[int, ...]

get_fonts, match_font = typefaces.get_fonts, typefaces.match_font


def init() -> None:
    machine.current.started.add("font")


def quit() -> None:
    machine.current.started.discard("font")


def get_init() -> bool:
    return "font" in machine.current.started


def get_default_font() -> str:
    return typefaces.DEFAULT


class Setting(NamedTuple):
    """All that a `Font` decides about how its text looks."""

    style: Style
    underline: bool
    strikethrough: bool
    align: int
    linesize: int | None  # unless it is the typeface's

    def box(self, line: str) -> tuple[int, int, int]:
        """Gives a line's width and height, and how far down its baseline is."""
        style, ink = self.style, extent(self.style, line)
        above = max(style.ascent, -ink.top)
        below = max(style.height - style.ascent, ink.bottom, self.underline * sum(style.underline))
        return ink.width, above + below, above


@lru_cache(256)
def rendered(
    setting: Setting, text: str, smooth: bool, color: Colour, paper: Colour | None, room: int
) -> Surface:
    style, step = setting.style, setting.linesize or setting.style.linesize
    lines = list(lines_of(style, text, room))
    width, height, _ = setting.box(text.replace("\n", "") if lines[1:] else text)
    if not width and not lines[1:]:
        raise machine.error("Text has zero width")
    if room and (lines[1:] or setting.align or width > room):
        width = room
    elif lines[1:]:
        width = max(1, *(setting.box(line)[0] for line in lines))
    made = blank((width, max(height, step) + step * (len(lines) - 1)), smooth, color, paper)
    below, thickness = style.underline
    for row, line in enumerate(lines):
        length, _, above = setting.box(line)
        x, y = max(0, (width - length) * setting.align // 2), row * step + above
        write(made, style, line, color, smooth, x - min(0, extent(style, line).left), y)
        if setting.underline:
            made.fill(color, (x, y + below, length, thickness))
        if setting.strikethrough:
            made.fill(color, (x, y - style.ascent + style.height // 2, length, thickness))
    return made


def blank(size: tuple[int, int], smooth: bool, color: Colour, paper: Colour | None) -> Surface:
    made = Surface(size, constants.SRCALPHA if smooth and not paper else 0)
    opposite = [255 - part for part in color]
    made.fill(paper or ((*color, 0) if smooth else opposite))
    if not (paper or smooth):
        made.set_colorkey(opposite)
    return made


def accessors(name: str) -> tuple[Callable[[Any], bool], Callable[[Any, Any], None]]:
    return lambda font: bool(getattr(font, name)), lambda font, to: setattr(font, name, bool(to))


@lacks("outline")
class Font:
    bold = italic = underline = strikethrough = False
    _align_, _shaping_ = constants.FONT_LEFT, 0
    _linesize_: int | None = None

    def __init__(self, filename: Any = None, size: int = 20) -> None:
        machine.current.need("font")
        self._face_, self._slanted_ = typefaces.in_file(filename)
        self._size_ = max(1, int(index(size) * (DEFAULT_SHRINKS_TO if filename is None else 1)))

    def __getattr__(self, name: str) -> Any:
        raise missing("pygame.font.Font", name)

    def _style_(self) -> Style:
        machine.current.need("font")
        bold, italic = self._size_ // 10 if self.bold else 0, bool(self.italic or self._slanted_)
        return Style(self._face_, self._size_, bold, italic, True, self._shaping_)

    def _setting_(self) -> Setting:
        lines = bool(self.underline), bool(self.strikethrough)
        return Setting(self._style_(), *lines, self._align_, self._linesize_)

    def render(
        self, text: Any, antialias: Any, color: Any, bgcolor: Any = None, wraplength: int = 0
    ) -> Surface:
        setting, text = self._setting_(), as_text("" if text is None else text)
        ink, paper = rgba(color)[:3], None if bgcolor is None else rgba(bgcolor)[:3]
        if index(wraplength) < 0:
            raise ValueError("wraplength parameter must be positive")
        if "\0" in text:
            raise ValueError("A null character was found in the text")
        if not text:
            return Surface((0, setting.style.height))
        return rendered(setting, text, bool(antialias), ink, paper, wraplength).copy()

    def size(self, text: Any) -> tuple[int, int]:
        return self._setting_().box(as_text(text))[:2]

    def metrics(self, text: Any) -> list[tuple[int, ...]]:
        inks = (extent(self._style_(), letter) for letter in as_text(text))
        return [(ink.left, ink.right, -ink.bottom, -ink.top, ink.advance) for ink in inks]

    def get_height(self) -> int:
        return self._style_().height

    def get_ascent(self) -> int:
        return self._style_().ascent

    def get_descent(self) -> int:
        return self._style_().pixels(self._face_.descent)

    def get_linesize(self) -> int:
        return self._style_().linesize if self._linesize_ is None else self._linesize_

    def set_linesize(self, linesize: int, /) -> None:
        if index(linesize) < 0:
            raise ValueError("linesize must be >= 0")
        self._linesize_ = linesize

    def get_point_size(self) -> int:
        return self._size_

    def set_point_size(self, size: int, /) -> None:
        if index(size) <= 0:
            raise ValueError("point_size cannot be equal to, or less than 0")
        self._size_, self._linesize_ = size, None

    def _set_align_(self, align: int) -> None:
        if align not in ALIGNMENTS:
            raise machine.error("font.align must be FONT_LEFT, FONT_CENTER, or FONT_RIGHT.")
        self._align_ = align

    def set_script(self, script: str, /) -> None:
        """The browser tells the script from the text."""
        if len(script) != 4:
            raise ValueError("script code must be exactly 4 characters")
        self._shaping_ = self._shaping_ or int(script not in ("Latn", "Cyrl", "Grek"))

    def set_direction(self, direction: int) -> None:
        if direction not in SHAPINGS:
            raise NotInThePage("Text that runs up or down")
        self._shaping_ = SHAPINGS[direction] or min(self._shaping_, 1)

    point_size = property(get_point_size, set_point_size)
    align = property(lambda self: self._align_, _set_align_)
    name = property(lambda self: self._face_.family)
    style_name = property(lambda self: self._face_.style)
    get_bold, set_bold = accessors("bold")
    get_italic, set_italic = accessors("italic")
    get_underline, set_underline = accessors("underline")
    get_strikethrough, set_strikethrough = accessors("strikethrough")


FontType = Font


def styled(path: str | None, size: int, bold: bool, italic: bool) -> Font:
    font = Font(path, size)
    font.bold, font.italic = bold, italic
    return font


def system_fonts(usual: Callable[..., Any]) -> Callable[..., Any]:
    """Makes a `SysFont`, whose fonts are made by `usual` unless it is given a constructor."""

    def SysFont(
        name: Any, size: Any, bold: Any = False, italic: Any = False, constructor: Any = None
    ) -> Any:
        path = match_font(name, bold, italic) if name else None
        if name and not path:
            warn(NO_SUCH_FONT.format(name), stacklevel=2)
        bold, italic = bool(bold and not path), bool(italic and not path)
        return (constructor or usual)(path, size, bold, italic)

    return SysFont


SysFont = system_fonts(styled)
