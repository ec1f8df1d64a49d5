from math import inf

from tests.support import player_of


def test_keys_tapped_during_a_replay_are_not_held_after_a_take_over():
    player = player_of("arcade.Dodger")
    player.replay()
    for held in ["left"], [], ["left"], []:
        player.frame(0.02, [held], inf)
    player.take_over()
    tick = player.tick
    player.frame(0.1, [], inf)
    assert set(player.run.keys[tick:]) == {0}
