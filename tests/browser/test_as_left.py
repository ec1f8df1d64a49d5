"""Back returns to a page as it was left, and what a page says can be followed and believed."""

import pytest
from playwright.sync_api import expect

from snippets.build.project import ROOT
from tests.bench.hosting import SubPathHandler, hosted

COORDINATES, GLOSSARY = "chapters/coordinates/", "glossary/"
STATE = """() => ({
    games: [...document.querySelectorAll('live-game')].map(({dataset}) =>
        [dataset.tick, dataset.state, dataset.flying, dataset.runDigest]),
    chosen: [...document.querySelectorAll('article :checked')].map(input => input.value),
    outcomes: [...document.querySelectorAll('live-prediction .outcome')].map(p => p.textContent),
    folds: [...document.querySelectorAll('article details')].map(fold => fold.open),
    hints: [...document.querySelectorAll('live-exercise ol > li')].map(hint => hint.hidden),
})"""


def state(reader):
    return reader.settle().page.evaluate(STATE)


def back(reader):
    reader.page.evaluate("document.querySelector('article').id = 'left-behind'")
    reader.page.go_back()
    expect(reader.page.locator("#left-behind")).to_have_count(0)
    return reader.settle()


def fly(reader, ticks):
    reader.press("Play")
    expect(reader.game()).to_have_attribute("data-state", "playing")
    reader.wait_for_tick(ticks)


def test_back_returns_to_a_page_as_it_was_left_and_a_reload_starts_it_afresh(reader):
    page = reader.open(COORDINATES).page
    fresh = state(reader)
    page.locator("live-prediction button").first.click()
    page.locator("live-action", has_text="the river moves").click()
    page.locator("live-switch").last.get_by_label("Side by side").check()
    reader.seek(77, index=1)
    fly(reader, 20)
    page.keyboard.press("Escape")
    expect(reader.game()).to_have_attribute("data-state", "paused")
    left = state(reader)
    assert all(left[part] != fresh[part] for part in ("games", "chosen", "outcomes", "folds"))

    reader.go("exercises/bridge/")
    page.get_by_role("button", name="Hint").first.click()
    hinted = state(reader)
    assert state(back(reader)) == left
    page.go_forward()
    expect(page.locator("live-exercise ol > li").first).to_be_visible()
    assert state(reader) == hinted

    back(reader).press("Continue")
    reader.wait_for_tick(flown := reader.tick() + 10)
    back(reader.go(GLOSSARY))  # in mid-air
    assert (reader.tick() >= flown, reader.game().get_attribute("data-flying")) == (True, "true")

    left = state(reader)
    page.goto(reader.site + GLOSSARY)  # as if to another site
    assert state(back(reader)) == left
    assert state(reader.reload()) == fresh


@pytest.mark.warm
def test_nothing_of_a_links_run_comes_back_as_the_readers_own(reader):
    page = reader.open(COORDINATES).page
    fresh = state(reader)
    fly(reader, 20)
    page.keyboard.press("Escape")
    link = reader.game().evaluate(
        "game => game.session.ask({command: 'share.MakeLink', game: 0, edits: {}, editors: {}})"
    )
    reader.go(GLOSSARY).go(COORDINATES)
    assert state(reader) == fresh
    page.evaluate("link => { location.hash = link }", link)
    expect(page.locator(".visit")).to_contain_text("and run")
    assert state(reader) != fresh
    reader.go(GLOSSARY).page.evaluate("history.go(-2)")
    expect(page.locator("main h1")).to_have_text("Coordinates")
    assert state(reader) == fresh


@pytest.mark.warm
def test_coordinates_ambers_only_what_changed_and_leaves_its_map_to_the_pin(reader):
    page = reader.open(COORDINATES).page
    page.locator("live-action", has_text="Pause on tick 150").click()
    reader.press("Inspect")
    page.get_by_role("treeitem", name="things").click()
    expect(page.get_by_role("treeitem").filter(has_text="distance=").first).to_be_visible()
    reader.press("Step")
    expect(reader.game()).to_have_attribute("data-tick", "151")
    amber = reader.settle().game().locator(".state b").all_inner_texts()
    assert amber and not [words for words in amber if "distance" in words]

    reader.seek(100, index=1)
    picture = reader.picture(1)
    reader.game(1).locator("canvas").first.click(position={"x": 60, "y": 90})
    assert reader.settle().picture(1) != picture
    expect(reader.game(1).locator(".crosshair")).to_be_hidden()


@pytest.mark.warm
def test_one_tick_can_be_followed_on_a_phone(phone):
    page, game = phone.open("chapters/tick/").page, phone.game()
    page.locator("live-action", has_text="tick 46").tap()
    expect(game).to_contain_class("docked")
    inspect = phone.settle().game().get_by_role("button", name="Inspect")
    inspect.tap()
    expect(page.get_by_role("treeitem", name="bullets")).to_be_visible()
    inspect.tap()
    expect(game.locator("dialog")).to_be_hidden()
    canvas = game.locator(".glass canvas")
    box = canvas.bounding_box()
    canvas.tap(position={"x": 0.568 * box["width"], "y": 0.73 * box["height"]})
    expect(game.locator(".callers li").first).to_contain_text("draw_gunfire")


@pytest.mark.warm
def test_several_lines_at_once_change_nothing_else_in_a_file_that_is_partly_drawn(reader):
    page = reader.open("workbench/").page
    page.keyboard.press("ControlOrMeta+p")
    page.keyboard.type("sim/state.py")
    page.keyboard.press("Enter")
    editor = reader.snippet("sim/state.py")
    before = reader.text(editor)
    editor.locator(".cm-content").press("ControlOrMeta+End")
    expect(editor.locator(".cm-content > .cm-gap:first-child")).to_have_count(1)
    page.keyboard.insert_text('\nprint("x")\n')
    assert reader.settle().text(editor) == f'{before}\nprint("x")\n'


@pytest.mark.warm
def test_search_shows_the_text_of_a_cabinet_that_is_asleep(reader):
    page = reader.open(GLOSSARY).page
    for query, address in ("delta time", "chapters/loop/"), ("Mars", "arcade/#lander"):
        page.get_by_role("textbox", name="Search").fill(query)
        page.keyboard.press("Enter")
        page.wait_for_url(lambda url, address=address: address in url, wait_until="commit")
        expect(reader.settle().page.locator("article p", has_text=query)).to_be_in_viewport()


def test_a_download_that_fails_says_whether_the_connection_or_a_release_is_why(reader):
    page = reader.open(GLOSSARY).page
    for fault, words in (
        (lambda route: route.abort(), "Check your connection"),
        (lambda route: route.fulfill(status=404), "has been updated"),
    ):
        page.route("**/assets/live/**", fault)
        page.keyboard.press("/")
        expect(page.get_by_role("search")).to_contain_text(words)
        page.keyboard.press("Escape")
    reader.faults.clear()  # the browser rightly logs each


def test_an_unknown_address_offline_leads_back_to_the_site(visit):
    class Host(SubPathHandler):
        down = False

        def handle(self):
            if not self.down:
                super().handle()

    with hosted(ROOT / "site", Host) as site:
        reader = visit(site, service_workers="allow").open(GLOSSARY)
        reader.page.evaluate("navigator.serviceWorker.register('../offline.js')")
        reader.page.wait_for_function("() => navigator.serviceWorker.controller")
        Host.down = True
        page = reader.open("no/such/page/").page
        expect(page.get_by_role("link", name="first page")).to_have_attribute("href", site)
        reader.faults.clear()  # the browser rightly logs the 404
