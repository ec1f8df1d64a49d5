"""The layer's text, beside pygame-ce's."""

from io import BytesIO
from itertools import product

import pygame
import pygame.freetype
import pytest
from fontTools.ttLib import TTCollection, TTFont

from snippets.build.notices import players_notices
from snippets.build.project import ROOT
from snippets.kinds.program.pygame_web import font, freetype, machine, painter, typefaces
from snippets.kinds.program.pygame_web.missing import NotInThePage
from tests.fonts import pixel_font
from tests.snippets.links.support import COURSE, extracted
from tests.snippets.program.support import given, ran

LINES = "Score: 1250", "GAME OVER!", "Press Space to start", "AVATAR", "jumpy"
STORY = "It is dangerous to go alone, so take this.\nExtraordinarily\n\nsharp"


@pytest.fixture(autouse=True)
def started(monkeypatch):
    monkeypatch.setattr(machine, "current", machine.Machine())
    for module in font, pygame.font, pygame.freetype:
        module.init()


def seen(surface):
    """Gives pygame-ce's copy of how a surface of either kind looks on grey."""
    ground = type(surface)(surface.size)
    ground.fill((90, 90, 90))
    ground.blit(surface, (0, 0))
    if isinstance(ground, pygame.Surface):
        return ground
    return pygame.image.frombytes(ground._picture_().read(), ground.size, "RGBA")


def levels(surface):
    return pygame.image.tobytes(seen(surface), "RGB")


def assert_alike(ours, theirs):
    """They differ by little once they are blurred, and by much less than the text shows."""
    assert ours.size == pytest.approx(theirs.size, abs=1, rel=0.01)
    size = theirs.width // 4, theirs.height // 4
    shared = (
        seen(each).subsurface(0, 0, *map(min, ours.size, theirs.size)) for each in (ours, theirs)
    )
    one, other = (levels(pygame.transform.smoothscale(each, size)) for each in shared)
    ink = sum(abs(level - other[place % 3 - 3]) for place, level in enumerate(other))
    assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) < ink / 3


def heights(face):
    return face.get_height(), face.get_linesize(), face.get_ascent(), face.get_descent()


@pytest.mark.parametrize("size", [12, 16, 20, 24, 32, 36, 50, 80, 200])
def test_the_default_font_is_the_size_that_it_is_on_the_desktop(size):
    for file in None, "freesansbold.ttf":
        ours, theirs = font.Font(file, size), pygame.Font(file, size)
        assert heights(ours) == heights(theirs)
        for line in LINES:
            assert ours.size(line) == pytest.approx(theirs.size(line), abs=1, rel=0.01)


@pytest.mark.parametrize(
    ("settings", "more"),
    [
        ({}, (True, "white")),
        ({}, (False, "white")),
        ({}, (True, (255, 200, 0, 9), "navy")),
        ({}, (False, "black", "white")),
        ({}, (True, "white", None, 150)),
        ({"align": pygame.FONT_CENTER}, (True, "white", None, 200)),
        ({"align": pygame.FONT_RIGHT}, (True, "white")),
        ({"bold": True}, (True, "white")),
        ({"italic": True}, (True, "white")),
        ({"point_size": 40}, (True, "white")),
    ],
)
def test_text_looks_as_it_does_on_the_desktop(settings, more):
    fonts = font.Font(None, 40), pygame.Font(None, 40)
    for each, (name, value) in product(fonts, settings.items()):
        setattr(each, name, value)
    ours, theirs = (each.render(STORY, *more) for each in fonts)
    assert_alike(ours, theirs)
    assert (ours.get_alpha(), ours.get_colorkey()) == (theirs.get_alpha(), theirs.get_colorkey())


@pytest.mark.parametrize("size", [16, 33, 80])
@pytest.mark.parametrize("line", ["underline", "strikethrough"])
def test_a_line_under_or_through_text_is_where_it_is_on_the_desktop(line, size):
    fonts = font.Font(None, size), pygame.Font(None, size)
    for each in fonts:
        getattr(each, f"set_{line}")(True)
    ours, theirs = (levels(each.render("   ", True, "white")) for each in fonts)
    assert ours == theirs
    assert 255 in ours


@pytest.mark.parametrize("text", ["", None, b"bytes", " ", "\n", "\n\n", "a\n", "\na", "a\tb"])
def test_odd_text_has_the_size_that_it_has_on_the_desktop(text):
    ours, theirs = (kind(None, 32).render(text, True, "red") for kind in (font.Font, pygame.Font))
    assert ours.size == pytest.approx(theirs.size, abs=1)


def collection():
    fonts = TTCollection()
    fonts.fonts = [TTFont(BytesIO(pixel_font()))]
    fonts.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("content", [pixel_font(), pixel_font(False), collection()], ids="TOC")
def test_a_pixel_font_is_exact_at_its_own_sizes_and_crisp_at_others(content):
    for size, smooth in product((8, 24), (False, True)):
        fonts = (kind(BytesIO(content), size) for kind in (font.Font, pygame.Font))
        ours, theirs = (each.render("SOS O", smooth, "white") for each in fonts)
        assert levels(ours) == levels(theirs)
    assert set(levels(font.Font(BytesIO(content), 19).render("SOS", True, "white"))) == {90, 255}


@pytest.mark.parametrize(
    "changes",
    [
        {"hhea": {"ascent": 0, "descent": 0}, "OS/2": {"usWinAscent": 900, "usWinDescent": 300}},
        {"OS/2": {"version": 4, "fsSelection": 128, "sTypoAscender": 1100, "sTypoDescender": -400}},
        {"hmtx": {"metrics": dict.fromkeys([".notdef", "u32", "u79", "u83"], (512, 128))}},
    ],
)
def test_a_file_that_gives_two_measures_is_read_as_on_the_desktop(changes):
    odd = TTFont(BytesIO(pixel_font()))
    for table, fields in changes.items():
        vars(odd[table]).update(fields)
    odd.save(file := BytesIO())
    fonts = (kind(BytesIO(file.getvalue()), 16) for kind in (font.Font, pygame.Font))
    ours, theirs = (each.render("SOS", True, "white") for each in fonts)
    assert levels(ours) == levels(theirs)


def test_a_font_is_found_by_its_path():
    source = """
        from pathlib import Path
        files = "art/dots.ttf", Path("art", "dots.ttf")
        found = [(font.name, font.size("SO")) for font in map(pygame.Font, files, [16, 16])]
    """
    with given({"art/dots.ttf": pixel_font()}):
        assert ran(source).names["found"] == [("Dots", (16, 16))] * 2


@pytest.mark.parametrize(
    ("name", "bold", "file"),
    [
        ("Arial", False, "Arimo_400Regular"),
        ("no such font, Helvetica", True, "Arimo_700Bold"),
        (["nothing", b"Times New Roman"], False, "Tinos_400Regular"),
        ("monospace", True, "Cousine_700Bold"),
        ("comicsans", False, "ComicRelief_400Regular"),
    ],
)
def test_a_computers_font_is_its_look_alike(name, bold, file):
    [path] = ROOT.glob(f"node_modules/@expo-google-fonts/*/*/{file}.ttf")
    theirs = pygame.Font(path, 30)
    for ours in font.SysFont(name, 30, bold), font.Font(font.match_font(name, bold), 30):
        assert heights(ours) == heights(theirs)
        assert_alike(
            *(each.render("Score: 12\nОчки Łódź", True, "white") for each in (ours, theirs))
        )


def test_each_font_that_is_listed_can_be_had_and_consolas_is_narrower_than_courier():
    assert all(font.SysFont(name, 20).size("Go")[0] > 15 for name in font.get_fonts())
    for name, width in ("Consolas", 110), ("Courier New", 120):
        assert {font.SysFont(name, 20).size(letter * 10)[0] for letter in "i0"} == {width}


def test_a_font_that_most_computers_lack_is_the_default_with_a_warning():
    assert font.match_font("Futura") is None
    with pytest.warns(UserWarning, match="'Futura' couldn't be found"):
        assert font.SysFont("Futura", 30).size("AMMO") == font.Font(None, 30).size("AMMO")


def test_what_a_font_lacks_has_a_size_that_no_browser_decides():
    face = font.SysFont("simhei", 32)
    assert face.size("得分很高")[0] == 4 * 32
    assert face.size("ก\u0e31")[0] == face.size("n")[0]


def test_writing_the_same_again_asks_nothing_of_the_painter_and_shares_no_surface(monkeypatch):
    first = font.Font(None, 30).render("again", True, "red")
    name = first._picture_().name
    first.fill("blue")
    monkeypatch.setattr(painter, "ask", None)
    assert font.Font(None, 30).render("again", True, "red")._picture_().name == name


@pytest.mark.parametrize(
    ("line", "error", "words"),
    [
        ("pygame.Font(None, 9).render(12, True, 'red')", TypeError, r"write str\(12\)"),
        ("pygame.Font(None, 9).render('a', True, 'red', None, -1)", ValueError, "positive"),
        ("pygame.Font(None, 9.5)", TypeError, "integer"),
        ("pygame.Font('gone.ttf', 9)", FileNotFoundError, "gone.ttf"),
        ("import io; pygame.Font(io.BytesIO(b'<html>'), 9)", machine.error, "not a font"),
        ("f = pygame.Font(); pygame.font.quit(); f.size('a')", machine.error, "not initialized"),
        ("pygame.Font().set_direction(pygame.DIRECTION_TTB)", NotInThePage, "up or down"),
        ("import pygame.freetype as f; f.Font(None).render('a')", ValueError, "No font size"),
        ("from pygame import freetype; freetype.Font(None).render_raw", NotInThePage, "raw"),
    ],
)
def test_a_mistake_is_named(line, error, words):
    with pytest.raises(error, match=words):
        ran(line)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({}, {"fgcolor": "white"}),
        ({"fgcolor": pygame.Color("white"), "origin": True}, {"size": 30}),
        ({"pad": True}, {"fgcolor": (255, 255, 0, 128), "bgcolor": "navy"}),
        ({}, {"rotation": 90}),
        ({"kerning": True, "antialiased": False}, {}),
    ],
)
def test_freetype_writes_where_it_does_on_the_desktop(settings, named):
    def written(module, surface):
        face, page = module.Font(None, 40), surface((300, 260))
        for name, value in settings.items():
            setattr(face, name, value)
        page.fill("orange")
        places = face.render_to(page, (9, 40), "Hello you", **named), face.get_rect("Hello you")
        return page, [number for place in places for number in place]

    ours, places = written(freetype, font.Surface)
    theirs, their_places = written(pygame.freetype, pygame.Surface)
    assert places == pytest.approx(their_places, abs=1)
    assert_alike(ours, theirs)


def test_freetype_takes_none_for_the_text_that_it_last_measured():
    face = freetype.Font(None, 20)
    assert face.get_rect("Hello") == face.render(None)[1]


@pytest.mark.parametrize(("name", "needed"), [("None", False), ("'arial'", True)])
def test_a_web_download_has_the_faces_if_it_uses_them(name, needed):
    source = f"import pygame\npygame.init()\npygame.font.SysFont({name}, 9)\n"
    imports = extracted(COURSE, {"program/river.py": source})["imports"]
    assert (typefaces.PIECE in imports) == needed


def test_a_web_download_has_the_licences_of_its_fonts_and_icons():
    assert "Lucide" in players_notices()
    for words in "The Tinos Project Authors", "SIL OPEN FONT LICENSE", "Frederik De Bleser":
        assert words in players_notices()
