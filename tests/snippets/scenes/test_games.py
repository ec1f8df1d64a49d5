"""The three small games can be won, and their pages' figures are true."""

import json
from math import sqrt
from pathlib import Path

import pytest

from snippets.core.replay.runs import own_run
from snippets.kinds.program import pygame_web
from snippets.kinds.program.playing import ProgramAdapter
from snippets.kinds.program.running.desktop import real_pygame
from snippets.kinds.program.running.program import Program
from snippets.scenes.games import scenes
from snippets.scenes.games.scenes import Dungeon, Platformer, Puzzle, measured
from snippets.source import splice
from tests.support import FILES, constants

WINS = Path(__file__).with_name("wins")
each_game = pytest.mark.parametrize("game", scenes.GAMES)


def has_won(names):
    if "world" in names:
        return names["world"].phase == "won"
    return names["game"].level == len(names["LEVELS"]) - 1 and names["is_solved"](names["game"])


@each_game
@pytest.mark.parametrize("real", [True, False])
def test_a_recorded_run_wins(game, real):
    recording = json.loads((WINS / Path(game.path).name).with_suffix(".json").read_bytes())
    run = own_run(ProgramAdapter, type("Win", (game,), recording))
    pygame = real_pygame() if real else pygame_web
    program = Program({game.path: FILES[game.path]}, game.path, 1, pygame)
    program.advance()
    draw = program.names["draw"]
    for tick, keys in enumerate(run.keys):
        program.names["draw"] = draw if tick % 16 == 0 or not real else lambda _: None
        program.advance(ProgramAdapter.held(keys), run.events.get(tick, []))
    assert has_won(program.names)


@each_game
def test_a_game_has_at_most_200_lines(game):
    assert FILES[game.path].count("\n") <= 200


def tuned(**values):
    return splice(FILES, constants(Platformer.path, **values))[0]


def test_a_jump_clears_two_tiles_and_never_three_and_a_tap_is_lower():
    speeds = [10.5 - 0.6 * tick for tick in range(1, 18)]
    assert scenes.jump_height(FILES) == f"{sum(speeds):.0f}" == "87"
    assert (scenes.jump_ticks(FILES), scenes.hop_height(FILES)) == ("33", "43")


def test_half_the_speed_is_a_quarter_of_the_height_and_the_moon_and_the_flea_match():
    assert int(scenes.jump_height(tuned(JUMP_SPEED=5.25))) == pytest.approx(87 / 4, abs=2)
    for gravity, speed in (0.2, 6), (1.4, 16.3):
        assert scenes.jump_height(tuned(GRAVITY=gravity, JUMP_SPEED=speed)) == "87"


def test_a_rect_goes_twice_as_far_left_as_right_and_creeps_on():
    top_speed = 0.88 * 0.8 / (1 - 0.8)
    assert scenes.real_stride(FILES) == f"{20 * top_speed:.0f}"
    assert (scenes.rect_right(FILES), scenes.rect_left(FILES)) == ("55", "115")
    x = measured(scenes.ThereAndBack, "x", FILES, scenes.WHOLE_PIXELS)
    assert x[-1] - x[-11] == -10
    x = measured(scenes.ThereAndBack, "x", FILES)
    assert x[-1] == pytest.approx(x[0], abs=0.01)


def test_moving_both_ways_at_once_stumbles_on_a_flat_floor_in_the_recording_too():
    assert (scenes.stumbles(FILES), scenes.stumbles(FILES, None)) == ("5", "0")
    speeds = measured(Platformer, "sideways speed", FILES, scenes.BOTH_AT_ONCE)
    assert speeds[131:201].count(0) == 5


def test_added_keys_are_faster_by_the_root_of_two():
    assert scenes.real_diagonal(FILES) == "3.00"
    assert scenes.fast_diagonal(FILES) == f"{3 * sqrt(2):.2f}"


def test_aiming_without_the_camera_misses_and_with_it_never_does():
    assert scenes.missed_by(FILES) == "104"
    assert max(measured(Dungeon, "degrees off target", FILES)) < 1e-6


def test_no_monster_stirs_until_a_new_player_does():
    idle = type("Idle", (Dungeon,), {"keys": "", "events": "", "ticks": 2})
    for program in idle.ticks_of(FILES):
        assert not any(monster.velocity for monster in program.names["world"].monsters)


def test_an_undo_that_shares_its_list_leaves_the_stones_behind():
    assert (scenes.real_lists(FILES), scenes.shared_lists(FILES)) == ("5", "1")
    assert scenes.stones_left_out(FILES) == "2"
    moved = measured(Puzzle, "stones moved", FILES)
    assert (moved[140], moved[245]) == (2, 0)
    assert measured(Puzzle, "stones moved", FILES, scenes.SHARED_LIST)[245] == 2
