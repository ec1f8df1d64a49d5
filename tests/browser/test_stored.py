"""What the first release stored opens whole. tests/stored/README.md describes the samples."""

import json
from urllib.parse import urljoin
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from snippets.build.project import ROOT
from tests.browser.actions import import_file, open_file

STORED = ROOT / "tests/stored"
STORAGE, DIGESTS, LINKS, DOWNLOAD = (
    json.loads((STORED / f"{name}.json").read_bytes())
    for name in ("local-storage", "digests", "links", "download")
)


def typed_on(page):
    """The lines that the reader typed on a page, by editor. What was set aside is left out."""
    prefix = f"upriver:edit:{page}:"
    saved = {
        key.removeprefix(prefix): json.loads(value)
        for key, value in STORAGE.items()
        if key.startswith(prefix) and "@" not in key
    }
    return {
        reference: set(edit["text"].splitlines()) - set(edit["base"].splitlines())
        for reference, edit in saved.items()
    }


def editor(reader, reference):
    on_workbench = "/workbench/" in reader.page.url
    return open_file(reader, reference) if on_workbench else reader.snippet(reference)


def assert_as_it_was_left(reader, page):
    games = reader.page.locator("live-game")
    for index, digest in enumerate(DIGESTS[page]):
        expect(games.nth(index)).to_have_attribute("data-digest", digest)
    for reference, lines in typed_on(page).items():
        snippet = editor(reader, reference)
        hung = any("10**10**10" in line for line in lines)
        expect(snippet).to_have_attribute("data-state", "error" if hung else "edited")
        assert lines <= set(reader.text(snippet).splitlines())


def test_a_readers_storage_opens_with_every_edit_in_force_and_nothing_lost(visit, site):
    items = [{"name": key, "value": value} for key, value in STORAGE.items()]
    origin = {"origin": urljoin(site, "/").rstrip("/"), "localStorage": items}
    reader = visit(storage_state={"origins": [origin]}).open("chapters/handling/")
    page, article = reader.page, reader.page.locator("article")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    reader.press("More")
    for name in "Mute", "CRT look":
        expect(reader.game().get_by_role("button", name=name, pressed=True)).to_be_visible()

    also = {
        "chapters/handling/": lambda: expect(article).to_contain_text("FRICTION = 0.777"),
        "chapters/flicker/": lambda: expect(page.locator(".pane").first).to_have_css(
            "border-radius", "31px"
        ),
        "chapters/fuel/": lambda: expect(article).to_contain_text("kept Python busy"),
        "exercises/feel/": lambda: expect(page.locator("live-exercise")).to_have_attribute(
            "data-state", "passed"
        ),
    }
    for path in DIGESTS:
        assert_as_it_was_left(reader.go(path), path)
        if path in also:
            also[path]()
    assert_as_it_was_left(reader.reload(), "workbench/")
    open_file(reader, "game/sim/weapons.py")
    expect(article).to_contain_text("RELOAD_TICKS = 33")

    reader.go("arcade/")
    expect(page.locator(".cabinet[data-name=dodger]")).to_contain_text("20")
    expect(page.get_by_role("button", name="Play Lander")).to_be_visible()


@pytest.mark.parametrize("name", LINKS)
def test_a_link_opens_on_the_same_edits_switch_knobs_and_run(reader, name):
    link = LINKS[name]
    page, game = reader.open(link["address"]).page, reader.game(link["game"])
    if link["consent"]:
        reader.press("Run this code", page)
    expect(game).to_have_attribute("data-run-digest", link["run_digest"])
    expect(game).to_have_attribute("data-digest", link["digest"])
    for reference, line in link["typed"].items():
        assert line in reader.text(editor(reader, reference))
    if "switch" in link:
        switch = page.locator("live-switch").nth(link["game"])
        expect(switch.get_by_role("radio", name=link["switch"], exact=True)).to_be_checked()
        knob = game.locator(".knobs").locator("[type=range], :checked").first
        expect(knob).to_have_value(link["knob"])


@pytest.mark.warm
def test_a_download_and_a_recording_import_with_their_digests(reader, tmp_path):
    import_file(reader.open("workbench/"), recording := STORED / "my-run.upriver.json")
    digest = json.loads(recording.read_bytes())["digest"]
    expect(reader.game()).to_have_attribute("data-run-digest", digest)

    kept = DOWNLOAD["files"]
    listed = json.loads(kept["my-upriver/upriver-project.json"])["unedited"]
    todays = {f"my-upriver/{p}": (ROOT / p).read_bytes() for p in listed if (ROOT / p).exists()}
    with ZipFile(archive := tmp_path / "my-upriver.zip", "w") as zipped:
        for path, text in (todays | kept).items():
            zipped.writestr(path, text)
    import_file(reader.reload(), archive)
    expect(reader.game()).to_have_attribute("data-digest", DOWNLOAD["digest"])
    assert_as_it_was_left(reader, "workbench/")
    expect(open_file(reader, "game/view/terrain.py")).to_have_attribute("data-state", "original")
