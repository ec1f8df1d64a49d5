from math import dist

import pytest

from game.engine.colour import channels
from game.view import palette
from snippets.scenes.palette.eyes import EYES, contrast, luminance, seen
from tests.support import constants, copies_with, played, suggested

PALETTE = "game/view/palette.py"


def survey(edits=None):
    return copies_with(edits).edited.module("snippets.scenes.palette.survey")


def scheme(name):
    return survey(suggested(f"palette.schemes.{name}"))


def faintest(surveyed):
    return min(surveyed.standing(*craft, eyes)[0] for craft in surveyed.LINE_UP for eyes in EYES)


def test_contrast_runs_from_1_to_21_and_matches_a_well_known_grey():
    assert contrast(0x123456, 0x123456) == 1
    assert contrast(0x000000, 0xFFFFFF) == pytest.approx(21)
    assert contrast(0x767676, 0xFFFFFF) == pytest.approx(4.54, abs=0.005)


def test_green_gives_72_percent_of_white_red_21_and_blue_7():
    assert [round(100 * luminance(c)) for c in (0x00FF00, 0xFF0000, 0x0000FF)] == [72, 21, 7]


@pytest.mark.parametrize("eyes", EYES)
def test_greys_look_the_same_to_all_eyes(eyes):
    for grey in 0x000000, 0x808080, 0xFFFFFF:
        assert seen(eyes, grey) == grey


def test_every_craft_in_the_real_palette_reaches_2_for_all_eyes_with_little_to_spare():
    assert 2 <= faintest(survey()) < 2.15


def test_navy_grey_hides_the_enemy():
    assert scheme("TRUE_TO_LIFE").faintest_enemy("full") < 1.3


def test_a_new_palette_plays_the_same_game():
    winter = played("palette.scenes.Valley", suggested("palette.schemes.WINTER"))
    assert winter.digest() == played("palette.scenes.Valley").digest()


def test_dusk_keeps_the_enemy_visible_and_lava_does_not():
    assert faintest(scheme("DUSK")) >= 2
    assert scheme("LAVA").faintest_enemy("full") < 1.5


def test_in_the_swamp_only_hue_shows_the_raider_and_deutan_eyes_lose_it():
    ratio, water = scheme("SWAMP").standing("raider", "water", "full")

    def apart(eyes):
        return dist(channels(seen(eyes, palette.ENEMY)), channels(seen(eyes, water)))

    assert ratio < 1.1
    assert apart("full") > 150
    assert apart("deutan") < 30


def test_pure_red_lowers_the_contrast_and_most_for_protan_eyes():
    pure, real = survey(constants(PALETTE, ENEMY=0xFF0000)), survey()
    assert all(pure.faintest_enemy(eyes) < real.faintest_enemy(eyes) for eyes in EYES)
    assert min(EYES, key=pure.faintest_enemy) == "protan"
    assert pure.faintest_enemy("protan") < 1.4


def test_pale_pink_scores_well_but_is_the_depots_colour_to_deutan_eyes():
    assert faintest(survey(constants(PALETTE, ENEMY=0xFFC4C4))) > 4.5
    assert dist(*(channels(seen("deutan", c)) for c in (0xFFC4C4, palette.FRIEND))) < 30


def test_the_button_for_the_real_red_names_the_real_red():
    assert palette.ENEMY == 0xFF585D
