"""The page Your work: what is kept, and saving, restoring, deleting and clearing it."""

import json
import re
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.bench.browsers import firefox
from tests.browser.axe import violations, violations_on_a_phone
from tests.browser.reader import Reader
from tests.browser.tabs import SIZE, PlaywrightTab

STORED = Path(__file__).parents[1] / "stored"
SAVED = STORED / "24e1294/saved-work.json"
HANDLING = "chapters/handling/"
FILL_UP = """() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }
}"""
ALL_KEYS = """async () => {
    const done = (request) => new Promise((resolve) => { request.onsuccess = resolve })
    const [{name}] = await indexedDB.databases()
    const database = (await done(indexedDB.open(name))).target.result
    const keys = await done(database.transaction("work").objectStore("work").getAllKeys())
    return [...keys.target.result.map(String), ...Object.keys(localStorage)]
}"""


def your_work(reader):
    reader.page.locator(".md-header").get_by_role("link", name="Your work").click()
    expect(reader.page.locator("live-backup h2")).to_be_visible()
    return reader.page.locator("live-backup")


def restore(reader, file):
    reader.page.locator("live-backup input").set_input_files(file)
    return reader.page.locator("live-backup > .status")


def press(reader, *names):
    for name in names:
        reader.press(name, reader.page)


def test_clearing_offers_to_save_empties_every_tab_and_is_undone_by_the_file(visit, site, tmp_path):
    first_release = json.loads((STORED / "local-storage.json").read_bytes())
    items = [{"name": key, "value": value} for key, value in first_release.items()]
    origin = {"origin": urljoin(site, "/").rstrip("/"), "localStorage": items}
    reader = visit(storage_state={"origins": [origin]}).open("work/")
    page, rows = reader.page, reader.page.locator("live-backup li")
    expect(rows.filter(has_text="Handling")).to_contain_text(re.compile(r"edited files.*\d kB"))
    expect(rows.filter(has_text="Progress and records")).to_contain_text("1 pass")
    count = rows.count()
    other = Reader(page.context.new_page(), site).open(HANDLING)
    expect(steer := other.snippet("steer")).to_have_attribute("data-state", "edited")
    other.write(steer, text := f"{other.text(steer)}\n# Private")

    press(reader, "Clear this browser")
    assert violations(page) + violations_on_a_phone(page) == []
    with page.expect_download() as download:
        press(reader, "Save first")
    download.value.save_as(file := tmp_path / "work.json")
    press(reader, "Clear it")
    expect(page.locator("live-backup")).to_contain_text("There is no work here")
    expect(steer).to_have_attribute("data-state", "original")
    steer.locator(".cm-content").press("ControlOrMeta+z")
    expect(reader.reload().page.locator("live-backup")).to_contain_text("There is no work here")
    assert page.evaluate(ALL_KEYS) == ["/a/b/.__palette"]

    expect(restore(reader, file)).to_contain_text("Restored")
    expect(rows).to_have_count(count)
    expect(steer).to_have_attribute("data-state", "edited")
    assert other.text(steer) == text

    best = other.go("arcade/").page.locator(".cabinet[data-name=dodger] li").first
    expect(best).to_have_text("20")
    page.wait_for_function("() => localStorage['upriver:records']")
    press(reader, "Delete Progress and records", "Delete for good")
    expect(best).not_to_have_text("20")
    assert "upriver:records" not in other.settle().page.evaluate(ALL_KEYS)


@pytest.mark.journey
def test_another_persons_work_is_asked_about_and_a_full_browser_can_still_delete(reader):
    page, mine = reader.open("build/1/").page, "import pygame\n\nMINE = 1"
    reader.write(reader.snippet("river.py"), mine)
    rows = your_work(reader).locator("li")
    restore(reader, SAVED)
    press(reader, "Cancel")
    expect(page.locator("live-backup > .status")).to_be_empty()
    expect(rows).to_have_count(1)
    status = restore(reader, SAVED)
    press(reader, "Keep both")
    expect(status).to_contain_text("Restored")
    river = reader.go("build/1/").snippet("river.py")
    expect(river.locator(".offer")).to_contain_text("dataclass")
    assert reader.text(river) == mine

    your_work(reader).get_by_role("link", name="Moth").click()
    expect(page.locator(".tree")).to_contain_text("beep.wav")
    reader.settle().page.evaluate(FILL_UP)
    press(reader, "Delete program")
    expect(page.locator("live-workbench")).to_contain_text("will be back after a reload")
    expect(your_work(reader).get_by_role("alert")).to_contain_text("storage is full")
    assert any("contents" in key for key in page.evaluate(ALL_KEYS))
    press(reader, "Delete Moth (deleted)", "Delete for good")
    expect(status).to_contain_text("for good")
    expect(rows.filter(has_text="Moth")).to_have_count(0)
    assert not [key for key in page.evaluate(ALL_KEYS) if "contents" in key or "myc98474" in key]


@pytest.mark.skipif(not firefox(), reason="no Firefox")
def test_firefox_with_cookies_blocked_runs_an_edit_and_says_that_nothing_is_kept(playwright, site):
    blocked = {"network.cookie.cookieBehavior": 2}
    with playwright.firefox.launch(
        channel="moz-firefox", executable_path=firefox(), firefox_user_prefs=blocked
    ) as browser:
        tab, errors = PlaywrightTab(browser.new_page(viewport=SIZE)), []
        tab.page.on("pageerror", lambda error: errors.append(str(error)))
        tab.goto(site + HANDLING)
        digest = "() => document.querySelector('live-game[data-settled=true]')?.dataset.digest"
        first = tab.until(digest)
        tab.add_line("FRICTION = 0.92")
        tab.wait_for(f"live-game[data-settled=true]:not([data-digest='{first}'])")
        tab.wait_for("live-snippet", "will not survive a reload")
        tab.click("//header//a[normalize-space()='Your work']")
        tab.wait_for("live-backup [role=alert]", "Nothing is kept")
        tab.wait_for("live-backup li", "Handling")
        tab.press("Save all my work")
        tab.wait_for("live-backup .status", "holds all of your work")
        assert errors == []
