"""On a page of many programs, each keeps its own saves, and is taken away with its own files."""

from playwright.sync_api import expect

from tests.browser.actions import caption

SCORE = 6


def test_a_recipes_best_score_outlasts_a_reload_and_the_recipe_goes_to_the_workbench(reader):
    page = reader.open("recipes/#save").page
    reader.replace(reader.snippet("score.py"), "= 0, load_best()", "= load_best() + 1, 0")
    reader.press("Play", reader.game(SCORE))
    saved = page.get_by_role("button", name="Saved files")
    expect(saved).to_have_count(1)
    page.keyboard.press("Escape")
    reader.settle().reload()
    expect(saved).to_have_count(1)
    reader.press("Make it mine", page.locator("live-mine").nth(SCORE))
    page.wait_for_url("**/workbench/**")
    expect(caption(reader)).to_have_text("Keep It Up")
    workbench = page.locator("live-workbench")
    expect(workbench).to_contain_text("seal.png")
    expect(workbench).not_to_contain_text("duck.png")
