import gc
import weakref
from math import hypot

import pytest

from game.engine.particles import Particle, age
from game.view.emitters import FIRE
from tests.support import constants, figure, playback_of, played, suggested

SMALL_POOL = constants("game/engine/particles.py", POOL_SIZE=120)


def pool_at(tick, edits=None):
    return playback_of("particles.layers.Layers", edits).comparison.main.state_at(tick).particles


def flames(pool):
    return [speck for speck in pool if speck.emitter.look == "flame"]


def test_the_explosion_is_as_many_particles_as_the_text_says_in_six_looks():
    assert str(len(pool_at(1))) == figure("particles.layers.explosion_count") == "73"
    assert len({speck.emitter.look for speck in pool_at(1)}) == 6


def test_the_light_goes_before_the_fire_and_the_fire_before_the_smoke():
    main = playback_of("particles.layers.Layers").comparison.main
    last = {p.emitter.look: tick for tick in range(110) for p in main.state_at(tick).particles}
    assert last["glow"] < last["flame"] < last["puff"]


def test_flames_of_one_speed_leave_the_middle_hollow_and_the_real_ones_fill_it():
    def gap_in_the_middle(edits):
        return min(hypot(p.x, p.y) - p.size for p in flames(pool_at(16, edits)))

    assert gap_in_the_middle(suggested("particles.layers.ONE_SPEED")) > 25
    assert gap_in_the_middle(None) < 0


def test_without_drag_the_fire_goes_several_times_as_far():
    loose = figure("particles.layers.fire_reach", suggested("particles.layers.NO_DRAG"))
    assert int(loose) > 3 * int(figure("particles.layers.fire_reach"))


@pytest.mark.parametrize("preset", ["smoke", "exhaust", "impacts", "spray", "burst", "graze"])
def test_only_walking_forwards_misses_turns(preset):
    real = played("particles.nozzle.Nozzle", preset=preset)
    forwards = played(
        "particles.nozzle.Nozzle", switch="particles.nozzle.WALK_FORWARDS", preset=preset
    )
    backwards = played(
        "particles.nozzle.Nozzle", switch="particles.nozzle.WALK_BACKWARDS", preset=preset
    )
    assert forwards.trace["turns missed"][-1] > 50
    assert real.trace["turns missed"][-1] == 0
    assert (backwards.trace, backwards.digest()) == (real.trace, real.digest())


def test_the_ships_need_over_twice_the_small_pool_and_only_the_pile_up_fills_the_real_one():
    run = played("particles.flood.Flood")
    pile_up = next(tick for tick, words, _ in run.marks if words == "depot destroyed")
    assert 2.5 * 120 < max(run.trace["particles"][:pile_up]) < 400
    assert max(run.trace["particles"][pile_up:]) == 400


def test_a_small_pool_starves_the_fire_and_leaves_the_game_alone():
    real, small = played("particles.flood.Flood"), played("particles.flood.Flood", SMALL_POOL)
    assert max(small.trace["particles"]) == 120
    assert small.digest() == real.digest()
    for tick in range(100, 200, 20):
        ours, theirs = (flames(run.state_at(tick).show.particles) for run in (small, real))
        assert len(ours) < len(theirs) / 8


def test_overwriting_turns_nobody_away_but_cuts_the_old_short():
    real, dropping = played("particles.flood.Flood"), played("particles.flood.Flood", SMALL_POOL)
    overwriting = played("particles.flood.Flood", SMALL_POOL, "particles.flood.OVERWRITE_THE_OLD")
    assert max(overwriting.trace["particles"]) == 120
    assert dropping.trace["born"][190] < overwriting.trace["born"][190] == real.trace["born"][190]
    assert overwriting.trace["cut short"][-1] > dropping.trace["cut short"][-1] == 0


def test_a_spent_particle_is_freed_with_no_help_from_the_garbage_collector():
    class Watchable(Particle):
        pass

    pool = [Watchable(FIRE, 0, 0, 0, 0, size=1, decay=1)]
    watched = weakref.ref(pool[0])
    gc.disable()
    try:
        age(pool)
        assert watched() is None
    finally:
        gc.enable()
