"""On a small screen the picture comes first, and the reader never loses their place."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import pad_key
from tests.browser.axe import violations, violations_in_both_themes

HANDLING, DIFFICULTY = "chapters/handling/", "chapters/difficulty/"
UPRIGHT, SIDEWAYS = {"width": 390, "height": 844}, {"width": 844, "height": 390}

UNCOVERED = """element => {
    const {left, top, right, bottom} = element.getBoundingClientRect()
    return [top + 2, bottom - 2].every(
        y => element.contains(document.elementFromPoint((left + right) / 2, y)))
}"""


def scroll_to(element, y):
    element.evaluate("(element, y) => scrollBy(0, element.getBoundingClientRect().top - y)", y)


def top(element):
    return element.bounding_box()["y"]


def picture(game):
    return game.locator(".glass")


def wait_until_uncovered(*elements):
    for element in elements:
        element.page.wait_for_function(UNCOVERED, arg=element.element_handle())


def drag(page, x, y):
    """Leaves a finger down, 50 pixels to the right of where it began. Returns a way to lift it."""
    touch = page.context.new_cdp_session(page)

    def send(kind, *points):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    for kind, across in ("touchStart", 0), ("touchMove", 25), ("touchMove", 50):
        send(kind, {"x": x + across, "y": y})
    return lambda: send("touchEnd")


@pytest.mark.warm
def test_play_in_a_pinned_game_takes_the_screen_and_leaving_returns_to_the_same_pixel(phone):
    page, game = phone.open(DIFFICULTY).page, phone.game()
    sentence = page.locator("p", has_text="You can outrun a patrol")
    scroll_to(sentence, 400)
    page.get_by_role("slider", name="MOST_EXTRA_SPEED").tap()
    expect(game).to_contain_class("docked")
    assert top(sentence) == pytest.approx(400, abs=1)
    place = top(sentence)

    game.get_by_role("button", name="Play", exact=True).tap()
    expect(game).to_have_attribute("data-state", "playing")
    assert picture(game).bounding_box()["width"] == 390
    assert violations_in_both_themes(page) == []
    for size in SIDEWAYS, UPRIGHT:
        page.set_viewport_size(size)
        wait_until_uncovered(picture(game), *game.locator(".pad span").all())
        assert picture(game).bounding_box()["height"] > 0.6 * size["height"]
    phone.press("Pause")
    expect(game).to_have_attribute("data-state", "paused")
    pad_key(game, "Left").tap()
    expect(game).to_have_attribute("data-state", "playing")
    game.get_by_role("button", name="Back to the page").tap()
    expect(game).to_have_attribute("data-state", "paused")
    assert top(sentence) == pytest.approx(place, abs=1)

    place = top(sentence)
    phone.press("Resume")
    expect(game.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(game.get_by_role("dialog")).to_be_hidden()
    assert top(sentence) == place


@pytest.mark.warm
def test_the_home_page_and_taking_over_fly_full_screen_and_the_pad_can_pause(phone):
    page, game = phone.open("").page, phone.game()
    scroll_to(game, 120)
    place = page.evaluate("scrollY")
    phone.press("Play")
    expect(game.get_by_role("dialog")).to_be_visible()
    phone.wait_for_tick(phone.settle().tick() + 1)
    pad_key(game, "Space").tap()
    phone.wait_to_hear("with 0 points")
    pad_key(game, "P").tap()
    phone.wait_to_hear("paused")
    phone.press("Back to the page")
    assert page.evaluate("scrollY") == place
    phone.press("Take the controls")
    expect(game.get_by_role("dialog").locator(".pad")).to_be_visible()


@pytest.mark.warm
def test_what_is_dragged_or_typed_in_the_top_third_stays_in_view_with_the_game(phone):
    page, game, steer = phone.open(HANDLING).page, phone.game(), phone.snippet("steer")
    line = steer.locator(".cm-line", has_text="FRICTION =")
    scroll_to(line, 100)
    phone.press("Unpin the game")
    box = line.locator(".draggable").bounding_box()
    lift = drag(page, box["x"] + 9, box["y"] + 9)
    expect(line).to_contain_text("0.92")
    wait_until_uncovered(line, picture(game))
    lift()

    phone.press("Unpin the game")
    phone.settle()
    scroll_to(line, 100)
    page.touchscreen.tap(260, top(line) + 8)  # in its comment, since a name would be explained
    wait_until_uncovered(line, picture(game))
    page.keyboard.press("Home")
    page.keyboard.type("#")
    expect(line).to_contain_text("#FRICTION")
    wait_until_uncovered(line, picture(game))
    page.set_viewport_size({"width": 390, "height": 420})  # what a keyboard leaves
    wait_until_uncovered(line, picture(game))
    page.set_viewport_size(UPRIGHT)

    slider = phone.go(DIFFICULTY).page.get_by_role("slider", name="MOST_CROWDING")
    scroll_to(slider, 100)
    phone.press("Unpin the game")
    box, before = slider.bounding_box(), slider.input_value()
    lift = drag(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(slider).not_to_have_value(before)
    wait_until_uncovered(slider, picture(game))
    lift()


@pytest.mark.warm
def test_a_slider_keeps_its_place_whatever_has_the_focus_and_a_knob_shows_its_picture(phone):
    page = phone.open(DIFFICULTY).page
    page.get_by_role("button", name="on tick 20").focus()
    slider = page.get_by_role("slider", name="MOST_CROWDING")
    scroll_to(slider, 600)
    box, before = slider.bounding_box(), slider.input_value()
    drag(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)()
    expect(slider).not_to_have_value(before)
    phone.settle().page.evaluate("new Promise(requestAnimationFrame)")
    assert top(slider) == pytest.approx(box["y"], abs=1)

    knob = phone.game().get_by_role("slider", name="Time flown")
    page.evaluate("scrollTo(0, 0)")
    expect(phone.game()).not_to_contain_class("docked")
    scroll_to(picture(phone.game()), -100)
    knob.fill("45")
    wait_until_uncovered(picture(phone.game()), knob)


@pytest.mark.warm
def test_a_pinned_game_names_its_halves_opens_by_a_tap_and_leaves_no_hole(phone):
    page, game = phone.open(HANDLING).page, phone.game()
    switch = page.get_by_role("radio", name="Side by side").first
    scroll_to(switch, 100)
    switch.tap()
    expect(game.locator(".halves span")).to_have_text(["Switched", "Real"])
    wait_until_uncovered(switch, picture(game), game.get_by_role("button", name="More"))
    scroll_to(page.locator(".text").first, game.bounding_box()["height"] + 40)
    expect(game).to_contain_class("docked")
    assert game.bounding_box()["height"] - game.locator(".panel").bounding_box()["height"] <= 1
    page.evaluate("scrollTo(0, 0)")
    expect(game).not_to_contain_class("docked")

    page.get_by_role("radio", name="Off").first.tap()
    expect(game.locator(".halves span")).to_have_count(0)
    phone.settle().game().locator(".plots figure").tap()
    plot = game.get_by_role("dialog").locator(".plots canvas")
    expect(plot).to_be_in_viewport(ratio=1)
    page.wait_for_function("plot => plot.clientWidth > 350", arg=plot.element_handle())
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(game.get_by_role("button", name="More")).to_be_focused()

    chart = phone.go("chapters/palette/").page.locator("live-game[data-scene$=Chart]")
    chart.scroll_into_view_if_needed()
    expect(chart.get_by_role("button", name="Replay")).to_have_count(0)
    phone.press("Enlarge", chart)
    assert picture(chart).bounding_box()["width"] == 390


@pytest.mark.warm
def test_in_a_short_window_and_zoomed_in_the_picture_comes_first_and_the_rest_scrolls(reader):
    reader.page.set_viewport_size({"width": 1366, "height": 650})
    reader.open(DIFFICULTY)
    page, game = reader.page, reader.game()
    for width, height in (1366, 650), (683, 325):
        page.set_viewport_size({"width": width, "height": height})
        scroll_to(page.locator(".text").first, 0)
        if game.locator(".group > :not(.arrived)").count():
            reader.press("Show all instruments")
        assert picture(game).bounding_box()["height"] >= 0.49 * height
        reader.press("Play")
        expect(game).to_have_attribute("data-state", "playing")
        assert picture(game).bounding_box()["height"] >= 0.6 * height
        wait_until_uncovered(picture(game))

        last_plot = game.locator(".plots .area").last
        expect(last_plot).not_to_be_in_viewport(ratio=0.5)
        for _ in range(20):  # past the buttons that come with the pause, if it has come
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.matches('.instruments')"):
                break
        page.keyboard.press("End")
        expect(last_plot).to_be_in_viewport(ratio=0.5)
        expect(picture(game)).to_be_in_viewport(ratio=0.99)
        assert violations(page) == []
        game.locator(".instruments").evaluate("box => box.scrollTo(0, 0)")
        page.keyboard.press("Escape")
