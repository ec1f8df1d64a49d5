from math import hypot

from game.engine.controls import Controls
from game.sim.laser import sweep_laser
from game.sim.launch import new_world
from game.sim.state import Thing
from tests.support import constants, figure, played


def kills(run):
    return [(tick, words) for tick, words, _ in run.marks]


def test_one_bullet_downs_three_helicopters_for_twice_what_three_bullets_would():
    run = played("chains.wrecks.Dominoes")
    assert kills(run) == [(43, "60 points"), (60, "120 points"), (82, "180 points")]
    assert run.trace["score"][90] == 2 * 3 * int(figure("chains.wrecks.helicopter_points"))
    assert max(run.trace["bullets"]) == 1


def test_a_wreck_that_is_only_a_picture_passes_through_the_second_helicopter():
    run = played("chains.wrecks.Dominoes", switch="chains.wrecks.ONLY_A_PICTURE")
    world = run.state_at(63).world
    wreck, second = world.wrecks[0], world.things[0]
    assert hypot(wreck.x - second.x, wreck.distance - second.distance) < 18
    assert run.trace["score"][-1] == 60


def test_a_feeble_kick_turns_the_wreck_round_and_reaches_nothing():
    run = played("chains.wrecks.Dominoes", constants("game/sim/wrecks.py", KICK=2))
    assert run.state_at(80).world.wrecks[0].climb < 0
    assert run.trace["score"][-1] == 60


def test_the_blast_sinks_one_ship_and_not_the_nearest():
    run = played("chains.wrecks.Blast")
    *_, depot, _ = things = list(run.state_at(0).world.things)
    ships = [thing for thing in things if thing is not depot]
    nearest = min(ships, key=lambda ship: hypot(ship.x - depot.x, ship.distance - depot.distance))
    left = [thing.distance for thing in run.state_at(88).world.things]
    assert len(left) == 2
    assert nearest.distance in left


def test_a_blast_that_is_never_spent_sinks_all_three_a_tick_apart():
    run = played("chains.wrecks.Blast", switch="chains.wrecks.NEVER_SPENT")
    assert [tick for tick, _ in kills(run)] == [74, 75, 76]
    assert run.state_at(88).world.things == []


def test_idling_earns_nothing_but_paid_by_the_tick_it_beats_the_shot_in_under_four_seconds():
    assert played("chains.wrecks.Blast", idle=True).trace["score"][-1] == 0
    paid = played("chains.wrecks.Blast", switch="chains.wrecks.PAID_BY_THE_TICK", idle=True)
    assert paid.known < 4 * 60
    assert paid.trace["score"][-1] > played("chains.wrecks.Blast").trace["score"][-1]


def test_the_beam_sinks_three_ships_at_once_and_spares_the_depot():
    run = played("chains.laser.Laser")
    assert run.trace["score"][50:52] == [0, 90]
    assert "depot" in [thing.kind for thing in run.state_at(58).world.things]
    assert not [words for _, words in kills(run) if "crash" in words]


def test_tested_like_a_bullet_the_beam_sinks_the_wrong_ships_once_it_leans():
    real, naive = (
        played("chains.laser.Laser"),
        played("chains.laser.Laser", switch="chains.laser.STRAIGHT_UP"),
    )
    assert naive.trace["score"][:87] == real.trace["score"][:87]
    assert (real.trace["score"][108], naive.trace["score"][108]) == (90 + 60, 90 + 30)
    assert real.trace["widest kill"][-1] <= 25  # half a ship, and the beam's radius
    assert naive.trace["widest kill"][94] > 50


def test_a_beam_brings_down_a_bridge_however_it_leans():
    world = new_world(7)
    world.jet.timers["laser"] = 100
    for vx, distance, bridges in (3, 500, 0), (0, 500, 0), (3, 700, 1), (3, 40, 1):
        world.things, world.jet.vx = [Thing("bridge", 100, distance)], vx
        sweep_laser(world, Controls(fire=True))
        assert len(world.things) == bridges
