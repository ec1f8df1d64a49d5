import pickle
from itertools import pairwise

import pytest

from game.cabinets.dodger import contact, driving, emitters, rows, sounds
from game.cabinets.dodger.cabinet import DODGER
from game.cabinets.dodger.state import LANES, SIGHT, Coin, Row, lane_x
from game.cabinets.dodger.step import DYING_TICKS, new_world, step
from game.engine.cabinet import sit_down, update
from game.engine.digest import digest
from game.engine.effects import CALM
from game.engine.phases import Phase
from game.engine.recording import replayed, script
from tests.bench.dodger import REACTION_TICKS, driven
from tests.game.support import picture, stored_run


def played(world, words):
    for controls in script(words):
        step(world, controls)
    return world


def road_with(*staged):
    """A road that is empty but for these rows."""
    world = new_world(1)
    world.rows = [*staged, Row(100_000, [0])]
    return world


def test_speed_climbs_from_260_to_620_over_a_minute_and_stays_there():
    speeds = [driving.speed_at(60 * seconds) * 60 for seconds in (0, 30, 60, 600)]
    assert speeds == pytest.approx([260, 440, 620, 620])


def test_a_lane_change_takes_seven_ticks_and_stops_dead_centre():
    assert played(road_with(), "1 left, 5").car.x > lane_x(0)
    assert played(road_with(), "1 left, 6").car.x == lane_x(0)


def test_a_held_key_is_one_lane_and_two_taps_are_two():
    assert played(road_with(), "10 left, 40 right").car.lane == 1
    assert played(road_with(), "10 left, 1 right, 1, 1 right").car.lane == 2


def test_the_car_cannot_leave_the_road():
    assert played(road_with(), "1 left, 1, 1 left, 1, 1 left, 20").car.x == lane_x(0)


def test_one_crash_ends_the_game_and_fire_brings_a_new_road():
    world = played(road_with(Row(100, [1])), "20")
    assert world.phase == Phase.DYING
    assert played(world, f"{DYING_TICKS}").phase == Phase.OVER
    played(world, "60, 1 fire")
    assert (world.phase, world.seed, world.distance) == (Phase.TITLE, 2, 0)


def test_steering_into_the_side_of_a_block_is_a_crash():
    assert played(road_with(Row(30, [0])), "1 left, 6").phase == Phase.DYING


def test_no_speed_carries_the_car_through_a_block(monkeypatch):
    monkeypatch.setattr(driving, "FIRST_SPEED", 30_000)
    assert played(road_with(Row(250, [1])), "1").phase == Phase.DYING


def test_a_late_swerve_is_a_near_miss_and_an_early_one_is_not():
    early = played(road_with(Row(200, [1])), "1 left, 70")
    late = played(road_with(Row(200, [1])), "28, 1 left, 42")
    assert (early.streak, early.score) == (0, 10)
    assert (late.streak, late.score) == (1, 50)


def test_a_streak_pays_more_up_to_a_limit_and_one_safe_row_ends_it():
    world, paid = road_with(), []
    for close in [True] * 6 + [False, True]:
        before = world.score
        contact.pass_row(world, Row(0, [0], close))
        paid.append(world.score - before)
    assert paid == [50, 90, 130, 170, 210, 210, 10, 50]


def test_a_coin_is_taken_once_and_only_from_its_own_lane():
    world = road_with()
    world.coins = [Coin(80, 1), Coin(80, 0)]
    played(world, "30")
    assert (world.coins_taken, world.score, world.coins) == (1, 25, [Coin(80, 0)])


def test_rows_are_laid_out_of_sight_with_a_way_through_and_room_to_reach_it():
    world, laid, speeds = new_world(5), [], []
    for _ in range(4000):
        step(world, DODGER.pilot(world))
        for row in world.rows:
            if not laid or row.distance > laid[-1].distance:
                assert row.distance > world.distance + SIGHT
                laid.append(row)
        speeds += [world.speed] * (world.rows_passed - len(speeds))
    assert {len(row.blocked) for row in laid} == {1, len(LANES) - 1}
    for (near, far), speed in zip(pairwise(laid), speeds, strict=False):
        assert far.distance - near.distance >= rows.row_spacing(speed)
    assert len(world.rows) <= 4


@pytest.mark.parametrize("seed", range(4))
def test_the_pilot_passes_every_row_even_if_it_is_slow_to_react(seed):
    world = driven(seed, REACTION_TICKS)
    assert world.phase == Phase.PLAYING
    assert world.rows_passed > 130


def test_a_pilot_much_slower_than_the_spacing_allows_crashes():
    assert driven(0, 2 * REACTION_TICKS).phase == Phase.DYING


def test_rows_spread_out_to_suit_a_slower_lane_change(monkeypatch):
    monkeypatch.setattr(driving, "LANE_CHANGE_SECONDS", 0.3)
    assert driven(0, REACTION_TICKS).phase == Phase.DYING
    monkeypatch.setattr(rows, "LANE_CHANGE_SECONDS", 0.3)
    assert driven(0, REACTION_TICKS).phase == Phase.PLAYING


def test_the_drive_behind_the_title_leaves_no_trace_on_the_game():
    waited = played(new_world(7, title=True), "500, 1 fire, 100")
    assert digest(waited) == digest(played(new_world(7), "100"))


def test_a_pause_stops_the_road():
    world = played(new_world(1), "30, 1 pause")
    distance = world.distance
    assert played(world, "50 left").distance == distance


def test_a_pickled_sitting_carries_on_the_same():
    sitting = sit_down(DODGER, 2)
    played(sitting.world, "100")
    copy = pickle.loads(pickle.dumps(sitting))
    assert played(copy.world, "40 left").car.lane == 0
    assert digest(copy.world) == digest(played(sitting.world, "40 left"))


def test_a_paused_car_does_not_slew_or_smoke_like_a_wreck():
    sitting = sit_down(DODGER, 1)
    for controls in script("4, 1 pause, 5"):
        update(DODGER, sitting, controls)
    assert sitting.world.phase == Phase.PAUSED
    assert sitting.show.lean == 0
    assert {speck.emitter for speck in sitting.show.particles} == {emitters.DUST}


def test_the_stored_recording_replays_to_its_digest():
    run = stored_run(DODGER)
    world = replayed(run, DODGER)
    assert digest(world) == run.digest
    assert DODGER.summary(world) == "crashed after 27 rows with 1,600 points"


@pytest.mark.parametrize("off", [frozenset(), CALM], ids=["lively", "calm"])
def test_a_whole_game_is_seen_and_heard_without_changing_its_end(off):
    run = stored_run(DODGER)
    sitting = sit_down(DODGER, run.seed, run.start, run.title, off)
    heard, phases, shaken = set(), set(), False
    for tick, controls in enumerate(run.controls):
        update(DODGER, sitting, controls)
        heard.update(sitting.show.sounds)
        shaken |= sitting.show.effects.shake > 0
        if tick % 9 == 0:
            assert picture(DODGER, sitting, 0.5)
            phases.add(sitting.world.phase)
    assert digest(sitting.world) == run.digest
    assert phases == set(Phase)
    assert {sounds.COIN, sounds.WHOOSH, sounds.CRASH, sounds.GAME_OVER} <= heard
    assert heard <= set(DODGER.sounds)
    assert shaken == (off != CALM)
