import pickle
from itertools import pairwise

import pytest

from game.cabinets.lander.cabinet import LANDER
from game.cabinets.lander.rules.flight import CEILING, GRAVITY, MOST_TILT, THRUST
from game.cabinets.lander.rules.ground import ground_y, new_ground
from game.cabinets.lander.rules.launch import new_world
from game.cabinets.lander.rules.state import WIDTH, Craft
from game.cabinets.lander.rules.step import DYING_TICKS, PARKED_TICKS, step
from game.cabinets.lander.rules.touchdown import FOOT_X, FOOT_Y, FULL_TANK
from game.cabinets.lander.view import sounds
from game.engine.cabinet import sit_down, update
from game.engine.digest import digest
from game.engine.phases import Phase
from game.engine.recording import replayed, script
from tests.bench.lander import fuel_to_land
from tests.game.support import picture, stored_run


def flown(world, keys):
    for controls in script(keys):
        step(world, controls)
    return world


def watched(sitting, keys):
    for controls in script(keys):
        update(LANDER, sitting, controls)
    return sitting.show


def about_to_touch(world=None, worth=1, aside=0, vy=0.3, **motion):
    world = world or new_world(1)
    pad = next(pad for pad in world.ground.pads if pad.worth == worth)
    world.craft = Craft(pad.middle + aside, pad.y - FOOT_Y, vy=vy, **motion)
    return world


def test_gravity_goes_into_velocity_and_velocity_into_position():
    top = new_world(1).craft.y
    craft = flown(new_world(1), "100").craft
    assert craft.vy == pytest.approx(100 * GRAVITY)
    assert craft.y - top == pytest.approx(5050 * GRAVITY)


@pytest.mark.parametrize("key", ["fire", "faster", "fire faster"])
def test_either_control_burns_one_unit_of_fuel_a_tick(key):
    world = flown(new_world(1), f"10 {key}")
    assert world.craft.vy == pytest.approx(10 * (GRAVITY - THRUST))
    assert world.fuel == FULL_TANK - 10


@pytest.mark.parametrize(("key", "way"), [("left", -1), ("right", 1)])
def test_thrust_pushes_the_way_that_the_craft_leans(key, way):
    world = flown(new_world(1), f"60 {key}")
    before = world.craft.vx
    assert world.craft.tilt == way * MOST_TILT
    assert flown(world, "10 fire").craft.vx - before == pytest.approx(way * 10 * THRUST)


def test_an_empty_tank_gives_no_thrust_and_is_blamed_for_the_crash():
    world = new_world(1)
    world.fuel = 0
    assert flown(world, "10 fire").craft.vy == pytest.approx(10 * GRAVITY)
    assert flown(world, "300 fire").cause_of_death == "ran dry"


def test_the_craft_wraps_round_the_sides_and_stops_at_the_ceiling():
    world = new_world(1)
    world.craft = Craft(WIDTH - 1, 100, vx=2)
    assert flown(world, "1").craft.x == 1
    assert flown(world, "100 fire").craft.y == CEILING


@pytest.mark.parametrize("site", [0, 3, 8, 1_000_000])
def test_every_pad_is_flat_and_wider_than_the_craft(site):
    for seed in range(30):
        ground = new_ground(seed, site)
        assert ground.posts[0] == ground.posts[-1]
        assert sorted(pad.worth for pad in ground.pads) == [1, 2, 4]
        assert all(a.right < b.left for a, b in pairwise(ground.pads))
        for pad in ground.pads:
            assert pad.right - pad.left >= 2 * FOOT_X + 14
            assert {ground_y(ground, x) for x in range(pad.left, pad.right + 1)} == {pad.y}


@pytest.mark.parametrize(
    ("approach", "cause"),
    [
        ({"vy": 0.76}, "came down too fast"),
        ({"vx": -0.41}, "skidded sideways"),
        ({"tilt": 0.19}, "tipped over"),
        ({"aside": 36}, "missed the pad"),
    ],
)
def test_just_past_any_limit_is_a_crash_that_costs_one_life(approach, cause):
    world = flown(about_to_touch(**approach), "20")
    assert (world.phase, world.cause_of_death) == (Phase.DYING, cause)
    assert (world.lives, world.landings, world.score) == (2, 0, 0)


def test_just_within_every_limit_is_a_landing_that_counts_once():
    world = flown(about_to_touch(vy=0.73, vx=-0.39, tilt=0.17, aside=34), "20 fire")
    assert (world.phase, world.lives, world.landings) == (Phase.PLAYING, 3, 1)


def test_narrow_pads_and_soft_landings_pay_more():
    def score(**approach):
        return flown(about_to_touch(**approach), "1").score

    assert score(worth=4) == 2 * score(worth=2) == 4 * score(worth=1)
    assert score(vy=0.1) > score(vy=0.6)


@pytest.mark.parametrize(("before", "after"), [(0, 240), (500, FULL_TANK)])
def test_a_landing_refuels_but_never_past_full(before, after):
    world = about_to_touch(worth=4)
    world.fuel = before
    assert flown(world, "1").fuel == after


def test_a_landing_leads_to_a_new_site_and_a_crash_to_the_same_one():
    assert flown(about_to_touch(), f"{PARKED_TICKS + 1}").ground == new_ground(1, 1)
    world = flown(about_to_touch(vy=2), f"{DYING_TICKS + 1} fire")
    assert (world.phase, world.fuel) == (Phase.PLAYING, FULL_TANK)
    assert (world.ground, world.craft) == (new_ground(1, 0), new_world(1).craft)


def test_three_crashes_end_the_game_and_fire_leads_to_a_fresh_one():
    world = flown(about_to_touch(), "1700")
    assert (world.phase, world.lives, world.landings) == (Phase.OVER, 0, 1)
    flown(world, "1 fire, 1, 1 fire")
    assert (world.phase, world.lives, world.landings, world.score) == (Phase.PLAYING, 3, 0, 0)


def test_what_the_pilot_wins_behind_the_title_is_not_the_players():
    world = flown(new_world(1, title=True), "600")
    assert (world.phase, world.landings) == (Phase.TITLE, 1)
    flown(world, "1 fire")
    assert (world.landings, world.score, world.ground) == (0, 0, new_ground(1, 0))


def test_a_crash_behind_the_title_is_only_a_new_try():
    world = flown(about_to_touch(new_world(1, title=True), vy=3), "1")
    assert (world.phase, world.lives, world.craft) == (Phase.TITLE, 3, new_world(1).craft)


@pytest.mark.parametrize("site", [0, 8])
def test_the_pilot_lands_on_the_narrowest_pad_with_half_a_tank(site):
    assert all(fuel_to_land(seed, site) < FULL_TANK / 2 for seed in range(5))


def test_the_stored_run_lands_then_crashes_and_replays_to_its_digest():
    run = stored_run(LANDER)
    world = replayed(run, LANDER)
    assert (world.landings, world.lives, world.phase) == (1, 2, Phase.DYING)
    assert digest(world) == run.digest


def test_the_show_changes_no_fact_pickles_and_plays_only_sounds_that_it_declares():
    run, heard = stored_run(LANDER), set()
    sitting = sit_down(LANDER, run.seed, run.start, run.title)
    for tick, controls in enumerate(run.controls):
        update(LANDER, sitting, controls)
        heard.update(sitting.show.sounds)
        if tick % 40 == 0:
            copy = pickle.loads(pickle.dumps(sitting))
            assert picture(LANDER, copy, 0.5) == picture(LANDER, sitting, 0.5)
    assert digest(sitting.world) == run.digest
    assert {sounds.ROAR, sounds.FANFARE, sounds.BOOM} <= heard <= set(LANDER.sounds)


def test_the_board_keeps_the_readings_that_wrecked_the_craft():
    sitting = sit_down(LANDER, 1)
    about_to_touch(sitting.world, vy=2)
    board = watched(sitting, "60").board
    assert [name for name, reading in board.items() if reading.safe is False] == ["DESCENT"]
    assert board["DESCENT"].words == "↓121"


def test_the_explosion_takes_the_legs_then_the_rest_and_then_says_why():
    sitting = sit_down(LANDER, 1)
    about_to_touch(sitting.world, vy=2)
    assert [len(watched(sitting, "10").pieces) for _ in range(4)] == [0, 2, 2, 4]
    assert sitting.show.notice == []
    assert watched(sitting, "40").notice == ["YOU CAME DOWN TOO FAST"]
    assert watched(sitting, "100").pieces == []


def test_a_pause_on_the_very_tick_of_a_landing_does_not_lose_its_ceremony():
    sitting = sit_down(LANDER, 1)
    about_to_touch(sitting.world)
    assert watched(sitting, "1 pause, 5, 1 pause, 40").notice == ["TOUCHDOWN"]
