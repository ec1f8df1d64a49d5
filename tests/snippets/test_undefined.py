"""Names that nothing defines are found without running the lines that use them."""

import pygame.locals  # noqa: F401  (as a program that is running has)
import pytest

from snippets.core.protocol import Edit
from snippets.course.stages import STEPS, stage
from snippets.features.names.undefined.commands import find_undefined
from snippets.features.names.undefined.protocol import FindUndefined
from snippets.features.names.undefined.uses import undefined_in
from tests.support import FILES, Conversation, source

JET, RIVER = "game/sim/jet.py", "program/river.py"
STEER = f"{JET}:ACCELERATION..steer"


def found(typed, editors=()):
    return find_undefined(dict.fromkeys(typed, "") | FILES, typed, [*editors])


def test_nothing_is_marked_in_the_game_or_the_course():
    assert [use for p in FILES if p.startswith("game/") for use in undefined_in(FILES, p)] == []
    assert found({RIVER: stage(len(STEPS))}) == []


def test_a_slip_in_a_branch_that_never_runs_is_marked_and_the_game_goes_on():
    talk = Conversation("handling.Slalom")
    text = source(STEER) + "    if jet.x < -999:\n        jet.vx = TOP_SPED\n"
    assert talk.turn(Edit(typed={STEER: text}, stopped={}))["problems"] == {}
    [slip] = talk.ask(FindUndefined(editors=[STEER]))
    assert slip["message"] == "Nothing is named `TOP_SPED` here. Did you mean `TOP_SPEED`?"
    assert (slip["editor"], slip["place"]["editor_line"]) == (STEER, text.count("\n"))


def test_a_name_that_is_taken_away_is_marked_where_it_is_used_or_else_where_it_was():
    cruise = f"{JET}:CRUISE"
    uses = found({cruise: "CRUISING = 2.7\n", STEER: source(STEER) + "\n"})
    assert {(use["editor"], use["place"]["editor"]) for use in uses} == {(cruise, "")}
    assert JET in {use["place"]["path"] for use in uses}
    renamed = {JET: FILES[JET].replace("def steer", "def steers")}
    uses = {use["editor"]: use["message"] for use in found(renamed, ["game/sim/step.py"])}
    assert uses["game/sim/step.py"] == f"{JET} does not define `steer`. Did you mean `steers`?"


def test_a_name_from_another_file_of_the_game_comes_with_its_import():
    [use] = found({STEER: source(STEER) + "    Canvas\n"})
    assert "`from game.engine.canvas import Canvas`" in use["message"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("from pygame.locals import *\nK_LEFT, QUIT, Rect, exit", None),
        ("from pygame import *\ndisplay, K_a, Surface", None),
        ("from pygame.locals import *\nK_LFET", "Did you mean `K_LEFT`?"),
        ("from never_imported import *\nanything", None),
        ("from ships import *\nFLEET, sqrt, sunk", None),
        ("from ships import *\nFLET", "Did you mean `FLEET`?"),
        ("import ships\nships.flag = 1\nships.flag, ships.sunk, ships.__name__", None),
        ("import builtins\nbuiltins.lives = 3\nlives", None),
        ("import ships\nships.FLET", "ships.py does not define `FLET`. Did you mean `FLEET`?"),
        ("import ships\ndef f(ships): ships.append(1)", None),
        ("score = 0\ndef hit():\n    score += 1", "start the function with `global score`."),
        ("print(late)\nlate = 1", "has no value at this point"),
        ("random.random()", "put `import random` at the top."),
        ("def broken(:\n    nothing", None),
    ],
)
def test_a_program(text, said):
    ships = "from math import *\nfrom river import *\nFLEET = 3\ndef f(): global sunk; sunk = 1"
    messages = [use["message"] for use in found({RIVER: text, "program/ships.py": ships})]
    assert [said in message for message in messages] == [True] if said else messages == []
