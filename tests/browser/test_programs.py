"""Plain pygame programs, in the course's editor."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest
from playwright.sync_api import expect

from snippets.course.stages import stage
from snippets.course.stills import still
from tests.browser.actions import caption, downloaded, pad_key
from tests.browser.pictures import unlikeness
from tests.browser.scripts import LISTEN
from tests.snippets.program.support import EXAMPLES, given

ECHO = """\
import pygame
from words import named
pygame.display.set_mode((200, 100))
while (event := pygame.event.wait()).type != pygame.QUIT:
    if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
        pygame.display.set_caption(named(event))"""
WORDS = "def named(event):\r\n    return f'<b>{event.dict.get(\"key\") or event.pos[0] // 50}'\r\n"


def add_files(reader, *paths):
    reader.page.locator("live-program input[type=file]").set_input_files(paths)
    return reader.page.locator(".notice .status")


@pytest.mark.warm
@pytest.mark.journey
def test_one_file_goes_from_step_to_step_is_kept_by_catch_up_and_runs_on_the_desktop(
    reader, tmp_path
):
    page, file = reader.open("build/1/").page, reader.snippet("river.py")
    expect(page.get_by_text("Your game goes here")).to_be_visible()
    assert page.locator("article :is(button, input, select):visible").count() <= 10
    reader.write(file, "import pygame")
    expect(reader.settle().game()).to_contain_text("No window is open")
    expect(page.get_by_text("Your game goes here")).to_be_visible()
    page.locator(".move").last.scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Check")).to_be_in_viewport(ratio=1)
    reader.press("Check", page)
    expect(page.get_by_text("it opens none")).to_be_in_viewport(ratio=1)
    reader.press("Hint", page)
    expect(hint := page.get_by_text("Indentation decides")).to_be_in_viewport()
    reader.press("Put these away", page)
    expect(hint).to_be_hidden()
    reader.write(file, mine := stage(1).replace("gold", "pink") + "# mine")
    reader.press("Check", page)
    expect(page.locator("live-exercise")).to_have_attribute("data-state", "passed")
    expect(page.get_by_text("Your game goes here")).to_be_hidden()
    expect(page.locator("nav.steps [data-progress=done]")).to_have_count(1)
    page.locator("live-exercise").get_by_role("link", name="Next: 2. A jet").click()
    expect(page.locator("live-program")).to_have_attribute("data-step", "2")
    assert reader.text(file) == mine
    reader.press("Catch up", page)
    assert reader.reload().text(file) + "\n" == stage(2)
    reader.press("History", file)
    expect(file.locator(".history")).to_contain_text("# mine")

    quits = "import pygame, runpy; pygame.init(); pygame.time.set_timer(pygame.QUIT, 200)"
    script = f"{quits}; runpy.run_path('{downloaded(reader, 'Download file', tmp_path).name}')"
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": ""}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | quiet, check=True)
    expect(reader.open("build/").page.locator(".stray")).to_have_count(0)


@pytest.mark.warm
def test_keys_the_mouse_and_the_close_button_reach_a_program_of_two_files(reader, tmp_path):
    page, game = reader.open("build/1/").page, reader.game()
    reader.write(file := reader.snippet("river.py"), ECHO)
    expect(file.get_by_role("alert")).to_contain_text("no module named words")
    (words := tmp_path / "words.py").write_text(WORDS, "utf-8-sig", newline="")
    (notes := tmp_path / "notes.py").write_text("# Größe", "cp1252")
    expect(add_files(reader, words, notes)).to_contain_text("notes.py is not UTF-8 text")
    expect(add_files(reader, words)).to_contain_text("Added words.py")
    expect(file).to_have_attribute("data-state", "edited")
    reader.settle().press("Play")
    expect(game).to_have_attribute("data-state", "playing")
    for key, code in ("p", pygame.K_p), ("/", pygame.K_SLASH), ("ArrowUp", pygame.K_UP):
        page.keyboard.press(key)
        expect(caption(reader)).to_have_text(f"<b>{code}")
    canvas = game.locator(".glass canvas")
    canvas.click(position={"x": 0.9 * canvas.bounding_box()["width"], "y": 9})
    expect(caption(reader)).to_have_text("<b>3")
    reader.press("Close the window")
    expect(game).to_contain_text("The program has ended")
    reader.press("Pause")
    reader.settle().seek(0)
    expect(caption(reader)).to_have_text("pygame window")
    assert ZipFile(downloaded(reader, "Download file", tmp_path)).namelist() == [
        "river.py",
        "words.py",
    ]


@pytest.mark.warm
def test_the_page_paints_what_pygame_does(reader):
    source = Path(__file__).with_name("gallery.py").read_text("utf-8")
    reader.go("build/1/").write(reader.snippet("river.py"), source)
    mean, greatest = unlikeness(reader.settle().picture(), still(source, 0))
    assert (mean < 2, greatest < 90) == (True, True), (mean, greatest)


def test_pygames_own_examples_play_with_their_pictures_and_sounds(reader):
    reader.page.add_init_script(LISTEN)
    page, file = reader.open("build/1/").page, reader.snippet("river.py")
    for name in "stars", "moveit", "aliens", "chimp":
        source = (EXAMPLES / f"{name}.py").read_text("utf-8")
        if used := [path for path in (EXAMPLES / "data").iterdir() if f'"{path.name}"' in source]:
            expect(add_files(reader, *used)).to_contain_text(used[0].name)
        reader.write(file, source)
        reader.settle().seek(40)
        expect(file).to_have_attribute("data-state", "edited")
        with given({f"data/{path.name}": path.read_bytes() for path in used}):
            mean, _ = unlikeness(reader.picture(), still(source, 40))
        assert mean < 3, name
    reader.reload().press("Play")
    expect(reader.game()).to_have_attribute("data-state", "playing")
    reader.game().locator(".glass canvas").click()
    page.wait_for_function("() => heard.length")


@pytest.mark.warm
def test_on_a_phone_the_file_slides_up_under_its_game_and_the_pad_plays_it(phone):
    page, game = phone.open("build/2/").page, phone.game()
    check = page.get_by_role("button", name="Check")
    expect(check).to_be_in_viewport(ratio=1)
    phone.press("Begin with ours")
    phone.press("Open my file", page)
    phone.press("Catch up", page)
    check.tap()
    expect(page.get_by_role("link", name="Next: 3. A clock").first).to_be_in_viewport(ratio=1)
    expect(phone.snippet("river.py").locator(".cm-line").first).to_be_in_viewport()
    picture, sheet = (
        game.locator(".glass").bounding_box(),
        page.locator("live-program").bounding_box(),
    )
    assert 0 <= picture["y"] < picture["y"] + picture["height"] <= sheet["y"]
    phone.press("Play")
    phone.wait_for_tick(5)
    before = phone.picture()
    pad_key(game, "Left").tap()
    page.wait_for_function(
        "before => document.querySelector('.glass canvas').toDataURL() !== before", arg=before
    )
