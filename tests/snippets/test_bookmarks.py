"""A game opens again as it was, in a Python that has not seen it."""

import pytest

from snippets.core.protocol import (
    Pause,
    Play,
    Reopen,
    Resume,
    Seek,
    SetKnob,
    SetSpeed,
    SetSwitch,
    ShowScenesRun,
)
from tests.support import Conversation

ATLAS, PAUSE = "coordinates.Atlas", Pause(game=0, pinned=True)
SWITCH = SetSwitch(game=0, switch="coordinates.FORGETS_TO_FLIP", beside=True)
KNOB = SetKnob(game=0, knob="mover", value="the river")


def in_flight():
    talk = Conversation(ATLAS)
    talk.settle(Play(game=0))
    for _ in range(3):
        talk.turn(elapsed=0.1, held=["left"])
    return talk


@pytest.mark.parametrize(
    "commands",
    [
        [PAUSE],
        [SWITCH, KNOB, SetSpeed(game=0, speed=0.25), Seek(game=0, tick=5)],
        [ShowScenesRun(game=0), Seek(game=0, tick=200)],
    ],
)
def test_a_game_comes_back_with_its_runs_its_settings_and_its_tick(commands):
    bookmark = in_flight().bookmark(*commands)
    assert Conversation(ATLAS).bookmark(Reopen(game=0, bookmark=bookmark)) == bookmark
    assert bookmark["position"]["own_run"] or bookmark["put_by"]["ticks"]


def test_a_paused_flight_can_be_flown_on():
    bookmark, talk = in_flight().bookmark(PAUSE), Conversation(ATLAS)
    talk.settle(Reopen(game=0, bookmark=bookmark), Resume(game=0))
    talk.turn(elapsed=0.1)
    longer = talk.bookmark(PAUSE)["memory"]
    assert longer["ticks"] > bookmark["memory"]["ticks"]
    assert longer["keys"].startswith(bookmark["memory"]["keys"])


def test_a_flight_that_never_paused_comes_back_whole_and_can_be_flown_on():
    talk = in_flight()
    talk.turn(elapsed=0.1, held=["right"], events=["press 1"])
    bookmark, other = talk.bookmark(), Conversation(ATLAS)
    heard = other.settle(Reopen(game=0, bookmark=bookmark))
    assert other.page.playbacks[0].run == talk.page.playbacks[0].run
    assert (heard["state"], heard["flying"], heard["tick"] > 0) == ("paused", True, True)


def test_a_flight_does_not_fly_on_over_the_scenes_run():
    bookmark = Conversation(ATLAS).bookmark()
    bookmark["position"] = in_flight().turn()["games"][0]["position"]
    heard = Conversation(ATLAS).settle(Reopen(game=0, bookmark=bookmark))
    assert (heard["state"], heard["flying"], heard["own_run"]) == ("paused", False, False)


def test_with_no_bookmark_nothing_is_left_of_what_was_done():
    talk = in_flight()
    talk.settle(SWITCH, KNOB, ShowScenesRun(game=0))
    assert talk.bookmark(Reopen(game=0, bookmark=None)) == Conversation(ATLAS).bookmark()
