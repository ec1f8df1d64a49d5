"""Ticks in the list of pages."""

from playwright.sync_api import expect

from tests.browser.actions import solve
from tests.browser.reader import Reader
from tests.browser.test_your_work import ALL_KEYS, press, restore

CHAPTER = "chapters/handling/"


def test_lessons_are_ticked_in_every_tab_and_are_saved_cleared_and_restored(reader, tmp_path):
    other = Reader(reader.page.context.new_page(), reader.site).open("work/")
    chapter, exercise = (
        other.page.locator(f".md-nav a[href$='{address}'] .tick")
        for address in (CHAPTER, "exercises/clock/")
    )
    page = reader.open(CHAPTER).page
    assert page.evaluate(ALL_KEYS) == []
    page.locator(".md-footer").scroll_into_view_if_needed()
    expect(chapter).to_have_attribute("aria-label", "read")
    solve(reader.go("exercises/clock/"), "clock")
    expect(exercise).to_have_attribute("aria-label", "partly passed")
    expect(other.page.locator("live-backup")).to_contain_text("1 pass and 1 chapter read")

    with other.page.expect_download() as download:
        press(other, "Save all my work")
    download.value.save_as(file := tmp_path / "work.json")
    press(other, "Clear this browser", "Clear it")
    expect(page.locator(".md-nav .tick")).to_have_count(0)
    expect(restore(other, file)).to_contain_text("Restored")
    press(reader, "Contents")
    expect(page.get_by_role("link", name="Handling read", exact=True)).to_be_visible()
