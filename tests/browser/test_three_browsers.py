"""The main path, the course, offline use and containment, in Chromium, Firefox and WebKit."""

import json
import zlib
from base64 import urlsafe_b64encode
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from game.engine.recording import loads
from snippets.build.project import ROOT
from snippets.course.checks.judge import judged
from snippets.course.checks.trial import Subject
from snippets.course.stages import stage
from snippets.course.stills import still
from snippets.exercise import outcome_of
from snippets.kinds.program.running.desktop import real_pygame
from tests.bench.hosting import SubPathHandler, hosted
from tests.browser import tabs
from tests.browser.pictures import unlikeness
from tests.browser.scripts import FITS
from tests.games import TITLE, changed_upriver, own_cabinet, own_program
from tests.snippets.links.support import BENCH, CABINET, COURSE, link_to
from tests.snippets.program.support import digest_of
from tests.support import constants, played, source
from tests.tools import require

HANDLING, STEER = "chapters/handling/", "game/sim/jet.py:ACCELERATION..steer"
GAME, EDITOR = "//live-game", "//live-snippet"
SIZES = {"width": 390, "height": 844}, tabs.SIZE
HOLDS = "text => document.querySelector('live-program live-snippet').text === text"
OTHERS = [pytest.param(name, marks=pytest.mark.slow) for name in ("firefox", "webkit")]


@pytest.fixture(params=["chromium", *OTHERS])
def engine(request):
    if request.param != "chromium":  # of which Playwright may have its own
        require(request.param)
    return request.param


@pytest.fixture
def tab(engine, playwright, tmp_path, motion):
    with tabs.OPENERS[engine](playwright, tmp_path, moving=not motion) as tab:
        yield tab


def cpythons_digest(**values):
    return played("handling.Slalom", constants("game/sim/jet.py", **values)).digest()


class Uncached(SubPathHandler):
    """So that the browser's ordinary cache cannot stand in for the kept site."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@pytest.mark.journey
@pytest.mark.moving
def test_the_main_path_gives_cpythons_digests_from_a_kept_site_whose_server_has_stopped(tab):
    with hosted(ROOT / "site", Uncached) as site:
        tab.goto(site)
        tab.wait_for("live-game[data-state=playing]")
        tab.run("() => scrollTo(0, 1e5)")  # out of sight, the game leaves the processor free
        tab.until("() => navigator.serviceWorker.controller !== null")
    tab.goto(site + HANDLING)
    tab.wait_for_digest(cpythons_digest())
    tab.press("Play", GAME)
    tab.wait_for("live-game[data-state=playing]")
    tab.hold("ArrowRight")
    tab.wait_for("live-game[data-controls=right]")
    tab.until("() => document.querySelector('live-game').dataset.tick >= 60")
    tab.release("ArrowRight")
    tab.press("Pause", GAME)
    tab.wait_for("live-game[data-state=paused][data-settled=true]")

    tab.add_line("import statistics; FRICTION = 0.92")
    tab.wait_for_digest(cpythons_digest(FRICTION=0.92))
    tab.press("Share", GAME)
    tab.press("Share link", GAME)
    tab.wait_for(".notice .status", "Copied")
    tab.reload()
    tab.wait_for_digest(cpythons_digest(FRICTION=0.92))
    tab.press("Reset", EDITOR)
    tab.wait_for_digest(cpythons_digest())

    tab.press("Contents")
    tab.click("(//nav//a[normalize-space()='Workbench'])[1]")
    tab.wait_for("live-game[data-scene^=workbench][data-settled=true][data-digest]")
    tab.choose(recording := ROOT / "tests/recordings/upriver.upriver.json")
    tab.wait_for(f"live-game[data-run-digest='{loads(recording.read_bytes()).digest}']")
    tab.run("() => history.back()")
    tab.wait_for_digest(cpythons_digest())
    assert tab.run("() => location.href") == site + HANDLING


@cache
def under_pygame(step, written_up_to):
    subject = Subject({"river.py": stage(written_up_to)}, "river.py", real_pygame())
    return outcome_of(lambda: judged(step, subject))


@cache
def drawn_by_pygame(step):
    return still(stage(step), 110)


def check_agrees_with_pygame(tab, step, written_up_to):
    outcome = under_pygame(step, written_up_to)
    tab.press("Check")
    state = "passed" if outcome["passed"] else "failed"
    tab.wait_for(f"live-exercise[data-state={state}]", outcome["message"].replace("`", ""))


def test_each_stage_of_the_course_is_checked_and_drawn_as_it_is_by_pygame(tab, site, engine):
    """The other browsers run the same WebAssembly, so a few steps show that their canvas agrees."""
    tab.goto(site + "build/1/")
    for step in range(1, 13) if engine == "chromium" else (1, 6, 11, 12):
        tab.click(f"//nav[@class='steps']/a[starts-with(@title, '{step}.')]")
        tab.wait_for(f"live-program[data-step='{step}'] .cm-content")
        if checked := engine == "chromium" or step in (1, 12):
            check_agrees_with_pygame(tab, step, step - 1)
        tab.press("Catch up")
        if checked:
            check_agrees_with_pygame(tab, step, step)
        tab.until(HOLDS, stage(step).removesuffix("\n"))
        tab.wait_for("live-game[data-settled=true]")
        tab.run("() => document.querySelector('live-game').showTick(110)")
        tab.wait_for("live-game[data-tick='110'][data-settled=true]")
        picture = tab.run("() => document.querySelector('.glass canvas').toDataURL()")
        mean, greatest = unlikeness(picture, drawn_by_pygame(step))
        assert mean < 2, step
        assert greatest < 130, step  # text a few pixels out gives about 90; a missing jet, over 200
    tab.wait_for_digest(digest_of(stage(12)))


@cache
def play_links():
    kinds = [(BENCH, changed_upriver()), (CABINET, own_cabinet()), (COURSE, own_program())]
    return [link_to(scene, edits) for scene, edits in kinds]


@pytest.mark.journey
def test_a_play_link_of_each_kind_takes_one_press_and_no_scrolling(tab, site):
    for fragment, title in zip(play_links(), [TITLE, "STARFALL", "Ríver Rat"], strict=True):
        tab.goto("about:blank")
        tab.goto(f"{site}play/#{fragment}")
        tab.wait_for("live-game[data-state=ready] h1", title.split()[0])
        for size in SIZES:
            tab.resize(size)
            tab.until(FITS)
        tab.press("Play")
        tab.until("() => document.querySelector('live-game').dataset.tick >= 20")
        assert tab.run("() => document.title") == title
        assert tab.run("() => document.activeElement.localName") == "canvas"
        for size in SIZES:
            tab.resize(size)
            tab.until(FITS)
    assert tab.run("() => localStorage.length") == 0


# Leaves a secret in each kind of storage. WebKitGTK may have no private files.
PLANT = """async ([site, secret]) => {
    localStorage.planted = secret
    document.cookie = `planted=${secret}; path=/`
    await (await caches.open(secret)).put(site + 'planted', new Response(secret))
    await new Promise((done) => Object.assign(indexedDB.open('planted'), {
        onupgradeneeded: ({target}) => target.result.createObjectStore(secret),
        onsuccess: ({target}) => done(target.result.close()),
    }))
    if (!navigator.storage?.getDirectory) return
    const folder = await navigator.storage.getDirectory()
    const file = await (await folder.getFileHandle('planted', {create: true})).createWritable()
    await file.write(secret)
    await file.close()
}"""


def link_with(code):
    run = {"seed": 7, "start": 0, "title": False, "controls": "", "ticks": 60}
    game = {"scene": "handling.Slalom", "switch": "", "beside": False, "settings": {}}
    text = json.dumps({"edits": {STEER: code}, **game, **run})
    return f"{HANDLING}#share=1.{urlsafe_b64encode(zlib.compress(text.encode())).decode()}"


@pytest.mark.journey
def test_a_links_code_waits_for_consent_then_reads_no_storage_and_reaches_no_server(tab, tmp_path):
    heard = []

    class Listening(SubPathHandler):
        def parse_request(self):
            heard.append(self.raw_requestline.decode("latin-1"))
            return super().parse_request()

    with hosted(ROOT / "site", Listening) as site, hosted(tmp_path, Listening) as other:
        tab.goto(site + "glossary/")
        tab.run(PLANT, [site, "s3cret"])
        curious = Path(__file__).with_name("curious.py").read_text("utf-8")
        curious = curious.replace("<site>", site).replace("<other>", other)
        # With names of its own, since an edit empties the modules of the copy before it.
        curious = f"exec(r'''{curious}''', {{}})"
        tab.goto(site + link_with(f"{curious}\n{source(STEER)}FRICTION = 0.92"))
        tab.wait_for("[role=alert] ins", "import asyncio")
        tab.wait_for_digest(cpythons_digest())
        tab.press("Run this code")
        tab.wait_for_digest(cpythons_digest(FRICTION=0.92))
        for asked in count():  # each edit has the code print how far it has got
            tab.add_line(f"print('#{asked}')")
            if "tried" in (report := tab.wait_for(".printed", f"#{asked}")):
                break
            assert asked < 20, report

    assert "tried 25, read" in report
    assert "s3cret" not in report
    assert any(HANDLING in line for line in heard)
    assert [line for line in heard if "curious" in line or "planted" in line] == []
