"""The workbench as a place to work: its files, what it runs, and the reader's programs."""

from io import BytesIO
from zipfile import ZipFile

import pygame
import pytest
from playwright.sync_api import expect

from tests.browser.actions import caption, downloaded, import_file, notice, open_file, shared
from tests.browser.axe import violations, violations_in_both_themes
from tests.fonts import pixel_font

WORKBENCH = "workbench/"
SCROLLS = "() => document.documentElement.scrollHeight > innerHeight"
MAIN = """\
import os, pygame
from pathlib import Path
from game.level import walls
screen = pygame.display.set_mode((200, 100))
art = Path(__file__).parent / "art"
frames = [pygame.image.load(art / "jet" / name) for name in sorted(os.listdir(art / "jet"))]
ship = pygame.image.load(os.path.join("art", "ship", "0.png"))
font = pygame.font.init() or pygame.font.Font("art/pixel.ttf", 9)
pygame.display.set_caption(f"{[each.get_width() for each in (*frames, ship)]} {walls()} é")
while not pygame.event.get(pygame.QUIT):
    screen.blit(ship, (0, 0))
    pygame.display.flip()
"""
LEVEL = "def walls():\r\n    return open('levels/1.txt').read().split('\\n')  # é\r\n"


def png(width):
    pygame.image.save(pygame.Surface((width, 4)), file := BytesIO(), "png")
    return file.getvalue()


def project(folder):
    files = {
        "Dash/run.py": MAIN.encode("utf-8-sig"),
        "Dash/editor.py": "import pygame\npygame.display.set_caption('editor')",
        "Dash/game/level.py": f"# coding: latin-1\r\n{LEVEL}".encode("latin-1"),
        "Dash/levels/1.txt": "##\r\n#.",
        "Dash/levels/10.txt": "#",
        "Dash/levels/9.txt": "#",
        "Dash/art/jet/0.png": png(1),
        "Dash/art/jet/1.png": png(2),
        "Dash/art/ship/0.png": png(3),
        "Dash/art/pixel.ttf": pixel_font(),
        "Dash/art/tune.mid": b"MThd\0\xff",
        "Dash/env/pyvenv.cfg": "",
        "Dash/env/bin/main.py": "",
        "__MACOSX/Dash/._run.py": b"\0",
    }
    with ZipFile(path := folder / "Dash.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def answer(reader, text):
    reader.page.locator("dialog[open] input").fill(text)
    reader.page.keyboard.press("Enter")


def assert_roomy(reader):
    """The timeline is long enough to scrub by, with Inspect open and with it shut."""
    reader.page.set_viewport_size({"width": 1280, "height": 800})
    for is_open in "true", "false":
        reader.press("Inspect")
        expect(reader.find("Inspect")).to_have_attribute("aria-expanded", is_open)
        assert reader.game().get_by_role("slider", name="Tick").bounding_box()["width"] >= 240


def run(reader, label):
    old = reader.game().element_handle()
    reader.page.get_by_role("combobox", name="Run", exact=True).select_option(label=label)
    reader.page.wait_for_function("old => !old.isConnected", arg=old)
    return reader.settle()


@pytest.mark.warm
def test_files_are_found_renamed_and_deleted_by_keyboard_and_no_line_is_lost(reader):
    page, keys = reader.open(WORKBENCH).page, reader.page.keyboard
    first, shown = reader.digest(), page.locator("live-snippet:visible")
    assert not page.evaluate(SCROLLS)
    assert_roomy(reader)
    reader.press("New file", page)
    answer(reader, "sim/ice")
    keys.insert_text("# A first thought, soon typed over")
    reader.write(shown, "ICE = 0.92")
    keys.press("ControlOrMeta+Shift+f")
    keys.insert_text("FRICTION = 0.84")
    keys.press("Enter")
    keys.insert_text("from game.sim.ice import ICE as FRICTION")
    expect(shown).to_have_attribute("data-path", "game/sim/jet.py")
    icy = reader.digest()
    assert icy != first
    keys.press("ControlOrMeta+f")
    keys.type("clamp(")
    expect(shown.locator(".cm-searchMatch").first).to_have_text("clamp(")
    keys.press("ControlOrMeta+p")
    assert violations_in_both_themes(page) == []
    answer(reader, "ice")

    reader.press("All files", page)
    reader.press("Rename", page)
    answer(reader, "game/sim/jet.py")
    expect(page.locator("dialog [role=alert]")).to_contain_text("already a file")
    answer(reader, "game/weather/snow")
    expect(notice(reader)).to_contain_text("The imports in game/sim/jet.py follow it")
    assert reader.reload().digest() == icy
    expect(page.locator(".tabs [data-state]")).to_have_text(["step.py", "jet.py", "snow.py"])
    reader.press("History", shown)
    expect(shown.locator(".history")).to_contain_text("A first thought")
    reader.press("Delete", page)
    (sim := page.locator(".tree [data-path='game/sim/']")).click()
    expect(sim).to_have_attribute("data-state", "error")
    reader.press("Delete", page)
    expect(notice(reader)).to_contain_text("Only your own files can be deleted")
    reader.press("Changes", page)
    changes = page.locator(".changes button")
    expect(changes).to_have_text(["sim/jet.py +1 −1", "weather/snow.py bring back"])
    changes.last.click()
    changes.first.click()
    expect(shown.locator(".cm-deletedChunk")).to_contain_text("FRICTION = 0.84")
    assert reader.digest() == icy

    page.get_by_label("In front of the jet").select_option("laser")
    expect(reader.game()).to_have_attribute("data-tick", "0")
    expect(run(reader, "Dodger").game()).to_have_attribute("data-scene", "arcade.Dodger")
    expect(page.get_by_role("combobox", name="Run", exact=True)).to_be_focused()
    run(reader, "Your cabinet").press("Start with a ball that moves", page)
    expect(reader.settle().snippet("yours.py")).to_have_attribute("data-state", "edited")
    page.evaluate("history.go(-2)")
    expect(reader.game()).to_have_attribute("data-scene", "workbench.Bench")


def test_a_zipped_project_runs_with_its_folders_and_moves_to_another_browser(
    warm_reader, visit, tmp_path
):
    reader = warm_reader().open(WORKBENCH)
    page, title = reader.page, "[1, 2, 3] ['##', '#.'] é"
    status = import_file(reader, project(tmp_path))
    expect(status).to_contain_text("as a new program, which runs run.py")
    expect(caption(reader)).to_have_text(title)
    assert_roomy(reader)
    levels = page.locator(".tree [data-path*='levels/'][data-path$='.txt']")
    expect(levels).to_have_text(["1.txt", "9.txt", "10.txt"])
    (picture := tmp_path / "2.png").write_bytes(png(7))
    page.get_by_label("Files to add").set_input_files(picture)
    expect(page.locator(".instead")).to_contain_text("7 by 4 pixels")
    reader.press("Rename", page)
    answer(reader, "art/jet/2")
    expect(caption(reader)).to_contain_text("[1, 2, 7, 3]")
    reader.press("Changes", page)
    expect(page.locator(".changes button")).to_have_text(["art/jet/2.png"])
    reader.press("All files", page)
    assert violations(page) == []
    reader.press("Delete", page)
    expect(caption(reader)).to_have_text(title)
    open_file(reader, "editor.py")
    reader.press("Make main", page)
    expect(caption(reader)).to_have_text("editor")
    open_file(reader, "run.py")
    reader.press("Make main", page)
    reader.press("Rename program", page)
    answer(reader, "<b>Dash")
    reader.press("Delete program", page)
    reader.press("Undo delete", page)
    expect(caption(reader)).to_have_text(title)

    reader.press("New program", page)
    page.get_by_label("Start from").select_option("Step 1: A window")
    reader.press("Create", page)
    expect(page.locator(".tree button")).to_have_text(["main.py main"])
    step = reader.text(reader.settle().snippet("main.py"))
    link = shared(reader)
    run(reader, "river.py, from the course").write(reader.snippet("river.py"), f"{step}\n# mine")
    assert reader.go("build/2/").text(reader.snippet("river.py")).endswith("# mine")
    expect(reader.go(WORKBENCH).snippet("river.py")).to_be_visible()
    saved = downloaded(reader.go("work/"), "Save all my work", tmp_path)

    other = visit().open("work/")
    other.page.locator("live-backup input").set_input_files(saved)
    expect(other.page.locator("live-backup")).to_contain_text("Restored")
    expect(caption(run(other.go(WORKBENCH), "<b>Dash"))).to_have_text(title)
    other.open(link).press("No, thanks", other.page)
    expect(caption(other)).to_have_text(title)
    other.open(link).press("Run this code", other.page)
    other.write(other.settle().snippet("main.py"), f"{step}\n# typed in a friend's")
    expect(notice(other)).to_contain_text("kept among your programs")
    other.write(other.snippet("main.py"), f"{step}\n# and never kept")
    other.press("Back to my own", other.page)
    expect(caption(other)).to_have_text(title)
    assert other.text(run(other, "A shared program").snippet("main.py")).endswith("never kept")
    other.open(link).press("Run this code", other.page)
    expect(other.page.locator(".tree button")).to_have_text(["main.py main"])
    other.press("Keep these edits", other.page)
    expect(notice(other)).to_contain_text("now one of your programs")
    assert other.text(other.snippet("main.py")) == step


@pytest.mark.warm
def test_on_a_phone_the_picture_stays_over_the_code(phone):
    page = phone.open(WORKBENCH).page
    views, picture = page.get_by_role("navigation", name="Views"), page.locator(".glass canvas")
    views.get_by_role("button", name="Files").tap()
    assert violations(page) == []
    page.locator(".tree [data-path='game/sim/jet.py']").tap()
    first, jet = phone.digest(), phone.snippet("jet.py")
    assert phone.replace(jet, "0.84", "0.92").digest() != first
    expect(picture).to_be_in_viewport(ratio=1)
    small = picture.bounding_box()
    assert small["y"] + small["height"] < jet.bounding_box()["y"]

    page.set_viewport_size({"width": 390, "height": 450})  # as with the keyboard up
    phone.seek(10)
    jet.locator(".cm-content").press("ControlOrMeta+End")
    page.keyboard.insert_text("\nlast = (")
    expect(jet).to_have_attribute("data-state", "error")
    expect(jet.locator(".cm-line").last).to_be_in_viewport(ratio=0.9)
    assert jet.locator(".cm-scroller").bounding_box()["height"] > 60
    page.set_viewport_size({"width": 390, "height": 844})

    for query in "def crash(", "def steer(", "def banks_at(", "def draw_gauge(", "up the river":
        views.get_by_role("button", name="Files").tap()
        phone.press("Search", page)
        page.get_by_label("Search in all files").fill(query)
        expect(match := page.locator(".results mark").first).to_be_in_viewport(ratio=1)
        match.tap()
    expect(page.locator(".tabs [aria-current=true]")).to_be_in_viewport(ratio=0.9)
    leftwards = page.get_by_role("button", name="Tabs to the left")
    expect(first_tab := page.locator(".tabs button").first).not_to_be_in_viewport()
    while page.locator(".tabs").evaluate("tabs => tabs.scrollLeft") > 1:
        leftwards.tap()
    expect(first_tab).to_be_in_viewport(ratio=0.9)

    views.get_by_role("button", name="Game").tap()
    assert picture.bounding_box()["height"] > 2 * small["height"]
    expect(page.get_by_role("button", name="Share", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="File actions")).to_be_in_viewport(ratio=1)
    assert not page.evaluate(SCROLLS)
