"""Takes the README's picture from the built site: python -m tests.bench.readme_picture"""

from playwright.sync_api import sync_playwright

from snippets.build.project import DOCS, ROOT
from tests.bench.browsers import TEST_FLAGS, headless_chromium
from tests.bench.hosting import hosted


def main() -> None:
    with hosted(ROOT / "site") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=headless_chromium(), args=TEST_FLAGS)
        page = browser.new_page(viewport={"width": 1366, "height": 660}, service_workers="block")
        page.goto(site)
        page.get_by_role("button", name="Change it").click()
        page.wait_for_selector("live-demonstration[data-running='']", timeout=60_000)
        page.locator("live-game").evaluate("game => game.seek(300)")
        page.wait_for_selector("live-game[data-tick='300'][data-settled=true]")
        page.wait_for_selector("live-snippet:not(.stale) .live-value")
        page.mouse.move(0, 0)
        page.screenshot(path=DOCS / "figures/home.jpg", quality=80)


if __name__ == "__main__":
    main()
