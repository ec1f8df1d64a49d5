"""Names explain themselves: by mouse and keyboard in a chapter, and by touch in a program."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations_in_both_themes

POINT = """(snippet, text) => {
    const {view} = snippet
    const at = view.state.doc.toString().indexOf(text) + text.length - 2
    view.domAtPos(at).node.parentElement.scrollIntoView({block: "center"})
    const {left, top, bottom} = view.coordsAtPos(at)
    return [left, (top + bottom) / 2]
}"""


def with_help(reader, path):
    reader.open(path).page.wait_for_selector(".warnings", state="attached")
    return reader.page


def test_a_reader_looks_up_completes_and_is_warned_in_a_chapter(reader):
    page, asked = with_help(reader, "chapters/handling/"), []
    page.on("request", lambda request: asked.append(request.url.split("/")[-1]))
    steer, keys = reader.snippet("steer"), page.keyboard
    meaning, options = page.locator(".meaning"), page.get_by_role("option")
    warnings, original = steer.locator(".warnings"), reader.text(steer)

    # A paste is checked, with no second Python.
    reader.write(steer, original + "\n    if jet.x < -99:\n        jet.x = TOP_SPED")
    expect(warnings).to_contain_text("Nothing is named TOP_SPED here. Did you mean TOP_SPEED?")
    expect(steer.locator(".undefined-name")).to_have_text("TOP_SPED")
    expect(steer).to_have_attribute("data-state", "edited")
    assert "pyflakes.zip" in asked
    assert "worker.js" not in asked

    # A failed download is owned up to, and asking again mends it.
    page.context.route("**/jedi.zip", lambda route: route.abort(), times=1)
    page.mouse.move(*steer.evaluate(POINT, "= clamp"))
    expect(meaning).to_contain_text("could not be looked up")
    reader.faults.clear()  # the browser rightly logs it
    page.mouse.click(*steer.evaluate(POINT, "= clamp"))
    keys.press("F1")
    expect(meaning).to_contain_text("The nearest number to value between low and high.")
    assert violations_in_both_themes(page) == []

    page.get_by_role("button", name="Go to definition").click()
    peek = page.get_by_role("dialog", name="game/engine/maths.py")
    expect(peek.locator("mark")).to_contain_text("def clamp(")
    keys.press("Escape")
    expect(steer.locator(".cm-content")).to_be_focused()

    page.mouse.click(*steer.evaluate(POINT, "* FRICTION"))
    keys.press("F12")
    expect(page.get_by_role("button", name="Back to jet.py, line 17")).to_be_visible()
    keys.type("#")
    assert "\n#FRICTION = " in reader.text(steer)
    keys.press("Backspace")
    keys.press("Shift+F12")
    keys.type("#")
    assert "* FRICTI#ON" in reader.text(steer)

    # Enter and the first Tab put nothing in.
    reader.write(steer, original)
    expect(warnings).to_be_empty()
    keys.type("\njet.")
    expect(options).to_have_text(["vx", "x", "fuel", "last_x", "timers"])
    alerts = reader.settle().page.get_by_role("alert").filter(has_text=re.compile(r"\w"))
    expect(alerts).to_have_count(0)  # until the list has closed
    keys.press("Escape")
    expect(alerts).to_have_count(2)  # under the editor, and on the game
    keys.type("ti")
    expect(options).to_have_text(["timers"])
    expect(alerts).to_have_count(0)
    keys.press("Enter")
    assert reader.text(steer).endswith("jet.ti\n    ")
    reader.write(steer, original)
    keys.type("\njet.ti")
    expect(options).to_have_text(["timers"])
    while not page.get_by_role("option", selected=True).count():
        keys.press("Tab")  # which the list ignores for its first 75 ms
        expect(options).to_have_count(1)
    assert reader.text(steer).endswith("jet.ti")
    keys.press("Tab")
    keys.type("[0] = clamp(1, ")
    expect(page.locator(".signature b")).to_have_text("low")
    keys.type("2, 3)  # jet.")
    expect(page.locator(".signature")).to_be_hidden()
    reader.settle()
    assert reader.text(steer).endswith("jet.timers[0] = clamp(1, 2, 3)  # jet.")
    assert options.count() == 0


@pytest.mark.warm
def test_a_program_is_explained_by_touch(phone):
    page = with_help(phone, "build/2/")
    river, meaning = phone.snippet("river.py"), page.locator(".meaning")
    page.get_by_role("button", name="Open my file").tap()
    program = "import pygame, random\nfrom pygame.locals import *\nSIZE = 9, 9  # pixels\n"
    program += "screen = pygame.display.set_mode(SIZE)\nif not Rect(0, 0, 1, 1):\n    K_LFET\n"
    phone.write(river, program + "random.randint(1, 2)\npygame.display.flip()")
    expect(river.locator(".warnings p")).to_have_text(
        "Warning Line 6 Nothing is named K_LFET here. Did you mean K_LEFT?"
    )
    page.touchscreen.tap(*river.evaluate(POINT, "randint"))
    expect(meaning).to_contain_text("Return random integer in range")
    page.touchscreen.tap(*river.evaluate(POINT, "flip"))
    expect(meaning).to_contain_text("Update the full display")
    meaning.tap()
    page.touchscreen.tap(*river.evaluate(POINT, "(SIZE"))
    page.get_by_role("button", name="Go to definition").tap()
    page.get_by_role("button", name="Back to river.py, line 4").tap()
    river.locator(".cm-content").press("ControlOrMeta+End")
    page.keyboard.type("\npygame.draw.ci")
    expect(circle := page.get_by_role("option", name="circle", exact=True)).to_be_visible()
    page.keyboard.press("Escape")
    expect(river).to_have_attribute("data-state", "error")  # whose message takes the editor's room
    expect(river.locator(".cm-line").last).to_be_in_viewport()
    page.keyboard.type("r")
    circle.tap()
    assert phone.text(river).endswith("\npygame.draw.circle")
