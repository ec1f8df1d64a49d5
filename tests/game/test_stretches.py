from itertools import product

import pytest

from game.desktop.painter import hard_edged
from game.engine.cabinet import sit_down
from game.engine.canvas import Canvas, each_call
from game.sim.river import banks_at
from game.sim.space import HEIGHT, WIDTH, distance_at, screen_y_at
from game.sim.spawning import BRIDGE_SPACING
from game.upriver import UPRIVER
from game.view import palette
from game.view.bridges import draw_road
from game.view.picture import frame_of
from game.view.scenery import PROPS, draw_scenery
from game.view.stretches import FOREST, STRETCHES, stretch_at
from game.view.terrain import draw_terrain
from snippets.scenes.palette.eyes import EYES, contrast
from snippets.scenes.palette.survey import faintest_enemy
from tests.game.support import picture

STAGES = range(len(STRETCHES))
LAP = len(STRETCHES) * BRIDGE_SPACING  # the second time round, the land is at its widest


def painted(scroll, *layers):
    """The colour at any point of these layers, and the river's nodes."""
    sitting, canvas = sit_down(UPRIVER, 7, scroll), Canvas()
    for layer in layers:
        layer(canvas, frame_of(sitting.world, sitting.show, 1))
    surface = hard_edged(canvas.calls, WIDTH, (WIDTH, HEIGHT)).copy()
    return lambda x, y: int(surface.get_at((x, y))) >> 8, sitting.world.river.nodes


def land_and_water(stage, *layers):
    scroll, land, water = LAP + stage * BRIDGE_SPACING + 900, [], []
    colour_at, nodes = painted(scroll, *layers)
    for y in range(0, HEIGHT, 5):
        left, right = banks_at(nodes, distance_at(y, scroll))
        for x in range(0, WIDTH, 3):
            if not left - 2 < x < right + 2:
                land.append(colour_at(x, y))
            elif left + 2 < x < right - 2:
                water.append(colour_at(x, y))
    return land, water


def test_each_bridge_begins_the_next_stretch_and_the_first_comes_round_again():
    assert stretch_at(-50) is stretch_at(BRIDGE_SPACING - 1) is stretch_at(LAP) is FOREST
    assert [stretch_at(stage * BRIDGE_SPACING) for stage in STAGES] == STRETCHES


def test_every_prop_that_is_named_exists_and_every_one_that_exists_is_named():
    assert {name for each in STRETCHES for name in each.waterside + each.inland} == set(PROPS)


@pytest.mark.parametrize("stage", STAGES)
def test_the_raider_shows_over_the_land_as_well_as_over_the_water_to_all_eyes(stage):
    stretch = STRETCHES[stage]
    grounds = stretch.ground, *stretch.fields, *(band[0] for band in stretch.bands[:-1])
    faintest = min(map(faintest_enemy, EYES))
    for ground, eyes in product(grounds, EYES):
        assert contrast(palette.ENEMY, ground, eyes) >= faintest, (hex(ground), eyes)


@pytest.mark.parametrize("stage", STAGES)
def test_props_hide_the_raider_on_little_of_the_land_and_keep_off_the_water(stage):
    land, water = land_and_water(stage, draw_terrain, draw_scenery)
    assert sum(contrast(palette.ENEMY, colour) < 2 for colour in land) < 0.15 * len(land)
    _, bare = land_and_water(stage, draw_terrain)
    assert max(map(contrast, water, bare)) < 1.2  # a lamp's light may reach it


@pytest.mark.parametrize("stage", STAGES)
def test_the_country_changes_under_the_road_and_holds_still_on_both_sides_of_it(stage):
    bridge = LAP + stage * BRIDGE_SPACING
    colour_at, _ = painted(bridge - 300, draw_terrain)
    road = int(screen_y_at(bridge, bridge - 300))
    for y, stretch in (road - 2, STRETCHES[stage]), (road + 2, STRETCHES[stage - 1]):
        assert stretch.shore in [colour_at(x, y) for x in range(WIDTH)]

    # What is at the top of the screen, with the road just out of sight, comes down unchanged.
    layers = draw_terrain, draw_road, draw_scenery
    before, _ = painted(bridge - HEIGHT - 24, *layers)
    after, _ = painted(bridge - HEIGHT + 96, *layers)
    points = list(product(range(0, WIDTH, 3), range(0, 500, 4)))
    changed = sum(contrast(before(x, y), after(x, y + 120)) > 1.1 for x, y in points)
    assert changed < 0.002 * len(points)  # pygame rounds otherwise above the screen's top


@pytest.mark.parametrize("stage", STAGES)
def test_a_stretch_is_drawn_in_under_a_thousand_calls(stage):
    sitting = sit_down(UPRIVER, 7, LAP + stage * BRIDGE_SPACING + 900)
    assert len(list(each_call(picture(UPRIVER, sitting)))) < 1000
