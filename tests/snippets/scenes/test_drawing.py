import pytest

from game.engine.canvas import POLYGON, Canvas
from game.engine.effects import MOST_SHAKE
from game.view.terrain import OVERFILL
from snippets.scenes.drawing import layers, window
from snippets.scenes.kit.probe import colours_at
from tests.support import constants, figure, last_state, playback_of, played, source, suggested

LAYERS, MARK = "drawing.layers.Layers", "drawing.mark.Mark"
BRIDGE_BLOWS = 80
EDGES = [(1.5, 320), (478.5, 320), (20, 1.5), (20, 638.5)]


def picture(scene, tick, *edits, **settings):
    canvas = Canvas()
    canvas.calls = playback_of(scene, *edits, **settings).comparison.picture(tick, 1, False)
    return canvas


def test_peeling_every_layer_leaves_the_magenta_sheet_and_the_terrain_alone_covers_it():
    assert colours_at(picture(LAYERS, 60, layers=0), EDGES) == [layers.UNPAINTED] * 4
    assert layers.UNPAINTED not in colours_at(picture(LAYERS, 60, layers=1), EDGES)


def test_every_layer_has_something_to_draw_in_the_opening_picture():
    playback = playback_of(LAYERS)
    module = playback.experiment.copies.edited.module("snippets.scenes.drawing.layers")
    state = playback.comparison.main.state_at(playback.playhead.tick).game
    with module.peeled(layers.MOST_LAYERS) as sizes:
        module.cabinets.draw(module.UPRIVER, state, Canvas(), 1)
    assert len(sizes) == layers.MOST_LAYERS
    assert all(size > 0 for _, size in sizes)


def test_painting_the_terrain_late_changes_the_picture_and_not_the_game():
    late = suggested("drawing.layers.TERRAIN_LATE")
    assert picture(LAYERS, 60, late).calls != picture(LAYERS, 60).calls
    assert played(LAYERS, late).digest() == played(LAYERS).digest()


def test_a_shake_bares_an_edge_only_without_the_overfill():
    bare = picture(LAYERS, BRIDGE_BLOWS, switch="drawing.layers.NO_OVERFILL")
    _, right, _, _ = colours_at(bare, EDGES)
    assert right == layers.UNPAINTED
    assert layers.UNPAINTED not in colours_at(picture(LAYERS, BRIDGE_BLOWS), EDGES)
    assert OVERFILL == MOST_SHAKE == 16


def test_the_bare_edge_is_magnified_only_while_a_shake_could_bare_it():
    inset_edge, y = layers.WIDTH - layers.PATCH - 24, layers.PATCH_TOP - 30
    across_the_gap = [(inset_edge - inwards, y) for inwards in (10, 18, 26)]
    shaken, still = (
        picture(LAYERS, tick, switch="drawing.layers.NO_OVERFILL") for tick in (BRIDGE_BLOWS, 20)
    )
    assert colours_at(shaken, across_the_gap) == [layers.UNPAINTED] * 3
    assert layers.UNPAINTED not in colours_at(still, across_the_gap)
    assert len(picture(LAYERS, 20).calls) < 0.6 * len(still.calls)


def test_a_triangle_is_ten_floats_of_which_the_second_counts_the_rest():
    canvas = Canvas()
    canvas.polygon((0, -9, 5.2, 0, -5.2, 0), 0xFF585D)
    assert list(canvas.calls) == [POLYGON, 8, 0xFF585D, 1, 0, -9, 5.2, 0, -5.2, 0]
    assert {type(number) for number in canvas.calls} == {float}


def test_at_ten_ticks_a_second_the_camera_glides_with_the_blend_and_jumps_without():
    def steps(switch):
        return played(LAYERS, switch=switch, rate="10").trace["camera move"][12:24]

    assert steps("") == pytest.approx([2.7] * 12)
    assert steps("drawing.layers.NO_BLEND") == pytest.approx([16.2, 0, 0, 0, 0, 0] * 2)


@pytest.mark.parametrize("rate", ["20", "10"])
def test_long_ticks_play_the_same_game(rate):
    slow, usual = (last_state(played(LAYERS, rate=r)).game.world for r in (rate, "60"))
    assert (slow.scroll, slow.score, slow.jet.x) == (usual.scroll, usual.score, usual.jet.x)
    assert usual.lives == 3


def test_the_side_of_the_drops_triangle_just_grazes_its_circle():
    canvas = Canvas()
    canvas.calls = (
        playback_of(MARK).experiment.copies.edited.module("game.view.sprites").fuel_mark(1).calls
    )
    _, centre_y, radius = canvas.calls[4:7]
    _, tip_y, corner_x, corner_y = canvas.calls[12:16]
    side = (corner_x**2 + (corner_y - tip_y) ** 2) ** 0.5
    assert (centre_y - tip_y) * corner_x / side == pytest.approx(radius, abs=0.01)


def test_the_pickup_vanishes_edge_on_only_when_it_is_allowed_to():
    near_its_middle = [(450 + 10, 510)]
    edge_on = constants("game/view/craft.py", NARROWEST_SPIN=0)
    water, *_ = colours_at(picture(MARK, 19), [(300, 510)])
    assert colours_at(picture(MARK, 19, edge_on), near_its_middle) == [water]
    assert colours_at(picture(MARK, 19), near_its_middle) != [water]
    assert figure("drawing.mark.narrowest") == "55%"


@pytest.mark.parametrize("size", [(608, 280), (220, 584)])
def test_only_stretching_distorts(size):
    assert abs(window.squash(window.fitted("stretch", size)) - 1) > 0.4
    for fit in "extend", "letterbox":
        assert window.squash(window.fitted(fit, size)) == pytest.approx(1, abs=0.005)


def test_only_a_tall_extended_view_gives_more_than_3_4_seconds_of_warning():
    wide, tall = (608, 280), (220, 584)
    for fit, size in ("extend", wide), ("letterbox", tall), ("stretch", tall):
        assert round(window.warning(fit, size), 1) == 3.4
    assert window.warning("extend", tall) > 2 * 3.4


def test_the_bars_take_58_percent_of_a_full_hd_screen():
    assert figure("drawing.window.bars") == "58%"


def test_a_picture_that_overflows_the_screen_leaves_no_bars():
    letterbox = "game/engine/viewport.py:letterbox"
    overflowing = {letterbox: source(letterbox).replace("min(", "max(")}
    assert figure("drawing.window.bars", overflowing) == "0%"
