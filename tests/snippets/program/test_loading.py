"""`image.load` gives the surface that pygame-ce does."""

import zlib
from io import BytesIO

import pygame
import pytest

from snippets.core.faults import UnplayableResult
from snippets.kinds.program import pygame_web
from tests.snippets.program.picture_files import bmp, chunk, gif, ico, png
from tests.snippets.program.support import EXAMPLES, given, ran

DEPTHS = {0: (1, 2, 4, 8, 16), 2: (8, 16), 3: (1, 2, 4, 8), 4: (8, 16), 6: (8, 16)}
MASKS = 0xFF0000, 0xFF00, 0xFF
RUNS = b"\3\x12\0\3\x45\x67\x89\0\0\0\0\2\2\1\5\x21\0\0\0\1"


def example(name):
    return (EXAMPLES / "data" / name).read_bytes()


def with_data(packed):
    """Its sums are right, so only unpacking shows what is wrong."""
    return png(6, 8)[:33] + chunk(b"IDAT", packed) + chunk(b"IEND", b"")


ROWS = 9 * (b"\0" + b"abcd" * 11)
EXAMPLE_NAMES = "alien1.jpg red.jpg alien1.png brick.png city.png alien1.gif animated_sample.gif"
EXAMPLE_NAMES += " asprite.bmp chimp.webp frame.webp scarlet.webp"
PICTURES = {
    **{
        f"PNG of type {kind}, {depth} bits, {interlaced=}": png(kind, depth, interlaced)
        for kind, depths in DEPTHS.items()
        for depth in depths
        for interlaced in (False, True)
    },
    **{f"clear grey, {depth} bits": png(0, depth, clear=True) for depth in (2, 8, 16)},
    **{f"palette alphas {a}": png(3, 2, clear=a) for a in (b"\xff\0", b"\0\0", b"\x80", bytes(5))},
    "clear colour": png(2, 8, clear=True),
    "PNG with too many rows": with_data(zlib.compress(2 * ROWS)),
    "PNG with no end": png(6, 8)[:-12],
    "PNG with a damaged note": png(6, 8, extra=chunk(b"tEXt", b"a")[:-1] + b"x"),
    **{f"BMP of {depth} bits": bmp(depth) for depth in (1, 4, 8, 16, 24, 32)},
    "BMP from the top": bmp(24, upright=True),
    "BMP with empty alphas": bmp(32, rows=b"\1\2\3\0" * 99),
    "BMP with masks": bmp(32, MASKS),
    "BMP with an alpha mask": bmp(32, (*MASKS, 0xFF000000), 124),
    "BMP of 5, 6 and 5 bits": bmp(16, (0xF800, 0x7E0, 0x1F)),
    "BMP in runs": bmp(8, rows=RUNS, packing=1),
    **{f"icon of {depth} bits": ico(depth) for depth in (4, 8, 32)},
    "GIF": gif(),
    "GIF with a hole, off its corner": gif(1, (3, 2)),
    "interlaced GIF": gif(interlaced=True),
    "half a JPEG": example("alien1.jpg")[:1600],
    **{name: example(name) for name in EXAMPLE_NAMES.split()},
}
DAMAGED = {
    "empty": b"",
    "web page": b"<!doctype html><title>404</title>",
    "half a PNG": png(6, 8)[:70],
    "PNG with a wrong byte": png(6, 8)[:50] + b"x" + png(6, 8)[51:],
    "PNG of junk": with_data(b"junk" * 9),
    "PNG with too few rows": with_data(zlib.compress(ROWS[:-1])),
    "PNG with half a stream": with_data(zlib.compress(ROWS, 0)[:200]),
    "PNG with no such filter": with_data(zlib.compress(b"\5" + ROWS[1:])),
    "PNG with no palette": png(3, 8).replace(b"PLTE", b"nOTe"),
    "WebP of junk": example("chimp.webp")[:30].ljust(len(example("chimp.webp")), b"\xff"),
    "half a BMP": bmp(24)[:-30],
    "start of a GIF": gif()[:100],
    "start of a JPEG": example("alien1.jpg")[:100],
    "half a WebP": example("chimp.webp")[:400],
}


def facts(library, content):
    surface = library.image.load(BytesIO(content))
    return surface.size, bool(surface.get_flags() & pygame.SRCALPHA), surface.get_colorkey()


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_has_pygames_pixels_and_its_alpha_or_key(name):
    content = PICTURES[name]
    assert facts(pygame_web, content) == facts(pygame, content)
    theirs = pygame.image.load(BytesIO(content))
    places = [(x, y) for y in range(theirs.height) for x in range(theirs.width)]
    levels = [level for place in places for level in theirs.get_at(place)]
    ours = pygame_web.image.load(BytesIO(content))._picture_().read()
    leeway = int(bool(theirs.get_colorkey()) or theirs.get_bitsize() in (15, 16))
    assert max(abs(a - b) for a, b in zip(ours, levels, strict=True)) <= leeway


@pytest.mark.parametrize("name", DAMAGED)
@pytest.mark.parametrize("library", [pygame, pygame_web])
def test_a_damaged_picture_is_pygames_error(library, name):
    with pytest.raises(library.error):
        library.image.load(BytesIO(DAMAGED[name]))


def test_a_picture_that_pygame_reads_and_the_page_cannot_is_named():
    with given({"big.png": png(2, 8, size=(9000, 8000)), "a.tga": example("yellow.tga")}):
        with pytest.raises(UnplayableResult, match=r"big\.png` is 9,000 by 8,000 .* 8,192"):
            ran("pygame.image.load('big.png')")
        with pytest.raises(UnplayableResult, match=r"a\.tga`, works on the desktop"):
            ran("pygame.image.load('a.tga')")


def test_a_misnamed_file_loads_and_one_that_a_run_overwrites_is_its_own():
    source = f"""
        before = pygame.image.load("a.jpg")
        with open("a.jpg", "wb") as file:
            file.write({bmp(24)})
        seen = [tuple(each.get_at((0, 0))) for each in (before, pygame.image.load("a.jpg"))]
    """
    with given({"a.jpg": png(6, 8)}):
        runs = [ran(source, real=real) for real in (True, False, False)]
    assert runs[0].names["seen"] == runs[1].names["seen"] == runs[2].names["seen"]
    assert runs[1].folder.disk.written() == [runs[1].folder.file("a.jpg")]
