"""A game with keys of its own goes from its author to a friend, who has only a touch screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import import_file, play_link
from tests.browser.axe import violations
from tests.browser.scripts import FITS

# It says all that happens to it in the colour of its window, a step at a time.
FROG = """\
import pygame
from pygame.locals import *

pygame.display.set_caption("Frog")
screen, clock = pygame.display.set_mode((640, 360)), pygame.Clock()
WAYS = {"up": K_w, "left": K_a, "down": K_s, "right": K_d}
try:
    best = int(open("best.txt").read())
except FileNotFoundError:
    best = 0
name, step = "", 0
while True:
    events = pygame.event.get()
    keys = pygame.key.get_pressed()
    held = {way for way, key in WAYS.items() if keys[key]}
    pressed = [event.key for event in events if event.type == KEYDOWN]
    clicks = [e.pos[0] // 320 for e in events if e.type == MOUSEBUTTONDOWN and e.button == 1]
    for event in events:
        if event.type == KEYDOWN and step == 7:
            name += event.unicode
    step += bool([
        K_RETURN in pressed,
        held == {"right"},
        held == {"right", "up"},
        held == {"left"} and keys[K_SPACE],
        held == {"left"} and clicks == [1],
        not held and not keys[K_SPACE],
        pygame.mouse.get_pressed()[2],
        name == "al 1\\r",
        False,
    ][step])
    if step == 8 and not best:
        with open("best.txt", "w") as file:
            file.write(str(best := 42))
    screen.fill((step, best, 0))
    pygame.display.flip()
    clock.tick(60)
"""
SHOWS = """([step, best]) => {
    const context = document.querySelector("canvas").getContext("2d")
    return context.getImageData(5, 5, 1, 1).data.join() === `${step},${best},0,255`
}"""


class Fingers:
    def __init__(self, page):
        self.session, self.down = page.context.new_cdp_session(page), {}

    def put(self, finger, element, across=0.5, down=0.5):
        """Lands on an element, or slides to it."""
        box, kind = element.bounding_box(), "touchMove" if finger in self.down else "touchStart"
        x, y = box["x"] + across * box["width"], box["y"] + down * box["height"]
        self.down[finger] = {"id": finger, "x": x, "y": y}
        self.send(kind, *self.down.values())

    def lift(self, finger):
        self.send("touchEnd", self.down.pop(finger))

    def send(self, kind, *points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.warm
def test_a_game_is_played_through_by_touch_on_its_own_keys_and_has_its_score_after_a_reload(
    reader, visit, tmp_path
):
    (file := tmp_path / "frog.py").write_text(FROG)
    expect(import_file(reader.open("workbench/"), file)).to_contain_text("Imported frog.py")
    link = play_link(reader)
    expect(reader.page.get_by_role("img", name="WASD, Space, Enter and typing")).to_be_visible()

    phone = visit(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
    page, canvas, fingers = phone.page, phone.page.locator("canvas"), Fingers(phone.page)

    def key(name):
        return page.get_by_role("button", name=name, exact=True)

    def reaches(step, best=0):
        page.wait_for_function(SHOWS, arg=[step, best])

    page.goto(phone.site + link)
    key("Play").tap()
    key("Enter").tap()
    reaches(1)
    assert page.evaluate(FITS)
    assert violations(page) == []
    fingers.put(1, key("D"))
    reaches(2)
    fingers.put(1, page.locator(".cross"), 0.85, 0.15)
    reaches(3)
    fingers.put(1, key("A"), -0.3)
    fingers.put(2, key("Space"))
    reaches(4)
    fingers.put(3, canvas, 0.75)
    reaches(5)
    for finger in 3, 2, 1:
        fingers.lift(finger)
    reaches(6)

    page.set_viewport_size({"width": 750, "height": 342})
    key("Right click").tap()
    canvas.tap()
    reaches(7)
    for name in "Keyboard", "A", "L", "Space", "1", "Enter":
        key(name).tap()
    reaches(8, best=42)
    assert page.evaluate(FITS)
    page.reload()
    key("Play").tap()
    reaches(0, best=42)
