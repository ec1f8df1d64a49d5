"""The home page: its first screen, its demonstration, and Continue."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import shared
from tests.browser.axe import violations

STORED = "editor => editor.work.store.everything().then(all => JSON.stringify(all))"
LAPTOP, PHONE = {"width": 1366, "height": 650}, {"width": 390, "height": 664}


def demonstration(reader):
    return reader.page.locator("live-demonstration")


def is_still(reader):
    expect(demonstration(reader)).to_have_attribute("data-running", "")


@pytest.mark.warm
def test_the_demonstration_is_stepped_through_and_leaves_the_readers_work_alone(reader):
    page, editor, beats = reader.open("").page, reader.snippet("throttle"), demonstration(reader)
    is_still(reader)
    unedited = reader.digest()
    for size in PHONE, LAPTOP:
        page.set_viewport_size(size)
        for part in page.locator("h1, .ways-in a, .glass, live-continue, .beats").all():
            expect(part).to_be_in_viewport(ratio=0.99)
    expect(editor).to_be_in_viewport(ratio=0.99)

    for _ in "with Values on", "with Values off":
        reader.press("Look inside", beats)
        expect(editor.locator(".cm-line", has_text="wanted = CRUISE")).to_contain_text("2.7")
        reader.press("Values", editor)
    for hand_back in "Reset", "Play":
        reader.press("Change it", beats)
        expect(editor.locator(".cm-line", has_text="wanted = CRUISE")).to_contain_text("1.9")
        assert reader.digest() != unedited
        reader.press(hand_back, page)
        is_still(reader)
        assert reader.digest() == unedited
        assert editor.evaluate(STORED) == "[]"
    page.keyboard.press("Escape")

    # An edit that is broken, so that what it falls back on is at stake too.
    own = reader.replace(editor, "2.7", "3.3").digest()
    text = reader.text(reader.replace(editor, "4.6", "1 / 0").snippet("throttle"))
    stored = editor.evaluate(STORED)
    for touch in editor.locator(".cm-content").focus, lambda: reader.press("Reset", editor):
        reader.press("Change it", beats)
        expect(editor).to_contain_text("CRUISE = 1.9")
        reader.settle()
        touch()
        page.keyboard.press("ControlOrMeta+z")
        assert (reader.text(editor), reader.digest()) == (text, own)
        assert editor.evaluate(STORED) == stored
    assert violations(page) == []


@pytest.mark.warm
@pytest.mark.moving
def test_the_demonstration_starts_by_itself_for_a_newcomer_and_stops_at_a_touch(reader):
    page, editor, beats = reader.open("").page, reader.snippet("throttle"), demonstration(reader)
    expect(beats).to_have_attribute("data-running", re.compile("rewind|look|change"))
    assert page.evaluate("[scrollY, !!document.activeElement.closest('.text, .panel')]") == [
        0,
        False,
    ]
    reader.press("Watch", beats)
    page.locator("h1").click()
    is_still(reader)
    expect(reader.game()).to_have_attribute("data-state", "paused")

    link = shared(reader.replace(editor, "2.7", "3.3"))
    reader.go("glossary/").go("")
    is_still(reader)
    reader.press("Reset", editor)
    reader.press("Start the tour", beats)
    page.evaluate("address => { location.href = address }", reader.site + link)
    expect(editor).to_contain_text("CRUISE = 3.3")
    is_still(reader)
    expect(beats).to_be_hidden()


@pytest.mark.warm
def test_continue_leads_past_what_is_done_and_moves_nothing(reader):
    page, editor = reader.open("").page, reader.snippet("throttle")
    link = page.get_by_role("link", name=re.compile("^Continue"))
    expect(link).to_have_count(0)
    before = page.locator("h1").bounding_box()
    editor.evaluate("editor => editor.work.store.setNote('read:chapters/tick/', true)")
    expect(link).to_have_text("Continue: The loop")
    expect(page.locator(".cards a:has(img)").first.get_by_role("img", name="read")).to_be_visible()
    assert page.locator("h1").bounding_box() == before
    link.click()
    expect(page).to_have_url(reader.site + "chapters/loop/")
