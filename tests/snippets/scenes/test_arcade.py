import json

import pytest

from snippets.core.protocol import (
    Edit,
    HandOver,
    Jump,
    Pause,
    Play,
    Reopen,
    Replay,
    Resume,
    Seek,
    SetSpeed,
    ShowRun,
    ShowScenesRun,
    TakeOver,
)
from snippets.features.arcade.protocol import GetBoard, WatchGames
from tests.support import Conversation, constants, figure, last_state, played

ROWS, DRIVING = "game/cabinets/dodger/rows.py", "game/cabinets/dodger/driving.py"
NO_THOUGHT = constants(ROWS, REACTION_SECONDS=0)
LORRY = constants(DRIVING, LANE_CHANGE_SECONDS=0.4)


def test_the_figures_follow_the_code():
    assert figure("arcade.least_spacing") == "425"
    assert figure("arcade.least_spacing", LORRY) == "784"
    assert figure("arcade.thrust_to_weight") == "2.7"


@pytest.mark.parametrize("edits", [{}, NO_THOUGHT, LORRY, NO_THOUGHT | LORRY])
def test_the_pilot_gets_through_under_each_edit_that_the_page_offers(edits):
    run = played("arcade.Dodger", edits)
    for _ in range(4500):
        run.extend()
    assert last_state(run).world.phase == "playing"


PLAY, PAUSE = Play(game=0), Pause(game=0, pinned=True)
UNEDITED = Edit(typed={}, stopped={})


class Visit(Conversation):
    def __init__(self, scene="arcade.Dodger", bookmark=None, counting=()):
        super().__init__(scene)
        self.turn(Reopen(game=0, bookmark=bookmark), WatchGames(counting=counting))

    def drive(self, frames, *held):
        for _ in range(frames):
            self.turn(elapsed=1, held=held)

    def start(self):
        self.drive(1)
        self.drive(1, "fire")
        self.drive(1)

    def crash(self):
        """Fire, hold the lane until the game is over, and give the board."""
        self.start()
        self.drive(70)
        [playback] = self.page.playbacks
        assert "over" in playback.comparison.main.trace["phase"][: playback.playhead.tick]
        return self.ask(GetBoard(stored=None, restored=[]))


def test_a_game_played_from_the_start_counts_once_and_so_do_those_after_it():
    visit = Visit()
    visit.turn(PLAY)
    assert visit.crash()["news"] == ["New high score: 20"]
    assert visit.turn()["alerts"] == []
    for _ in range(4):  # straight on, the next three roads pay nothing
        visit.drive(1, "fire")
        board = visit.crash()
    assert board["scores"] == {"dodger": ["20", "10"]}


def test_a_pause_does_not_spoil_a_game():
    visit = Visit()
    visit.turn(PLAY)
    visit.start()
    visit.turn(PAUSE)
    visit.turn(Resume(game=0))
    assert visit.crash()["scores"] == {"dodger": ["20"]}


@pytest.mark.parametrize("scene", ["arcade.Upriver", "arcade.Dodger", "arcade.Lander"])
def test_a_game_is_judged_at_its_last_crash_as_it_would_be_at_game_over(scene):
    visit = Visit(scene)
    visit.turn(PLAY)
    visit.start()
    [playback], judged = visit.page.playbacks, []
    phases = playback.comparison.main.trace["phase"]
    while phases[-1] != "over":
        visit.turn(elapsed=1, held=["fire"] if scene == "arcade.Upriver" else [])
        visit.turn()
        board = visit.ask(GetBoard(stored=None, restored=[]))
        judged += [] if board["counting"] else [(phases[-1], board["scores"])]
    score = last_state(playback.comparison.main).world.score
    scores = {playback.scene.whole_game(): [f"{score:,}"]} if score else {}
    assert (judged[0], judged[-1]) == (("dying", scores), ("over", scores))


@pytest.mark.parametrize("impatience", [PLAY, Seek(game=0, tick=0)])
def test_a_score_stands_though_the_reader_does_not_wait_for_game_over(impatience):
    visit = Visit()
    visit.turn(PLAY)
    visit.start()
    while visit.page.playbacks[0].comparison.main.trace["phase"][-1] != "dying":
        visit.drive(1)
    visit.turn(impatience)
    assert visit.ask(GetBoard(stored=None, restored=[]))["scores"] == {"dodger": ["20"]}


@pytest.mark.parametrize(("speed", "scores"), [(1, {"dodger": ["20"]}), (0.25, {})])
def test_a_game_that_is_left_and_taken_up_again_counts_only_if_it_did_before(speed, scores):
    visit = Visit()
    visit.turn(PLAY, SetSpeed(game=0, speed=speed))
    visit.start()
    bookmark = visit.bookmark(SetSpeed(game=0, speed=1), PAUSE)
    counting = visit.ask(GetBoard(stored=None, restored=[]))["counting"]
    visit = Visit(bookmark=bookmark, counting=counting)
    visit.turn(Resume(game=0))
    assert visit.crash()["scores"] == scores


TAKE_OVER = [ShowScenesRun(game=0), Seek(game=0, tick=130), TakeOver(game=0)]


@pytest.mark.parametrize(
    ("during", "after", "excuse"),
    [
        (TAKE_OVER, [], "a take-over"),
        ([Jump(game=0, start=500, seed=3), TakeOver(game=0)], [], "a head start"),
        ([Edit(typed=NO_THOUGHT, stopped={})], [], "edited code"),
        ([Edit(typed=NO_THOUGHT, stopped={})], [UNEDITED], "edited code"),
        ([Edit(typed={f"{ROWS}:REACTION_SECONDS": "("}, stopped={})], [], "edited code"),
        ([SetSpeed(game=0, speed=0.25)], [SetSpeed(game=0, speed=1)], "slow motion"),
    ],
)
def test_a_game_with_any_help_does_not_count_and_says_why(during, after, excuse):
    visit = Visit()
    visit.turn(PLAY, *during)
    visit.start()
    visit.turn(*after)
    board = visit.crash()
    assert (board["scores"], board["save"]) == ({}, None)
    assert board["news"] == [
        f"This game will not count ({excuse})",
        f"That game did not count ({excuse})",
    ]
    visit.turn(UNEDITED, PLAY)
    assert visit.crash()["scores"] == {"dodger": ["20"]}


@pytest.mark.parametrize("aid", [TAKE_OVER, [SetSpeed(game=0, speed=0.25)]])
def test_a_clean_game_counts_straight_after_one_that_did_not(aid):
    visit = Visit()
    visit.turn(PLAY, *aid)
    visit.start()
    visit.turn(SetSpeed(game=0, speed=1))
    assert visit.crash()["scores"] == {}
    for _ in range(4):
        visit.drive(1, "fire")
        board = visit.crash()
    assert (board["scores"], board["news"]) == ({"dodger": ["10"]}, ["New high score: 10"])


def test_neither_a_replay_nor_a_game_that_the_pilot_began_counts():
    visit = Visit()
    run = {"seed": 3, "start": 0, "keys": "1 fire, 500"}
    visit.turn(ShowRun(game=0, run=run, tick=0), Replay(game=0))
    assert visit.crash()["scores"] == {}
    visit.turn(ShowScenesRun(game=0), Seek(game=0, tick=125), HandOver(game=0))
    visit.drive(2)
    visit.turn(TakeOver(game=0))
    assert visit.crash()["scores"] == {}


def test_the_board_adds_what_another_tab_saved_to_what_this_one_knows():
    visit = Visit()
    visit.turn(PLAY)
    visit.crash()
    theirs = {"version": 1, "scores": {"dodger": [900]}, "achieved": [], "awake": True}
    board = visit.ask(GetBoard(stored=json.dumps(theirs), restored=[]))
    assert json.loads(board["save"]) == theirs | {"scores": {"dodger": [900, 20]}}
    assert visit.ask(GetBoard(stored=board["save"], restored=[]))["save"] is None
    brought = json.dumps(theirs | {"scores": {"lander": [70]}})
    board = visit.ask(GetBoard(stored=board["save"], restored=[brought, "damaged"]))
    assert board["scores"] == {"dodger": ["900", "20"], "lander": ["70"]}
