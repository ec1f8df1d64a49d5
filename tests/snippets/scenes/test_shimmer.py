from itertools import pairwise

import pytest

from snippets.core.edits.drafts import Drafts
from snippets.core.faults import CopyFailed
from tests.support import (
    FILES,
    constants,
    copies_with,
    figure,
    playback_of,
    played,
    suggested,
    tree_of,
)

TERRAIN, FAULT = "game/view/terrain.py", "shimmer.SCREEN_LOCKED"


def trace(edits=None, switch="", **settings):
    return played("shimmer.banks.Banks", edits, switch, **settings).trace


def swings(errors):
    """How often the error comes back to its least."""
    sizes = [abs(error) for error in errors]
    return sum(a > b <= c for a, b, c in zip(sizes, sizes[1:], sizes[2:], strict=False))


def test_the_first_switch_on_the_page_is_the_one_that_the_scene_opens_on():
    switch = next(tree_of("chapters/shimmer.md").iter("live-switch"))
    assert switch.get("data-variant") == playback_of("shimmer.banks.Banks").experiment.switch


@pytest.mark.parametrize(("step", "wobble"), [(48, "5.3"), (24, "1.5"), (8, "0.2")])
def test_screen_locked_rows_wobble_and_world_locked_rows_give_exactly_zero(step, wobble):
    assert f"{trace(switch=FAULT, step=step)['wobble'][-1]:.1f}" == wobble
    assert figure(f"shimmer.cruise.wobble_at_{step}") == wobble
    assert set(trace(step=step)["wobble"]) == {0}


@pytest.mark.parametrize("speed", [1.5, 2.7, 4.6])
@pytest.mark.parametrize("step", [8, 43, 48])
def test_at_the_jets_speeds_rounding_leaves_under_a_billionth_of_a_pixel(speed, step):
    copy = copies_with(constants(TERRAIN, SAMPLE_STEP=step)).edited
    nodes = copy.module("game.sim.river").new_river(3, 50_000).nodes
    scrolls = [50_000 + speed * tick for tick in range(30)]
    for distance in range(50_200, 50_600, 70):
        assert copy.find("shimmer.wobble.wobble")(nodes, scrolls, distance) < 1e-9


def test_the_tip_is_drawn_on_tick_116_is_cut_off_on_140_and_is_back_on_164():
    errors = trace(switch=FAULT)["error"]
    assert errors[116] == errors[164] == 0
    assert errors[140] == pytest.approx(min(errors), abs=0.1)


def test_halving_the_step_leaves_about_a_quarter_of_the_wobble_twice_as_often():
    coarse, fine = trace(switch=FAULT), trace(switch=FAULT, step=24)
    assert fine["wobble"][-1] / coarse["wobble"][-1] == pytest.approx(0.25, abs=0.05)
    assert swings(fine["error"][:241]) == 2 * swings(coarse["error"][:241]) == 10


def test_the_world_locked_bank_is_steadily_four_pixels_out():
    (error,) = set(trace()["error"])
    assert round(abs(error)) == 4


def test_the_wrong_sign_wobbles_twice_as_often_and_leaving_out_the_height_not_at_all():
    assert swings(trace(suggested("shimmer.BACKWARDS"))["error"][:241]) == 10
    shifted = trace(suggested("shimmer.WITHOUT_HEIGHT"))
    assert set(shifted["wobble"]) == {0}
    assert shifted["error"][0] != trace()["error"][0]


@pytest.mark.parametrize(
    ("variant", "lock"),
    [(FAULT, "screen"), ("shimmer.BACKWARDS", ""), ("shimmer.WITHOUT_HEIGHT", "world")],
)
def test_the_caption_comes_from_what_the_rows_do(variant, lock):
    assert copies_with(suggested(variant)).edited.find("shimmer.wobble.locked_to")(4750.0) == lock


def test_the_worked_example_puts_distance_960_on_row_40_and_then_on_row_43():
    terrain = copies_with(constants(TERRAIN, SAMPLE_STEP=48)).edited.module("game.view.terrain")
    for top, row in (1000, 40), (1003, 43):
        assert row in terrain.sample_rows(top - 640)
        assert terrain.distance_at(row, top - 640) == 960


@pytest.mark.parametrize("step", [1, 2.5, 8, 43, 46, 64, 700])
def test_the_rows_reach_past_both_edges_at_any_step(step):
    terrain = copies_with(constants(TERRAIN, SAMPLE_STEP=step)).edited.module("game.view.terrain")
    for scroll in range(0, 70):
        rows = terrain.sample_rows(scroll)
        assert rows[0] <= -terrain.OVERFILL
        assert rows[-1] >= terrain.HEIGHT + terrain.OVERFILL
        assert {below - above for above, below in pairwise(rows)} == {step}


@pytest.mark.parametrize("step", [0, -8, 0.01])
def test_a_step_under_one_pixel_is_refused_in_plain_words(step):
    edits, drafts = constants(TERRAIN, SAMPLE_STEP=step), Drafts(FILES)
    drafts.take(edits, {})
    with pytest.raises(CopyFailed, match="at least") as refusal:
        played("shimmer.cruise.Cruise", edits)
    drafts.blame(refusal.value.error)
    problem = drafts.problems[f"{TERRAIN}:SAMPLE_STEP"]
    assert "SAMPLE_STEP must be at least 1 pixel." in problem["message"]


def test_the_game_shows_the_fault_at_its_own_step_and_far_more_at_40():
    def wobble(step, switch):
        playback = playback_of(
            "shimmer.cruise.Cruise", constants(TERRAIN, SAMPLE_STEP=step), switch
        )
        return playback.comparison.main.trace["wobble"][0]

    assert 0 < wobble(8, FAULT) < 1 < 3 < wobble(40, FAULT)
    assert wobble(8, "") == wobble(40, "") == 0


def test_the_opening_picture_keeps_its_dots_on_their_rows_while_the_land_goes_by():
    wobble = copies_with({}).edited.module("snippets.scenes.shimmer.wobble")
    with wobble.step_of(80), wobble.screen_locked():
        assert wobble.locked_to(4750.0) == "screen"
    assert wobble.locked_to(4750.0) == "world"
