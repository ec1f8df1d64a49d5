"""No edit or switch that a page suggests makes its picture flash."""

import json
from functools import cache

import pytest

from tests.game.flashing import CELL, MOST_AREA, PAGE_WIDTH, SWING, averaged, flashing_area
from tests.snippets.pages import after, editors_on
from tests.support import LIVE_PAGES, playback_of, tree_of

SECOND = 60


def worst_area(scene, edits, switch=""):
    """Over the second that changes most, going by a glance at every 45 ticks."""
    playback = playback_of(scene, edits, switch)
    size, last = playback.scene.size, playback.run.ticks

    @cache
    def frame(tick):
        return averaged(playback.comparison.picture(min(tick, last), 1, False), size)

    def change(start):
        pairs = zip(frame(start + 20), frame(start + 23), strict=True)
        return sum(abs(before - then) >= SWING for before, then in pairs)

    start, columns = max(range(0, last, 45), key=change), size[0] // CELL
    frames = [frame(tick) for tick in range(start, min(start + SECOND, last + 1))]
    return flashing_area(frames, columns, PAGE_WIDTH / columns)


def suggestions(page):
    """Each once. One that puts the code back, or that changes only CSS, suggests no new picture."""
    opening = editors_on(page)
    for section in tree_of(page).iter("section"):
        scene, seen = section.find("live-game").get("data-scene"), [after(opening, [])]
        for button in section.iter("live-action"):
            changes = json.loads(button.get("data-edit", "[]"))
            edits = after(opening, [c for c in changes if not c["reference"].endswith(".css")])
            if edits not in seen:
                seen.append(edits)
                yield button.text, scene, edits, ""
        for switch in section.iter("live-switch"):
            yield switch.get("data-variant"), scene, opening, switch.get("data-variant")


@pytest.mark.parametrize("page", LIVE_PAGES)
@pytest.mark.slow
@pytest.mark.usefixtures("page_media")
def test_nothing_that_a_page_suggests_flashes_in_its_busiest_second(page):
    areas = {name: worst_area(*case) for name, *case in suggestions(page)}
    assert {name: area for name, area in areas.items() if area >= MOST_AREA} == {}


def test_an_edit_that_strobes_for_one_second_of_its_run_is_caught():
    strobe = (
        "def draw_captions(canvas, frame):\n"
        "    if 200 <= frame.show.ticks < 260 and frame.show.ticks % 6 < 3:\n"
        "        canvas.rect(0, 0, 480, 640, 0xFFFFFF)\n"
    )
    assert worst_area("handling.Slalom", {"game/view/picture.py:draw_captions": strobe}) > MOST_AREA
