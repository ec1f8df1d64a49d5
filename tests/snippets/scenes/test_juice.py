from itertools import pairwise

import pytest

from game.engine.effects import MOST_SHAKE
from game.view.terrain import OVERFILL
from tests.support import constants, figure, playback_of, played

KNOBS = "shake", "flash", "slow_motion", "freeze", "speed_lines", "moon"
BRIDGE_TICK, CRASH_TICK = 167, 270


def matching(run):
    """Whether the two digests on the screen match, each time that they are taken."""
    return {tick: len(set(run.state_at(tick).digests)) == 1 for tick in range(0, run.known + 1, 30)}


def test_the_raid_shoots_a_ship_a_depot_and_a_bridge_and_then_crashes():
    marks = played("juice.raid.Raid").marks
    names = "ship destroyed", "depot destroyed", "bridge destroyed", "crash: ship"
    assert tuple(words for _, words, _ in marks) == names
    assert [tick for tick, _, _ in marks[2:]] == [BRIDGE_TICK, CRASH_TICK]


@pytest.mark.parametrize("knob", KNOBS)
def test_a_tick_box_changes_what_is_seen_and_never_the_digest(knob):
    def seen(run):
        playback = playback_of("juice.raid.Raid", **run.scene.settings)
        return playback.comparison.picture(CRASH_TICK + 2, 1, False), run.trace["pace"]

    real, without = played("juice.raid.Raid"), played("juice.raid.Raid", **{knob: False})
    assert seen(without) != seen(real)
    assert without.digest() == real.digest()
    assert all(matching(without).values())


def test_the_twin_keeps_up_with_a_reader_who_crashes_and_starts_again():
    playback = playback_of("juice.raid.Raid")
    playback.show_run({"seed": 7, "start": 0, "keys": "300 left"}, 300)
    playback.comparison.reach(300)
    assert playback.comparison.main.trace["lives"][300] < 3
    assert all(matching(playback.comparison.main).values())


def test_slowing_the_world_parts_the_digests_from_the_bridge_to_the_end():
    run = played("juice.raid.Raid", switch="juice.raid.SLOW_THE_WORLD")
    assert all(same == (tick < BRIDGE_TICK) for tick, same in matching(run).items())
    crash_tick = run.marks[-1][0]
    assert crash_tick > CRASH_TICK
    assert run.trace["fuel"][crash_tick] < played("juice.raid.Raid").trace["fuel"][CRASH_TICK]


def test_that_bug_goes_away_with_freeze_and_slow_motion_unticked():
    run = played(
        "juice.raid.Raid", switch="juice.raid.SLOW_THE_WORLD", freeze=False, slow_motion=False
    )
    assert all(matching(run).values())


def test_slowing_the_clock_makes_the_same_ticks_take_longer():
    plain = played("juice.raid.Raid", freeze=False, slow_motion=False).trace["real seconds"]
    assert plain[-1] == pytest.approx(330 / 60)
    assert played("juice.raid.Raid").trace["real seconds"][-1] > plain[-1] + 0.3


def test_the_longest_freeze_is_a_tenth_of_a_second():
    seconds = played("juice.raid.Raid", slow_motion=False).trace["real seconds"]
    assert max(b - a for a, b in pairwise(seconds)) == pytest.approx(0.1)


def test_size_raises_spread_life_shake_and_volume_and_lowers_the_pitch():
    measured = playback_of("juice.blast.Blast").comparison.main.copy.find("juice.blast.measured")
    for small, big in pairwise(map(measured, (0.6, 1, 1.6, 2, 3))):
        assert [name for name in small if big[name] <= small[name]] == ["pitch"]


def test_a_small_blast_calms_a_big_shake_only_if_it_replaces_it():
    real = played("juice.blast.Blast").trace["shake"]
    replaced = played("juice.blast.Blast", switch="juice.blast.LATEST_SHAKE_WINS").trace["shake"]
    alone = real[5 + 3]
    assert replaced[75 + 3] < alone / 2 < alone < real[75 + 3]


def test_the_hardest_shake_is_over_in_25_ticks_and_never_shows_the_edge_of_the_land():
    assert figure("juice.blast.settling_ticks") == "25"
    assert MOST_SHAKE <= OVERFILL


def test_speed_lines_are_drawn_only_while_their_circle_is_in_sight():
    run = played("juice.skim.Skim")
    assert run.marks == []
    drawn = set(zip(run.trace["clear radius"], run.trace["lines drawn"], strict=True))
    assert {lines for radius, lines in drawn if radius > 400} == {0}
    assert {lines for radius, lines in drawn if radius < 400} == {34}


def test_the_short_month_goes_through_every_phase_within_the_run():
    ages = played("juice.skim.Skim", constants("game/view/moon.py", MONTH=900)).trace[
        "the moon's age"
    ]
    assert {int(8 * age) for age in ages} == set(range(8))


def test_the_page_plays_as_many_ticks_through_its_freezes_at_30_frames_a_second_as_at_60():
    def ticks_played(frames_a_second):
        playback = playback_of("juice.raid.Raid")
        playback.playhead.play_from(0)
        for _ in range(5 * frames_a_second):
            playback.play_on(1 / frames_a_second, [])
        return playback.playhead.tick

    ticks = [ticks_played(rate) for rate in (20, 30, 60, 144)]
    assert max(ticks) - min(ticks) <= 1
    assert max(ticks) < 295
