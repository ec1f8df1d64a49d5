"""The workbench, downloads, imports and shared links."""

import os
import re
import subprocess
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.actions import downloaded, import_file, notice, open_file, shared
from tests.browser.axe import violations

HANDLING, WORKBENCH = "chapters/handling/", "workbench/"


@pytest.mark.journey
def test_a_download_gives_the_browsers_digest_on_the_desktop_and_comes_back(warm_reader, tmp_path):
    reader = warm_reader().open(WORKBENCH)
    first = reader.digest()
    reader.press("New file", reader.page)
    reader.press("Add", reader.page)
    reader.write(reader.snippet("mine.py"), "ICE = 0.92")
    jet = open_file(reader, "game/sim/jet.py")
    reader.replace(jet, "FRICTION = 0.84", "from game.sim.mine import ICE as FRICTION")
    assert (digest := reader.digest()) != first
    reader.press("Diff", jet)
    expect(jet.locator(".cm-deletedChunk")).to_contain_text("FRICTION = 0.84")

    archive = downloaded(reader, "Download game", tmp_path)
    ZipFile(archive).extractall(tmp_path)
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": ""}
    command = [sys.executable, "-m", "game", "replay", "my-run.upriver.json"]
    said = subprocess.check_output(
        command, cwd=tmp_path / "my-upriver", env=os.environ | quiet, text=True
    )
    assert said.split()[-1] == digest
    assert "other rules" not in said

    friend = warm_reader().open(WORKBENCH)
    expect(import_file(friend, tmp_path / "my-upriver/my-run.upriver.json")).to_contain_text(
        "made under other rules"
    )
    (cut_off := tmp_path / "cut.zip").write_bytes(archive.read_bytes()[:-40])
    expect(import_file(friend, cut_off)).to_contain_text("damaged, or was cut off")
    assert friend.digest() == first
    friend.replace(open_file(friend, "game/sim/jet.py"), "0.62", "0.11")
    expect(import_file(friend, archive)).to_contain_text("Imported game/sim/")
    assert friend.digest() not in (first, digest)
    friend.replace(open_file(friend, "game/sim/jet.py"), "0.11", "0.62")
    assert friend.digest() == digest
    assert friend.reload().digest() == digest


@pytest.mark.warm
def test_edits_are_carried_to_the_workbench_without_overwriting_what_is_there(reader):
    page = reader.open(WORKBENCH).page
    reader.replace(open_file(reader, "game/sim/jet.py"), "CRUISE = 2.7", "CRUISE = 3")
    for friction in "0.92", "0.77":
        steer = reader.go(HANDLING).snippet("steer")
        page.get_by_role("slider", name="FRICTION").fill(friction)
        expect(steer).to_contain_text(friction)
        reader.press("To workbench")
        expect(page.locator("live-workbench .tree")).to_be_visible()
        text = reader.text(reader.snippet("game/sim/jet.py"))
        assert "CRUISE = 3\n" in text
        assert f"FRICTION = {friction}" in text
    expect(page.locator(".offer")).to_have_count(0)


@pytest.mark.journey
def test_a_link_of_numbers_applies_at_once_and_leaves_the_readers_own_edit_alone(
    warm_reader, visit
):
    author = warm_reader().open(HANDLING)
    author.press("Play")
    author.page.keyboard.down("ArrowLeft")
    author.wait_for_tick(45)
    author.replace(author.snippet("steer"), "0.84", "0.92")
    link = shared(author)
    run = author.settle().game().get_attribute("data-run-digest")

    friend = visit().open(link + ").")
    steer = friend.snippet("steer")
    expect(friend.game()).to_have_attribute("data-run-digest", run)
    assert friend.digest() == author.digest()
    friend.press("Back to my own", friend.page)
    expect(steer).to_have_attribute("data-state", "original")

    mine = friend.settle().replace(steer, "0.84", "0.5").digest()
    for broken, words in (link[:-9], "cut off"), (link.replace("=3.", "=4."), "newer Upriver"):
        friend.open(broken)
        expect(friend.page.locator(".visit")).to_contain_text(words)
        assert friend.digest() == mine
    friend.open(link)
    expect(steer).to_contain_text("0.92")
    friend.replace(steer, "0.92", "0.93")
    assert friend.open(HANDLING).digest() == mine
    expect(steer.locator(".offer ins")).to_contain_text("0.93")


@pytest.mark.warm
def test_a_link_outlasts_its_menu_moves_no_text_and_is_reached_by_keyboard(reader):
    page, keys = reader.open("chapters/handling/").page, reader.page.keyboard
    text, opener = page.locator(".text").first, reader.find("Share")
    link, before = page.get_by_role("textbox", name="Link", exact=True), text.bounding_box()
    opener.press("Enter")
    keys.press("Tab")
    expect(page.locator(":focus")).to_have_accessible_name("Play link")
    expect(page.locator(":focus")).to_have_accessible_description(re.compile("^For a friend"))
    keys.press("Enter")
    expect(notice(reader)).to_be_focused()
    keys.press("Tab")
    expect(link).to_be_focused()
    expect(opener).to_have_attribute("aria-expanded", "false")
    assert text.bounding_box() == before
    assert violations(page) == []
    keys.press("Escape")
    expect(opener).to_be_focused()

    reader.press("Enlarge")
    reader.press("Share link")
    link.click()  # so the enlarged game does not cover it
    reader.press("Back to the page")
    expect(link).to_be_visible()
    reader.replace(reader.snippet("steer"), "0.84", "0.92")
    expect(link).to_have_count(0)
