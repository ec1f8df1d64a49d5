import gc
import sys
from weakref import ref

import pytest

from snippets.core.edits.tidy import tidied
from snippets.core.importing.copies import Copies
from snippets.core.protocol import (
    Edit,
    GoRound,
    Jump,
    Pause,
    Play,
    Reopen,
    Replay,
    Rewind,
    Seek,
    SetSwitch,
    ShowScenesRun,
    SwapRuns,
)
from tests.support import FILES, Conversation, source

STEER, THROTTLE = "game/sim/jet.py:ACCELERATION..steer", "game/sim/jet.py:SLOWEST..throttle"


@pytest.fixture
def talk():
    talk = Conversation("handling.Slalom", figures=["handling.top_speed"])
    yield talk
    talk.api.copies.close()


def edit(steer=("", ""), throttle=("", "")):
    texts = {STEER: source(STEER).replace(*steer), THROTTLE: source(THROTTLE).replace(*throttle)}
    return Edit(typed=texts, stopped={})


def test_an_edit_brings_a_ghost_a_verdict_and_new_figures(talk):
    assert talk.settle(Replay(game=0))["verdict"] == ""
    heard = talk.settle(edit(("0.84", "0.92")))
    assert heard["verdict"] == "Your edit changes “sideways speed”, starting on tick 21."
    assert [series["ghost"] for series in heard["plots"][0]["series"]] == [False, True]
    assert heard["figures"] == {"handling.top_speed": "5.4"}


def goes_past_its_end(talk):
    """Plays for longer than the run lasts, and says whether the game is still moving."""
    playback = talk.page.playbacks[0]
    for _ in range(playback.run.ticks + 2):
        if playback.playhead.playing:
            playback.advance(0)
    return playback.playhead.playing


@pytest.mark.parametrize(
    ("command", "goes_on"),
    [
        (Rewind(game=0, insist=False), True),
        (Rewind(game=0, insist=True), False),
        (Replay(game=0), False),
        (Seek(game=0, tick=3), False),
        (Pause(game=0, pinned=True), False),
    ],
)
def test_a_game_goes_round_until_the_reader_chooses_a_tick_or_a_run(talk, command, goes_on):
    bookmark = talk.bookmark(GoRound(game=0), SetSwitch(game=0, switch="", beside=False))
    assert talk.settle(Reopen(game=0, bookmark=bookmark), command)["looping"] is goes_on
    assert goes_past_its_end(talk) is goes_on


def test_an_edit_that_changes_nothing_says_that_the_runs_never_part(talk):
    assert talk.settle(edit(("5.4", "6.4")))["verdict"] == "The game plays the same."


def test_one_broken_editor_does_not_hold_back_another(talk):
    slow = talk.settle(edit(throttle=("2.7", "2.0")))["digest"]
    talk.settle(edit())
    heard = talk.settle(edit(("0.84", "1/0"), ("2.7", "2.0")))
    assert heard["problems"] == {STEER: {"line": 2, "message": "This divides by zero."}}
    assert heard["digest"] == slow


def test_a_line_is_counted_within_its_editor_when_an_earlier_one_has_grown(talk):
    heard = talk.settle(edit(("5.4\n", "5.4\n\n\n\n"), ("wanted = CRUISE", "wanted = CRUSE")))
    line = source(THROTTLE).split("\n").index("    wanted = CRUISE") + 1
    assert heard["problems"][THROTTLE]["line"] == line


def test_a_bad_return_value_is_blamed_on_the_edit_and_not_on_where_it_surfaces(talk):
    reference = "game/sim/river.py:ease"
    text = source(reference).replace("return ", "")
    line, message = talk.settle(Edit(typed={reference: text}, stopped={}))["problems"][
        reference
    ].values()
    assert line == 3
    assert "Is a `return` missing?" in message


@pytest.mark.parametrize(
    "loop",
    [
        "for _ in range(10**9): pass",
        "[0 for _ in iter(int, 1)]",
        "while True:\n        try:\n            while True: pass\n        except: pass",
    ],
)
def test_every_kind_of_endless_loop_is_stopped(talk, loop):
    heard = talk.settle(edit(("jet.x += jet.vx", loop)))
    assert "without ending" in heard["problems"][STEER]["message"]


def test_a_number_that_makes_an_unedited_loop_endless_is_stopped_too(talk):
    edits = {"game/sim/river.py:NEAREST_NODE..FURTHEST_NODE": "NEAREST_NODE = FURTHEST_NODE = -9\n"}
    [problem] = talk.settle(Edit(typed=edits, stopped={}))["problems"].values()
    assert "without ending" in problem["message"]


@pytest.mark.parametrize("beside", [False, True])
def test_a_switch_says_that_it_hides_an_edit_unless_both_are_on_show(talk, beside):
    edit = Edit(typed={STEER: source(STEER).replace("jet.x +=", "jet.x -=")}, stopped={})
    heard = talk.settle(edit, SetSwitch(game=0, switch="handling.KEYS_MOVE_THE_JET", beside=beside))
    assert ("takes the place of your `steer`" in heard["verdict"]) is not beside


def test_a_scene_that_opens_side_by_side_does_not_put_an_edit_down_to_its_switch():
    rows = "game/view/terrain.py:sample_rows"
    edit = Edit(typed={rows: source(rows).replace("offset = ", "offset = -")}, stopped={})
    heard = Conversation("shimmer.banks.Banks").settle(edit)
    assert (heard["columns"], heard["verdict"]) == (["Switched", "Yours"], "")


def test_a_switch_that_does_not_fit_an_edit_goes_off_and_the_edit_stays(talk):
    changes = {
        "game/sim/jet.py": FILES["game/sim/jet.py"].replace("def steer", "def turn")
        + "if True:\n    steer = turn\n"
    }
    talk.settle(Edit(typed=changes, stopped={}))
    heard = talk.settle(SetSwitch(game=0, switch="handling.KEYS_MOVE_THE_JET", beside=True))
    assert (heard["switch"], heard["problems"]) == ("", {})
    assert "does not fit your edit" in heard["notice"]


def test_a_flight_outlasts_a_jump_and_a_return_to_the_scenes_run(talk):
    [playback] = talk.page.playbacks
    talk.turn(Play(game=0), elapsed=0.05, held=["left"])
    flight = talk.settle(Pause(game=0, pinned=True))["run_digest"]
    assert playback.run.keys
    assert talk.settle(ShowScenesRun(game=0), ShowScenesRun(game=0))["run_digest"] != flight
    assert talk.settle(SwapRuns(game=0))["run_digest"] == flight
    talk.settle(Jump(game=0, start=900, seed=2), Jump(game=0, start=0, seed=3))
    assert talk.settle(SwapRuns(game=0), SwapRuns(game=0))["run_digest"] == flight


def test_a_page_imports_the_scenes_of_the_next_one():
    talk = Conversation("handling.Slalom", upcoming=["sound.mix.Mix"])
    talk.settle()
    assert "snippets.scenes.sound.mix" in talk.api.copies.original.modules


def test_a_second_build_in_one_process_runs_the_source_as_it_now_is():
    """As under `make serve`, where posters and figures are made again after each change."""
    path = "game/sim/jet.py"
    builds = FILES, FILES | {path: FILES[path].replace("0.84", "0.92")}
    found = [Copies(files).original.module("game.sim.jet").FRICTION for files in builds]
    assert found == [0.84, 0.92]


def test_old_copies_of_the_game_are_let_go(talk):
    talk.settle(edit(("0.84", "0.5")))
    modules, function = len(sys.modules), ref(talk.api.copies.edited.module("game.sim.jet").steer)
    for friction in "0.6", "0.7", "0.8":
        talk.settle(edit(("0.84", friction)))
    gc.collect()
    assert (len(sys.modules), function()) == (modules, None)


@pytest.mark.parametrize(
    "pasted",
    [
        "if x:\r\n    y = '“it’s”' - 1  # it’s\r\n",
        "  if x:\n      y = '“it’s”' - 1  # it’s\n",
        "\ufeffif x:\n\u00a0\u00a0\u00a0\u00a0y = '“it’s”' − 1\u200b  # it’s\n",
    ],
)
def test_pasted_code_is_tidied_but_its_strings_and_comments_are_not(pasted):
    assert tidied(pasted, "") == "if x:\n    y = '“it’s”' - 1  # it’s\n"


def test_a_verdict_says_in_words_what_differs(talk):
    reference = "game/sim/enemies.py:move_things"
    text = source(reference) + "    for thing in world.things:\n        thing.x += 1\n"
    bench = Conversation("workbench.Bench")
    bench.page.playbacks[0].run.ticks = 100
    said = bench.settle(Edit(typed={reference: text}, stopped={}))["verdict"]
    assert "changes the `x` of the newest thing on the river, right from the start" in said
    said = talk.settle(edit(("jet.x += jet.vx", "jet.x += jet.vx; jet.mood = 1")))["verdict"]
    assert said.startswith("The runs end with different `jet.mood`.")


def test_a_verdict_on_three_cabinets_names_no_cabinet_as_what_differs():
    talk = Conversation("engine.trio.Trio")
    talk.page.playbacks[0].run.ticks = 215
    said = talk.settle(edit(throttle=("2.7", "2.0")))["verdict"]
    assert "`" in said
    assert "Upriver" not in said
