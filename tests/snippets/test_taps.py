from math import inf

from tests.support import playback_of


def test_keys_tapped_during_a_replay_are_not_held_after_a_take_over():
    playback = playback_of("arcade.Dodger")
    playback.replay()
    for held in ["left"], [], ["left"], []:
        playback.frame(0.02, [held], inf)
    playback.branch(flying=True)
    tick = playback.playhead.tick
    playback.frame(0.1, [], inf)
    assert set(playback.run.keys[tick:]) == {0}
