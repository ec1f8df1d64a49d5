"""Measures how much of each picture flashes, against the limits in WCAG."""

from dataclasses import replace

import pytest

from game.desktop.painter import painted
from game.engine.cabinet import sit_down, update
from game.engine.controls import Controls
from game.engine.effects import (
    FIRE_REST_TICKS,
)
from game.sim.state import Event
from game.sim.weapons import RELOAD_TICKS
from game.upriver import UPRIVER
from game.view.show import animate
from tests.game.support import picture

import pygame  # isort: skip  (after game.desktop, which silences its greeting)

# WCAG counts a flash as a rise and a fall, each of a tenth of full luminance. More than three a
# second are allowed only on less than a quarter of a patch 341 by 256 pixels.
SWING = 0.1
PATCH = 341, 256
MOST_AREA = PATCH[0] * PATCH[1] / 4
ZOOM = 1.125  # a chapter's column is 540 pixels wide, and the field 480
CELL = 8  # field pixels along the side of each square that we measure
LINEAR = [
    v / 12.92 if (v := n / 255) <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for n in range(256)
]


def luminances(calls):
    width, height = UPRIVER.size
    rgb = pygame.image.tobytes(painted(calls, width, (width // CELL, height // CELL)), "RGB")
    return [
        0.2126 * LINEAR[r] + 0.7152 * LINEAR[g] + 0.0722 * LINEAR[b]
        for r, g, b in zip(rgb[::3], rgb[1::3], rgb[2::3], strict=True)
    ]


def swings(levels):
    """How many times a spot turns from brightening to darkening, or back, by a whole SWING."""
    count, way, low, high = 0, 0, levels[0], levels[0]
    for level in levels:
        low, high = min(low, level), max(high, level)
        if way <= 0 and level - low >= SWING:
            count, way, high = count + 1, 1, level
        elif way >= 0 and high - level >= SWING:
            count, way, low = count + 1, -1, level
    return count


def fullest_patch(flashing):
    """The most that is flashing within any one patch, in screen pixels."""
    columns, side = UPRIVER.size[0] // CELL, CELL * ZOOM
    across, down = (round(length / side) for length in PATCH)
    rows = [flashing[start : start + columns] for start in range(0, len(flashing), columns)]
    return side**2 * max(
        sum(sum(row[left : left + across]) for row in rows[top : top + down])
        for top in range(len(rows) - down + 1)
        for left in range(columns - across + 1)
    )


def flashing_area(kind, every_ticks=RELOAD_TICKS, cabinet=UPRIVER):
    """When one of a kind blows up on the same spot of the screen, over and over."""

    def bombarded(show, world):
        if show.ticks % every_ticks == 0:
            world.events.append(Event("destroyed", world.jet.x, world.scroll + 320, kind))
        world.things.clear()
        cabinet.animate(show, world)

    sitting, frames = sit_down(UPRIVER, 7), []
    for tick in range(96):
        update(replace(cabinet, animate=bombarded), sitting, Controls())
        if tick >= 36:
            frames.append(luminances(picture(UPRIVER, sitting)))
    return fullest_patch([swings(spot) > 6 for spot in zip(*frames, strict=True)])


@pytest.mark.parametrize(
    ("kind", "every_ticks"),
    [("helicopter", RELOAD_TICKS), ("depot", RELOAD_TICKS), ("depot", FIRE_REST_TICKS)],
)
def test_discs_fire_and_glows_flash_only_a_small_area_at_the_rate_that_the_gun_fires(
    kind, every_ticks
):
    assert flashing_area(kind, every_ticks) < MOST_AREA


def test_that_measure_does_catch_a_flash_that_takes_no_rest():
    def restless(show, world):
        animate(show, world)
        if world.events:
            show.effects.flash = 0.35

    assert flashing_area("ship", cabinet=replace(UPRIVER, animate=restless)) > 3 * MOST_AREA
