import pytest

from tests.support import playback_of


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
    playback = playback_of(scene, **settings)
    playback.show_run(
        {"seed": playback.run.seed, "start": playback.run.start, "keys": f"{keys}, 1 pause, 9"}, 0
    )
    assert playback.comparison.picture(55, 0.3, False) == playback.comparison.picture(55, 1, False)
    assert playback.comparison.picture(50, 0.3, False) != playback.comparison.picture(50, 1, False)
