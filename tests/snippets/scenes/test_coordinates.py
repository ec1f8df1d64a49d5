from array import array
from math import ulp

import pytest

from game.engine.canvas import Canvas
from game.engine.clock import TICK_RATE
from game.sim.jet import CRUISE
from game.sim.space import screen_y_at
from game.sim.spawning import SPAWN_ROW
from snippets.scenes.coordinates import chart
from tests.support import constants, figure, last_state, playback_of, played, suggested

AN_HOUR = CRUISE * TICK_RATE * 3600  # pixels
TAGS, ATLAS = "coordinates.Tags", "coordinates.Atlas"
SLIDE, UNFLIPPED = "coordinates.MOVE_EVERYTHING", "coordinates.FORGETS_TO_FLIP"


def first_thing(run, tick):
    world = run.state_at(tick).world
    return world.things[0].distance, screen_y_at(world.things[0].distance, world.scroll)


def test_a_thing_keeps_its_distance_and_sliding_everything_gives_it_the_same_row():
    real, bug = played(TAGS), played(TAGS, switch=SLIDE)
    (early, early_row), (late, late_row) = first_thing(real, 5), first_thing(real, 15)
    assert early == late
    assert late_row - early_row == pytest.approx(27)
    assert first_thing(bug, 15) == pytest.approx((early - 15 * 2.7, late_row))


def test_sliding_everything_stops_the_odometer_so_the_river_never_narrows_or_reaches_a_bridge():
    def flown(edits):
        run = played(TAGS, edits)
        run.reach(800)
        kinds = {
            thing.kind for tick in range(500, 800, 20) for thing in run.state_at(tick).world.things
        }
        return last_state(run).world.scroll, last_state(run).world.river.nodes[-1].half_width, kinds

    scroll, width, kinds = flown(suggested(SLIDE))
    real_scroll, real_width, real_kinds = flown({})
    assert (scroll, round(real_scroll)) == (300, 2460)
    assert width > real_width + 20
    assert "bridge" in real_kinds - kinds


def test_forgetting_the_flip_spoils_the_round_trip_the_spawner_and_the_gun():
    bug, real = played(ATLAS, switch=UNFLIPPED), played(ATLAS)
    assert set(bug.trace["round-trip error"]) == {464}
    assert set(real.trace["round-trip error"]) == {0}
    assert max(bug.trace["things on the river"]) == max(bug.trace["bullets"]) == 0
    assert min(max(real.trace["things on the river"]), max(real.trace["bullets"])) > 0


def test_who_moves_changes_the_map_and_not_the_screen():
    def calls(mover):
        playback = playback_of(ATLAS, mover=mover)
        moment, screen = playback.comparison.main.moment(300, 1), Canvas()
        moment.scene.cabinet.draw(screen, moment.state.world, moment.state.show, 1)
        return playback.comparison.picture(300, 1, False).tobytes(), screen.calls.tobytes()

    (climbing, screen), (sliding, _) = calls("the jet"), calls("the river")
    assert climbing != sliding
    assert screen in climbing
    assert screen in sliding


@pytest.mark.parametrize(
    ("point", "pin"),
    [
        (chart.on_map(240, 700, -150), ("map", 240, 700)),
        (chart.on_screen(9, 50), ("screen", 9, 50)),
    ],
)
def test_pointing_sticks_the_pin_where_the_pointer_is(point, pin):
    playback = playback_of(ATLAS)
    playback.drag("pin", *point)
    assert playback.experiment.settings["pin"] == pytest.approx(pin)
    (handle,) = playback.comparison.main.scene.handles(
        playback.comparison.main.state_at(playback.playhead.tick)
    )
    assert (handle.x, handle.y) == pytest.approx(point)


def test_the_worked_rows_are_the_games():
    assert (screen_y_at(1100, 1000), SPAWN_ROW) == (540, -60)


@pytest.mark.parametrize(("lead", "row", "warning"), [(88, "552", "3.4"), (400, "240", "1.5")])
def test_the_lead_sets_the_jets_row_and_its_warning(lead, row, warning):
    edits = constants("game/sim/space.py", JET_LEAD=lead)
    assert figure("coordinates.jet_row", edits) == row
    assert figure("coordinates.warning_seconds", edits) == warning


def test_a_python_float_lasts_a_year_and_a_32_bit_one_loses_its_fraction_in_15_hours():
    def keeps_a_half(hours):
        scroll = AN_HOUR * hours + 0.5
        return array("f", [scroll])[0] == scroll

    assert ulp(AN_HOUR * 24 * 365) < 1e-6
    assert keeps_a_half(14)
    assert not keeps_a_half(15)
