"""Before Python is ready, and when it fails to arrive."""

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
    reader.page.on("request", lambda request: asked.append(request.url.split("/")[-1]))
    reader.page.goto(reader.site + "glossary/", wait_until="networkidle")
    assert not {"worker.js", "game.bin", "startup.bin"} & set(asked)
    reader.go(HANDLING)
    assert "pyodide.asm.wasm" in asked
    assert not [name for name in asked if name.endswith(".zip") or name.startswith("inside-")]
    reader.replace(reader.snippet("steer"), "0.84", "0.92")
    assert not {"pygame.zip", "program.zip", "jedi.zip", "pygame_faces.zip"} & set(asked)
    assert not [name for name in asked if name.startswith(("window-", "workbench-"))]


def test_search_and_links_work_while_python_is_still_on_its_way(visit):
    reader = visit()
    page = reader.page
    page.context.route("**/*.wasm", lambda route: None)
    page.goto(reader.site + HANDLING, wait_until="domcontentloaded")
    page.get_by_role("textbox", name="Search").press_sequentially("smoothstep")
    page.locator(".search-box ol a[href*='chapters/river/']").first.click()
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
        reader.page.wait_for_function("() => document.querySelector('.card progress')?.value > 0.3")
        expect(game).to_have_attribute("data-state", "loading")
        expect(game.locator("img")).to_be_visible()
        reader.write(steer, reader.text(steer).replace("0.84", "0.92"))
        give_up.set()
        expect(game).to_have_attribute("data-state", "error")
        expect(game.get_by_role("alert")).to_contain_text("did not load")
        mended.set()
        reader.press("Retry")
        expect(game.locator(".verdict")).to_contain_text("Your edit changes")
        reader.faults.clear()  # the browser rightly logs the broken download
