"""What the core chapters say of the values that a reader will see."""

from snippets.core.protocol import SetKnob
from tests.snippets.inside.support import Paused
from tests.support import source


def test_the_loops_four_frames_save_up_and_spend():
    talk, clock = Paused("loop.gauges.Backlog", 30), "game/engine/clock.py"
    seen = [talk.beside(clock, calls={f"{clock}:ticks_due": n}) for n in (1, 2, 3, 4)]
    paid = [values["clock.backlog += elapsed_seconds * TICK_RATE"] for values in seen]
    assert paid == ["0.25", "0.5", "0.75", "1"]
    assert [values["return ticks"] for values in seen] == ["0", "0", "0", "1"]


def test_in_coordinates_no_distance_changes_and_the_spawner_asks_first():
    talk = Paused("coordinates.Tags", 150)
    opened = [["world"], ["world", ".things"], *(["world", ".things", f"[{i}]"] for i in range(9))]
    for tick in range(150, 156):
        rows = talk.seek(tick).look(opened=opened)["rows"]
        assert {row["changed"] for row in rows if row["path"][-1] == ".distance"} == {False}
    space = "game/sim/space.py"
    calls = Paused("coordinates.Atlas", 100).look(space)["editors"][space]["calls"]
    assert [call["caller"] for call in calls if call["function"].endswith(":distance_at")] == [
        "spawn"
    ]


def test_the_rivers_third_call_is_the_jets():
    talk, river = Paused("river.board.Board", 100), "game/sim/river.py"
    calls = {f"{river}:banks_at": 3}
    shown = talk.look(river, calls=calls)["editors"][river]["calls"]
    assert [call["caller"] for call in shown if call["function"] in calls] == ["hit_banks"]
    [t] = [text for line, text in talk.beside(river, calls=calls).items() if line.startswith("t =")]
    assert round(float(t), 1) == 0.3


def test_difficultys_ceiling_shows_on_tick_20():
    talk, ramps = Paused("difficulty.dial.Dial", 0), "game/sim/difficulty.py"
    talk.settle(SetKnob(game=0, knob="seconds", value=90))
    seen = talk.seek(20).beside(ramps)
    assert seen["def helicopter_share(level: float) -> float:"] == "level=16.3"
    assert seen["return min(0.28 + 0.05 * level, MOST_HELICOPTERS)"] == "0.6"


def test_shimmers_offset_climbs_and_wraps():
    talk, line = Paused("shimmer.banks.Banks", 0), "offset = (scroll + HEIGHT) % SAMPLE_STEP"
    seen = [talk.seek(tick).beside("game/view/terrain.py")[line] for tick in (110, 115, 129, 130)]
    assert seen == ["28", "33", "47", "0"]


def test_deaths_second_call_is_refused():
    talk, phases = Paused("death.machine.TwoShips", 0), "game/sim/phases.py"
    seen = [talk.seek(80).beside(phases, calls={f"{phases}:crash": n}) for n in (1, 2)]
    assert [values["if enter(world, Phase.DYING):"] for values in seen] == ["True", "False"]


def test_the_in_depth_chapters_show_the_values_that_they_quote():
    push, friction = list(Paused("handling.Slalom", 25).beside("game/sim/jet.py").values())[1:3]
    assert (push, friction) == ("2.25", "1.89")
    third_hit = Paused("chains.wrecks.Dominoes", 82).beside("game/sim/score.py")
    assert third_hit["points = KINDS[thing.kind].points * link"] == "180"
    shapes = "game/sim/collisions.py"
    ship = Paused("collisions.misses.NearMisses", 131).beside(
        shapes, calls={f"{shapes}:touches": 2}
    )
    assert ship["reach = kind.radius + radius"] == "19"  # no other kind's rim is 9


def test_the_python_page_shows_a_function_that_is_passed_and_a_ship_that_is_made():
    path = "snippets/scenes/python/examples.py"
    seen = Paused("python.pictures.Functions", 1).beside(path, calls={f"{path}:line_up": 2})
    assert seen["def line_up(canvas: Canvas, shape: Shape) -> None:"] == "shape=slope"
    seen = Paused("python.pictures.Dataclasses", 1).beside(path)
    assert seen["moored = Ship(40, 50)"] == "Ship(x=40, y=50, speed=0)"


def test_a_line_that_has_failed_is_known_not_to_be_the_one_that_runs():
    shoot = "game/sim/weapons.py:RELOAD_TICKS..shoot"
    broken = source(shoot).replace("controls.fire", "controls.fier")
    talk = Paused("tick.press.Press", 40, {shoot: broken})
    assert talk.look(shoot)["editors"][shoot]["absent"] == [talk.line(shoot, "fier")]
