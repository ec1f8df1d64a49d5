"""Times an edit's first `import statistics` on a slow line, while the site is being kept."""

import time
from statistics import median
from threading import Lock
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from snippets.build.project import ROOT
from tests.bench.browsers import FLAGS, chromium
from tests.bench.hosting import SubPathHandler, hosted

BITS_A_SECOND = 1_500_000
ROUND_TRIP_SECONDS = 0.1
PACKET_BYTES = 8192
SETTLED = "live-game[data-settled=true][data-digest]"
IMPORT = "s => s.write(`import statistics\\nprint('median', statistics.median([1]))\\n${s.text}`)"


def first_import(browser: Browser) -> float:
    line = Lock()

    class Slow(SubPathHandler):
        """From when the service worker is asked for, all downloads take turns on one line."""

        slow = False

        def copyfile(self, source: Any, output: Any) -> None:
            Slow.slow |= self.path.endswith("offline.js")
            if not Slow.slow:
                super().copyfile(source, output)
                return
            time.sleep(ROUND_TRIP_SECONDS)
            while packet := source.read(PACKET_BYTES):
                with line:
                    time.sleep(8 * len(packet) / BITS_A_SECOND)
                output.write(packet)

    with hosted(ROOT / "site", Slow) as site, browser.new_context() as context:
        page = context.new_page()
        with context.expect_event("serviceworker"):
            page.goto(site + "chapters/handling/")
        page.wait_for_selector(SETTLED)
        page.wait_for_timeout(1000)  # for the copy to be in full flow
        start = time.perf_counter()
        page.locator("live-snippet").first.evaluate(IMPORT)
        page.locator(".printed", has_text="median").first.wait_for()
        seconds = time.perf_counter() - start
        assert page.evaluate("navigator.serviceWorker.controller === null"), "The copy had ended."
        return seconds


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        seconds = median(first_import(browser) for _ in range(3))
    print(f"The first `import statistics`, at 1.5 Mbit/s: {seconds:.1f} s (target 5 s)")


if __name__ == "__main__":
    main()
