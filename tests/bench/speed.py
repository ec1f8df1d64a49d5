"""Measures the built site in Chromium, against a page that only starts stock Pyodide.

python -m tests.bench.speed [MEASUREMENT ...]
"""

import gzip
import json
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from zipfile import ZipFile

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from game.engine import recording
from game.upriver import UPRIVER
from snippets.build.project import PYODIDE, ROOT
from tests.bench import tracing
from tests.bench.browsers import FLAGS, chromium
from tests.bench.hosting import hosted

MEASUREMENTS = "cold", "navigation", "drag", "scrub", "replay", "frame", "imports", "laps", "heap"
RUNS = 5
SITE = ROOT / "site"
PROBES = Path(__file__).with_name("probes.js")
# The constant to drag in each core chapter, and from where to where.
DRAGS = {
    "loop": ("CRUISE", 2.0, 4.0),
    "coordinates": ("JET_LEAD", 90, 290),
    "river": ("TURN_CHANCE", 0.1, 0.5),
    "difficulty": ("MOST_CROWDING", 10, 90),
    "shimmer": ("SAMPLE_STEP", 9, 49),
    "death": ("DYING_TICKS", 30, 110),
}
STOCK_PAGE = """<body><script>
const worker = new Worker("stock.js", {type: "module"});
window.firstPainted = new Promise((done) => (worker.onmessage = () => done(performance.now())));
</script>"""
STOCK_WORKER = 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(1);'
WEIGH = """
import gc, pyodide_js
gc.collect()
print("heap", pyodide_js._module.HEAP8.length, len(gc.get_objects()))
"""


def percentile(times: list[float], rank: int) -> float:
    return quantiles(times, n=100, method="inclusive")[rank - 1]


def pilots_recording(ticks: int) -> bytes:
    world, run = UPRIVER.new_world(1, 0, False), recording.Recording(UPRIVER.name, 1)
    for _ in range(ticks):
        run.controls.append(UPRIVER.pilot(world))
        UPRIVER.step(world, run.controls[-1])
    return recording.dumps(run).encode()


class Bench:
    def __init__(self, browser: Browser, site: str) -> None:
        self.browser, self.site = browser, site
        self.starts: dict[str, list[tuple[float, set[str]]]] = {chapter: [] for chapter in DRAGS}

    @cached_property
    def base(self) -> float:
        """B. Each chapter's cold starts are taken along with it."""
        with TemporaryDirectory() as folder:
            stock = Path(shutil.copytree(PYODIDE, Path(folder, "stock")))
            (stock / "index.html").write_text(STOCK_PAGE)
            (stock / "stock.js").write_text(STOCK_WORKER)
            with hosted(stock) as address:
                bases = []
                for _ in range(RUNS):  # turn about, since a machine's speed drifts
                    for place, (chapter, found) in enumerate(self.starts.items()):
                        bases += [self.cold_start(address)[0]] if place % 2 == 0 else []
                        found.append(self.cold_start(f"{self.site}chapters/{chapter}/"))
        spread = f"{min(bases):.0f} to {max(bases):.0f}"
        print(f"B: {median(bases):.0f} ms ({spread}), in Chromium {self.browser.version}")
        return median(bases)

    @contextmanager
    def visit(self, path: str | None) -> Iterator[Page]:
        size = {"width": 1440, "height": 900}
        with self.browser.new_context(viewport=size, service_workers="block") as context:  # type: ignore[arg-type]
            page = context.new_page()
            page.set_default_timeout(120_000)
            page.add_init_script(path=PROBES)
            if path:
                page.goto(self.site + path)
                settle(page)
            yield page

    def cold_start(self, address: str) -> tuple[float, set[str]]:
        """The time to the first live picture in a clean profile, and what was fetched for it."""
        with self.visit(None) as page:
            fetched: set[str] = set()
            page.context.on("request", lambda request: fetched.add(request.url))
            page.goto(address, wait_until="commit")
            page.wait_for_selector("body", state="attached")
            return page.evaluate("() => window.firstPainted"), fetched

    def say(self, what: str, milliseconds: float, target: float) -> None:
        share = milliseconds / self.base
        verdict = "met" if share <= target else "MISSED"
        print(f"{what}: {milliseconds:.0f} ms = {share:.3f} B (target {target} B: {verdict})")

    def cold(self) -> None:
        print(f"The target for a cold start is {0.55 * self.base:.0f} ms")
        for chapter, starts in self.starts.items():
            self.say(f"Cold {chapter}", median(time for time, _ in starts), 0.55)
            paths = [SITE / u.removeprefix(self.site) for u in starts[0][1] if u.startswith("http")]
            files = [path / "index.html" if path.is_dir() else path for path in paths]
            size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
            print(f"  bytes, gzipped: {size / 1e6:.2f} MB (target 5.8 MB)")

    def navigation(self) -> None:
        times: dict[str, list[float]] = {chapter: [] for chapter in DRAGS}
        for _ in range(RUNS):
            with self.visit("chapters/tick/") as page:
                for found in times.values():
                    found.append(page.evaluate("() => probes.nextChapter()"))
                    settle(page)
        for chapter, found in times.items():
            self.say(f"Next chapter, {chapter}", median(found), 0.10)

    def drag(self) -> None:
        for chapter, (name, low, high) in DRAGS.items():
            values = [type(low)(round(low + (high - low) * step / 40, 3)) for step in range(41)]
            with self.visit(f"chapters/{chapter}/") as page:
                times = page.evaluate("([n, v]) => probes.drag(n, v)", [name, values])
            self.say(f"Drag {name} in {chapter}, p95", percentile(times, 95), 0.05)

    @contextmanager
    def long_run(self, ticks: int, file_shown: str = "game/sim/jet.py") -> Iterator[Page]:
        with self.visit("workbench/") as page, TemporaryDirectory() as folder:
            (file := Path(folder, "run.json")).write_bytes(pilots_recording(ticks))
            page.locator("input[type=file]").set_input_files(file)
            page.get_by_text("Playing run.json").wait_for()
            opening = "detail => document.dispatchEvent(new CustomEvent('open-file', {detail}))"
            page.evaluate(opening, file_shown)
            page.evaluate("() => probes.scrub([100])")
            settle(page)
            yield page

    def scrub(self) -> None:
        with self.long_run(18_000) as page:
            times = page.evaluate("t => probes.scrub(t)", Random(1).sample(range(18_000), 200))
        self.say("Scrub a five-minute run, p95", percentile(times, 95), 0.03)

    def replay(self) -> None:
        """The edit is to a clamp that never fires, so the flight stays the same at any length."""
        found = []
        for ticks in 1_800, 18_000:
            with self.long_run(ticks) as page:
                probe = "([a, b]) => probes.replay('TOP_SPEED', a, b)"
                found.append([page.evaluate(probe, [6 + run, None]) for run in range(3)])
                cancelled, _ = page.evaluate(probe, [20, 21])
        short, long = (median(time for time, _ in runs) for runs in found)
        print(f"Replay of 30 s: {short:.0f} ms; of 300 s: {long:.0f} ms; {long / short:.1f} times")
        print(f"  longest gap between the page's frames: {max(gap for _, gap in found[1]):.0f} ms")
        print(f"  a newer edit's picture, during the long replay: {cancelled:.0f} ms")

    def imports(self) -> None:
        """From choosing a zip of new files until the game has run with them."""
        found = []
        for count in 50, 500:
            with self.visit("workbench/") as page, TemporaryDirectory() as folder:
                with ZipFile(file := Path(folder, "many.zip"), "w") as archive:
                    for number in range(count):
                        archive.writestr(f"game/many/file_{number}.py", f"NUMBER = {number}\n")
                began = perf_counter()
                page.locator("input[type=file]").set_input_files(file)
                page.get_by_role("button", name="Undo import").wait_for()
                settle(page)
                found.append(perf_counter() - began)
        few, many = found
        print(f"Import 50 files: {few:.1f} s; 500: {many:.1f} s;", end=" ")
        print(f"{many / few:.1f} times (target 10)")

    def frame(self) -> None:
        found = {}
        for chapter in sorted(SITE.glob("chapters/*/")):
            with self.visit(f"chapters/{chapter.name}/") as page:
                for game in page.locator("live-game").all():
                    game.evaluate("game => game.scrollIntoView()")
                    game.locator(".screen.painted").wait_for()
                    settle(page)
                    if frames := self.frames(game) + self.frames(game):
                        work, clock = map(list, zip(*frames, strict=True))
                        figures = percentile(work, 99), median(work), percentile(clock, 99)
                        found[game.get_attribute("data-scene")] = figures
        for scene in sorted(found, key=found.__getitem__, reverse=True):
            worst, usual, waited = found[scene]
            print(f"Frame in {scene}: p99 {worst:.1f} ms, median {usual:.1f} ms", end=" ")
            print(f"(target 4.2 ms); by the clock, p99 {waited:.1f} ms")

    def frames(self, game: Locator) -> list[tuple[float, float]]:
        """Those of one replay, less the turns that start and stop it. A still has none."""
        self.browser.start_tracing(categories=tracing.CATEGORIES)
        game.evaluate("game => probes.playThrough(game)")
        return tracing.turns(self.browser.stop_tracing())[3:-3]

    def laps(self) -> None:
        """What the tab holds, once its rubbish is collected, after each lap of the chapters."""
        chapters = len(list(SITE.glob("chapters/*/")))
        with self.visit("index.html") as page:
            tools, weights = page.context.new_cdp_session(page), []
            for _ in range(3):
                follow(page, ".md-nav a[href$='chapters/tick/']")
                for _ in range(chapters):
                    follow(page, ".md-footer [rel=next]")
                follow(page, ".md-header .md-logo")
                # Not by a locator, through which Playwright would itself hold on to the page.
                page.wait_for_function("() => !!document.querySelector('.cm-editor')")
                for _ in range(3):  # one collection can leave work for the next
                    tools.send("HeapProfiler.collectGarbage")
                nodes = tools.send("Memory.getDOMCounters")["nodes"]
                heap = tools.send("Runtime.getHeapUsage")
                weights.append((nodes, heap["usedSize"], heap["embedderHeapUsedSize"]))
        names = "DOM nodes", "bytes of JavaScript heap", "bytes of the browser's own heap"
        for what, one, three in zip(names, weights[0], weights[2], strict=True):
            change = f"{three / one - 1:+.1%} (target 20%)"
            print(f"After one lap and after three, {what}: {one:,} to {three:,}, {change}")

    def heap(self) -> None:
        with self.visit("chapters/handling/") as page:
            page.set_viewport_size({"width": 1000, "height": 420})  # less to rasterise
            weights = []
            for edits in 20, 500:
                page.evaluate("edits => probes.wear('FRICTION', edits)", edits)
                snippet = page.locator("live-snippet").first
                snippet.evaluate(f"s => s.write(s.text + {json.dumps(WEIGH)})")
                settle(page)
                weights.append(
                    list(map(int, page.locator(".printed").first.inner_text().split()[-2:]))
                )
                snippet.evaluate("s => s.write(s.original)")
        for what, before, after in zip(
            ("bytes of memory", "Python objects"), *weights, strict=True
        ):
            change = f"{after / before - 1:+.1%} (target 20%)"
            print(f"After 50,000 frames and 500 edits, {what}: {before:,} to {after:,}, {change}")


def settle(page: Page) -> None:
    unsettled = "live-game:not([data-settled=true][data-digest])"
    page.wait_for_function(f"() => !document.querySelector('{unsettled}')")


def follow(page: Page, link: str) -> None:
    page.evaluate("document.querySelector('article').id = 'left-behind'")
    page.evaluate("link => document.querySelector(link).click()", link)
    page.wait_for_function("() => !document.querySelector('#left-behind')")
    settle(page)


def main() -> None:
    names = sys.argv[1:] or MEASUREMENTS
    with sync_playwright() as playwright, hosted(SITE) as site:
        bench = Bench(playwright.chromium.launch(executable_path=chromium(), args=FLAGS), site)
        for name in names:
            getattr(bench, name)()


if __name__ == "__main__":
    main()
