"""Recipes go into the reader's game one at a time, beside what the reader has there already."""

import pytest
from playwright.sync_api import expect

from snippets.exercises.recipes import RECIPES
from snippets.source import splice
from snippets.variant import edits_of
from tests.browser.actions import notice, open_file, solve
from tests.support import FILES

ENEMIES = "game/sim/enemies.py"


@pytest.mark.warm
def test_every_recipe_joins_an_exercise_and_the_others_with_no_clash(reader):
    reader.press("Add to my game", solve(reader.open("exercises/mines/"), "mines"))
    expect(notice(reader)).to_contain_text("It is in your game.")
    reader.go("cookbook/")

    def recipe(name):
        return reader.page.locator(f"live-recipe[data-name={name}]")

    def add(name):
        reader.press("Add to my game", recipe(name))
        expect(notice(reader)).to_contain_text("It is in your game.")

    reader.press("Try it", recipe("win"))
    reader.press("Take it out", recipe("win"))
    expect(reader.page.locator("live-snippet[data-state=edited]")).to_have_count(0)
    for name in RECIPES.keys() - {"key"}:  # which is added without having been tried
        recipe(name).get_by_role("button", name="Try it").dispatch_event("click")
    for name in reversed(RECIPES):
        add(name)
    recipe("enemy").get_by_text("Edit it").click()
    reader.replace(reader.snippet(f"{ENEMIES}:KINDS"), "= 0.02", "= 0.05")
    add("enemy")

    reader.press("Open the workbench", notice(reader))
    expect(reader.page.locator("live-workbench .tree")).to_be_visible()
    reader.settle()
    changes = [change for each in RECIPES.values() for change in each]
    whole = splice(FILES, edits_of(FILES, changes))[0]
    assert reader.text(open_file(reader, "game/sim/step.py")) == whole["game/sim/step.py"].rstrip()
    enemies = reader.text(open_file(reader, ENEMIES))
    for words in "KEENNESS = ", "= 0.05", '"hunter":', '"barge":', "def lay":
        assert enemies.count(words) == 1
    files = reader.page.locator(".tree [data-state=edited][data-path$='.py']")
    expect(files).to_have_count(sum(whole[path] != FILES[path] for path in FILES))
