from itertools import pairwise
from unittest.mock import Mock

import pytest

from snippets.core.faults import CopyFailed
from snippets.scenes.loop.gauges import draw_backlog
from tests.support import constants, figure, last_state, playback_of, played, suggested

FRAMES, BACKLOG, RACE = "loop.gauges.Frames", "loop.gauges.Backlog", "loop.lanes.Race"
CLOCK, JET = "game/engine/clock.py", "game/sim/jet.py"


def speeds(scene, *edits, **options):
    return set(played(scene, *edits, **options).trace["pixels a second"])


def racers(**settings):
    heat = last_state(played(RACE, **settings))
    return *heat.racers.values(), heat.ideal


@pytest.mark.parametrize(("refresh", "locked"), [(30, 81), (60, 162), (120, 324), (144, 389)])
def test_a_frame_locked_loop_goes_at_the_screens_speed_and_the_real_one_at_162(refresh, locked):
    assert speeds(FRAMES, switch="loop.FRAME_LOCKED", refresh=refresh) == {locked}
    assert speeds(FRAMES, refresh=refresh) == {162}


def test_the_speeds_in_the_text_follow_cruise_and_match_what_the_scene_measures():
    assert (figure("loop.cruise_a_second"), figure("loop.locked_at_120")) == ("162", "324")
    slower = constants(JET, CRUISE=2)
    assert figure("loop.cruise_a_second", slower) == "120"
    assert speeds(FRAMES, slower) == {120}


def test_at_60_hz_all_three_jets_fly_the_same_path():
    *jets, ideal = racers()
    assert [jet.path for jet in jets] == [ideal.path] * 3


def test_at_120_hz_the_variable_jet_is_on_time_but_swings_half_as_wide():
    locked, variable, fixed, _ = racers(refresh=120)
    assert variable.seconds == fixed.seconds == 2 * locked.seconds
    assert max(variable.path)[0] == pytest.approx(max(fixed.path)[0] / 2, rel=0.05)


def test_friction_by_the_frame_tops_out_at_391_195_and_98_and_a_power_only_narrows_that():
    def tops(edits):
        return [figure(f"loop.variable_at_{refresh}", edits) for refresh in (30, 60, 120)]

    assert tops(None) == ["391", "195", "98"]
    assert tops(suggested("loop.SCALED_FRICTION")) == ["178", "195", "204"]


@pytest.mark.parametrize("refresh", [30, 60, 120, 240])
@pytest.mark.parametrize("trouble", ["none", "hitch", "hidden tab"])
def test_the_fixed_step_stays_on_the_dots_and_finds_the_bridge(refresh, trouble):
    *_, fixed, ideal = racers(refresh=refresh, trouble=trouble)
    assert fixed.path == ideal.path
    assert fixed.crashed


def test_at_144_hz_the_fixed_step_is_off_the_dots_by_one_tick_of_key_at_most():
    *_, fixed, ideal = racers(refresh=144)
    gaps = [abs(ours[0] - dot[0]) for ours, dot in zip(fixed.path, ideal.path, strict=True)]
    assert 0 < max(gaps) <= 3.255


def test_a_hitch_delays_the_frame_locked_jet_and_flings_the_variable_one():
    locked, variable, fixed, ideal = racers(trouble="hitch")
    assert locked.seconds - fixed.seconds == pytest.approx(0.1, abs=0.02)
    assert abs(variable.jet.x - ideal.jet.x) > 20


def test_a_hidden_tab_tunnels_the_variable_jet_through_the_bridge():
    _, variable, *_ = racers(trouble="hidden tab")
    leap = max(after[1] - before[1] for before, after in pairwise(variable.path))
    assert f"{leap:.0f}" == figure("loop.hidden_leap") == "162"
    assert variable.done
    assert not variable.crashed


@pytest.mark.parametrize(("refresh", "pattern"), [(240, [0, 0, 0, 1]), (30, [2, 2, 2, 2])])
def test_frames_save_up_for_a_tick_or_run_several(refresh, pattern):
    assert [
        frame.ticks for frame in last_state(played(BACKLOG, refresh=refresh)).frames[-4:]
    ] == pattern


def test_change_that_is_a_hair_short_of_a_tick_is_not_written_as_a_whole_one():
    canvas, frame = Mock(), last_state(played(BACKLOG)).frames[-1]
    draw_backlog(canvas, [frame._replace(left=1 - 1e-12)])
    assert "KEPT 0.99" in [call.args[0] for call in canvas.text.call_args_list]


def test_without_the_blend_the_river_jumps_a_whole_tick_but_the_world_is_the_same():
    slow = constants(CLOCK, TICK_RATE=10)
    bug, real = (played(BACKLOG, slow, switch, refresh=144) for switch in ("loop.NO_BLEND", ""))
    assert (bug.trace["longest jump"][99], real.trace["longest jump"][99]) == (2.7, 0.19)
    assert bug.digest() == real.digest()


def test_an_edit_to_the_tick_rate_does_not_slow_the_pretend_screen_as_well():
    playback = playback_of(BACKLOG, constants(CLOCK, TICK_RATE=10))
    playback.replay()
    for _ in range(20):
        playback.frame(0.05, [], float("inf"))
    assert playback.playhead.tick == pytest.approx(60, abs=1)


@pytest.mark.parametrize("cost", [15, 16])
def test_a_tick_that_costs_less_than_it_is_worth_keeps_full_speed(cost):
    assert set(played(BACKLOG, refresh=60, cost=cost).trace["pixels a second"][:255]) == {162}


@pytest.mark.parametrize(("cap", "ticks"), [(8, 8), (15, 15), (30, 15)])
def test_the_cap_decides_how_much_of_a_hitch_is_made_up(cap, ticks):
    frame = played(BACKLOG, constants(CLOCK, MAX_BACKLOG_TICKS=cap)).state_at(270).frames[-1]
    assert (frame.owed, frame.ticks) == (15, ticks)


def test_uncapped_each_frame_outlasts_the_last_and_capped_they_level_off():
    def late_frames(switch):
        return played(BACKLOG, switch=switch, refresh=60, cost=20).state_at(250).frames[-12:]

    spiral = [frame.ticks for frame in late_frames("loop.NO_CAP")]
    assert all(before < after for before, after in pairwise(spiral))
    assert spiral[-1] > 30
    assert {(frame.ticks, round(frame.owed)) for frame in late_frames("")} == {(8, 10)}


def test_a_clock_that_runs_away_is_stopped_with_a_reason():
    edits = {f"{CLOCK}:ticks_due": "def ticks_due(clock, elapsed_seconds):\n    return 10**9\n"}
    with pytest.raises(CopyFailed, match="asks for"):
        played(FRAMES, edits)
