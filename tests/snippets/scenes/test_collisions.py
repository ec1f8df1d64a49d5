import pytest

from tests.support import constants, copies_with, figure, played, suggested

FAST = constants("game/sim/weapons.py", BULLET_SPEED=80)


def crashes(run):
    return [(tick, words) for tick, words, _ in run.marks if words.startswith("crash")]


def test_the_real_jet_misses_everything_and_takes_fuel_on():
    run = played("collisions.misses.NearMisses")
    assert run.marks == []
    assert run.trace["fuel"][230] > run.trace["fuel"][180]


def test_boxes_crash_corner_to_corner_with_the_middles_far_apart():
    run = played("collisions.misses.NearMisses", switch="collisions.misses.BOXES")
    assert crashes(run)[0] == (67, "crash: helicopter")
    world = run.state_at(67).world
    across = world.things[0].x - world.jet.x
    along = world.things[0].distance - run.trace["distance"][67]
    assert min(across, along) > 27


def test_a_circle_that_reaches_the_wing_tips_hits_the_ship():
    honest = constants("game/sim/jet.py", JET_RADIUS=17)
    assert (
        figure("collisions.misses.jet_width", honest)
        == figure("collisions.misses.wingspan")
        == "34"
    )
    tick, cause = crashes(played("collisions.misses.NearMisses", honest))[0]
    assert cause == "crash: ship"
    assert 135 < tick < 150


def test_a_drawn_hitbox_is_as_big_as_the_table_says():
    extent = copies_with().edited.find("kit.hitboxes.extent")
    assert extent("ship", 0, 0) == pytest.approx(13 + 9, abs=0.05)
    assert figure("collisions.gallery.depth") == "34"


@pytest.mark.parametrize(
    ("edits", "switch", "left"),
    [
        ({}, "", 0),
        ({}, "collisions.gallery.UNSWEPT", 0),
        (FAST, "", 0),
        (FAST, "collisions.gallery.UNSWEPT", 4),
    ],
)
def test_only_a_bullet_that_is_both_fast_and_unswept_leaves_survivors(edits, switch, left):
    run = played("collisions.gallery.Gallery", edits, switch)
    assert run.trace["helicopters left"][110 if edits else -1] == left
    assert crashes(run) == []


def test_unswept_shots_all_hit_until_the_stride_passes_the_depth_and_swept_ones_always_do():
    unswept = copies_with(suggested("collisions.gallery.UNSWEPT")).edited.find(
        "collisions.gallery.share_that_hit"
    )
    assert unswept(31) == 1 > unswept(32)
    assert figure("collisions.gallery.stride", FAST) == "82.7"
    assert unswept(80) == pytest.approx(34 / 82.7, abs=0.011)
    swept = copies_with().edited.find("collisions.gallery.share_that_hit")
    assert {swept(speed) for speed in range(0, 121, 20)} == {1}


def test_the_clamp_keeps_a_shielded_jet_on_the_water():
    run = played("collisions.scrape.Scrape")
    assert max(run.trace["pixels inland"]) == 0
    assert "scrape" in [event.name for event in run.state_at(76).world.events]
    assert run.marks == []


def test_without_the_clamp_the_jet_dies_inland_when_its_two_seconds_are_up():
    run = played("collisions.scrape.Scrape", switch="collisions.scrape.NO_CLAMP")
    assert crashes(run) == [(120, "crash: bank")]
    assert run.trace["pixels inland"][120] > 40
    assert run.trace["x"][120] < 480


@pytest.mark.parametrize("gust", [200, 1000])
def test_no_gust_takes_the_jet_through_the_bank(gust):
    run = played("collisions.scrape.Scrape", gust=gust)
    assert crashes(run) == [(170, "crash: bank")]
    assert run.trace["x"][170] == run.trace["right bank"][170] - 10
