"""Measures completion in Chromium, and what it costs a game that is playing meanwhile.

python -m tests.bench.names
"""

from playwright.sync_api import Page, sync_playwright

from tests.bench.browsers import FLAGS, chromium
from tests.bench.hosting import hosted
from tests.bench.speed import SITE, Bench, percentile, settle

ROUNDS = 5
# For each page: an editor, and what to complete at the end of it.
TYPED = {
    "chapters/handling/": ("throttle", ["world", "world.jet", "world.things[0]", "controls"]),
    "build/12/": ("river.py", ["pygame", "pygame.draw", "screen", "jet", "random"]),
}


class NamesBench(Bench):
    def completion(self, path: str) -> None:
        editor, owners = TYPED[path]
        with self.visit(path) as page:
            if path.startswith("build/"):
                page.get_by_role("button", name="Catch up").click()
                settle(page)
            page.wait_for_selector(".warnings", state="attached")
            paste = f"() => probes.complete({editor!r}, {owners * ROUNDS}, true)"
            _, usual = self.while_playing(page, paste)
            complete = f"() => probes.complete({editor!r}, {owners * (1 + ROUNDS)})"
            times, longest = self.while_playing(page, complete)
        print(f"{path}: the first completion, which starts jedi, took {times[0]:.0f} ms")
        self.say("  Warm completion, p95", percentile(times[len(owners) :], 95), 0.2)
        print(
            f"  Longest wait for a picture: {longest:.0f} ms ({usual:.0f} ms from the edits alone)"
        )

    def while_playing(self, page: Page, work: str) -> tuple[list[float], float]:
        result, longest = page.evaluate(f"() => probes.whilePlaying({work})")
        return result, longest


def main() -> None:
    with sync_playwright() as playwright, hosted(SITE) as site:
        browser = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        bench = NamesBench(browser, site)
        for path in TYPED:
            bench.completion(path)


if __name__ == "__main__":
    main()
