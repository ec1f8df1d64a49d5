"""What commit 24e1294 stored opens whole. tests/stored/README.md describes the samples."""

import json
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from snippets.core.protocol import Edit, Recall
from tests.browser.actions import downloaded, import_file, open_file
from tests.browser.stored import assert_history, fill_database, restore_saved_work
from tests.support import Conversation

STORED = Path(__file__).parents[1] / "stored/24e1294"
EXPECTED, LINKS = (
    json.loads((STORED / f"{name}.json").read_bytes()) for name in ("expected", "links")
)
WORKBENCH, JET, MINE = "workbench/", "game/sim/jet.py", "game/sim/mine.py"
CABINET, PROGRAM = EXPECTED["pages"][WORKBENCH], EXPECTED["program"]
RIVER, COURSE, PLAIN = (
    "program/river.py",
    "course.scene.Course",
    "kinds.program.playing.ProgramScene",
)
# The share link's flight, as that commit reads it.
EVENTS = {0: "blur", 11: "down Space  ", 44: "down ArrowLeft ArrowLeft", 55: "up ArrowLeft"}
EVENTS |= {106: "up Space"}
FLIGHT = {"seed": 1, "start": 0, "ticks": 116, "keys": bytes(116).hex(), "title": False}
FLIGHT |= {"events": {tick: [line] for tick, line in EVENTS.items()}}
FLIGHT |= {"date": 0, "saves": {}, "settings": {}}


def editor(reader, reference):
    """A chapter's is found without its folder, since a style sheet may move."""
    if f"/{WORKBENCH}" in reader.page.url:
        return open_file(reader, reference.removeprefix("program/"))
    return reader.snippet(reference.rpartition("/")[2])


def run_menu(reader):
    return reader.page.get_by_role("combobox", name="Run", exact=True)


def said(reader):
    return reader.page.locator(".notice .status")


def files_in(archive):
    """By their paths inside the zip's one folder."""
    with ZipFile(archive) as zipped:
        return {name.partition("/")[2]: zipped.read(name) for name in zipped.namelist()}


def assert_texts(reader, expected):
    for reference, lines in expected.get("lines", {}).items():
        expect(snippet := editor(reader, reference)).to_have_attribute("data-state", "edited")
        assert set(lines) <= set(reader.text(snippet).splitlines()), reference
    for reference, digest in expected.get("sha256", {}).items():
        text = reader.text(editor(reader, reference))
        assert sha256(text.encode()).hexdigest() == digest, reference


def digest_of_river(reader, scene, run=None):
    """A program's digest is of the calls that paint it, so a sample's held only in its release."""
    text = reader.text(editor(reader, RIVER))
    talk = Conversation(scene)
    heard = talk.settle(Edit(typed={RIVER: text, "program/.main": "river.py"}, stopped={}))
    return talk.settle(Recall(game=0, memory=run))["run_digest"] if run else heard["digest"]


def assert_page(reader, expected):
    assert_texts(reader, expected)
    is_the_course = RIVER in expected.get("sha256", {})
    digests = [digest_of_river(reader, COURSE)] if is_the_course else expected["digests"]
    for index, digest in enumerate(digests):
        expect(reader.game(index)).to_have_attribute("data-digest", digest)
    for reference, lines in expected.get("history", {}).items():
        assert_history(reader, editor(reader, reference), lines)
    if state := expected.get("exercise"):
        expect(reader.page.locator("live-exercise")).to_have_attribute("data-state", state)


def assert_program(reader):
    """Its caption is made from its second module, its data, its picture and its sound."""
    expect(reader.game().locator(".title-bar > span")).to_have_text(PROGRAM["caption"])
    assert_texts(reader, PROGRAM)


def assert_media(reader, expected, folder):
    files = files_in(downloaded(reader.settle(), "Download game", folder))
    media = {path: file for path, file in files.items() if path.endswith((".png", ".wav"))}
    assert {path: sha256(file).hexdigest() for path, file in media.items()} == expected


def assert_offer_and_download_are_remembered(reader, folder):
    """Only a workbench that knows the zip as its own keeps what was done since the download."""
    jet, offered = open_file(reader, JET), EXPECTED["offer"][JET]
    offer = jet.locator(".offer", has=reader.page.locator("ins", has_text=offered))
    reader.press("Take the change", offer)
    expect(offer).to_have_count(0)
    files = files_in(STORED / "my-upriver.zip")
    files[MINE] += b"ON_THE_DESKTOP = True\n"
    with ZipFile(changed := folder / "changed.zip", "w") as archive:
        for path, file in files.items():
            archive.writestr(f"my-upriver/{path}", file)
    expect(import_file(reader.settle(), changed)).to_contain_text("Imported")
    assert_texts(reader, {"lines": {MINE: ["ON_THE_DESKTOP = True"], JET: [offered]}})


def assert_programs_and_what_was_deleted_come_back(reader, folder):
    page, deleted = reader.page, EXPECTED["deleted_program"]
    expect(run_menu(reader)).not_to_contain_text(deleted["name"])
    run_menu(reader).select_option(label=PROGRAM["name"])
    assert_program(reader)
    reader.press("Changes", page)
    [path] = PROGRAM["deleted_media"]
    page.locator(".changes button", has_text=path).filter(has_text="bring back").click()
    expect(said(reader)).to_contain_text("Brought back")
    assert_media(reader, PROGRAM["media"] | PROGRAM["deleted_media"], folder)

    reader.press("New program", page)
    reader.press(deleted["name"], page)
    expect(said(reader)).to_contain_text("The program is back")
    assert_texts(reader.settle(), deleted)


def assert_all_the_work(reader, folder):
    for path, expected in EXPECTED["pages"].items():
        assert_page(reader.go(path), expected)
        if path == "chapters/flicker/":
            expect(reader.page.locator(".pane").first).to_have_css("border-radius", "31px")
    assert_offer_and_download_are_remembered(reader, folder)
    assert_programs_and_what_was_deleted_come_back(reader, folder)


def test_a_readers_database_opens_with_every_edit_in_force_and_nothing_lost(reader, tmp_path):
    fill_database(reader, STORED)
    reader.open("chapters/handling/").press("More")
    expect(reader.game().get_by_role("button", name="Mute", pressed=True)).to_be_visible()
    assert_all_the_work(reader, tmp_path)


def test_a_file_of_saved_work_restores_all_of_it_in_a_new_browser(reader, tmp_path):
    restore_saved_work(reader, STORED)
    assert_all_the_work(reader, tmp_path)


def test_a_cabinets_zip_brings_only_the_readers_changes_and_a_programs_all_its_files(
    reader, tmp_path
):
    page = reader.open(WORKBENCH).page
    expect(import_file(reader, STORED / "my-upriver.zip")).to_contain_text("Imported")
    assert_page(reader, CABINET)
    reader.press("Changes", page)
    changed = [path.removeprefix("game/") for path in CABINET["lines"]]
    expect(page.locator(".changes button")).to_have_count(len(changed))
    for path in changed:
        expect(page.locator(".changes")).to_contain_text(path)

    expect(import_file(reader, STORED / "my-game.zip")).to_contain_text("runs main.py")
    assert_program(reader)
    assert_media(reader, PROGRAM["media"], tmp_path)


def test_a_share_link_to_a_changed_river_py_replays_its_flight(reader):
    reader.open(LINKS["share"]).press("Run this code", reader.page)
    assert_texts(reader.settle(), LINKS)
    flown = digest_of_river(reader, PLAIN, FLIGHT)
    expect(reader.game()).to_have_attribute("data-run-digest", flown)
    expect(reader.game()).to_have_attribute("data-digest", digest_of_river(reader, PLAIN))


def test_a_play_link_to_a_changed_river_py_plays_and_holds_the_whole_file(reader):
    page = reader.page
    page.goto(reader.site + LINKS["play"])
    expect(page).to_have_title(LINKS["title"])
    reader.press("Play")
    reader.wait_for_tick(5)
    page.get_by_role("link", name="Change it yourself").click()
    expect(page.locator(".notice .status")).to_contain_text("This copy is yours")
    assert_texts(reader.settle(), LINKS)
    expect(reader.game()).to_have_attribute("data-digest", digest_of_river(reader, PLAIN))
