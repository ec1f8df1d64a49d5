"""Old links and zips open on the texts that they were made from, and take nothing away."""

import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from snippets.build.project import ROOT
from snippets.features.share import bases
from snippets.features.share.links import fragments, patches
from snippets.kinds.cabinet.zips import MANIFEST
from tests.browser.actions import import_file
from tests.support import FILES

CONTROLS, JET, PILOT = "game/engine/controls.py", "game/sim/jet.py", "game/sim/pilot.py"
DOWNLOAD = json.loads((ROOT / "tests/stored/download.json").read_bytes())["files"]


def first_releases_zip(path):
    manifest = DOWNLOAD[f"my-upriver/{MANIFEST}"]
    files = {name: bases.texts_at(name)[0] for name in json.loads(manifest)["unedited"]}
    files[CONTROLS] = files[CONTROLS].replace("\n\n", "\n\n# mine\n", 1)
    with ZipFile(path, "w") as archive:
        for name, text in (files | {MANIFEST: manifest}).items():
            archive.writestr(f"my-upriver/{name}", text)
    return path


@pytest.mark.journey
def test_an_old_zip_and_a_new_file_join_the_readers_work_and_the_zip_does_so_once(reader, tmp_path):
    fetched = []
    reader.page.on("request", lambda request: fetched.append(request.url))
    page = reader.open("workbench/").page
    (tuning := tmp_path / "jet-tuning.py").write_text("ICE = 0.92\n")
    expect(import_file(reader, tuning)).to_contain_text("Imported game/sim/jet_tuning.py.")
    assert not any("released" in address for address in fetched)
    (jet := tmp_path / "jet (1).py").write_text(FILES[JET].replace("0.84", "0.92"), "utf-8")
    expect(import_file(reader, jet)).to_contain_text(f"Imported {JET}.")
    digest = reader.digest()

    old = first_releases_zip(tmp_path / "old.zip")
    expect(import_file(reader, old)).to_have_text(f"Imported {CONTROLS}.Undo import")
    controls = reader.settle().snippet(CONTROLS)
    expect(controls).to_have_attribute("data-state", "edited")
    assert reader.text(controls).replace("# mine\n", "") + "\n" == FILES[CONTROLS]
    assert reader.digest() == digest

    reader.press("Reset", controls)
    expect(import_file(reader, old)).to_contain_text("brings nothing new")
    expect(controls).to_have_attribute("data-state", "original")
    reader.press("Bring its edits again", page)
    expect(controls).to_contain_text("# mine")


def test_a_play_link_to_lines_that_have_been_rewritten_plays_with_its_authors(reader):
    old = next(text for text in bases.texts_at(PILOT) if "20 + 3 * ticks" in text)
    edits = {PILOT: patches.change(old, old.replace("20 + 3 * ticks", "21 + 3 * ticks"))}
    link = fragments.packed("play", {"game": "upriver", "title": "A", "edits": edits}, "A")
    page = reader.page
    page.goto(f"{reader.site}play/#{link}")
    reader.press("Play")
    reader.wait_for_tick(5)

    page.goto(f"{reader.site}workbench/#{link}")
    expect(page.locator(".notice .status")).to_contain_text("This copy is yours")
    assert "21 + 3 * ticks" in reader.text(reader.settle().snippet(PILOT))

    shown = {"edits": edits, "scene": "", "switch": "", "beside": False, "settings": {}}
    run = {"seed": 1, "start": 0, "title": False, "controls": "", "ticks": 9}
    reader.open(f"workbench/#{fragments.packed('share', shown | run)}")
    expect(reader.snippet(PILOT)).to_have_attribute("data-state", "edited")
    reader.press("New file", page)
    reader.press("Add", page)
    reader.write(reader.snippet("mine.py"), "X = 1")
    reader.press("Back to my own", page)
    expect(page.locator(".tree [data-path='game/sim/mine.py']")).to_be_visible()
    assert reader.text(reader.snippet("mine.py")) == "X = 1"


@pytest.mark.warm
def test_back_to_my_own_takes_away_the_senders_flight_and_verdict(reader):
    page, game = reader.open("exercises/feel/").page, reader.game()
    own = game.get_attribute("data-run-digest")
    scene = game.get_attribute("data-scene")
    run = {"seed": 7, "start": 0, "title": False, "controls": "9 left", "ticks": 9}
    shown = {"edits": {}, "scene": scene, "switch": "", "beside": False, "settings": {}}
    page.goto("about:blank")
    page.goto(f"{reader.site}exercises/feel/#{fragments.packed('share', shown | run)}")
    expect(game.get_by_role("slider", name="Tick", exact=True)).to_have_attribute("max", "9")
    exercise = page.locator("live-exercise").first
    reader.press("Check", exercise)
    expect(exercise).to_have_attribute("data-state", "failed")
    reader.press("Back to my own", page)
    expect(exercise.locator(".outcome")).to_be_empty()
    expect(game).to_have_attribute("data-run-digest", own)
    expect(game.get_by_role("button", name="Show yours")).to_be_hidden()
