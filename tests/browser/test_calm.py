"""A chapter opens on one moving picture, and gains controls and instruments as it needs them."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.test_small_screens import wait_until_uncovered

pytestmark = pytest.mark.warm

CORE = ["loop", "coordinates", "river", "difficulty", "shimmer", "death"]
LAPTOP = {"width": 1366, "height": 650}

# A row of options is one control, and a picture's handles are part of the picture.
CONTROLS = """game => [...game.querySelectorAll(
    'button:not(.handle), input:not([type=radio]), select, [role=radiogroup]'
)].filter(control => control.checkVisibility({visibilityProperty: true})).length"""
PLACES = """() => [...document.querySelectorAll('.game-section > * > p')]
    .map(paragraph => Math.round(paragraph.getBoundingClientRect().top + scrollY))"""
READ = "line => scrollBy(0, line.getBoundingClientRect().top - 0.5 * innerHeight)"
HEIGHTS = """games => games.map(
    game => game.offsetHeight + parseFloat(getComputedStyle(game).marginTop))"""


def box(reader, selector):
    return reader.game().locator(selector).bounding_box()


def read_to_the_end(reader):
    reader.page.locator(".text").first.locator("> :last-child").evaluate(READ)
    expect(reader.game().locator(".group > :not(.arrived)")).to_have_count(0)


@pytest.mark.moving
def test_each_core_chapter_opens_on_a_large_picture_and_few_controls(reader):
    page, game = reader.page, reader.game()
    for chapter in CORE:
        page.set_viewport_size(LAPTOP)
        reader.go(f"chapters/{chapter}/")
        assert game.evaluate(CONTROLS) <= 6, chapter
        assert box(reader, ".glass")["height"] >= 0.6 * LAPTOP["height"], chapter
        page.set_viewport_size({"width": 1280, "height": 800})
        for timeline in page.get_by_role("slider", name="Tick", exact=True).all():
            assert timeline.bounding_box()["width"] >= 240, chapter


def test_no_instrument_moves_the_text_on_a_phone(phone, visit):
    plain = visit(viewport=phone.page.viewport_size, has_touch=True, java_script_enabled=False)
    for chapter in CORE:
        plain.page.goto(f"{plain.site}chapters/{chapter}/")
        games = phone.go(f"chapters/{chapter}/").page.locator("live-game")
        assert phone.game().evaluate(CONTROLS) <= 7, chapter
        read_to_the_end(phone)
        before = plain.page.locator("live-game").evaluate_all(HEIGHTS)
        assert games.evaluate_all(HEIGHTS) == pytest.approx(before, abs=1), chapter


def test_on_a_phone_what_the_text_names_is_in_sight_as_it_is_read(phone):
    page, game = phone.go("chapters/difficulty/").page, phone.game()
    places, pinned = page.evaluate(PLACES), page.locator("live-game.docked")
    for words, plots in ("Visit four moments", ["Speed", "Gap"]), ("a mixture", ["Helicopters"]):
        page.locator("p", has_text=words).evaluate(READ)
        expect(pinned.locator("figure:visible")).to_contain_text(plots)
        for plot in pinned.locator("figure:visible").all():
            expect(plot).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(PLACES) == pytest.approx(places, abs=1)
    area = pinned.locator(".draggable:visible").bounding_box()
    finger = {"x": area["x"] + 5, "y": area["y"] + 5, "gestureSourceType": "touch"}
    swipe = finger | {"xDistance": area["width"], "speed": 2000}
    page.context.new_cdp_session(page).send("Input.synthesizeScrollGesture", swipe)
    expect(pinned.get_by_role("slider", name="Time flown")).to_have_value("150")
    page.get_by_role("heading", name="Ramps multiply").evaluate(READ)
    expect(game).not_to_contain_class("docked")

    canal = phone.go("chapters/river/").page.locator("p", has_text="looks like a canal")
    canal.evaluate(READ.replace("0.5", "0.72"))
    expect(pinned.locator("figure:visible")).to_contain_text(["Slope"])

    phone.go("chapters/loop/").page.get_by_role("button", name="The fourth").tap()
    value = page.locator(".cm-line", has_text="backlog +=").locator(".live-value")
    expect(value).to_have_text("1")
    wait_until_uncovered(value, page.get_by_role("button", name="The fourth"))

    phone.go("chapters/coordinates/").seek(320)
    distance = page.locator("[role=treeitem][aria-level='4']", has_text="distance")
    for _ in "first", "again":
        page.get_by_role("button", name="Open it at a ship").tap()
        expect(game).to_have_attribute("data-tick", "150")
        expect(distance).to_be_in_viewport()
        page.get_by_role("button", name="Back to the page").tap()


def test_on_a_laptop_a_button_brings_the_values_that_it_names_and_its_edit_stays_behind(reader):
    page = reader.page
    page.set_viewport_size(LAPTOP)
    button = reader.go("chapters/loop/").page.get_by_role("button", name="The fourth")
    button.evaluate(READ)
    button.click()
    value = page.locator(".cm-line", has_text="backlog +=").locator(".live-value")
    expect(value).to_have_text("1")
    wait_until_uncovered(value, button)
    page.get_by_role("button", name="slow the jet to 2").click()
    expect(reader.game().locator(".verdict")).to_contain_text("Your edit")
    expect(reader.go("chapters/difficulty/").game().locator(".verdict")).to_be_empty()


def test_on_a_laptop_a_button_at_either_end_of_its_text_brings_its_whole_game(reader):
    page = reader.page
    page.set_viewport_size(LAPTOP)
    reader.go("chapters/death/")
    for index, name, share in (2, "Run it", "0.6"), (1, "Put it back to 70", "0.1"):
        button, game = page.get_by_role("button", name=name, exact=True), reader.game(index)
        button.evaluate(READ.replace("0.5", share))
        expect(game).not_to_be_in_viewport(ratio=1)
        button.click()
        wait_until_uncovered(game.locator(".glass"), game.get_by_role("button", name="More"))
        expect(button).to_be_in_viewport(ratio=1)


def test_on_a_laptop_a_plot_is_in_sight_each_time_that_the_text_reaches_it(reader):
    reader.page.set_viewport_size(LAPTOP)
    page = reader.go("chapters/difficulty/").page
    for words, plot in [("The last ramp", "Width"), ("Visit four moments", "Speed")] * 2:
        page.locator("p", has_text=words).evaluate(READ)
        expect(reader.game().locator(f"[data-name={plot}]")).to_be_in_viewport(ratio=0.95)


@pytest.mark.moving
def test_a_game_goes_round_in_silence_while_it_is_seen_and_a_pause_moves_nothing(reader):
    page, game = reader.page, reader.game()
    page.set_viewport_size(LAPTOP)
    reader.go("chapters/handling/")
    expect(game).to_have_attribute("data-state", "playing")
    places, reading = page.evaluate(PLACES), game.locator(".watched div").first
    expect(reading).to_be_hidden()
    page.locator(".md-footer").scroll_into_view_if_needed()
    expect(game).to_have_attribute("data-state", "paused")
    page.evaluate("scrollTo(0, 0)")
    expect(game).to_have_attribute("data-state", "playing")
    expect(reading).to_be_visible()
    assert page.evaluate(PLACES) == places
    assert "".join(game.locator(".unseen[role=status]").all_text_contents()) == ""

    reader.go("glossary/").page.go_back()
    expect(game).to_have_attribute("data-state", "playing")
    expect(reader.settle().game().locator(".watched div").first).to_be_visible()
    expect(game.get_by_role("button", name="Step")).to_have_count(0)
    place = box(reader, ".glass"), box(reader, ".pause-button")
    reader.press("Pause")
    expect(game.get_by_role("button", name="Step")).to_be_in_viewport(ratio=1)
    assert (box(reader, ".glass"), box(reader, ".pause-button")) == place
    assert violations(page) == []
    reader.find("Replay").press("Enter")
    expect(game.get_by_role("button", name="Pause")).to_be_focused()


def test_an_exercise_runs_when_its_text_is_pressed_and_has_no_verdict_before_an_edit(reader):
    game = reader.go("exercises/ageing/").game()
    expect(game.locator(".verdict")).to_be_empty()
    reader.page.get_by_role("button", name="Run it").click()
    expect(game).to_have_attribute("data-state", "playing")
    reader.replace(reader.snippet("age"), "for speck in pool:", "for speck in pool[1:]:")
    expect(game.locator(".verdict")).to_contain_text("Your edit changes")
