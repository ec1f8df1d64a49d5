import pytest

from tests.support import player_of


@pytest.mark.parametrize(
    ("scene", "keys", "settings"),
    [
        ("chains.wrecks.Dominoes", "24, 1 fire, 25", {"reveal": True}),
        ("collisions.misses.NearMisses", "50", {}),
        ("drawing.window.Window", "50", {"fit": "extend", "width": 220, "height": 584}),
        ("river.board.Board", "50", {}),
    ],
)
def test_nothing_moves_between_the_ticks_of_a_paused_game(scene, keys, settings):
    player = player_of(scene, **settings)
    player.stage_run((player.run.seed, player.run.start, f"{keys}, 1 pause, 9"), 0)
    assert player.stage.picture(55, 0.3, False) == player.stage.picture(55, 1, False)
    assert player.stage.picture(50, 0.3, False) != player.stage.picture(50, 1, False)
