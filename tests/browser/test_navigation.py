"""Links, Back and Forward, anchors, the theme, and what becomes of a page that is left."""

import json
import socket
import subprocess
import sys
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from snippets.build.project import ROOT
from tests.bench.hosting import SubPathHandler, hosted
from tests.browser.axe import violations_in_both_themes
from tests.support import PAGES

MANUAL, FORMATS, GLOSSARY = "manual/writing/", "manual/formats/", "glossary/"
NO_STORAGE = """for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError') }})"""


def top_of(element):
    return element.evaluate("element => element.getBoundingClientRect().top")


def wait_until_at(element, top):
    element.page.wait_for_function(
        """([selector, top]) => [...document.querySelectorAll('main h2')].some(heading =>
            heading.id === selector && Math.abs(heading.getBoundingClientRect().top - top) < 2)""",
        arg=[element.get_attribute("id"), top],
    )


def choose(page, name):
    page.get_by_role("button", name="Contents").click()
    page.locator(".md-nav").get_by_role("link", name=name).click()


def follow_a_link_and_come_back(reader):
    page = reader.open(MANUAL).page
    page.evaluate("window.sameDocument = true")
    title, heading = page.title(), page.locator("main h2").nth(2)
    heading.evaluate("heading => scrollBy(0, heading.getBoundingClientRect().top - 200)")
    choose(page, "Glossary")
    expect(page.locator("main h1")).to_have_text("Glossary")
    expect(page.locator("main h1")).to_be_focused()
    expect(page).to_have_title("Glossary - Upriver")
    assert (page.url, page.evaluate("scrollY")) == (reader.site + GLOSSARY, 0)
    expect(page.locator("[property='og:title']")).to_have_attribute("content", "Glossary")
    picture = page.locator("[property='og:image']").get_attribute("content")
    assert urljoin(page.url, picture) == reader.site + "previews/glossary.jpg"
    page.evaluate("scrollTo(0, 500)")
    page.go_back()
    expect(page).to_have_title(title)
    wait_until_at(heading, 200)
    page.go_forward()
    page.wait_for_function("() => document.title.startsWith('Glossary') && scrollY === 500")
    page.locator(".md-header .md-logo").click()
    expect(page).to_have_url(reader.site)
    assert page.evaluate("window.sameDocument")


@pytest.mark.journey
def test_back_and_forward_return_to_the_page_and_the_place(reader):
    follow_a_link_and_come_back(reader)


def test_they_do_so_under_mkdocs_serve_which_sets_a_site_url(visit, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        host = f"127.0.0.1:{spare.getsockname()[1]}"
    docs = tmp_path / "docs"
    (docs / "manual").mkdir(parents=True)
    (docs / "figures").symlink_to(ROOT / "docs/figures")
    sections = "".join(f"## Part {n}\n\n" + "Words.\n\n" * 20 for n in range(5))
    for name, title in {"index": "Home", "glossary": "Glossary", "manual/writing": "Write"}.items():
        (docs / f"{name}.md").write_text(f"# {title}\n\n{sections}")
    for part in "game", "snippets", "node_modules", ".build", "LICENSE", "package-lock.json":
        (tmp_path / part).symlink_to(ROOT / part)
    (tmp_path / "mkdocs.yml").write_text(
        f"INHERIT: {ROOT / 'mkdocs.yml'}\nsite_url: http://{host}/under/here/\nwatch: []\n"
        "nav: [index.md, glossary.md, manual/writing.md]\n"
    )
    command = [sys.executable, "-m", "mkdocs", "serve", "-f", tmp_path / "mkdocs.yml", "-a", host]
    with subprocess.Popen([*command, "--livereload"], stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            reader = visit(f"http://{host}/under/here/")
            follow_a_link_and_come_back(reader)
            reader.page.close()
            reader.faults[:] = [fault for fault in reader.faults if "/livereload/" not in fault]
        finally:
            server.terminate()


def test_an_anchor_clears_the_header_and_back_and_a_reload_keep_the_place(reader):
    page = reader.open(MANUAL).page
    heading, entry = page.locator("main h2").nth(2), page.locator(".on-this-page a").nth(2)
    page.evaluate("scrollTo(0, 150); addEventListener('hashchange', () => window.heard = true)")
    entry.click()
    wait_until_at(heading, 72)
    expect(entry).to_have_attribute("aria-current", "location")
    page.wait_for_function("() => window.heard")
    page.go_back()
    page.wait_for_function("() => scrollY === 150")
    page.go_forward()
    wait_until_at(heading, 72)
    page.evaluate("scrollBy(0, -100)")
    page.reload()
    wait_until_at(heading, 172)


@pytest.mark.warm
def test_on_a_phone_the_drawer_closes_and_back_finds_the_sentence_under_a_game(phone):
    page = phone.open("chapters/river/").page
    heading = page.locator("main h2").last
    heading.evaluate("heading => scrollBy(0, heading.getBoundingClientRect().top - 100)")
    phone.settle()
    top = top_of(heading)
    expect(page.locator("live-game.docked")).to_be_in_viewport()
    (contents := page.get_by_role("button", name="Contents")).tap()
    page.locator(".md-nav").get_by_role("link", name="Shimmer").tap()
    expect(page.locator("main h1")).to_have_text("Shimmer")
    expect(contents).to_have_attribute("aria-expanded", "false")
    page.go_back()
    expect(page.locator("main h1")).to_have_text("The river")
    phone.settle()
    wait_until_at(heading, top)


def test_the_present_section_shows_in_a_wide_window_and_contents_shows_every_page(reader):
    page = reader.open(GLOSSARY).page
    shown, contents = page.locator(".md-nav a:visible"), page.get_by_role("button", name="Contents")
    page.set_viewport_size({"width": 1440, "height": 800})
    expect(shown).to_have_text(["The Python that we use", "Cheat sheet", "Glossary"])
    page.set_viewport_size({"width": 1366, "height": 650})
    expect(shown).to_have_count(0)
    contents.press("Enter")
    expect(shown).to_have_count(len(PAGES))
    expect(page.locator(".md-nav [aria-current]")).to_be_focused()
    assert violations_in_both_themes(page) == []
    page.keyboard.press("Escape")
    expect(shown).to_have_count(0)
    expect(contents).to_be_focused()
    page.emulate_media(media="print")
    expect(page.locator(":is(header, nav, footer):visible")).to_have_count(0)
    expect(page.locator("main h1")).to_have_css("color", "rgb(0, 0, 0)")


def test_the_last_click_wins_and_what_cannot_be_swapped_in_is_loaded(reader):
    page, held = reader.open(MANUAL).page, []
    page.route(f"**/{GLOSSARY}", lambda route: held.append(route))
    page.evaluate("window.sameDocument = true")
    choose(page, "Glossary")
    with page.expect_event("requestfailed", lambda request: request.url.endswith(GLOSSARY)):
        reader.go(FORMATS)
    assert page.url == reader.site + FORMATS
    assert page.evaluate("window.sameDocument")

    newer = (ROOT / "site" / MANUAL / "index.html").read_text("utf-8").replace("/web-", "/web-0")
    for spoil in lambda route: route.fulfill(body=newer), lambda route: route.abort():
        reader.go(FORMATS).page.evaluate("window.sameDocument = true")
        page.route(f"**/{MANUAL}", spoil, times=1)
        with page.expect_event("load"):
            choose(page, "Adding a chapter")
        assert (page.url, page.evaluate("window.sameDocument")) == (reader.site + MANUAL, None)
    reader.faults.clear()  # the browser rightly logs the broken download


@pytest.mark.warm
def test_back_from_a_cabinet_returns_to_the_lobby(reader):
    page = reader.open("arcade/").page
    arcade = page.locator("live-arcade")
    page.locator(".cabinets button").nth(1).click()
    expect(page).to_have_url(reader.site + "arcade/#dodger")
    expect(reader.game(1)).to_have_attribute("data-state", "playing")
    page.go_back()
    expect(arcade).to_have_attribute("data-seat", "")
    expect(page.locator(".lobby")).to_be_visible()
    expect(reader.game(1)).to_have_attribute("data-state", "paused")
    page.go_forward()
    expect(arcade).to_have_attribute("data-seat", "dodger")


def test_a_page_that_is_left_is_collected(reader):
    page = reader.open("chapters/handling/").page
    page.evaluate("window.left = []")
    reader.replace(reader.snippet("steer"), "0.84", "0.92").press("Play")
    for following in "arcade/", "workbench/", "exercises/blur/", GLOSSARY, MANUAL:
        page.evaluate("left.push([document.title, new WeakRef(document.querySelector('main'))])")
        reader.go(following)
    page.mouse.click(700, 20)  # the browser itself holds whatever was last clicked
    tools = page.context.new_cdp_session(page)
    for _ in range(30):  # timers that a page set may hold it for a moment
        page.evaluate("new Promise(requestAnimationFrame)")
        tools.send("HeapProfiler.collectGarbage")
        if not (held := page.evaluate("left.filter(([, main]) => main.deref()).map(([t]) => t)")):
            break
    assert held == []


def test_a_stored_theme_holds_before_any_script_arrives_and_the_button_changes_it(reader):
    page, body = reader.open(GLOSSARY).page, reader.page.locator("body")
    colour = {"media": "", "scheme": "default", "primary": "custom", "accent": "indigo"}
    choice = json.dumps({"index": 1, "color": colour})  # as Material's own script stored it
    page.evaluate("choice => localStorage.setItem('/a/b/.__palette', choice)", choice)
    page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"), times=1)
    for path in "manual/hosting/", GLOSSARY:
        reader.open(path)
        expect(body).to_have_attribute("data-md-color-scheme", "default")
    page.get_by_role("button", name="Switch to the dark theme").press("Enter")
    expect(page.get_by_role("button", name="Switch to the light theme")).to_be_focused()
    reader.reload()
    expect(body).to_have_attribute("data-md-color-scheme", "slate")


def test_links_and_the_theme_work_where_storage_is_refused(reader):
    reader.page.add_init_script(NO_STORAGE)
    page = reader.open(MANUAL).page
    page.get_by_role("button", name="Switch to the light theme").click()
    reader.go(GLOSSARY)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    reader.reload()


def test_a_term_explains_itself_to_a_tap_and_to_the_keyboard(phone):
    page = phone.open(FORMATS).page
    term, tip = page.locator("abbr").first, page.get_by_role("tooltip")
    meaning = term.get_attribute("title")
    term.tap()
    expect(tip).to_have_text(meaning)
    expect(tip).to_be_in_viewport(ratio=1)
    page.locator("main h1").tap()
    expect(tip).to_have_count(0)
    term.focus()
    expect(term).to_have_accessible_description(meaning)
    expect(tip).to_be_visible()
    page.keyboard.press("Escape")
    expect(tip).to_have_count(0)


@pytest.mark.parametrize("missing", ["nothing", "chapters/no/such/page/"])
def test_the_page_for_a_wrong_address_leads_back_under_any_path(visit, missing):
    class WithErrorPage(SubPathHandler):
        error_message_format = (ROOT / "site/404.html").read_text("utf-8").replace("%", "%%")

    with hosted(ROOT / "site", WithErrorPage) as site:
        reader = visit(site)
        page = reader.open(missing).page
        expect(page.get_by_role("link", name="first page")).to_have_attribute("href", site)
        expect(page.locator("html")).to_have_css("background-color", "rgb(10, 20, 24)")
        page.goto(f"{site}manual/desktop/%23share=3.abc", wait_until="commit")
        expect(page).to_have_url(f"{site}manual/desktop/#share=3.abc")
        assert not [fault for fault in reader.faults if "outside" in fault]
        reader.faults.clear()  # the browser rightly logs each 404
