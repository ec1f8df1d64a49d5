from playwright.sync_api import expect

from tests.browser.test_publishing import play_link, plays


def test_a_reader_takes_each_solution_and_leaves_with_a_river_that_forks(reader):
    plain = reader.open("workbench/").digest()
    page = reader.go("chapters/islands/").page
    reader.replace(reader.snippet("Node"), "centre: float", "centre: float  # mine")
    steps = page.locator("live-exercise")
    for step in steps.all():
        reader.press("Solution", step)
        reader.press("Use this solution", step)
    assert "# mine" not in reader.text(reader.snippet("Node"))
    reader.settle().reload().press("Check", steps.last)
    expect(steps.last).to_have_attribute("data-state", "passed")

    reader.press("More", reader.game(5))
    link = play_link(reader)
    reader.press("Add to my game", steps.last)
    expect(page.locator("live-workbench")).to_be_visible()
    assert reader.digest() != plain
    expect(page.locator("live-snippet[data-state=error]")).to_have_count(0)
    page.goto(reader.site + link)
    plays(page)

    reader.open("arcade/")
    page.goto(page.get_by_role("link", name="Play Islands").evaluate("link => link.href"))
    expect(page.get_by_role("heading", name="Islands")).to_be_visible()
    plays(page)
