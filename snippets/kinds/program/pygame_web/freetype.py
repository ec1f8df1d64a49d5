"""The everyday part of pygame.freetype, whose pictures of text are cut close to the ink."""

from typing import Any

from pygame import constants

from snippets.kinds.program.pygame_web import font, machine, transform, typefaces
from snippets.kinds.program.pygame_web.color import Color
from snippets.kinds.program.pygame_web.lettering import Style, as_text, extent, write
from snippets.kinds.program.pygame_web.math import Vector2
from snippets.kinds.program.pygame_web.missing import NotInThePage, lacks, missing
from snippets.kinds.program.pygame_web.rect import Rect
from snippets.kinds.program.pygame_web.surface import Surface

STYLE_NORMAL, STYLE_STRONG, STYLE_OBLIQUE, STYLE_UNDERLINE = 0, 1, 2, 4
STYLE_DEFAULT = 255  # whichever the font has

init, quit, get_init, was_init = font.init, font.quit, font.get_init, font.get_init
get_default_font, get_fonts, match_font = font.get_default_font, font.get_fonts, font.match_font


def flag(bit: int) -> Any:
    def change(owner: "Font", value: bool) -> None:
        owner.style = owner.style | bit if value else owner.style & ~bit

    return property(lambda owner: bool(owner.style & bit), change)


@lacks("vertical wide underline_adjustment")
class Font:
    antialiased, kerning, origin, pad = True, False, False, False
    style, rotation, strength = STYLE_NORMAL, 0, 1 / 36
    strong, oblique, underline = flag(STYLE_STRONG), flag(STYLE_OBLIQUE), flag(STYLE_UNDERLINE)
    _last_text_ = ""  # which None stands for
    name = property(lambda self: self._face_.family)

    def __init__(
        self, file: Any, size: Any = 0, font_index: int = 0, resolution: int = 0, ucs4: Any = False
    ) -> None:
        machine.current.need("font")
        if font_index or resolution not in (0, 72):
            raise NotInThePage("A font's `font_index` or `resolution`")
        self._face_, self._slanted_ = typefaces.in_file(file)
        self.size, self.fgcolor, self.bgcolor = size, Color(0, 0, 0), Color(0, 0, 0, 0)

    def __getattr__(self, name: str) -> Any:
        raise missing("pygame.freetype.Font", name)

    def _style_(self, size: Any, flags: int = STYLE_NORMAL) -> Style:
        size = size or self.size
        if not size:
            raise ValueError("No font size specified, and no default size in typeface")
        if isinstance(size, tuple):
            raise NotInThePage("A font's size as a pair")
        if size < 0:
            raise OverflowError("Invalid negative size")
        bold = max(1, round(size * self.strength)) if flags & STYLE_STRONG else 0
        return Style(
            self._face_, size, bold, self._slanted_ or flags & STYLE_OBLIQUE > 0, self.kerning
        )

    def _laid_out_(self, text: str, flags: int, size: Any) -> tuple[Style, Rect, Rect]:
        """Gives the area of the text and of any underline, from the start of its baseline."""
        flags = self.style if flags == STYLE_DEFAULT else flags
        style = self._style_(size, flags)
        left, top, right, bottom, advance = extent(style, text)
        left = min(left, 0) if self.pad or text[:1].isspace() else left
        right = max(right, advance) if self.pad or text[-1:].isspace() else right
        if self.pad or not text:
            top = min(top, -style.ascent)
            bottom = max(bottom, self.get_sized_glyph_height(size) - style.ascent)
        line = Rect(0, 0, 0, 0)
        if flags & STYLE_UNDERLINE:
            below, thickness = style.underline
            line = Rect(left, below, right - left, thickness)
            bottom = max(bottom, line.bottom)
        return style, Rect(left, top, right - left, bottom - top), line

    def render(
        self,
        text: Any,
        fgcolor: Any = None,
        bgcolor: Any = None,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: Any = 0,
    ) -> tuple[Surface, Rect]:
        text = self._last_text_ = self._last_text_ if text is None else as_text(text)
        ink = Color(self.fgcolor if fgcolor is None else fgcolor)
        lettering, area, line = self._laid_out_(text, style, size)
        made = Surface(area.size, constants.SRCALPHA)
        made.fill((*ink[:3], 0))
        write(made, lettering, text, ink, bool(self.antialiased), -area.x, -area.y)
        made.fill(ink, line.move(-area.x, -area.y))
        if angle := rotation or self.rotation:
            made = transform.rotate(made, angle)
            middle = Vector2(area.x + area.w / 2, area.y + area.h / 2).rotate(-angle)
            area = Rect(round(middle - Vector2(made.size) / 2), made.size)
        paper = Color(self.bgcolor if bgcolor is None else bgcolor)
        if paper.a:
            made, letters = Surface(area.size, constants.SRCALPHA), made
            made.fill(paper)
            made.blit(letters, (0, 0))
        return made, Rect(area.x, -area.y, *area.size)

    def render_to(self, surf: Surface, dest: Any, text: Any, *given: Any, **named: Any) -> Rect:
        made, area = self.render(text, *given, **named)
        x, y = int(dest[0]), int(dest[1])
        area.topleft = (x + area.x, y - area.y) if self.origin else (x, y)
        surf.blit(made, area)
        return area

    def get_rect(
        self, text: Any, style: int = STYLE_DEFAULT, rotation: int = 0, size: Any = 0
    ) -> Rect:
        return self.render(text, None, None, style, rotation, size)[1]

    def get_metrics(self, text: Any, size: Any = 0) -> list[tuple[float, ...]]:
        inks = (extent(self._style_(size), letter) for letter in as_text(text))
        return [(ink.left, ink.right, -ink.bottom, -ink.top, ink.advance, 0) for ink in inks]

    def get_sized_height(self, size: Any = 0, /) -> int:
        face = self._face_
        return round((face.ascent - face.descent + face.gap) * self._style_(size).size)

    def get_sized_ascender(self, size: Any = 0, /) -> int:
        return self._style_(size).ascent

    def get_sized_descender(self, size: Any = 0, /) -> int:
        return -self._style_(size).pixels(-self._face_.descent)

    def get_sized_glyph_height(self, size: Any = 0, /) -> int:
        return self.get_sized_ascender(size) - self.get_sized_descender(size) + 1


def styled(path: str | None, size: Any, bold: bool, italic: bool) -> Font:
    made = Font(path, size)
    made.strong, made.oblique = bold, italic
    return made


SysFont = font.system_fonts(styled)
