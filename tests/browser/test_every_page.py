import pytest
from playwright.sync_api import expect

from snippets.core.importing.game_copy import GameCopy
from snippets.features.checks.check import exercise_named
from tests.browser.axe import violations, violations_on_a_phone
from tests.support import FILES, LIVE_PAGES, PAGES, checked, tree_of

pytestmark = pytest.mark.warm

ORIGINAL = GameCopy(FILES, FILES)
LIST_OF_PAGES = ".md-nav"  # the same on every page, so checked on each index alone


def address(page):
    return page.removesuffix("index.md").replace(".md", "/")


@pytest.mark.parametrize("page", PAGES)
def test_the_page_is_accessible_and_its_checks_agree_with_pytest(reader, page):
    reader.go(address(page))
    expect(reader.page.locator("live-snippet[data-state=error]")).to_have_count(0)
    for game in reader.page.locator(".game-section:not([hidden]) live-game").all():
        game.scroll_into_view_if_needed()
        expect(game.locator(".screen.painted")).to_be_visible()
    repeated = None if page.endswith("index.md") else LIST_OF_PAGES
    assert not (found := violations(reader.page, but=repeated)), str(found)
    assert not (found := violations_on_a_phone(reader.page, but=repeated)), str(found)
    if page not in LIVE_PAGES:
        return
    for name in (element.get("id") for element in tree_of(page).iter("live-exercise")):
        exercise = exercise_named(ORIGINAL, name)
        panel = reader.page.locator(f"live-exercise[id='{name}']")
        panel.evaluate("panel => panel.closest('details')?.toggleAttribute('open', true)")
        for answer in exercise.starter, exercise.solution:  # test_exercises.py tries the others
            edits = exercise.edits(FILES, answer)
            for reference, text in edits.items():
                editor = reader.page.locator(f"live-snippet[data-reference='{reference}']")
                if reader.text(editor) != text.removesuffix("\n"):
                    reader.write(editor, text.removesuffix("\n"))
            reader.press("Check", panel)
            outcome = checked(ORIGINAL, name, edits)
            expect(panel).to_have_attribute("aria-busy", "false")
            expect(panel).to_have_attribute(
                "data-state", "passed" if outcome["passed"] else "failed"
            )
            expect(panel.get_by_role("status")).to_contain_text(outcome["message"].replace("`", ""))
