import json

import pytest

from snippets.runtime.copies import Copies
from snippets.runtime.page import Page
from tests.support import FILES, constants, figure, played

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
    assert run.head.world.phase == "playing"


class Visit:
    """The arcade's dodger, played through the door that the browser uses."""

    def __init__(self):
        self.page, self.news = Page(Copies(FILES), ["arcade.Dodger"], []), []
        self.playback = self.page.playbacks[0]

    def order(self, *orders):
        return self.page.turn({"orders": orders})[0]["results"]

    def drive(self, frames, *held):
        for _ in range(frames):
            self.page.turn({"frames": [[0, 1, [held]]]})

    def crash(self):
        """Fire, hold the lane until the game is over, and give the board."""
        self.drive(1)
        self.drive(1, "fire")
        self.drive(70)
        assert "over" in self.playback.comparison.main.trace["phase"][: self.playback.tick]
        return self.order([None, "board", None])[0]


def test_a_game_played_from_the_start_counts_once_and_so_do_those_after_it():
    visit = Visit()
    visit.order([0, "play"])
    assert visit.crash()["news"] == ["New high score: 20"]
    assert not visit.page.turn({})[0]["arcadeNews"]
    for _ in range(4):  # straight on, the next three roads pay nothing
        visit.drive(1, "fire")
        board = visit.crash()
    assert board["scores"] == {"dodger": ["20", "10"]}


def test_a_pause_does_not_spoil_a_game():
    visit = Visit()
    visit.order([0, "play"])
    visit.drive(2)
    visit.order([0, "pause"])
    visit.order([0, "resume"])
    assert visit.crash()["scores"] == {"dodger": ["20"]}


@pytest.mark.parametrize(
    ("during", "after", "excuse"),
    [
        ([[0, "restore"], [0, "seek", 60], [0, "take_over"]], [], "a take-over"),
        ([[0, "jump", 500, 3], [0, "play"]], [], "a head start"),
        ([[None, "edit", NO_THOUGHT, {}]], [], "edited code"),
        ([[None, "edit", NO_THOUGHT, {}]], [[None, "edit", {}, {}]], "edited code"),
        ([[0, "slow", 0.25]], [[0, "slow", 1]], "slow motion"),
    ],
)
def test_a_game_with_any_help_does_not_count_and_says_why(during, after, excuse):
    visit = Visit()
    visit.order([0, "play"], *during)
    visit.drive(2)
    visit.order(*after)
    board = visit.crash()
    assert (board["scores"], board["save"]) == ({}, None)
    assert board["news"] == [
        f"This game will not count ({excuse})",
        f"That game did not count ({excuse})",
    ]
    visit.order([None, "edit", {}, {}], [0, "restore"], [0, "play"])
    assert visit.crash()["scores"] == {"dodger": ["20"]}


def test_neither_a_replay_nor_a_game_that_the_pilot_began_counts():
    visit = Visit()
    visit.order([0, "show_run", (3, 0, "1 fire, 500"), 0], [0, "replay"])
    assert visit.crash()["scores"] == {}
    visit.order([0, "play"], [0, "hand_over"])
    visit.drive(2)
    visit.order([0, "take_over"])
    assert visit.crash()["scores"] == {}


def test_the_board_adds_what_another_tab_saved_to_what_this_one_knows():
    visit = Visit()
    visit.order([0, "play"])
    visit.crash()
    theirs = {"version": 1, "scores": {"dodger": [900]}, "achieved": [], "awake": True}
    [board] = visit.order([None, "board", json.dumps(theirs)])
    assert json.loads(board["save"]) == theirs | {"scores": {"dodger": [900, 20]}}
    assert visit.order([None, "board", board["save"]])[0]["save"] is None
