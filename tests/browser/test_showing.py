"""How a program's pixels reach the page: at any size, and from any tick of a long play."""

from base64 import b64decode
from io import BytesIO

import pygame
import pytest
from playwright.sync_api import expect

from tests.snippets.program.support import digest_of

LINES = """\
import pygame
screen = pygame.display.set_mode((WIDTH, WIDTH // 2))
for x in range(20, WIDTH - 20, 41):
    pygame.draw.line(screen, "white", (x, 0), (x, WIDTH))
pygame.display.flip()
"""
# Each frame is so heavy that the film cannot keep them all, and the map has a long history.
HEAVY = """\
import pygame
screen, clock = pygame.display.set_mode((64, 64)), pygame.Clock()
world = pygame.Surface((3200, 3200))
for n in range(2000):
    world.set_at((n, 0), "red")
    world.copy()
del world
for tick in range(999):
    screen.blit(pygame.image.frombytes(bytes([tick]) * 1_440_000, (600, 600), "RGBX"), (0, 0))
    pygame.display.flip()
    clock.tick(60)
"""


def reds_along_a_row(reader):
    canvas = pygame.image.load(BytesIO(b64decode(reader.picture().partition(",")[2])))
    return [canvas.get_at((x, 9)).r for x in range(canvas.width)]


@pytest.mark.warm
def test_thin_lines_are_even_at_any_size_and_every_tick_of_a_heavy_run_can_be_had(reader):
    file = reader.go("build/1/").snippet("river.py")
    for width in 205, 1230:
        reader.write(file, source := LINES.replace("WIDTH", f"{width}"))
        expect(reader.game()).to_have_attribute("data-digest", digest_of(source))
        reds = reds_along_a_row(reader.settle())
        zoom = len(reds) / width
        assert zoom in (2, 3) if width == 205 else zoom < 0.5
        for x in range(20, width - 20, 41):
            light = sum(reds[round((x - 15) * zoom) : round((x + 15) * zoom)]) / 255
            assert light == pytest.approx(zoom, rel=0.2)

    reader.write(file, HEAVY)
    reader.settle().seek(180)
    for tick in 29, 28, 179:
        reader.seek(tick)
        assert set(reds_along_a_row(reader)) == {tick}
    expect(file).to_have_attribute("data-state", "edited")
