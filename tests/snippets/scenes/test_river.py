from itertools import islice, pairwise

import pytest

from game.sim import river
from snippets.core.importing import guard
from tests.support import constants, copies_with, figure, last_state, playback_of, played, suggested

RIVER = "game/sim/river.py"
BOARD, WINDOW, REACH = "river.board.Board", "river.window.Window", "river.reach.Reach"
LINEAR, CATMULL_ROM = "river.joins.LINEAR", "river.joins.CATMULL_ROM"
FREE_CENTRES = "river.reach.FREE_CENTRES"
NEEDED = "sideways speed of the centre line"


def crashes(run):
    return [tick for tick, words, _ in run.marks if words == "crash: bank"]


def slopes(run):
    (plot,) = run.scene.plots(run.trace)
    return dict(zip(plot.x, plot.series[0].values, strict=True))


def dead_ends(edits, seeds):
    """How many rivers stop every jet within ten seconds of the scene's start, at full throttle."""
    copy, found = copies_with(edits).edited, 0
    river, scenes = copy.module("game.sim.river"), copy.module("snippets.scenes.river.reach")
    for seed in seeds:
        guard.refill()
        world = copy.module("game.sim.launch").new_world(seed, scenes.Reach.start)
        for _ in range(50):
            world.river.nodes.append(river.next_node(world.river))
        spans = scenes.reach(world.river.nodes, world.jet, world.scroll + 88, 4.6)
        found += len(list(islice(spans, 600))) < 600
    return found


def test_straight_lines_have_corners_and_smoothstep_has_none():
    assert played(BOARD, switch=LINEAR).trace["sharpest corner"][0] == "77°"
    assert played(BOARD).trace["sharpest corner"][0] == "0°"


def test_the_node_that_the_text_quotes_is_in_the_picture():
    assert vars(played(BOARD).scene.nodes[2]) == {"distance": 152, "centre": 290, "half_width": 80}


def test_smoothstep_is_half_as_steep_again_as_a_straight_line():
    assert (figure("river.joins.steepest"), figure("river.joins.eased_quarter")) == ("1.5", "0.16")


def test_smoothstep_makes_a_staircase_of_a_diagonal_and_catmull_rom_does_not():
    real = slopes(played(BOARD, layout="diagonal"))
    spline = slopes(played(BOARD, switch=CATMULL_ROM, layout="diagonal"))
    for node in 40, 152, 264, 376, 488:
        assert real[node] == pytest.approx(0, abs=0.001)
        assert real[node + 56] == pytest.approx(1.5 * 68 / 112, abs=0.001)
        assert [spline[node], spline[node + 56]] == pytest.approx([68 / 112] * 2, abs=0.001)


def test_catmull_rom_squeezes_a_gorge_of_60_to_18_and_the_jet_crashes_there():
    real, spline = played(BOARD, layout="gorge"), played(BOARD, None, CATMULL_ROM, layout="gorge")
    assert (real.trace["narrowest water"][0], crashes(real)) == (60, [])
    assert spline.trace["narrowest water"][0] == 18
    assert 264 < spline.trace["distance"][crashes(spline)[0]] < 376


@pytest.mark.parametrize("layout", ["bends", "diagonal"])
def test_the_pilot_gets_through_each_layout(layout):
    assert crashes(played(BOARD, layout=layout)) == []


def test_dragging_a_node_moves_the_banks_and_never_passes_its_neighbour():
    playback = playback_of(BOARD)
    playback.drag("centre 3", 100, 0)
    playback.drag("width 3", 150, 0)
    scene = playback.comparison.main.scene
    assert vars(scene.nodes[3]) == {"distance": 340, "centre": 100, "half_width": 50}
    assert scene.banks[340 // 2] == (50, 150)


def test_the_list_stays_at_about_a_dozen_nodes_while_both_ends_move_on():
    trace = played(WINDOW).trace
    assert figure("river.window.usual_nodes") in ("12", "13")
    assert set(trace["nodes"]) <= set(range(10, 16))
    assert len(set(trace["oldest distance"])) > 10 < len(set(trace["newest distance"]))


def test_making_nodes_too_late_strands_things_on_land():
    def stranded(edits):
        run = played(WINDOW, edits)
        banks_at = run.copy.module("game.sim.river").banks_at
        for tick in range(run.known):
            world = run.state_at(tick).world
            for thing in world.things:
                left, right = banks_at(world.river.nodes, thing.distance)
                if thing.kind != "jet" and not left < thing.x < right:
                    return True
        return False

    assert stranded(constants(RIVER, MADE_AHEAD=-300))
    assert not stranded(None)


def test_a_river_grown_again_from_its_seed_is_the_one_that_was_flown():
    run = played(WINDOW)
    world = last_state(run).world
    assert run.copy.module("game.sim.river").new_river(world.seed, world.scroll) == world.river


def test_99_in_100_rivers_with_free_centres_have_a_dead_end_and_no_real_one_does():
    assert dead_ends(suggested(FREE_CENTRES), range(100)) == 99
    assert dead_ends(None, range(100)) == 0


def test_free_centres_outrun_the_jet_and_the_real_centre_line_does_not():
    free, real = played(REACH, switch=FREE_CENTRES), played(REACH)
    assert max(free.trace[NEEDED]) > 3 * 3.255
    assert crashes(free)
    assert max(real.trace[NEEDED]) < 3.255
    assert crashes(real) == []


def test_the_limit_is_enough_but_more_than_is_needed():
    seed = [played(REACH).run.seed]
    bolder, reckless = (constants(RIVER, FAIR_SIDEWAYS_SPEED=speed) for speed in (8, 16))
    assert max(played(REACH, bolder).trace[NEEDED]) > 3.255
    assert crashes(played(REACH, bolder)) == []
    assert (dead_ends(bolder, seed), dead_ends(reckless, seed)) == (0, 1)


def test_the_pilot_never_leaves_the_shading():
    run = played(REACH)
    world = run.state_at(0).world
    reach = run.copy.module("snippets.scenes.river.reach").reach
    spans = islice(reach(world.river.nodes, world.jet, world.scroll + 88, world.speed), 120)
    for (_, least, most), x in zip(spans, run.trace["x"], strict=False):
        assert least <= x <= most


@pytest.mark.parametrize("spacing", [60, 90, 120])
def test_the_widest_shift_asks_the_keys_for_all_that_they_have_a_little_before_the_middle(spacing):
    ticks = spacing / river.FAIR_FORWARD_SPEED
    lag = river.FAIR_LAG_TICKS / ticks
    places = [n / 1000 for n in range(1001)]
    most, t = max((6 * t * (1 - t) + lag * 6 * (1 - 2 * t), t) for t in places)
    assert t == pytest.approx(0.5 - lag, abs=0.001)
    asked = most * river.widest_shift(spacing) / ticks
    assert asked == pytest.approx(river.FAIR_SIDEWAYS_SPEED, rel=1e-5)


def test_the_real_steering_can_follow_the_widest_shift_and_hardly_any_more():
    for nodes in "nearest", "furthest":
        derived, flown = (float(figure(f"river.reach.{nodes}_{n}")) for n in ("shift", "followed"))
        assert derived <= flown < 1.02 * derived
    assert figure("river.reach.nearest_shift") == "15.9"
    assert figure("river.reach.furthest_shift") == "47.4"


def test_a_river_that_turns_at_every_node_goes_nowhere():
    def sway(edits):
        lefts = played(REACH, edits).trace["left bank"]
        return max(lefts) - min(lefts), sum(abs(b - a) for a, b in pairwise(lefts))

    shiver, real = sway(constants(RIVER, TURN_CHANCE=1)), sway(None)
    assert shiver[0] < 0.6 * real[0]
    assert shiver[1] > 0.8 * real[1]
