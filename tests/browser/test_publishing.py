"""Play links and downloads, for each kind of game, from the author's page to a friend's."""

import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pygame
import pytest
from playwright.sync_api import expect

from snippets.build.project import ROOT
from snippets.features.share.links import fragments, patches
from tests.bench.hosting import GzipRule, hosted
from tests.browser import tabs
from tests.browser.actions import downloaded, import_file, pad_key, play_link, plays
from tests.browser.axe import violations
from tests.browser.scripts import FITS
from tests.games import TITLE, YOURS, changed_upriver, own_cabinet, own_program
from tests.support import FILES, game_zip
from tests.tools import require

JET = "game/sim/jet.py"
REFUSE_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
# Says which game it is, and ends it, as it asks for its third frame's events.
QUITTER = """
import os, sys
frames = iter(range(2))
def watch(frame, event, called):
    asking = event == "c_call" and (called.__module__, called.__name__) == ("pygame.event", "get")
    if asking and next(frames, None) is None:
        name = frame.f_globals.get("TITLE") or frame.f_locals["self"].cabinet.name
        print(name, getattr(sys.modules.get("game.sim.jet"), "FRICTION", ""), flush=True)
        os._exit(0)
if {"game", "river.py"} & set(sys.orig_argv):
    sys.setprofile(watch)
"""


# It has all that makes a file large, and imports that its author's own run never comes to.
LATE = """\
pygame.font.SysFont("arial", 9), pygame.mixer, pygame.image, open  # </script><!--<script>
import pygame.time as t
def rare():
    import fractions, colorsys
if t.get_ticks() == 0:
    rare()
"""


def paste(snippet, text):
    """Hundreds of lines, which the browser would take a minute to type."""
    snippet.evaluate("(snippet, text) => snippet.write(text)", text.removesuffix("\n"))


def write_upriver(reader, folder):
    (archive := folder / "mine.zip").write_bytes(game_zip(FILES, changed_upriver()))
    reader.open("workbench/").page.get_by_label("File to import").set_input_files(archive)
    expect(reader.page.get_by_text("Undo import")).to_be_attached()


def write_cabinet(reader, _):
    paste(reader.open("exercises/cabinet/").snippet(YOURS), own_cabinet()[YOURS])


def write_program(reader, _):
    [text] = own_program().values()
    late = LATE + "clock = "
    paste(reader.open("build/12/").snippet("river.py"), text.replace("clock = ", late, 1))


def in_a_frame(file, visit, _playwright):
    """Under one origin's sub-path, in a frame of another's that has no storage. Gives the title."""
    with hosted(file.parent) as web:
        frame = f'<iframe src="{web}{file.name}" sandbox="allow-scripts" height=700></iframe>'
        file.with_name("index.html").write_text(f'<link rel=icon href="data:,">{frame}')
        guest = visit(site=web + file.name)
        guest.page.add_init_script(REFUSE_STORAGE)
        guest.page.goto(portal := web.replace("127.0.0.1", "localhost"))
        game = plays(guest.page.frame_locator("iframe"))
        guest.page.keyboard.down("ArrowLeft")
        guest.page.keyboard.press("Escape")
        expect(game).to_have_attribute("data-state", "paused")
        guest.faults.remove(f"outside request: {portal}")
        return game.locator("h1").text_content()


def from_the_disk_in(engine):
    """As mail may leave it: with another name, and other line endings."""

    def play(file, _visit, playwright):
        require(engine)
        mailed = file.with_name("Anhang ü (1).htm")
        mailed.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
        with tabs.OPENERS[engine](playwright, file.parent) as tab:
            tab.goto(mailed.as_uri())
            tab.wait_for("live-game[data-state=ready]")
            tab.press("Play")
            tab.until("() => document.querySelector('live-game').dataset.tick >= 20")
            return tab.run("() => document.title")

    return play


KINDS = {
    "upriver": (write_upriver, in_a_frame, TITLE, "upriver 0.95"),
    "cabinet": (write_cabinet, from_the_disk_in("firefox"), "STARFALL", "starfall"),
    "program": (write_program, from_the_disk_in("webkit"), "Ríver Rat", "Ríver Rat"),
}


@pytest.fixture(scope="module")
def site_with_gzip_rule():
    with hosted(ROOT / "site", GzipRule) as address:
        yield address


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """An environment with nothing but Python, in which pip finds pygame-ce without a download."""
    folder = tmp_path_factory.mktemp("clean")
    packages = Path(pygame.__file__).parents[1]
    [info] = packages.glob("pygame_ce-*.dist-info")
    tag = re.search(r"Tag: (\S+)", (info / "WHEEL").read_text())[1]
    with ZipFile(folder / f"{info.stem}-{tag}.whl", "w") as wheel:
        for path in packages.glob("pygame*/**/*"):
            if not re.search(r"__pycache__|/(docs|examples|tests)/", str(path)):
                wheel.write(path, path.relative_to(packages))
    (folder / "sitecustomize.py").write_text(QUITTER)
    (folder / "python3").symlink_to(Path(sys.executable).resolve())
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONUTF8": "1"}
    pip = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PIP_NO_COMPILE": "0"}
    places = dict.fromkeys(("HOME", "PATH", "PYTHONPATH", "PIP_FIND_LINKS"), str(folder))
    return unseen | pip | places


def stored_work(page):
    """All that the browser holds, but for games' saves."""
    [origin] = page.context.storage_state(indexed_db=True)["origins"]
    tables = (table for database in origin["indexedDB"] for table in database["stores"])
    records = (record for table in tables for record in table["records"])
    return origin["localStorage"], [each for each in records if "saves:play/" not in str(each)]


def by_its_readme(archive, folder, environment):
    ZipFile(archive).extractall(folder)
    [readme] = folder.glob("*/README.md")
    command = re.search(r"(?m)^    (.+)", readme.read_text("utf-8"))[1]
    options = {"cwd": readme.parent, "env": environment, "text": True, "timeout": 120}
    return " ".join(subprocess.check_output(command, shell=True, **options).split())


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_goes_out_as_a_link_a_web_page_and_a_desktop_project(
    visit, playwright, clean, tmp_path, site_with_gzip_rule, kind
):
    write, play, title, on_the_desktop = KINDS[kind]
    write(author := visit(site=site_with_gzip_rule), tmp_path)
    link = play_link(author)
    assert len(author.site + link) < (1000 if kind == "upriver" else 2000)
    web, desktop = (downloaded(author, f"Download {x}", tmp_path) for x in ("for the web", "game"))

    before = stored_work(author.page)
    author.page.goto(author.site + link)
    expect(author.page).to_have_title(title)
    plays(author.page)
    assert stored_work(author.page) == before
    if kind == "program":  # the one kind that has no place of its own on the workbench
        author.page.get_by_role("link", name="Change it yourself").click()
        expect(author.page.locator(".title-bar")).to_contain_text(title)
    if kind == "upriver":
        expect(import_file(author.open("workbench/"), web)).to_contain_text("brings nothing new")
    author.page.close()

    assert web.stat().st_size < 8_000_000
    assert on_the_desktop in by_its_readme(desktop, tmp_path / "desktop", clean)
    assert play(web, visit, playwright) == title


def link_to(text, game="upriver", path=JET):
    edits = {path: patches.change(FILES.get(path, ""), text)}
    return "play/#" + fragments.packed("play", {"game": game, "title": "A", "edits": edits}, "A")


def test_a_friend_plays_by_touch_reads_the_code_and_changes_it_with_their_own_work_safe(
    phone, tmp_path
):
    write_upriver(phone, tmp_path)
    page = phone.page
    mine = phone.digest()

    page.goto(phone.site + link_to(FILES[JET].replace("2.7", "0.3  # <img src=x>")))
    expect(page.get_by_text("Someone else wrote this game")).to_be_visible()
    game = plays(page)
    assert page.evaluate(FITS)
    pad_key(game, "P").tap()
    expect(game).to_have_attribute("data-state", "paused")
    assert violations(page) == []
    pad_key(game, "Space").tap()
    expect(game).to_have_attribute("data-state", "playing")
    phone.press("Full screen")
    page.wait_for_function("() => document.fullscreenElement?.localName === 'live-game'")
    phone.press("Full screen")
    phone.press("See the code", page)
    expect(page.locator("dialog ins")).to_contain_text("0.3  # <img src=x>")
    expect(game).to_have_attribute("data-state", "paused")
    assert violations(page) == []
    phone.press("Close", page)

    page.get_by_role("link", name="Change it yourself").click()
    expect(page.locator(".notice .status")).to_contain_text("This copy is yours")
    assert phone.digest() != mine
    assert "CRUISE = 0.3" in phone.text(phone.snippet(JET))
    assert phone.open("workbench/?run=upriver").digest() == mine


def test_a_link_that_is_faulty_or_whose_game_fails_leaves_a_page_that_says_so(reader):
    page, alert = reader.page, reader.page.locator("live-game [role=alert]")
    page.goto(reader.site + "play/")
    expect(page.get_by_role("link", name="Make a game of your own")).to_be_visible()
    good = link_to(FILES[JET].replace("2.7", "3"))
    older = FILES[JET].replace("2.7", "9")
    edits = {JET: patches.change(older, older.replace("= 9", "= 8"))}
    lost = fragments.packed("play", {"game": "upriver", "title": "A", "edits": edits}, "A")
    for link, words in [
        (good[:-9], "cut off"),
        (good.replace("=3.", "=4."), "newer Upriver"),
        (link_to("")[:14] + "A" * 200_000, "too long"),
        (f"play/#{lost}", "has never had"),
    ]:
        page.goto(reader.site + link)
        expect(alert).to_contain_text(words)
        expect(reader.game().get_by_role("button")).to_have_count(0)
    reader.press("See the code", page)
    expect(page.locator("dialog ins")).to_contain_text("CRUISE = 8")

    for line, words in ("1 / 0", "divides by zero"), ("10**10**10", "was stopped"):
        late = FILES[JET].replace("    jet.x += ", f"    if jet.vx: {line}\n    jet.x += ")
        page.goto(reader.site + link_to(late.replace("2.7", "0.1")))
        expect(alert).to_have_count(0)
        game = plays(page)
        page.keyboard.press("ArrowLeft")
        expect(alert).to_contain_text(words)
        expect(game).to_have_attribute("data-state", "error")
    reader.press("Play again")
    expect(game).to_have_attribute("data-state", "playing")


GAMEPAD = """window.pad = {mapping: "standard", axes: [0, 0], buttons: [{pressed: false}]}
navigator.getGamepads = () => [pad]"""
IN_A_FOLDER = """\
import pygame
screen = pygame.display.set_mode((60, 40))
screen.blit(pygame.image.load("art/dot.png"), (0, 0))
while pygame.event.wait().dict.get("key") != pygame.K_RIGHT:
    pygame.display.flip()
"""


def test_a_game_too_large_for_a_link_is_offered_as_a_file_which_a_gamepad_plays(
    warm_reader, visit, tmp_path
):
    (dot := pygame.Surface((60, 40))).fill("red")
    pygame.image.save(dot, tmp_path / "dot.png")
    with ZipFile(project := tmp_path / "Dots!.zip", "w") as archive:
        archive.writestr(
            "src/dots.py", IN_A_FOLDER.replace("\nwhile", "\npygame.display.flip()\nwhile")
        )
        archive.write(tmp_path / "dot.png", "src/art/dot.png")
        archive.writestr("notes.txt", "")
        archive.writestr("src/noise.dat", Random(1).randbytes(60_000))
    author = warm_reader().open("workbench/")
    for archive in project, tmp_path / "dots.zip":  # and again, from its own download
        author.page.get_by_label("File to import").set_input_files(archive)
        expect(author.page.locator(".notice .status")).to_contain_text(archive.name)
        readme = ZipFile(downloaded(author.settle(), "Download game", tmp_path)).read(
            "dots/README.md"
        )
        assert readme.count(b"&& cd src && ../.venv/bin/python dots.py\n") == 1
    author.press("Play link", author.page)
    expect(author.page.locator(".notice .status")).to_contain_text("too large for a link")
    web = downloaded(author, "Get that file", tmp_path).as_uri()

    page = (friend := visit(site=web)).page
    page.add_init_script(GAMEPAD)
    page.goto(web)
    page.evaluate("pad.buttons[0].pressed = true")
    friend.wait_for_tick(5)
    red = "c => c.getContext('2d').getImageData(9, 9, 1, 1).data.join()"
    assert page.locator("canvas").evaluate(red) == "255,0,0,255"
    page.evaluate("pad.axes[0] = 1")
    expect(page.get_by_role("button", name="Play again")).to_be_visible()


@pytest.mark.warm
def test_the_readers_cabinet_joins_their_arcade_and_keeps_its_own_scores(reader):
    page = reader.open("arcade/").page
    expect(card := page.locator(".cabinet[data-name=yours]")).to_be_hidden()
    brief = own_cabinet()[YOURS] + "\n".join(
        [
            "def brief(world, controls):",
            "    world.score = 7.5",
            "    if world.phase_ticks > 30: enter(world, Phase.DYING)",  # longer than any frame
            "RULES.during[Phase.PLAYING] = brief",
        ]
    )
    paste(reader.go("exercises/cabinet/").snippet(YOURS), brief)
    reader.go("arcade/")
    expect(page.get_by_text("Edited code sets no records")).to_be_hidden()
    reader.press("Play Your cabinet", card)
    expect(game := reader.game(3)).to_have_attribute("data-state", "playing")
    game.locator("canvas").press("Space")
    expect(page.locator(".toasts")).to_contain_text("New high score: 7")
    reader.press("All cabinets", page)
    expect(card.locator(".scores")).to_contain_text("7")
    expect(page.get_by_text("Edited code sets no records")).to_be_hidden()
