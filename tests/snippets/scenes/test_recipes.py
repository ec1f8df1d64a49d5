"""Under real pygame-ce, each recipe does what its page says."""

import runpy
from array import array
from itertools import groupby, pairwise
from pathlib import Path

import pygame
import pytest

from snippets.build.page_builder import STARTERS
from snippets.kinds.program.building import BUILDER, shelved
from snippets.kinds.program.running.desktop import real_pygame
from snippets.scenes.recipes import scenes
from tests.support import FILES

each_recipe = pytest.mark.parametrize("recipe", scenes.Recipe.__subclasses__())


def played(recipe, expression, edit=("", ""), **run):
    """Gives the value of an expression among the program's variables, on each tick."""
    text = FILES[recipe.path]
    assert edit[0] in text
    with shelved(BUILDER.media(recipe)):
        ticks = type("Run", (recipe,), run).ticks_of({recipe.path: text.replace(*edit)})
        return [eval(expression, program.names) for program in ticks]


def changes(values):
    return [value for value, _ in groupby(values)]


@pytest.fixture
def on_the_desktop(tmp_path, monkeypatch):
    """Runs a recipe from a folder, with nothing of ours around it, and closes it after a tick."""

    def run(recipe):
        for name, content in BUILDER.media(recipe).items():
            Path(name).write_bytes(content)
        Path("main.py").write_text(FILES[recipe.path])
        return runpy.run_path("main.py")

    real_pygame()  # which asks for no window and no loudspeaker
    pygame.mixer.quit()  # as in a new process, whatever rate an earlier game has asked for
    pygame.mixer.pre_init()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        pygame.display, "flip", lambda: pygame.event.post(pygame.Event(pygame.QUIT))
    )
    return run


@each_recipe
def test_a_recipe_has_the_window_and_the_loop_that_the_page_gives_and_closes(
    recipe, on_the_desktop
):
    starter = (STARTERS / "program.py").read_text("utf-8")
    top, foot = starter[starter.index("font =") : starter.index("SPEED")], starter.split("\n\n")[-1]
    text = FILES[recipe.path]
    assert top in text and text.endswith(foot)
    assert on_the_desktop(recipe)["screen"].size == recipe.size


def test_the_duck_faces_the_way_that_it_goes_and_is_in_a_box_without_its_alpha():
    beaks = "[screen.get_at((game.x + side, 197)) == pygame.Color('#f59e4c') for side in (-37, 37)]"
    run = {"keys": "3 right, 3 left"}
    assert changes(played(scenes.Sprite, beaks, **run)) == [[False, True], [True, False]]
    corner = "screen.get_at((game.x - 39, 181)) == POND.get_at((game.x - 39, 181))"
    assert all(played(scenes.Sprite, corner, ticks=2, keys=""))
    assert not any(played(scenes.Sprite, corner, ("convert_alpha", "convert"), ticks=2, keys=""))


def test_the_fox_holds_each_of_four_poses_for_six_ticks_and_goes_round():
    legs = "pygame.image.tobytes(screen.subsurface(game.x, 180, 80, 60), 'RGB')"
    seen = played(scenes.Animation, legs, ("screen.blit(MEADOW, (0, 0))", "screen.fill(0)"))[:48]
    assert [len(list(same)) for _, same in groupby(seen)] == [6] * 8
    assert len(set(seen)) == 4 and seen[:24] == seen[24:]


def test_walls_stop_the_ladybird_and_the_last_berry_leads_to_the_second_level():
    facts = "game.level, len(game.berries), game.hero.collidelist(game.walls)"
    assert changes(played(scenes.Level, facts))[:4] == [
        (0, 2, -1),
        (0, 1, -1),
        (1, 4, -1),
        (1, 3, -1),
    ]
    assert played(scenes.Level, "game.hero.right", keys="50 right")[-1] == 5 * 40
    as_one = "[(across, 0), (0, down)]", "[(across, down)]"
    assert set(played(scenes.Level, facts, as_one)) == {(0, 2, -1)}


def test_a_click_pops_one_balloon_and_a_miss_or_another_button_pops_none():
    scores = played(scenes.Mouse, "game.score")
    assert changes(scores) == [0, 1, 2, 3, 4]
    later = played(scenes.Mouse, "game.score", ("BUTTONDOWN", "BUTTONUP"))
    assert (later[-1], later.index(1) - scores.index(1)) == (4, 8)
    events = "1 move 5 5, 2 press 1, 3 move 72 170, 4 press 3"
    assert played(scenes.Mouse, "game.score", events=events, ticks=9)[-1] == 0


def test_the_tune_is_played_in_order_and_in_tune_and_the_coin_once_a_press(on_the_desktop):
    listening = """heard = []
class Heard(str):
    def play(self): heard.append(self)
CHING, NOTES = Heard("$"), {name: Heard(name) for name in HZ}
class Game:"""
    heard = played(scenes.Tune, "''.join(heard)", ("class Game:", listening))[-2]
    assert heard == "CEGEAGE$FAGEDEC$"
    names, (rate, _, channels) = on_the_desktop(scenes.Tune), pygame.mixer.get_init()
    assert names["CHING"].get_length() == pytest.approx(0.3, abs=0.01)
    for name, hz in names["HZ"].items():
        levels = array("h", names["NOTES"][name].get_raw())[::channels]
        waves = sum(before <= 0 < now for before, now in pairwise(levels))
        assert waves * rate / len(levels) == pytest.approx(hz, rel=0.01)


def test_the_duck_moves_only_after_the_title_and_outside_the_pause_and_starts_again():
    ticks = played(scenes.Title, "game.mode, game.x")
    modes = ["title", "playing", "paused", "playing", "over", "playing"]
    assert changes(mode for mode, _ in ticks) == modes
    assert all(x != was for (_, was), (mode, x) in pairwise(ticks) if mode == "playing")
    assert all(x == was for (old, was), (mode, x) in pairwise(ticks) if old == mode != "playing")
    assert ticks[-1][1] < 120


def test_the_best_score_outlasts_a_miss_and_the_program_and_a_bad_file_is_none(on_the_desktop):
    ticks = changes(played(scenes.Score, "game.score, game.best"))
    assert ticks == [(0, 0), (1, 1), (2, 2), (3, 3), (0, 3)]
    names = on_the_desktop(scenes.Score)
    names["game"].score = 7
    names["update"](names["game"], [])
    assert on_the_desktop(scenes.Score)["game"].best == 7
    Path("best.txt").write_text("")
    assert on_the_desktop(scenes.Score)["game"].best == 0


def test_the_rocket_waits_three_seconds_while_the_lamp_blinks():
    heights, lamps = zip(*played(scenes.Timer, "game.height, game.lamp_is_on"), strict=True)
    assert heights.count(0) == 3 * 60
    assert {len(list(same)) for _, same in groupby(lamps[19:259])} == {20}


def test_the_picture_shakes_on_landing_and_settles_and_the_words_stay_still():
    sun = "pygame.image.tobytes(screen.subsurface(40, 110, 100, 100), 'RGB')"
    words = "pygame.mask.from_threshold(screen.subsurface(0, 0, 480, 50), '#fff3d6', (1, 1, 1))"
    ticks = played(scenes.Shake, f"game.shake, {sun}, {words}.centroid()", keys="4 fire, 70")
    shakes, suns, places = zip(*ticks, strict=True)
    moved = [tick for tick, each in enumerate(suns) if each != suns[0]]
    assert moved[0] == shakes.index(10) and moved[-1] < moved[0] + 30
    assert len(set(places)) == 1
