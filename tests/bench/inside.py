"""Measures looking inside a five-minute run, of Upriver and of the course's finished game.

python -m tests.bench.inside
"""

from random import Random

from playwright.sync_api import Page, sync_playwright

from tests.bench.browsers import FLAGS, chromium
from tests.bench.hosting import hosted
from tests.bench.program import ProgramBench
from tests.bench.speed import SITE, percentile

TICKS = 18_000


def measure(bench: ProgramBench, page: Page, game: str) -> None:
    dice = Random(1)
    _, first = page.evaluate("tick => probes.look([100, tick])", TICKS)
    print(f"{game}: the first values at the end of the run took {first:.0f} ms")
    times = page.evaluate("ticks => probes.look(ticks)", dice.sample(range(TICKS), 100))
    bench.say("  values, from the picture of a scrub, p95", percentile(times, 95), 0.03)
    spots = [[dice.randrange(TICKS), dice.random(), dice.random()] for _ in range(100)]
    times = page.evaluate("spots => probes.point(spots)", spots)
    bench.say("  the first point at a new picture, p95", percentile(times, 95), 0.03)


def main() -> None:
    with sync_playwright() as playwright, hosted(SITE) as site:
        browser = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        bench = ProgramBench(browser, site)
        with bench.long_run(TICKS, "game/sim/river.py") as page:
            measure(bench, page, "Upriver")
        with bench.finished_game(TICKS) as page:
            measure(bench, page, "The course's game")


if __name__ == "__main__":
    main()
