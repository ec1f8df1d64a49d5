"""Answers and recipes reach the workbench as the reader has them, and nothing else does."""

import pytest
from playwright.sync_api import expect

from snippets.core.importing.game_copy import GameCopy
from snippets.features.checks.check import exercise_named
from tests.browser.actions import notice, open_file
from tests.support import FILES

ADDED = "It is in your game."


def write_answer(reader, name, kind="solution"):
    exercise = exercise_named(GameCopy(FILES, FILES), name)
    for reference, text in exercise.edits(FILES, getattr(exercise, kind)).items():
        reader.write(reader.snippet(reference), text.removesuffix("\n"))


def check_and_add(reader, name):
    panel = reader.page.locator(f"live-exercise[id='{name}']")
    reader.press("Check", panel)
    reader.press("Add to my game", panel)
    expect(notice(reader).get_by_role("button", name="Open the workbench")).to_be_visible()
    return panel


@pytest.mark.warm
def test_a_recipe_shows_whether_it_is_in_and_keeps_its_tuning(reader):
    recipe = reader.open("cookbook/").page.locator("live-recipe[data-name=enemy]")
    where, kinds = recipe.locator(".where"), reader.snippet("enemies.py:KINDS")
    recipe.get_by_text("Edit it").click()
    before = reader.replace(kinds, "Kind(30,", "Kind(35,").text(kinds)
    expect(where).to_be_empty()
    reader.press("Add to my game", recipe)
    expect(notice(reader)).to_contain_text(ADDED)
    expect(where.locator("> *")).to_have_text(["On this page", "In your game"])

    tuned = reader.replace(kinds, "= 0.02", "= 0.05").text(kinds)
    reader.press("Try it", recipe)
    assert reader.text(kinds) == tuned
    reader.press("Take it out", recipe)
    expect(where).to_have_text("In your game")
    assert reader.text(kinds) == before
    reader.press("Try it", recipe)
    assert (reader.text(kinds), recipe.locator(".offer").count()) == (tuned, 0)

    reader.settle().press("To workbench")
    expect(reader.page.locator("live-workbench .tree")).to_be_visible()
    assert tuned in reader.text(open_file(reader, "game/sim/enemies.py"))
    expect(reader.page.locator(".tree [data-state=clash]")).to_have_count(0)
    reader.press("Reset", open_file(reader, "game/sim/enemies.py"))
    reader.go("cookbook/")
    expect(where).to_have_text("On this page")


def test_only_the_passed_part_is_added_a_clash_can_keep_both_and_a_starter_gives_way(reader):
    page = reader.open("workbench/?run=yours").page
    reader.press("Start with a ball that moves", page)
    ramps = open_file(reader, "game/sim/difficulty.py")
    mine = "    return 120 + 120 * roll - min(10 * level, 56)"
    reader.replace(ramps, "min(10 * level, MOST_CROWDING)", "min(10 * level, 56)")

    write_answer(reader.go("exercises/cabinet/"), "cabinet.DRAWING")
    answer = reader.text(reader.snippet("yours.py"))
    panel = check_and_add(reader, "cabinet.DRAWING")
    expect(notice(reader)).to_contain_text(ADDED)
    reader.write(reader.snippet("yours.py"), f"{answer}\nLATER = 1")
    expect(panel).to_contain_text("You have changed it since")

    write_answer(reader.go("exercises/ceilings/"), "ceilings", "also_right")
    reader.replace(reader.snippet("level_at"), "scroll / LEVEL_DISTANCE", "scroll / 901")
    check_and_add(reader, "ceilings")
    expect(notice(reader)).to_contain_text("Choose between them")
    reader.press("Open the workbench", notice(reader))
    reader.press("Keep both", ramps)
    expect(ramps.locator(".offer")).to_have_count(0)
    assert reader.text(ramps).endswith(f"{mine}\n    return max(120 + 120 * roll - 10 * level, 70)")
    assert "return scroll / LEVEL_DISTANCE" in reader.text(ramps)
    assert reader.text(open_file(reader, "game/cabinets/yours.py")) == answer
