from itertools import product

import pytest

from game.engine.canvas import Canvas
from game.sim.state import Thing
from game.view.craft import LOOKS
from snippets.scenes.kit.probe import colours_at
from snippets.scenes.things import number_at
from tests.snippets.inside.support import Paused
from tests.support import constants, figure, played, suggested

SPAWN, PATROL = "game/sim/spawning.py", "game/sim/enemies.py:patrol"


def kinds(run, tick):
    return [thing.kind for thing in run.state_at(tick).world.things]


def test_a_handful_of_things_come_and_go_on_the_ticks_that_the_text_names():
    run = played("things.Lifetime")
    assert not run.marks
    assert max(run.trace["things on the river"]) <= 6
    assert kinds(run, 114) == [*kinds(run, 113), "ship"]
    assert "bridge" in set(kinds(run, 538)) - set(kinds(run, 537))
    assert [round(run.state_at(t).world.things[0].vx, 2) for t in (37, 38)] == [1.74, -1.74]


@pytest.mark.parametrize("kind", LOOKS)
def test_a_things_number_is_clear_of_it(kind):
    thing = Thing(kind, 100, 0, vx=1)
    LOOKS[kind](canvas := Canvas(), thing, 100, 100)
    x, top = number_at(thing, 100, 100)
    under = [(x + across, top + down) for across, down in product(range(-6, 7), range(15))]
    assert set(colours_at(canvas, under)) == {None}


def test_the_lines_that_the_text_points_to_run_or_are_grey():
    talk = Paused("things.Lifetime", 113)
    assert "place(world, kind, distance)" in talk.idle(SPAWN)
    assert "place(world, kind, distance)" not in talk.seek(114).idle(SPAWN)
    values = talk.seek(38).beside("game/sim/enemies.py", calls={PATROL: 1})
    assert "1.7" in values["thing.vx = -abs(thing.vx)"]


def test_spawning_on_screen_deals_the_same_kinds_at_the_same_distances():
    late = played("things.Lifetime", constants("game/sim/spawning.py", SPAWN_ROW=200))
    early, late = (
        [(thing.kind, round(thing.distance, -1)) for thing in run.state_at(160).world.things]
        for run in (played("things.Lifetime"), late)
    )
    assert late == early[:3]


def test_with_no_turn_a_ship_goes_ashore():
    run = played("things.Lifetime", suggested("things.NO_TURNING"))
    assert min(thing.x for thing in run.state_at(245).world.things) < 20


def test_the_gun_fires_every_twelve_ticks_and_its_bullets_level_off():
    reload = played("things.Gun").trace["reload"]
    assert [reload[tick] for tick in (20, 21, 32, 33)] == [0, 12, 1, 12]
    assert figure("things.shots_a_second") == "5"
    hose = played("things.Gun", constants("game/sim/weapons.py", RELOAD_TICKS=1))
    assert 40 < max(hose.trace["bullets"]) < 60


def test_removing_as_you_go_skips_every_other_ship_and_holds_a_helicopter_back():
    real, naive = played("things.Rank"), played("things.Rank", switch="things.REMOVE_AS_YOU_GO")
    assert [kinds(real, tick).count("ship") for tick in (110, 111)] == [6, 0]
    assert [kinds(naive, tick).count("ship") for tick in (110, 111, 112, 113)] == [6, 3, 1, 0]
    assert [thing.age_ticks for thing in naive.state_at(113).world.things] == [111, 113]
    assert set(real.trace["moves skipped"]) == {0}
