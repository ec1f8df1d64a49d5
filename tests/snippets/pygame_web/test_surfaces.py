"""These reach what the random sequences do not: errors, subclasses, bytes and laziness."""

import pytest

from snippets.kinds.program.pygame_web import painter
from snippets.kinds.program.pygame_web.missing import NotInThePage
from tests.snippets.program.support import ran

SPRITE = """\
import copy, io
from pygame import image, transform
s = pygame.Surface((4, 2), pygame.SRCALPHA); s.fill((255, 255, 255, 0)); s.fill('red', (0, 0, 1, 2))
def seen(surface): return repr(surface), image.tobytes(surface, 'RGBA')
"""
RECOLOUR = """
for x in range(4):
    for y in range(2):
        s.set_at((x, y), (9, x, y, s.get_at((x, y)).a))
"""
ANSWERS = [
    "c = s.convert(); c.set_colorkey('white'); screen.blit(c); r = seen(c), seen(screen)",
    "s.set_colorkey('red', pygame.RLEACCEL); screen.blit(s); r = seen(screen)",
    "r = seen(pygame.Surface((1, 1), 0, s)), seen(screen.convert(s)), seen(s.convert(screen))",
    "s.set_alpha(None); screen.blit(s); r = seen(screen), s.get_flags()",
    "r = screen.blit(s, (-1.7, 3.9)), screen.blit(s, pygame.FRect(2.5, 1, 0, 0))",
    "r = screen.blit(s, pygame.Vector2(79, 5)), screen.blit(s, ((1, 2), (3, 4)))",
    "r = screen.blit(s, (10**6, 0)).size, screen.fill('red', (5, 5, -2, 2))",
    "p = s.subsurface(1, 0, 3, 2).subsurface(1, 1, 2, 1); r = p.get_offset(), p.get_abs_offset()",
    "K = type('K', (pygame.Surface,), {'fill': None}); k = K((2, 2))\n"
    "k.scroll(1, 0, pygame.SCROLL_ERASE)\n"
    "r = [type(n) is K for n in (k.copy(), k.subsurface(0, 0, 1, 1), transform.flip(k, 0, 0))]",
    "c = copy.deepcopy([s])[0]; c.fill('blue'); r = seen(s), seen(c)",
    "r = s.map_rgb((1, 2, 3, 200)), screen.map_rgb(1, 2, 3), screen.unmap_rgb(258)",
    "r = [image.tobytes(s, n, True, 17)[:12] for n in ('RGB', 'RGBX', 'BGRA', 'ARGB_PREMULT')]",
    "r = [seen(image.frombytes(b'abcdefghijkl', (1, 3), n, True)) for n in ('RGBX', 'ARGB')]",
    "b = bytearray(6); f = image.frombuffer(b, (2, 1), 'BGR'); seen(f); b[0] = 9; r = seen(f)",
    "r = [seen(transform.rotozoom(s.convert(depth), 180, 1)) for depth in (24, 32)]",
    "image.save(s, file := io.BytesIO(), 'a.png'); file.seek(0); r = seen(image.load(file))",
    "pygame.PixelArray(s).replace((255, 0, 0), (1, 2, 3, 4)); screen.blit(s); r = seen(s)",
    "with pygame.PixelArray(s) as p:\n p[1][-1] = 0, 0, 9; p[2:, 0] = 5\n"
    " r = p[0, 0], p[2][0], p.shape, len(p[0])\n"
    "r = r, seen(s), s.get_locked()",
    RECOLOUR + "s.set_at((0, 0), 'blue'); r = s.get_at((0, 0)), s.fill('red'), s.get_at((1, 1))",
]
SLIPS = [
    "screen.blit(s, 1)",
    "screen.blit(s, (1, 2, 3))",
    "screen.blit(s, ('1', '2'))",
    "screen.blit(s, (0, 0), 5)",
    "screen.blit(screen.subsurface(0, 0, 9, 9), (0, 0))",
    "s.subsurface(0, 0, 1, 1).blit(s.subsurface(2, 0, 1, 1))",
    "p = pygame.PixelArray(s); screen.blit(s)",
    "screen.fill('red', 5)",
    "screen.fill(1, 2, 3)",
    "screen.get_at((80, 0))",
    "screen.subsurface(0, 0, 81, 9)",
    "screen.set_alpha('5')",
    "pygame.Surface(4, 2)",
    "pygame.Surface((-1, 2))",
    "type('K', (pygame.Surface,), {'__init__': lambda _: None})().fill('red')",
    "transform.scale(s, 2)",
    "transform.scale(s, (-1, 2))",
    "transform.scale('jet.png', (1, 2))",
    "transform.scale(s, (9, 9), screen)",
    "transform.scale(s.convert(24), screen.size, screen)",
    "transform.scale_by(s, '2')",
    "transform.rotate(s, '9')",
    "image.frombytes(b'abc', (2, 1), 'RGB')",
    "import pickle; pickle.dumps(s)",
]


@pytest.mark.parametrize("source", ANSWERS)
def test_a_surface_gives_the_answer_that_it_does_in_pygame(source):
    ours, theirs = (repr(ran(SPRITE + source, real=real).names["r"]) for real in (False, True))
    assert ours == theirs


@pytest.mark.parametrize("source", SLIPS)
def test_a_slip_raises_the_kind_of_error_that_it_does_in_pygame(source):
    kinds = []
    for real in False, True:
        with pytest.raises((ValueError, TypeError, RuntimeError, IndexError)) as failure:
            ran(SPRITE + source, real=real)
        kinds.append(failure.type.__name__)
    assert kinds[0] == kinds[1]


@pytest.mark.parametrize(
    "source", ["s.convert(8)", "s.get_buffer()", "pygame.Surface((20_000, 20_000))"]
)
def test_what_a_surface_lacks_says_so(source):
    with pytest.raises(NotInThePage):
        ran(SPRITE + source)


@pytest.fixture
def asked(monkeypatch):
    """Lists the name of each thing that the painter is asked."""
    names, exported = [], painter.exported
    monkeypatch.setattr(painter, "exported", lambda name: names.append(name) or exported(name))
    return names


def test_nothing_is_painted_until_it_is_read(asked):
    source = """
c = transform.rotate(transform.smoothscale(s.convert(), (9, 9)), 30).convert_alpha()
screen.blit(c.subsurface(0, 0, 5, 5), (1, 1)); screen.scroll(1, 1)
"""
    screen = ran(SPRITE + source).names["screen"]
    assert asked == []
    screen.get_at((0, 0))
    assert "paint" in asked


def test_recolouring_pixel_by_pixel_does_not_paint_for_each(asked):
    ran(SPRITE + RECOLOUR)
    assert asked.count("paint") <= 1


@pytest.mark.parametrize(
    "cover",
    ["screen.fill('blue')", "screen.blit(sky, (-5, -5))", "transform.scale(sky, (80, 60), screen)"],
)
def test_what_covers_a_whole_surface_leaves_no_history(cover):
    sky = "sky = pygame.Surface((90, 90))\n"
    before = "screen.blit(s, (3, 3)); screen.copy()\n"
    plain, covered = (ran(SPRITE + sky + first + cover).names["screen"] for first in ("", before))
    assert plain._picture_().name == covered._picture_().name
