import pytest
from playwright.sync_api import expect

from tests.browser.actions import play_link, plays


@pytest.mark.warm
def test_a_reader_takes_each_solution_and_leaves_with_a_river_that_forks(reader, visit):
    plain = reader.open("workbench/").digest()
    page = reader.go("chapters/islands/").page
    broken = page.locator("live-snippet[data-state=error]")
    reader.replace(reader.snippet("banks_at"), "def channel_at(", "def channel_at((").reload()
    expect(broken).to_have_count(1)  # and not those that import from it as well
    steps = page.locator("live-exercise")
    for step in steps.all():
        reader.press("Solution", step)
        reader.press("Use this solution", step)
    expect(reader.snippet("banks_at").get_by_role("button", name="History")).to_be_visible()
    reader.press("Check", steps.last)
    expect(steps.last).to_have_attribute("data-state", "passed")

    link = play_link(reader)
    reader.press("Add to my game", steps.last)
    reader.press("Open the workbench", reader.page)
    expect(page.locator("live-workbench")).to_be_visible()
    assert reader.digest() != plain
    expect(broken).to_have_count(0)
    reader.go("exercises/")
    passed = page.locator("td", has=page.get_by_role("img", name="passed"))
    expect(passed).to_contain_text("Can both channels be flown?")

    friend = visit().page
    friend.goto(reader.site + link)
    plays(friend)
    friend.goto("about:blank")
    ours = reader.go("arcade/").page.get_by_role("link", name="Play Islands")
    friend.goto(ours.evaluate("link => link.href"))
    expect(friend.get_by_role("heading", name="Islands")).to_be_visible()
    plays(friend)
