"""A reader draws a sprite and makes a sound, by mouse, keys and touch, and uses them in a game."""

from io import BytesIO
from zipfile import ZipFile

import pygame
from playwright.sync_api import expect

from tests.browser.actions import caption, downloaded, import_file, open_file, play_link
from tests.browser.axe import violations

ENDS = 1 / 32, 31 / 32
GAME = """\
import os, pygame
pygame.init()
window = pygame.display.set_mode((200, 100))
while not pygame.event.get(pygame.QUIT):
    facts = []
    if os.path.exists("frog.png"):
        facts.append(pygame.mask.from_surface(pygame.image.load("frog.png")).count())
    if os.path.exists("coin.wav"):
        facts.append(round(pygame.mixer.Sound("coin.wav").get_length(), 2))
    pygame.display.set_caption(str(facts))
    pygame.display.flip()
    pygame.Clock().tick(10)
"""


def add(reader, button, path):
    reader.press(button, reader.page)
    reader.page.keyboard.type(path)
    reader.page.keyboard.press("Enter")


def corners(page):
    """Gives the middles of the first pixel and of the last."""
    box = page.get_by_role("application", name="Picture").bounding_box()
    return [{"x": box["x"] + box["width"] * n, "y": box["y"] + box["height"] * n} for n in ENDS]


def test_a_sprite_and_a_sound_reach_the_paused_game_and_last(visit, tmp_path):
    reader = visit(has_touch=True).open("workbench/")
    page, keys = reader.page, reader.page.keyboard
    pane, sheet = page.locator(".medium"), page.get_by_role("application", name="Picture")
    (main := tmp_path / "pond.py").write_text(GAME)
    expect(import_file(reader, main)).to_contain_text("Imported")
    reader.settle().seek(5)
    add(reader, "New file", "frog.jpg")
    expect(page.get_by_role("dialog")).to_contain_text("A new picture ends in .png")
    keys.press("Escape")
    add(reader, "New file", "frog.png")
    expect(pane).to_contain_text("window.blit(frog_image")

    start, end = corners(page)
    page.mouse.move(**start)
    page.mouse.down()
    page.mouse.move(**end)
    page.mouse.up()
    expect(caption(reader)).to_have_text("[16]")
    pane.get_by_role("radio", name="red", exact=True).check()
    sheet.press("ArrowLeft")
    keys.down("Space")
    keys.press("ArrowLeft")
    keys.up("Space")
    expect(pane.locator("[aria-live]")).to_have_text("x 13, y 15: red")
    expect(caption(reader)).to_have_text("[18]")
    keys.press("ControlOrMeta+z")
    expect(caption(reader)).to_have_text("[16]")
    reader.press("Redo", pane)
    expect(caption(reader)).to_have_text("[18]")
    assert (reader.settle().tick(), violations(page)) == (5, [])

    add(reader, "New sound", "coin")
    expect(caption(reader)).to_have_text("[18, 0.3]")
    pane.get_by_role("slider", name="Length").fill("0.5")
    expect(caption(reader)).to_have_text("[18, 0.5]")
    assert (reader.settle().tick(), violations(page)) == (5, [])
    with ZipFile(downloaded(reader, "Download game", tmp_path)) as archive:
        [frog] = (archive.read(name) for name in archive.namelist() if name.endswith("frog.png"))
    assert pygame.image.load(BytesIO(frog)).get_at((13, 15)) == pygame.Color("#e5404a")
    assert len(play_link(reader)) < 8000
    reader.press("Dismiss", page)

    open_file(reader, "frog.png")
    page.set_viewport_size({"width": 390, "height": 664})
    start, end = corners(page)
    touch = page.context.new_cdp_session(page)
    path = {"Start": [start | {"y": end["y"]}], "Move": [start], "End": []}
    for kind, points in path.items():
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    assert corners(page) == [start, end]
    expect(pane.get_by_role("radio", name="violet")).to_be_in_viewport(ratio=0.9, timeout=5000)
    page.set_viewport_size({"width": 1440, "height": 900})
    expect(caption(reader.reload())).to_have_text("[33, 0.5]")
    reader.press("History", pane)
    reader.press("Bring it back", pane)
    expect(caption(reader)).to_have_text("[0, 0.5]")
    open_file(reader, "coin.wav")
    expect(pane.get_by_role("slider", name="Length")).to_have_value("0.5")
    reader.press("History", pane)
    page.wait_for_function("() => document.querySelector('audio')?.duration.toFixed(1) == 0.3")
