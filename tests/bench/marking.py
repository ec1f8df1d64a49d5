"""Times Check a class on thirty hand-ins, and sees that each row is true.

Run it after `make site`: python -m tests.bench.marking
"""

import json
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from snippets.build.project import ROOT
from snippets.course.stages import stage
from tests.bench.browsers import TEST_FLAGS, headless_chromium
from tests.bench.hosting import hosted
from tests.browser.marking import STORED, bring, paste, table

SWALLOWS = "n = 0\nwhile True:\n    try:\n        n += 1\n    except:\n        pass\n"
CANYON = ROOT / "tests/snippets/course/games/canyon.py"
LONGEST_TASK = """() => new PerformanceObserver((tasks) => {
    self.longest = Math.max(self.longest ?? 0, ...tasks.getEntries().map((task) => task.duration))
}).observe({type: "longtask"})"""

# Each has a name, its bytes, the steps that it passes, and whether it is only ours.
FILES = [
    *((f"pupil {n}.py", stage(n).encode(), f"{n}", f"Yes: step {n}") for n in range(1, 13)),
    ("river.py", stage(5).encode("utf-16"), "5", "Yes: step 5"),
    (
        "river.py",
        stage(6).replace("BEND = 80", "BEND = 70").encode(),
        "6",
        "But for numbers: step 6",
    ),
    ("Zoë.txt", f"# Zoë\n{stage(4)}".replace("\n", "\r\n").encode("cp1252"), "4", "Yes: step 4"),
    ("=1+1.py", stage(5).replace("rights[::-1]", "rights").encode(), "4", "No"),
    ("stall.py", stage(6).replace("backlog = min(", "min(").encode(), "5", "No"),
    ("canyon.py", CANYON.read_bytes(), "12", "No"),
    ("endless.py", b"while True:\n    pass", "0", "No"),
    ("swallows.py", SWALLOWS.encode(), "0", "No"),
    ("sum.py", b"n = 10\nn ** 10 ** 10", "0", "No"),
    ("syntax.py", b"if x", "0", "No"),
    ("empty.py", b"", "0", "No"),
    ("photograph.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0", "", ""),
    ("saved.json", (STORED / "saved-work.json").read_bytes(), "3", "No"),
    ("moth.zip", (STORED / "my-game.zip").read_bytes(), "0", "No"),
    ("upriver.zip", (STORED / "my-upriver.zip").read_bytes(), "", ""),
]


def links(site: str) -> str:
    old = json.loads((STORED / "links.json").read_bytes())
    new = json.loads((STORED.parent / "links-3.json").read_bytes())["program"]["address"]
    return f"Ada: {site}{old['share']}\nBen, 10:32\n{site}{old['play']}.\n{site}{new} (sorry, late)"


def measure(page: Page, site: str) -> None:
    page.goto(f"{site}teach/")
    page.evaluate(LONGEST_TASK)
    began = perf_counter()
    bring(page, *((name, content) for name, content, *_ in FILES))
    page.wait_for_selector(f"live-class tbody tr:nth-child({len(FILES)})")
    paste(page, links(site))
    rows = table(page, len(FILES) + 3)
    longest = page.evaluate("self.longest ?? 0")
    print(*rows, sep="\n")
    print(f"{len(rows)} rows in {perf_counter() - began:.0f} s. Longest task: {longest:.0f} ms.")
    expected = [(steps, ours) for *_, steps, ours in FILES] + [("12", "No")] * 3
    assert [(row[1], row[3]) for row in rows] == expected


if __name__ == "__main__":
    with hosted(ROOT / "site") as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=headless_chromium(), args=TEST_FLAGS)
        measure(browser.new_context(service_workers="block").new_page(), address)
