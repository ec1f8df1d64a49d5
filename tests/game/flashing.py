"""Measures how much of a moving picture flashes, as WCAG counts it."""

from array import array
from functools import cache

from game.desktop.painter import hard_edged
from snippets.kinds.program.pygame_web.pictures import Picture
from tests.game.support import picture

import pygame  # isort: skip  (after game.desktop, which silences its greeting)

# WCAG counts a flash as a rise and a fall, each of a tenth of full luminance. More than three a
# second are allowed only on less than a quarter of a patch 341 by 256 pixels.
SWING = 0.1
MOST_SWINGS = 6
PATCH = 341, 256
MOST_AREA = PATCH[0] * PATCH[1] / 4
PAGE_WIDTH = 540  # of a chapter's column
ZOOM = PAGE_WIDTH / 480
CELL = 8  # field pixels along the side of each square that we measure


@cache
def luminance(pixel):
    r, g, b, _ = (
        v / 12.92 if (v := n / 255) <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4
        for n in array("I", [pixel]).tobytes()
    )
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def luminances(surface):
    return list(map(luminance, array("I", pygame.image.tobytes(surface, "RGBX"))))


def averaged(calls, size):
    """The luminance of each square of a picture, row by row.

    It is painted at full size. Any smaller, and a thin line would fill a square or miss it.
    """
    squares = size[0] // CELL, size[1] // CELL
    if isinstance(calls, Picture):  # a pygame program's
        whole = pygame.image.frombytes(calls.read(), size, "RGBX")
    else:
        whole = hard_edged(calls, size[0], size)
    return luminances(pygame.transform.smoothscale(whole, squares))


def frame_of(cabinet, sitting):
    return averaged(picture(cabinet, sitting), cabinet.size)


def swings(levels):
    """How many times a spot turns from brightening to darkening, or back, by a whole SWING."""
    if max(levels) - min(levels) < SWING:
        return 0
    count, way, low, high = 0, 0, levels[0], levels[0]
    for level in levels:
        low, high = min(low, level), max(high, level)
        if way <= 0 and level - low >= SWING:
            count, way, high = count + 1, 1, level
        elif way >= 0 and high - level >= SWING:
            count, way, low = count + 1, -1, level
    return count


def flashing_area(frames, columns, side=CELL * ZOOM):
    """The most that flashes within any one patch, in screen pixels, if the frames last a second."""
    flashing = [swings(spot) > MOST_SWINGS for spot in zip(*frames, strict=True)]
    rows = [flashing[start : start + columns] for start in range(0, len(flashing), columns)]
    across, down = (round(length / side) for length in PATCH)
    return side**2 * max(
        sum(sum(row[left : left + across]) for row in rows[top : top + down])
        for top in range(max(1, len(rows) - down + 1))
        for left in range(columns - across + 1)
    )
