from collections import Counter
from itertools import pairwise

import pytest

from game.engine.noise import QUANTILES, evened, perlin
from snippets.scenes.randomness.ledger import dealt_ahead
from snippets.scenes.randomness.tally import longest_drought, moving_percent
from tests.support import constants, figure, last_state, played

DEALING = "game/sim/dealing.py"
TWINS, WAYS, LEDGER = "randomness.twins.Twins", "randomness.ways.Ways", "randomness.ledger.Ledger"
ONE_STREAM, DICE = "randomness.twins.ONE_STREAM", "randomness.ledger.DICE"


@pytest.fixture(scope="module")
def noise():
    return [perlin(seed * 1_000_003, step * 0.37) for seed in range(10) for step in range(10_000)]


def outcome(way, **values):
    trace = played(WAYS, constants(DEALING, **values), way=way).trace
    return trace["prizes"][-1], trace["longest wait"][-1]


@pytest.mark.parametrize(("seed", "start"), [(1, 0), (2, 0), (3, 2400), (4, 48_000)])
def test_each_rate_of_the_real_spawner_stays_within_a_tenth_of_its_target(seed, start):
    hand = dealt_ahead(seed, start, 3000)
    for first in 0, 1000, 2000:
        stretch = hand[first : first + 1000]
        counts = Counter(dealt.kind for dealt in stretch)
        assert set(counts) == {"depot", "laser", "jet", "helicopter", "ship"}
        for kind, count in counts.items():
            assert count == pytest.approx(sum(dealt.wanted[kind] for dealt in stretch), rel=0.1)


def test_the_rates_hold_although_some_of_the_depots_are_forced():
    def longest_dry_stretch(edits):
        hand = played(LEDGER, edits).scene.ahead
        depots = [dealt.distance for dealt in hand if dealt.kind == "depot"]
        assert len(depots) == pytest.approx(0.2 * len(hand), abs=2)
        return max(b - a for a, b in pairwise(depots))

    unforced = constants("game/sim/spawning.py", LONGEST_DRY_STRETCH=10**9)
    assert longest_dry_stretch(None) <= 900 < longest_dry_stretch(unforced)


def test_with_dice_depots_come_to_29_per_cent_and_the_wait_for_a_laser_triples():
    dice, real = played(LEDGER, switch=DICE).scene, played(LEDGER).scene
    assert round(100 * sum(dealt.kind == "depot" for dealt in dice.ahead) / len(dice.ahead)) == 29
    assert round(dice.laser_wait / real.laser_wait) == 3
    assert round(real.ahead[-1].distance / 162 / 60) == 11


def test_a_shared_stream_parts_the_twins_at_the_first_explosion():
    shared = played(TWINS, switch=ONE_STREAM)
    assert shared.trace["the two games"].index("differ") == shared.marks[0][0] == 61
    left, right = (game.world for game in shared.state_at(400))
    assert [thing.distance for thing in left.things] != [thing.distance for thing in right.things]


def test_with_streams_of_their_own_the_twins_match_though_their_sparks_differ():
    real = played(TWINS)
    assert set(real.trace["the two games"]) == {"match"}
    full, plain = real.state_at(real.marks[0][0])
    assert len(full.show.particles) > len(plain.show.particles)


def test_asking_noise_for_5_per_cent_gets_about_0_06_and_evening_it_gets_5(noise):
    assert sum(value < 0.05 for value in noise) / len(noise) == pytest.approx(0.0006, abs=0.00015)
    assert sum(evened(value) < 0.05 for value in noise) / len(noise) == pytest.approx(
        0.05, rel=0.06
    )


def test_the_quantiles_cut_the_noise_into_twenty_equal_slices(noise):
    for low, high in pairwise(QUANTILES):
        share = sum(low <= value < high for value in noise) / len(noise)
        assert share == pytest.approx(0.05, abs=0.008)


def test_only_credit_has_both_the_rate_and_short_waits():
    found = [outcome(way) for way in ("dice", "noise", "evened", "credit")]
    assert found == [(103, 81), (2, 1776), (97, 93), (100, 27)]
    waits = [figure(f"randomness.ways.{way}_wait") for way in ("dice", "evened", "credit")]
    assert waits == ["81", "93", "27"]


def test_slow_noise_keeps_the_rate_but_makes_the_droughts_far_worse():
    assert outcome("evened", MOOD_DRIFT=0.05) == (107, 353)


def test_the_weight_of_moods_changes_the_waits_and_not_the_rate():
    assert outcome("credit", MOOD_WEIGHT=0) == (100, 19)
    assert outcome("credit", MOOD_WEIGHT=20) == (106, 79)


@pytest.mark.parametrize("weight", [0, 1, 1.5, 5, 20])
def test_the_prizes_credit_stays_on_its_chart_across_the_slider(weight):
    values = last_state(played(WAYS, constants(DEALING, MOOD_WEIGHT=weight), way="credit")).values
    assert 0 < min(values) < max(values) < 1


def test_a_drought_may_run_to_either_end():
    assert longest_drought([2, 4], 10) == range(5, 10)
    assert longest_drought([6, 8], 10) == range(6)


def test_the_moving_share_forgets_all_but_the_last_200():
    shares = moving_percent([1] * 100 + [0] * 200)
    assert (shares[99], shares[199], shares[249], shares[299]) == (100, 50, 25, 0)
