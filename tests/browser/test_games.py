"""The three small games, from their pages to the workbench."""

import re

import pytest
from playwright.sync_api import expect

from snippets.core.protocol import Seek
from tests.browser.actions import search
from tests.support import Conversation

PLATFORMER = re.compile("games/platformer/")
NOTE_THE_VALUES = """game => game.addEventListener("news", ({detail}) => {
    window.seen = detail.picture?.values ?? window.seen
})"""


def on_the_workbench(reader, name):
    """Gives the text of the program that has just been opened there."""
    expect(reader.page.get_by_label("Run").locator("option:checked")).to_have_text(name)
    expect(editor := reader.snippet("program/").locator(".cm-content")).to_be_visible()
    return reader.settle().text(editor.locator("xpath=ancestor::live-snippet"))


@pytest.mark.journey
@pytest.mark.warm
def test_a_game_is_found_edited_and_made_mine_twice_over(reader):
    page = reader.open("games/").page
    for word in "jump", "platformer":
        expect(search(reader, word).first).to_have_attribute("href", PLATFORMER)
    page.keyboard.press("Escape")

    reader.go("games/platformer/")
    expected = Conversation("games.scenes.Platformer").settle(Seek(game=0, tick=0))["digest"]
    assert reader.digest() == expected
    jump = reader.snippet("GRAVITY..jump")
    reader.replace(jump, "-JUMP_SPEED", "-JUMP_SPED")
    expect(jump.get_by_role("alert")).to_contain_text("JUMP_SPEED")
    reader.press("Make it mine", page)
    expect(page.locator(".notice")).to_contain_text("does not run")
    reader.replace(jump, "-JUMP_SPED", "-JUMP_SPEED / 2")
    expect(page.locator("live-figure").first).to_have_text("20")

    for name in "Firefly Cat", "Firefly Cat 2":
        reader.go("games/platformer/").press("Make it mine", page)
        assert "-JUMP_SPEED / 2" in on_the_workbench(reader, name)
        expect(reader.game().locator(".title-bar")).to_contain_text("Firefly Cat")

    reader.press("New program", page)
    page.get_by_label("Start from").select_option("Puzzle")
    reader.press("Create", page.get_by_role("dialog"))
    assert "Penguin Curling" in on_the_workbench(reader, "My game")


@pytest.mark.warm
def test_on_a_phone_one_finger_walks_the_dungeon_while_another_aims(phone):
    phone.open("games/dungeon/").press("Play")
    phone.wait_for_tick(60)
    game = phone.game()
    game.evaluate(NOTE_THE_VALUES)
    boxes = game.get_by_role("button", name="Left", exact=True), game.locator(".glass canvas")
    fingers = [
        {"id": i, "x": box["x"] + box["width"] * 0.4, "y": box["y"] + box["height"] / 2}
        for i, box in enumerate(each.bounding_box() for each in boxes)
    ]
    touch = phone.page.context.new_cdp_session(phone.page)
    for down in fingers[:1], fingers:
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": down})
    phone.page.wait_for_function("() => window.seen?.speed > 0 && window.seen.sparks > 0")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
