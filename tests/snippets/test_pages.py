import json
from itertools import starmap, zip_longest
from operator import ne

import pytest

from snippets.core.replay.plots import plotted
from snippets.source import lines_of, splice
from tests.snippets.pages import after, editors_on
from tests.support import FILES, LIVE_PAGES, playback_of, source, tree_of

each_page = pytest.mark.parametrize("page", LIVE_PAGES)


@each_page
def test_each_snippet_shows_its_exact_lines_and_splices_back_byte_for_byte(page):
    for snippet in tree_of(page).iter("live-snippet"):
        if snippet.get("data-starter") is None:
            first, last = map(int, snippet.get("data-lines").split("-"))
            lines = lines_of(FILES[snippet.get("data-path")])[first - 1 : last]
            assert snippet.find("pre").text == "".join(lines)
    assert splice(FILES, {ref: source(ref) for ref in editors_on(page)})[0] == FILES


def appearance(scene, edits, switch=None, settings=None):
    """All that a reader could see or hear of a scene, in order."""
    playback = playback_of(scene, edits, switch, **settings or {})
    comparison, last = playback.comparison, playback.run.ticks
    comparison.rival = comparison.rival if playback.experiment.beside else None
    for tick in range(last + 1):
        state, scene = comparison.main.state_at(tick), comparison.main.scene
        if scene.kind == "cabinet":
            yield repr(scene.sounds(state)), scene.pace(state)
        if tick % max(1, last // 24) == 0 or tick == playback.playhead.tick:
            picture = comparison.picture(tick, 0.5, playback.experiment.beside)
            yield getattr(picture, "name", picture)  # a program's goes by its name
    yield [comparison.main.trace[name] for name in playback.scene.shown]
    yield plotted(comparison.main, None, False)


def differs(fresh, known):
    """Plays `fresh` only as far as the first difference. `known` has been played to its end."""
    return any(starmap(ne, zip_longest(fresh, known)))


def test_a_scene_does_not_differ_from_itself():
    assert not differs(appearance("handling.Slalom", {}), [*appearance("handling.Slalom", {})])


@each_page
@pytest.mark.slow
@pytest.mark.usefixtures("page_media")
def test_each_button_and_switch_changes_its_scene(page):
    """From how the page opens, or else from how the buttons before it have left it."""
    opening = so_far = editors_on(page)
    for section in tree_of(page).iter("section"):
        scene = section.find("live-game").get("data-scene")
        plain = [*appearance(scene, opening)]
        knobs = {}
        for button in section.iter("live-action"):
            edit = json.loads(button.get("data-edit", "[]"))
            turn = json.loads(button.get("data-set", "{}"))
            if not (edit or turn):
                tick = json.loads(button.get("data-seek", "{}")).get("tick", 0)
                assert tick <= playback_of(scene).run.ticks, button.text
                continue
            before = so_far, None, knobs
            so_far, knobs = after(so_far, edit), knobs | turn
            if edit and all(change["reference"].endswith(".css") for change in edit):
                assert so_far != before[0], f"“{button.text}” changes nothing"
                continue
            assert differs(appearance(scene, after(opening, edit), None, turn), plain) or differs(
                appearance(scene, so_far, None, knobs), [*appearance(scene, *before)]
            ), f"“{button.text}” changes nothing"
        if names := [switch.get("data-variant") for switch in section.iter("live-switch")]:
            opens_switched = playback_of(scene, opening).experiment.switch
            off = [*appearance(scene, opening, "")] if opens_switched else plain
            for name in names:
                assert differs(appearance(scene, opening, name), off), name


@each_page
@pytest.mark.slow
@pytest.mark.usefixtures("page_media")
def test_scrubbing_to_a_tick_gives_the_picture_that_playing_to_it_does(page):
    for game in tree_of(page).iter("live-game"):
        playback = playback_of(game.get("data-scene"), editors_on(page))
        comparison, last = playback.comparison, playback.run.ticks
        ticks = sorted({min(last, tick) for tick in (0, 61, last // 3, last // 2, last - 1)})
        comparison.main.scene.foresight = 0
        comparison.rival = None
        forwards = [comparison.picture(tick, 1, False) for tick in ticks]
        comparison.reach(last)
        assert [comparison.picture(tick, 1, False) for tick in reversed(ticks)] == forwards[::-1]
