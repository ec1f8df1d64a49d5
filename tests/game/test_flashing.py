from dataclasses import replace

import pytest

from game.cabinets.dodger.cabinet import DODGER
from game.cabinets.dodger.state import Row
from game.cabinets.lander.cabinet import LANDER
from game.cabinets.lander.rules.state import Craft
from game.engine.cabinet import sit_down, update
from game.engine.controls import Controls
from game.engine.effects import FIRE_REST_TICKS
from game.engine.phases import Phase
from game.sim.jet import FULL_THROTTLE
from game.sim.river import banks_at
from game.sim.space import jet_distance
from game.sim.spawning import BRIDGE_SPACING
from game.sim.state import Event, Thing
from game.sim.weapons import RELOAD_TICKS
from game.upriver import UPRIVER
from game.view.stretches import STRETCHES
from tests.game.flashing import CELL, MOST_AREA, flashing_area, frame_of


def area_over(ticks, cabinet, sitting):
    frames = []
    for _ in range(ticks):
        update(cabinet, sitting, Controls())
        frames.append(frame_of(cabinet, sitting))
    return flashing_area(frames, cabinet.size[0] // CELL)


def bombarded(kind, every_ticks):
    """Upriver, with one of a kind blowing up on the same spot of the screen, over and over."""

    def animate(show, world):
        if show.ticks % every_ticks == 0:
            world.events.append(Event("destroyed", world.jet.x, world.scroll + 320, kind))
        world.things.clear()
        UPRIVER.animate(show, world)

    return replace(UPRIVER, animate=animate)


@pytest.mark.parametrize(
    ("kind", "every_ticks"),
    [("helicopter", RELOAD_TICKS), ("depot", RELOAD_TICKS), ("depot", FIRE_REST_TICKS)],
)
def test_discs_fire_and_glows_flash_only_a_small_area_at_the_rate_that_the_gun_fires(
    kind, every_ticks
):
    cabinet = bombarded(kind, every_ticks)
    sitting = sit_down(cabinet, 7)
    for _ in range(36):
        update(cabinet, sitting, Controls())
    assert area_over(60, cabinet, sitting) < MOST_AREA


def test_a_bridge_that_scrolls_by_at_full_throttle_does_not_count_as_flashing():
    sitting = sit_down(UPRIVER, 7, start=1800)
    sitting.world.things.append(Thing("bridge", 240, 2400))
    sitting.world.speed = FULL_THROTTLE
    assert area_over(60, UPRIVER, sitting) < MOST_AREA / 2


@pytest.mark.parametrize("stage", range(len(STRETCHES)))
def test_no_stretch_flashes_at_full_throttle_with_blast_after_blast_shaking_it(stage):
    """The second time round, the river is at its narrowest and most of the screen is land."""

    def in_midstream(world, controls):
        world.jet.x = sum(banks_at(world.river.nodes, jet_distance(world.scroll))) / 2
        world.speed = FULL_THROTTLE
        UPRIVER.step(world, controls)

    cabinet = replace(bombarded("depot", RELOAD_TICKS), step=in_midstream)
    sitting = sit_down(cabinet, 7, start=(len(STRETCHES) + stage) * BRIDGE_SPACING + 900)
    for _ in range(36):
        update(cabinet, sitting, Controls())
    assert area_over(60, cabinet, sitting) < MOST_AREA
    assert sitting.world.phase == Phase.PLAYING


def test_the_whole_of_a_landers_crash_flashes_less_than_one_second_may():
    sitting = sit_down(LANDER, 1)
    pad = sitting.world.ground.pads[1]
    sitting.world.craft = Craft(pad.middle, pad.y - 20, vy=2)
    assert area_over(90, LANDER, sitting) < MOST_AREA
    assert sitting.show.notice == ["YOU CAME DOWN TOO FAST"]


def test_a_dodgers_crash_at_top_speed_flashes_only_a_small_area():
    sitting = sit_down(DODGER, 1, start=3600)
    sitting.world.rows = [Row(150, [0, 1]), Row(560, [1, 2])]
    assert area_over(60, DODGER, sitting) < MOST_AREA
    assert sitting.world.phase == Phase.DYING


def test_that_measure_does_catch_a_flash_that_takes_no_rest():
    def restless(show, world):
        if show.ticks % RELOAD_TICKS == 0:
            show.effects.flash = 0.35

    cabinet = replace(UPRIVER, animate=restless)
    assert area_over(60, cabinet, sit_down(cabinet, 7)) > 3 * MOST_AREA
