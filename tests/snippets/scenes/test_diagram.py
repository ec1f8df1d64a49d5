from itertools import pairwise, product

import pytest

from game.engine.canvas import POLYGON, each_call
from tests.support import copies_with, source

TABLE, PHASES = "game/engine/phases.py:TRANSITIONS", "game/engine/phases.py:Phase"


def diagram_under(edits=None):
    return copies_with(edits).edited.module("snippets.scenes.kit.diagram")


def arrowheads(diagram, *lit):
    """The colour of each."""
    canvas = diagram.Canvas()
    diagram.draw_diagram(canvas, diagram.Phase.PLAYING, *lit)
    calls = each_call(canvas.calls)
    return [numbers[0] for code, numbers in calls if code == POLYGON and len(numbers) == 8]


@pytest.mark.parametrize(
    ("table", "arrows"),
    [
        (source(TABLE), 7),
        ("TRANSITIONS = {}\n", 0),
        ("TRANSITIONS = {phase: list(Phase) for phase in Phase}\n", 25),
    ],
)
def test_there_is_an_arrow_for_each_move_in_the_edited_table(table, arrows):
    assert len(arrowheads(diagram_under({TABLE: table}))) == arrows


def test_the_move_taken_is_lit_and_a_refused_one_is_added_in_red():
    diagram = diagram_under()
    playing, dying = diagram.Phase.PLAYING, diagram.Phase.DYING
    heads = arrowheads(diagram, (playing, dying), [(dying, dying)])
    assert sorted(heads) == sorted([diagram.IDLE] * 6 + [diagram.TAKEN, diagram.REFUSED])


def test_no_possible_arrow_passes_through_a_box():
    diagram = diagram_under()
    for start, end, two_way in product(diagram.CORNERS, diagram.CORNERS, (False, True)):
        legs = pairwise(diagram.route(start, end, two_way))
        for leg, step, (box_x, box_y) in product(legs, range(51), diagram.CORNERS):
            (x, y), (far_x, far_y) = leg
            across = abs(x + (far_x - x) * step / 50 - box_x) - diagram.HALF_WIDTH
            down = abs(y + (far_y - y) * step / 50 - box_y) - diagram.HALF_HEIGHT
            assert max(across, down) > 0, (start, end)


def test_a_phase_that_a_reader_adds_gets_a_place_of_its_own():
    diagram = diagram_under({PHASES: source(PHASES) + '    LANDING = "landing"\n'})
    assert len(set(diagram.layout().values())) == 6
