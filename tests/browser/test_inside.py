"""Seeing inside a paused game: by mouse in a chapter, by keys in a program, and by touch."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations, violations_in_both_themes


def line(snippet, words):
    return snippet.locator(".cm-line").filter(has_text=words).first


def value(snippet, words):
    return line(snippet, words).locator(".live-value")


def places(snippet):
    """Where each line's code begins and ends, within the snippet."""
    return snippet.evaluate(
        """snippet => [...snippet.querySelectorAll('.cm-line')].map(line => {
            const [code, top] = [new Range(), snippet.getBoundingClientRect().top]
            code.selectNodeContents(line)
            const beside = line.querySelector('.beside')
            if (beside) code.setEndBefore(beside)
            const {left, right} = code.getBoundingClientRect()
            return [left, right, line.getBoundingClientRect().top - top].map(Math.round)
        })"""
    )


def spot(reader, x, y, index=0):
    """A point of a 480 by 640 picture, within its canvas."""
    canvas = reader.game(index).locator(".glass canvas")
    box = canvas.bounding_box()
    return canvas, {"x": box["width"] * x / 480, "y": box["height"] * y / 640}


@pytest.mark.warm
@pytest.mark.moving
def test_values_follow_scrubs_drags_and_picks_and_an_error_leads_to_its_tick(reader):
    page, steer = reader.open("chapters/handling/").page, reader.snippet("steer")
    steer.scroll_into_view_if_needed()
    expect(steer.locator(".cm-line").first).to_be_visible()
    before, digest = places(steer), reader.digest()
    reader.seek(40)
    x = value(steer, "jet.x += jet.vx")
    expect(x).to_have_text(re.compile(r"^\d+(\.\d)?$"))
    assert places(steer) == before
    at_40 = x.inner_text()
    reader.seek(50)
    expect(x).not_to_have_text(at_40)
    assert reader.digest() == digest

    at_50 = x.inner_text()
    line(steer, "ACCELERATION = ").locator(".draggable").hover()
    page.mouse.down()
    page.mouse.move(800, 500)
    expect(x).not_to_have_text(at_50)  # with the button still down
    page.mouse.up()
    reader.press("Reset", steer)

    reader.seek(50)
    reader.press("Values", steer)
    expect(page.locator(".live-value")).to_have_count(0)
    reader.reload().seek(50)
    expect(steer.get_by_role("button", name="Values")).to_have_attribute("aria-pressed", "false")
    reader.press("Values", steer)
    expect(x).to_have_text(at_50)
    reader.press("Resume")
    expect(page.locator(".live-value")).to_have_count(0)

    reader.replace(steer, "0.84", "0.92").press("Inspect")
    expect(page.get_by_role("treeitem").first).to_be_visible()
    expect(reader.game().locator(".verdict")).to_be_in_viewport(ratio=1)
    reader.press("Inspect")
    reader.press("Reset", steer)

    rare = "    if jet.fuel < 97:\n        jet.x += gust\n    jet.x += jet.vx"
    reader.replace(steer, "    jet.x += jet.vx", rare)
    alert = reader.game().get_by_role("alert")
    expect(alert).to_contain_text(re.compile(r"jet.py, line \d+, tick \d+. Nothing is named gust"))
    tick = re.search(r"tick (\d+)", alert.inner_text())[1]
    reader.press("Show me")
    expect(reader.game()).to_have_attribute("data-tick", tick)
    expect(value(steer, "jet.x += gust")).to_have_text("error")
    expect(value(steer, "if jet.fuel < 97")).to_have_text("True")
    assert violations_in_both_themes(page) == []
    reader.reload().press("Show me")  # with nothing fetched for it yet
    expect(value(steer, "jet.x += gust")).to_have_text("error")
    reader.press("Reset", steer)
    expect(alert).to_have_count(0)

    reader.go("chapters/death/")
    crash = reader.snippet("phases.py:crash")
    page.get_by_role("button", name="The second", exact=True).click()
    expect(value(crash, "if enter")).to_have_text("False")
    expect(line(crash, "world.lives -= 1")).to_have_class(re.compile("idle"))
    value(crash, "if enter").click()
    reader.press("Earlier call", crash)
    expect(value(crash, "world.lives -= 1")).to_have_text("2")

    canvas, gauge = spot(reader, 165, 625, index=1)
    canvas.hover(position=gauge)
    expect(reader.game(1).locator(".drawn-by")).to_contain_text("draw_gauge hud.py:")
    canvas.click(position=gauge)
    reader.game(1).locator(".callers li button").first.click()
    expect(page.locator("dialog[open]")).to_contain_text("def draw_gauge")


@pytest.mark.warm
@pytest.mark.journey
def test_a_program_can_be_inspected_and_pointed_at_by_keyboard_alone(reader):
    page, game = reader.open("build/12/").page, reader.game()
    keys, river = page.keyboard, reader.snippet("river.py")
    reader.press("Catch up", page)
    reader.settle().seek(10)
    digest = reader.digest()
    reader.find("Inspect").press("Enter")
    item = game.get_by_role("treeitem").filter(has_text=re.compile("^jet"))
    item.focus()
    for _ in range(2):
        keys.press("ArrowDown")
    expect(game.get_by_role("treeitem", selected=True)).to_contain_text(re.compile("^vx.*changed"))
    game.get_by_role("button", name="Plot").press("Enter")
    expect(game.locator(".inspect figcaption")).to_contain_text("jet.vx, by tick")

    game.get_by_role("treeitem").filter(has_text=re.compile("^score")).focus()
    game.get_by_role("button", name="Next change").press("Enter")
    expect(game.locator(".inspect").get_by_role("status")).to_contain_text("game.score changed on")
    expect(game.get_by_role("treeitem", selected=True)).to_have_text("score100 changed")

    game.get_by_role("button", name="Point at the picture").press("Enter")
    for key in ["Shift+ArrowDown"] * 12 + ["ArrowDown"] * 3:
        keys.press(key)
    expect(game.locator(".callers li").first).to_contain_text("jet.fuel * 2")
    assert violations_in_both_themes(page) == []
    keys.press("Enter")
    expect(game.get_by_role("button", name="Show jet in Inspect")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    expect(river.locator(".line-bar")).to_contain_text("jet.fuel = ")
    game.get_by_role("button", name="Show jet in Inspect").press("Enter")
    expect(item).to_be_focused()
    game.locator(".crosshair").press("Escape")

    outlines = game.locator(".outlines path")
    river.locator(".cm-content").focus()
    keys.press("ArrowUp")
    expect(outlines).to_have_attribute("d", "M140 613 340 613 340 627 140 627 140 613")
    for _ in range(36):
        keys.press("ArrowUp")
    expect(river.locator(".line-bar")).to_contain_text("Line 355")
    reader.seek(0)
    expect(river.locator(".line-bar")).to_contain_text("was not called")
    river.get_by_role("button", name="Next tick it runs").press("Enter")
    expect(river.locator(".line-bar")).to_contain_text("bullet.distance = ")
    assert reader.tick() > 0 and reader.digest() == digest


@pytest.mark.warm
def test_a_click_on_a_thing_opens_its_row_in_a_roomy_tree_which_back_restores(reader):
    page, game = reader.page, reader.game()
    page.set_viewport_size({"width": 1366, "height": 650})
    reader.open("workbench/").seek(100)
    canvas, ship = spot(reader, 272, 124)
    canvas.click(position=ship)
    game.get_by_role("button", name=re.compile(r"^Show world.things\[\d\] in Inspect$")).click()
    chosen = game.get_by_role("treeitem", selected=True, expanded=True)
    expect(chosen).to_be_focused()
    expect(game.get_by_role("treeitem").filter(has_text="kind'ship'")).to_be_in_viewport(ratio=0.9)
    assert game.get_by_role("tree").bounding_box()["height"] > 0.6 * 650
    row = chosen.inner_text()
    reader.go("work/").page.go_back()
    expect(chosen).to_have_text(row, use_inner_text=True)


@pytest.mark.warm
def test_it_all_works_by_touch(phone):
    page, game = phone.open("chapters/river/").page, phone.game()
    banks = phone.snippet("ease..banks_at")
    banks.scroll_into_view_if_needed()
    expect(banks.locator(".cm-line").first).to_be_visible()
    page.get_by_role("button", name="Follow one call through").tap()
    banks.scroll_into_view_if_needed()
    expect(value(banks, "share = ease")).to_have_text("0.221")
    line(banks, "share = ease").tap(position={"x": 20, "y": 8})
    expect(banks.locator(".line-bar")).to_contain_text("Call 3 of")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    game.locator(".glass canvas").tap(position={"x": 5, "y": 5})  # which enlarges a pinned game
    phone.find("Inspect").tap()
    game.get_by_role("treeitem").filter(has_text=re.compile("^fuel")).tap()
    game.get_by_role("button", name="Plot").tap()
    expect(game.locator(".inspect figcaption")).to_be_in_viewport()
    canvas, corner = spot(phone, 470, 5)
    canvas.tap(position=corner)
    expect(game.locator(".callers li").first).to_be_in_viewport()
    assert violations(page) == []


@pytest.mark.warm
def test_a_value_is_clear_of_a_line_that_has_tabs_or_wide_letters(reader):
    snippet = reader.go("build/1/").snippet("river.py")
    opening = "import pygame\npygame.display.set_mode((80, 60))\nn = 0\nwhile True:\n"
    reader.write(
        snippet, opening + "\tn += 1\n\tm = n  # 得分很高继续加油\n\tpygame.display.flip()"
    )
    reader.settle().seek(9)
    for words in "n += 1", "m = n":
        left = value(snippet, words).bounding_box()["x"]
        assert left >= places(snippet)[4 + words.startswith("m")][1]
