"""Search finds words and names from the code, and lands on them."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import search
from tests.browser.axe import violations_in_both_themes

# The first highlight's text, if nothing covers it and it is in the window.
IN_VIEW = """word => {
    const [range] = CSS.highlights.get('found') ?? []
    if (range?.toString().toLowerCase() !== word.toLowerCase()) return false
    const [{left, right, top, height}] = range.getClientRects()
    const within = range.startContainer.parentElement.closest('p, li, dt, pre, h2, div')
    return [left + 1, right - 1].every(x =>
        within.contains(document.elementFromPoint(x, top + height / 2)))
}"""


def land(reader, query, address, word=None):
    search(reader, query).and_(reader.page.locator(f"[href*='{address}']")).first.click()
    reader.page.wait_for_url(lambda url: address in url, wait_until="commit")
    reader.settle().page.wait_for_function(IN_VIEW, arg=word or query)


@pytest.mark.journey
def test_search_is_fetched_on_first_use_and_worked_by_keys(visit):
    reader = visit(reduced_motion="reduce")
    page, asked = reader.page, []
    page.on("request", lambda request: asked.append(request.url.split("/")[-1].split("#")[0]))
    reader.open("manual/hosting/")
    assert not {"results.js", "search.json"} & set(asked)
    page.keyboard.press("/")
    page.keyboard.type("Canvas.polygon")
    results = page.locator(".search-box ol a")
    expect(results.first.locator("b")).to_have_text("Canvas.polygon")
    assert {"results.js", "search.json"} <= set(asked)
    assert violations_in_both_themes(page) == []
    page.keyboard.press("ArrowDown")
    expect(results.first).to_be_focused()
    page.keyboard.press("Escape")
    expect(results.first).to_be_hidden()
    page.keyboard.press("/")
    page.keyboard.type("PAD_POINTS")
    page.keyboard.press("Enter")
    page.wait_for_function(IN_VIEW, arg="PAD_POINTS")
    assert page.url.endswith("touchdown.PAD_POINTS")


@pytest.mark.warm
def test_search_lands_on_the_word_in_prose_the_glossary_and_an_editor(reader):
    reader.open("manual/hosting/")
    land(reader, "tunnelling", "glossary/#tunnelling")
    land(reader, "tunnelling", "chapters/collisions/")
    land(reader, "JET_RADIUS", "chapters/collisions/")
    land(reader, "low-pass", "chapters/sound/")
    land(reader, "steer()", "chapters/handling/", "steer")
    land(reader, "spawner", "chapters/")


@pytest.mark.warm
def test_on_a_phone_the_word_is_in_view_on_this_page_or_another(phone):
    phone.open("reference/sim/")
    land(phone, "burn_fuel", "reference/sim/")
    land(phone, "lerp", "reference/engine/")
    land(phone, "burn_fuel", "chapters/fuel/")


def test_a_search_that_failed_to_load_says_so_and_tries_again(reader):
    page = reader.open("manual/hosting/").page
    page.route("**/results.js*", lambda route: route.abort(), times=1)
    page.keyboard.press("/")
    expect(page.get_by_role("search")).to_contain_text("did not load")
    expect(search(reader, "aliasing").first).to_be_visible()
    reader.faults.clear()  # the browser rightly logs the broken download


@pytest.mark.warm
def test_a_beginners_word_leads_to_its_lesson_first(reader):
    reader.open("manual/hosting/")
    for word, address in {
        "jump": "games/platformer/#jump",
        "platformer": "games/platformer/",
        "sprite": "recipes/#sprite",
        "mouse": "recipes/#mouse",
        "save": "recipes/#save",
    }.items():
        expect(search(reader, word).first).to_have_attribute("href", reader.site + address)
