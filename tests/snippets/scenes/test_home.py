from math import inf

from tests.support import constants, figure, playback_of

SLOWER = constants("game/sim/jet.py", CRUISE=2)


def test_the_figure_follows_cruise():
    assert figure("home.cruise_a_second") == "162"
    assert figure("home.cruise_a_second", SLOWER) == "120"


def test_an_edit_shows_a_ghost_while_the_title_is_still_up():
    comparison = playback_of("home.Title", SLOWER).comparison
    haunted = list(comparison.picture(120, 1, False))
    assert comparison.main.moment(120, 1).state.world.phase == "title"
    comparison.rival = None
    assert len(comparison.picture(120, 1, False)) < len(haunted)


def test_taking_off_skips_the_title():
    playback = playback_of("home.Title")
    playback.play()
    playback.frame(0.1, [], inf)
    assert playback.comparison.main.head.world.phase == "playing"
