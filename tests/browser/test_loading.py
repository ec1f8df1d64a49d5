"""Before Python is ready, when it fails to arrive, after a new release, and offline."""

import shutil
import subprocess
import sys
from threading import Event

from playwright.sync_api import expect

from snippets.build.project import ROOT
from tests.bench.hosting import SubPathHandler, hosted
from tests.support import source

HANDLING = "chapters/handling/"
STEER = "game/sim/jet.py:ACCELERATION..steer"


def test_without_javascript_a_page_shows_its_poster_and_its_highlighted_code(visit):
    reader = visit(java_script_enabled=False)
    reader.page.goto(reader.site + HANDLING)
    expect(reader.game()).to_have_attribute("data-state", "poster")
    expect(reader.game().locator("img")).to_have_js_property("naturalWidth", 480)
    assert reader.snippet("steer").locator("pre code").text_content() == source(STEER)
    expect(reader.snippet("steer").locator(".k").first).to_have_text("def")


def test_a_page_with_no_game_loads_no_runtime_and_one_with_a_game_only_its_start(visit):
    reader, asked = visit(), []
    reader.page.context.on("request", lambda request: asked.append(request.url.split("/")[-1]))
    reader.page.goto(reader.site + "glossary/", wait_until="networkidle")
    assert not {"worker.js", "game.bin", "startup.bin"} & set(asked)
    reader.go(HANDLING).replace(reader.snippet("steer"), "0.84", "0.92")
    assert "pyodide.asm.wasm" in asked
    assert not [name for name in asked if name.endswith(".zip")]


def test_search_and_links_work_while_python_is_still_on_its_way(visit):
    reader = visit()
    page = reader.page
    page.context.route("**/*.wasm", lambda route: None)
    page.goto(reader.site + HANDLING, wait_until="domcontentloaded")
    page.get_by_role("textbox", name="Search").press_sequentially("smoothstep")
    page.locator(".md-search-result__list a[href*='chapters/river/']").first.click()
    expect(page.locator("main h1")).to_have_text("The river")
    expect(reader.game()).to_have_attribute("data-state", "loading")


def test_a_slow_load_shows_progress_and_a_failed_one_offers_retry(visit):
    give_up, mended = Event(), Event()

    class Unreliable(SubPathHandler):
        def copyfile(self, source, output):
            if self.path.endswith(".wasm") and not mended.is_set():
                output.write(source.read(4_000_000))
                give_up.wait(120)
            else:
                super().copyfile(source, output)

    with hosted(ROOT / "site", Unreliable) as site:
        reader = visit(site)
        reader.page.goto(site + HANDLING)
        game, steer = reader.game(), reader.snippet("steer")
        reader.page.wait_for_function("() => document.querySelector('progress')?.value > 0.3")
        expect(game).to_have_attribute("data-state", "loading")
        expect(game.locator("img")).to_be_visible()
        reader.write(steer, reader.text(steer).replace("0.84", "0.92"))
        give_up.set()
        expect(game).to_have_attribute("data-state", "error")
        expect(game.get_by_role("alert")).to_contain_text("did not load")
        mended.set()
        reader.press("Retry")
        expect(game.locator(".verdict")).to_contain_text("The runs part")
        reader.faults.clear()  # the browser rightly logs the broken download


def test_the_site_works_offline_and_a_new_release_replaces_the_kept_one_whole(visit, tmp_path):
    project, site = tmp_path / "project", tmp_path / "site"
    for part in "game", "snippets", "docs":
        shutil.copytree(ROOT / part, project / part, ignore=shutil.ignore_patterns("__pycache__"))
    for part in "node_modules", ".build", "mkdocs.yml", "LICENSE", "package-lock.json":
        (project / part).symlink_to(ROOT / part)
    jet = project / "game/sim/jet.py"
    jet.write_text(jet.read_text("utf-8").replace("0.84", "0.92"), "utf-8")
    shutil.copytree(ROOT / "site", site)
    down = Event()

    class Unpluggable(SubPathHandler):
        def do_GET(self):
            if not down.is_set():
                super().do_GET()

    def kept(other_than=None):
        """The name of the one release that is kept, once it is whole and in charge."""
        return reader.page.evaluate(
            """async old => {
                for (;;) {
                    const {active, installing} = await navigator.serviceWorker.ready
                    const names = await caches.keys(), done = active.state === 'activated'
                    const alone = done && !installing && names.length === 1
                    if (alone && names[0] !== old) return names[0]
                    await new Promise(requestAnimationFrame)
                }
            }""",
            other_than,
        )

    with hosted(site, Unpluggable) as address:
        reader = visit(address, service_workers="allow").open("")
        first_release = kept()
        down.set()
        first, steer = reader.open(HANDLING).digest(), reader.snippet("steer")
        edited = reader.replace(
            steer, "FRICTION = 0.84", "import statistics\nFRICTION = 0.92"
        ).digest()
        assert edited != first
        reader.press("Reset", steer)
        down.clear()

        build = [sys.executable, "-m", "mkdocs", "build", "-q", "-d", site]
        subprocess.run(build, cwd=project, check=True)
        assert reader.reload().digest() == edited
        expect(steer).to_contain_text("FRICTION = 0.92")
        kept(other_than=first_release)
        down.set()
        assert reader.reload().digest() == edited
        reader.go("chapters/loop/")
