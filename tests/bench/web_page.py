"""Measures each kind of Download for the web: its size, and its cold start against a chapter's.

python -m tests.bench.web_page [RUNS]
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tests.bench.browsers import FLAGS, chromium
from tests.bench.hosting import hosted
from tests.bench.speed import RUNS, SITE, Bench, settle

CHAPTER = "chapters/river/"
# Each game's page, and the button that starts the reader off there.
GAMES = {
    "Upriver": ("workbench/?run=upriver", ""),
    "A cabinet": ("workbench/?run=yours", "Start with a ball that moves"),
    "The course's game": ("build/12/", "Catch up"),
}
PRESS_AT_ONCE = """new MutationObserver((_, watcher) => {
    const play = document.querySelector("[data-upriver-game] [data-state=ready] .cover button")
    if (play) watcher.disconnect(), play.click()
}).observe(document, {subtree: true, childList: true})"""


def download(page: Page, start: str, file: Path) -> None:
    if start:
        page.get_by_role("button", name=start).click()
    page.wait_for_selector("live-snippet .cm-content")
    page.locator("live-snippet").first.evaluate("s => s.write(s.text + '\\nMINE = 1')")
    settle(page)
    with page.expect_download() as made:
        page.get_by_role("button", name="Share", exact=True).first.click()
        page.get_by_role("button", name="Download for the web").click()
    made.value.save_as(file)


def cold_start(bench: Bench, address: str) -> float:
    with bench.visit(None) as page:
        page.add_init_script(PRESS_AT_ONCE)
        page.goto(address, wait_until="commit")
        page.wait_for_selector("body", state="attached")
        return float(page.evaluate("() => window.firstPainted"))


def main() -> None:
    with (
        sync_playwright() as playwright,
        TemporaryDirectory() as folder,
        hosted(SITE) as site,
        hosted(Path(folder)) as host,
    ):
        bench = Bench(playwright.chromium.launch(executable_path=chromium(), args=FLAGS), site)
        addresses = {"A chapter": site + CHAPTER}
        for name, (path, start) in GAMES.items():
            with bench.visit(path) as page:
                download(page, start, file := Path(folder, f"{len(addresses)}.html"))
            print(f"{name}: {file.stat().st_size / 1e6:.2f} MB (target 8 MB)")
            addresses |= {f"{name}, hosted": host + file.name, f"{name}, from disk": file.as_uri()}
        times: dict[str, list[float]] = {name: [] for name in addresses}
        for _ in range(int(sys.argv[1]) if sys.argv[1:] else RUNS):
            for name, address in addresses.items():  # turn about, since a machine's speed drifts
                times[name].append(cold_start(bench, address))
    for name, found in times.items():
        share = median(found) / median(times["A chapter"])
        print(f"{name}, cold: {median(found):.0f} ms = {share:.2f} of a chapter's (target 1.2)")


if __name__ == "__main__":
    main()
