"""What commit 95d0164 stored opens whole. tests/stored/README.md describes the samples."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import caption
from tests.browser.stored import assert_history, fill_database, restore_saved_work

STORED = Path(__file__).parents[1] / "stored/95d0164"


@pytest.mark.parametrize("bring_back", [fill_database, restore_saved_work])
def test_edits_with_their_past_a_pass_and_a_program_with_its_saves_are_there(reader, bring_back):
    bring_back(reader, STORED)
    steer = reader.open("chapters/handling/").snippet("steer")
    assert "FRICTION = 0.88" in reader.text(steer)
    comment = reader.text(steer).partition("FRICTION = 0.88")[2].partition("\n")[0]
    assert_history(reader, steer, [f"FRICTION = 0.8{digit}{comment}" for digit in "123567"])

    page = reader.go("exercises/feel/").page
    expect(page.locator("live-exercise")).to_have_attribute("data-state", "passed")

    reader.go("workbench/")
    page.get_by_role("combobox", name="Run", exact=True).select_option(label="Counter")
    expect(caption(reader)).to_contain_text("with (12, 34, 56, 255)")
    reader.settle().press("Play")
    expect(caption(reader)).to_contain_text("Play 3")
