"""Both painters, both themes, and what a screen reader is told."""

from base64 import b64decode
from io import BytesIO
from urllib.request import urlopen

import pygame
import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations

NOTE_SHIFTS = """window.shifts = []
new PerformanceObserver(list => shifts.push(...list.getEntries().map(each => each.value)))
    .observe({type: 'layout-shift'})"""


@pytest.mark.warm
def test_the_browser_paints_what_pygame_painted_for_the_poster(reader):
    for page in "", "workbench/":
        game = (reader.go(page) if page else reader.open(page)).game()
        with urlopen(game.locator("img").evaluate("poster => poster.src")) as poster:
            pictures = poster.read(), b64decode(reader.picture().partition(",")[2])
        small = [
            pygame.image.tobytes(
                pygame.transform.smoothscale(pygame.image.load(BytesIO(p)), (60, 80)), "RGB"
            )
            for p in pictures
        ]
        errors = [abs(a - b) for a, b in zip(*small, strict=True)]
        assert max(small[0]) > 150
        assert sum(errors) / len(errors) < 2.5
        assert max(errors) < 60


def test_a_cold_page_is_in_its_own_typefaces_and_its_text_never_moves(reader):
    page = reader.page
    page.add_init_script(NOTE_SHIFTS)
    reader.open("cheat-sheet/")
    expect(page.locator("body")).to_have_css("opacity", "1")
    faces = page.evaluate("[...document.fonts].map(face => face.status)")
    assert faces == ["loaded"] * 4
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate("shifts") == []


@pytest.mark.warm
def test_an_editor_an_error_a_plot_and_a_ghost_are_legible_in_both_themes(reader):
    page, steer = reader.open("chapters/handling/").page, reader.snippet("steer")
    reader.seek(60)
    reader.replace(steer, "0.84", "0.92").replace(steer, "5.4", "1/0")
    page.locator("live-prediction button").first.click()
    reader.press("More")
    plot = reader.game().locator(".plots canvas")
    dark = plot.evaluate("canvas => canvas.toDataURL()")
    assert violations(page) == []
    page.get_by_role("button", name="Switch to the light theme").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    assert plot.evaluate("canvas => canvas.toDataURL()") != dark
    assert violations(page) == []
    page.get_by_role("button", name="Switch to the dark theme").click()


@pytest.mark.warm
def test_a_game_describes_itself_and_announces_its_state(reader):
    game = reader.open("").game()
    expect(game.get_by_role("application")).to_have_attribute("tabindex", "0")
    assert "winding river" in game.get_by_role("application").get_attribute("aria-label")
    reader.press("Play")
    reader.wait_to_hear("You have the controls, flying")
    reader.page.keyboard.press("Escape")
    reader.wait_to_hear("Paused, flying")


@pytest.mark.warm
def test_a_glossary_term_explains_itself_and_a_caption_leads_to_the_reference_and_back(reader):
    page = reader.open("chapters/handling/").page
    page.locator("abbr", has_text="tick").hover()
    expect(page.locator("[role=tooltip]", has_text="a sixtieth of a second")).to_be_visible()
    reader.snippet("steer").get_by_role("link").click()
    expect(page.locator("[id='game.sim.jet.steer']")).to_be_in_viewport()
    expect(page.locator("[id='game.sim.jet'] + p")).to_contain_text("Handling")
