"""Puts what an earlier release stored into a reader's browser."""

import json

from playwright.sync_api import expect

BLANK = '<link rel="icon" href="data:,">'
FILL_STORAGE = """async (browser) => {
    for (const item of Object.entries(browser.localStorage)) localStorage.setItem(...item)
    for (const {name, version, stores} of browser.databases) {
        const opening = indexedDB.open(name, version)
        opening.onupgradeneeded = () => {
            for (const [store, rows] of Object.entries(stores)) {
                const table = opening.result.createObjectStore(store)
                for (const {key, value} of rows) table.put(value, key)
            }
        }
        await new Promise((onsuccess, onerror) => Object.assign(opening, {onsuccess, onerror}))
        opening.result.close()
    }
}"""


def fill_database(reader, folder):
    page, blank = reader.page, f"{reader.site}blank"
    page.route(blank, lambda r: r.fulfill(content_type="text/html", body=BLANK))
    page.goto(blank)
    page.unroute(blank)
    page.evaluate(FILL_STORAGE, json.loads((folder / "browser.json").read_bytes()))


def restore_saved_work(reader, folder):
    backup = reader.open("work/").page.locator("live-backup")
    backup.locator("input").set_input_files(folder / "saved-work.json")
    expect(backup).to_contain_text("Restored")


def assert_history(reader, snippet, lines):
    reader.press("History", snippet)
    versions = snippet.get_by_role("combobox", name="Version", exact=True)
    expect(versions).to_be_visible()
    earlier = set()
    for index in range(versions.locator("option").count()):
        versions.select_option(index=index)
        earlier |= {line.rstrip() for line in snippet.locator(".history ins").all_text_contents()}
    assert set(lines) <= earlier
