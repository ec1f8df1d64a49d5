from itertools import pairwise

import pytest

from game.engine.clock import TICK_RATE
from game.view.sounds import ROAR_TICKS
from tests.support import figure, playback_of, played


def take(preset, switch=""):
    copy = playback_of("sound.bench.Bench", switch=switch).comparison.main.copy
    return copy.find("sound.takes.take_of")(copy.find("sound.bench.PRESETS")[preset])


def test_the_coin_steps_from_987_to_1318_hz_at_0_08_s_and_is_over_by_0_18():
    coin = take("coin")
    assert figure("sound.bench.coin_samples") == f"{round(0.18 * 22_050):,}"
    for seconds, hz in coin.pitches:
        if abs(seconds - 0.08) > 0.004:
            assert hz == pytest.approx(987 if seconds < 0.08 else 1318, rel=0.02)


def test_a_replay_sounds_the_chosen_preset_once():
    main = played("sound.bench.Bench", preset="laser")
    states = map(main.state_at, range(main.known + 1))
    assert [sound.wave for state in states for sound in main.scene.sounds(state)] == ["saw"]


@pytest.mark.parametrize(
    ("scene", "plays"), [("sound.bench.Bench", True), ("juice.blast.Blast", False)]
)
def test_under_reduced_motion_a_change_replays_only_what_has_to_be_heard(scene, plays):
    playback = playback_of(scene, calm=True)
    playback.rewind()
    assert playback.playhead.playing is plays


def test_a_sound_is_synthesised_once_however_often_it_is_drawn():
    playback = playback_of("sound.bench.Bench")
    for tick in range(playback.run.ticks):
        playback.adjust({"lens": tick}, reruns=False)
        playback.comparison.picture(tick, 0.5, False)
    assert playback.comparison.main.copy.find("sound.takes.take_of").cache_info().misses == 1


def test_the_gulp_ends_on_a_cliff_only_without_its_envelope():
    assert take("gulp", "sound.bench.NO_ENVELOPE").last_jump > 0.9
    assert take("gulp").last_jump == 0


def test_the_real_shot_follows_its_glide_from_880_to_220_hz():
    pitches = take("shot").pitches
    assert len(pitches) > 10
    for seconds, hz in pitches:
        assert hz == pytest.approx(880 - 660 * seconds / 0.09, rel=0.03)


def test_pitch_times_time_falls_twice_as_fast_stalls_at_two_thirds_and_rises_again():
    pitches = take("shot", "sound.bench.PHASE_FROM_TIME").pitches
    for seconds, hz in pitches[:8]:
        assert hz == pytest.approx(880 - 2 * 660 * seconds / 0.09, rel=0.03)
    stall_seconds, lowest = min(pitches, key=lambda pitch: pitch[1])
    assert stall_seconds == pytest.approx(0.06, abs=0.002)
    assert lowest < 60 < 300 < pitches[-1][1]


def test_the_boom_is_smoother_near_its_end_than_near_its_start():
    def roughness(share):
        levels = take("boom").levels
        part = levels[int(share * len(levels)) :][:800]
        return sum(abs(b - a) for a, b in pairwise(part)) / sum(map(abs, part))

    assert roughness(0.7) < 0.7 * roughness(0.1)


def test_an_exact_roar_is_a_new_sound_five_times_a_second_once_the_throttle_has_moved():
    def new_sounds(**options):
        made = played("sound.mix.Mix", **options).trace["different sounds"]
        return made[330] - made[210]  # two seconds, with one pickup in them

    assert TICK_RATE / ROAR_TICKS == 5
    assert new_sounds(switch="sound.mix.EXACT_ROAR") >= 10
    assert new_sounds() <= 3


def test_the_flight_fills_every_lane_of_the_score_and_never_crashes():
    main = played("sound.mix.Mix")
    lanes = {lane for tick in (120, 240) for _, lane, _ in main.state_at(tick).recent}
    assert lanes == {"engine", "gun", "noise", "tones"}
    assert set(main.trace["phase"]) == {"playing"}
