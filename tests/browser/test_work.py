"""Journeys from one feature to the next, in which no work is lost and every message is true."""

import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from snippets.build.project import ROOT
from tests.bench.hosting import hosted
from tests.browser.actions import downloaded, import_file, open_file, shared, solve
from tests.browser.axe import violations_in_both_themes
from tests.browser.reader import Reader
from tests.support import FILES, source

HANDLING, WORKBENCH = "chapters/handling/", "workbench/"
JET, GUN = "game/sim/jet.py", "game/sim/weapons.py"


def said(reader):
    return reader.page.locator(".notice .status:not(:empty)").last


def test_two_exercises_join_one_game_which_moves_to_another_browser_with_the_passes(
    warm_reader, tmp_path
):
    reader = warm_reader().open("exercises/weaver/")
    reader.press("To workbench")
    expect(said(reader)).to_contain_text("nothing to bring")
    reader.replace(reader.page.locator("live-snippet").first, "\n", "\n\n")
    expect(said(reader)).to_have_count(0)
    for name in "weaver", "rapid":
        reader.press("Add to my game", solve(reader.go(f"exercises/{name}/"), name))
        expect(said(reader)).to_contain_text("It is in your game.")
    reader.press("Open the workbench", reader.page)
    expect(reader.page.locator("live-workbench .tree")).to_be_visible()
    digest = reader.reload().digest()
    expect(reader.page.locator(".tree [data-state=edited][data-path$='.py']")).to_have_count(3)
    for path in "game/sim/enemies.py", "game/sim/dealing.py":
        assert {'"weaver":', '"rapid":'} <= set(reader.text(open_file(reader, path)).split())
    file = downloaded(reader.go("work/"), "Save all my work", tmp_path)

    other = warm_reader().open(WORKBENCH)
    other.replace(open_file(other, JET), "# pixels per tick, up the river", "# <b>mine</b>")
    other.go("work/").page.locator("live-backup input").set_input_files(file)
    other.press("Keep both", other.page)
    expect(other.page.locator("live-backup > .status")).to_contain_text("and 2 passes")
    other.go("exercises/")
    expect(other.page.locator("live-progress")).to_contain_text(re.compile(r"^2 of \d+"))
    assert other.go(WORKBENCH).digest() == digest
    assert "# <b>mine</b>" in other.text(open_file(other, JET))


@pytest.mark.warm
def test_two_tabs_run_and_download_the_same_files_and_an_import_can_be_undone(reader, tmp_path):
    first = reader.open(WORKBENCH).digest()
    other = Reader(reader.page.context.new_page(), reader.site).open(WORKBENCH)
    other.press("New file", other.page)
    other.page.get_by_role("textbox", name="Path").fill("my gun")
    other.press("Add", other.page)
    expect(other.page.locator("form [role=alert]")).to_contain_text("cannot import a name")
    other.page.get_by_role("textbox", name="Path").fill("mine")
    other.press("Add", other.page)
    other.write(other.snippet("game/mine.py"), "TICKS = 5")
    quick = "from game.mine import TICKS as RELOAD_TICKS"
    digest = other.replace(open_file(other, GUN), "RELOAD_TICKS = 12", quick).digest()
    assert (digest != first, other.faults) == (True, [])
    other.page.close()
    expect(reader.game()).to_have_attribute("data-digest", digest)

    with ZipFile(downloaded(reader, "Download game", tmp_path)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert files.pop("my-upriver/game/mine.py") == b"TICKS = 5\n"
    files |= {f"my-upriver/{GUN}": FILES[GUN], "my-upriver/game/map.txt": ""}
    with ZipFile(changed := tmp_path / "changed.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    expect(import_file(reader, changed)).to_contain_text("Deleted, as in the zip: game/mine.py")
    expect(said(reader)).to_contain_text("passed over: game/map.txt")
    assert reader.digest() == first
    reader.press("Changes", reader.page)
    expect(reader.page.locator(".changes")).to_contain_text("mine.py bring back")
    reader.press("All files", reader.page)
    assert violations_in_both_themes(reader.page) == []
    reader.press("Undo import", reader.page)
    expect(said(reader)).to_be_focused()
    assert reader.digest() == digest

    reader.press("Reset", gun := open_file(reader, GUN))
    assert reader.reload().digest() == first
    reader.press("History", open_file(reader, GUN))
    reader.press("Bring it back", gun)
    assert reader.digest() == digest


def test_a_release_that_clashes_is_put_to_the_reader_and_each_copy_of_the_site_has_its_own_work(
    visit, tmp_path
):
    for copy in "one", "two":
        (tmp_path / copy).symlink_to(ROOT / "site")
    with hosted(tmp_path) as host:
        reader = visit(host)
        steer = reader.open(f"one/{HANDLING}").snippet("steer")
        base = source(f"{JET}:ACCELERATION..steer").removesuffix("\n").replace("0.84", "0.8")
        text = base.replace("0.8 ", "0.5 ").replace("5.4", "6")
        key = f"upriver:edit:{HANDLING}:{JET}:ACCELERATION..steer"
        old = json.dumps({"version": 1, "base": base, "text": text})
        reader.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, old])
        reader.reload()
        expect(steer.locator(".offer del")).to_contain_text("FRICTION = 0.5")
        expect(steer.locator(".offer ins")).to_contain_text("FRICTION = 0.84")
        reader.press("Take the change", steer)
        assert reader.text(steer) == base.replace("0.8 ", "0.84 ").replace("5.4", "6")
        expect(steer.locator(".offer")).to_have_count(0)
        assert reader.open(f"two/{HANDLING}").text(steer) == text


def test_a_broken_edit_is_not_shared_unsaid_and_a_links_pass_is_not_the_visitors(
    warm_reader, visit
):
    author = warm_reader().open("exercises/feel/")
    steer, good = author.snippet("steer"), solve(author, "feel") and author.digest()
    author.replace(steer, "def steer", "def stear")
    assert author.reload().digest() == good
    author.press("Share link")
    expect(said(author)).to_contain_text("does not run")
    author.press("Use the last version that worked", author.page)
    link = author.page.get_by_role("textbox", name="Link", exact=True)
    expect(link).to_be_visible()

    friend = visit().open(link.input_value().removeprefix(author.site))
    expect(friend.game()).to_have_attribute("data-digest", good)
    friend.press("Check", panel := friend.page.locator("live-exercise"))
    expect(panel).to_contain_text("not your pass")
    expect(friend.go("exercises/").page.locator("live-progress")).to_contain_text(
        re.compile(r"^0 of \d+")
    )


def test_a_link_is_seen_from_mid_page_outlasts_an_anchor_and_no_undo_crosses_it(reader):
    page, steer = reader.open(HANDLING).page, reader.snippet("steer")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("() => { navigator.storage.persist = async () => (window.askedToKeep = true) }")
    link = shared(reader.replace(steer, "0.84", "0.92"))
    expect(said(reader)).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == reader.site + link
    assert page.evaluate("window.askedToKeep")
    mine = reader.replace(steer, "0.92", "0.5").text(steer)
    page.evaluate("scrollTo(0, 2000)")
    reader.open(link)
    expect(page.get_by_role("button", name="Back to my own")).to_be_in_viewport()
    steer.locator(".cm-content").press("ControlOrMeta+z")
    reader.replace(steer, "0.92", "0.93")
    reader.open(f"{HANDLING}#{page.locator('article h2').first.get_attribute('id')}")
    page.go_back()
    assert "0.93" in reader.settle().text(steer)
    reader.press("Back to my own", page)
    steer.locator(".cm-content").press("ControlOrMeta+z")
    assert reader.text(steer) == mine

    reader.press("To workbench")
    expect(page.locator("live-workbench .tree")).to_be_visible()
    reader.replace(reader.snippet(JET), "0.5 ", "0.6 ").go(HANDLING).replace(steer, "0.5 ", "0.7 ")
    reader.press("To workbench")
    reader.press("Show the clash", page)
    expect(page.locator(".offer ins")).to_be_in_viewport()


DROP = """(target, text) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([text], 'jet - Kopie.py'))
    target.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}))
}"""


@pytest.mark.warm
def test_a_drop_imports_ctrl_s_says_saved_and_a_suggestion_undoes_only_itself(reader):
    page, steer = reader.open(HANDLING).page, reader.snippet("steer")
    steer.locator(".cm-content").evaluate(DROP, FILES[JET].replace("0.84", "0.7\nICE = 1"))
    expect(said(reader)).to_contain_text("Imported")
    assert reader.text(steer).count("def steer") == reader.text(steer).count("ICE = 1") == 1
    first, last = map(int, steer.get_attribute("data-lines").split("-"))
    expect(steer.locator(".lines")).to_have_text(f"lines {first}–{last + 1}")
    page.keyboard.press("ControlOrMeta+s")
    expect(page.locator(".saved")).to_have_text("Saved")

    gap = reader.go("chapters/difficulty/").snippet("spawn_gap")
    page.get_by_role("slider", name="MOST_CROWDING").fill("30")
    mine = reader.text(gap)
    page.locator("live-prediction", has_text="Make that edit").get_by_role("button").first.click()
    reader.press("Make that edit", page)
    expect(gap).to_contain_text("max(120")
    reader.press("Undo it", page)
    assert (reader.text(gap), gap.locator(".offer").count()) == (mine, 0)

    reader.go("exercises/blur/").write(page.locator("live-snippet").first, ".pane { color: red }")
    reader.press("To workbench")
    expect(said(reader)).to_contain_text("pane.css stays on this page")


def test_lines_that_come_through_an_input_method_change_nothing_else_on_a_link(warm_reader, visit):
    author = warm_reader().open(WORKBENCH)
    author.replace(open_file(author, "game/view/craft.py"), "\n", "\nMINE = 1\n")
    friend = visit().open(shared(author))
    friend.press("Run this code", friend.page)
    craft = friend.settle().snippet("game/view/craft.py")
    keys = friend.page.context.new_cdp_session(friend.page)
    for line in 1, 12, 30:
        lines = friend.text(craft).split("\n")
        craft.locator(".cm-content").focus()
        for key in ["ControlOrMeta+Home", *["ArrowDown"] * line]:
            friend.page.keyboard.press(key)
        keys.send("Input.imeSetComposition", {"text": "#", "selectionStart": 1, "selectionEnd": 1})
        keys.send("Input.insertText", {"text": "# 一\n# 二\n"})
        expect(craft).to_contain_text("二")
        assert friend.settle().text(craft).split("\n") == [
            *lines[:line],
            "# 一",
            "# 二",
            *lines[line:],
        ]


FULL = (
    """IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"""
)
REFUSED = """if (window === top) for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
  Object.defineProperty(window, name, {get() { throw new DOMException('no', 'SecurityError') }})"""


@pytest.mark.parametrize("storage", [FULL, REFUSED], ids=["full", "refused"])
def test_a_page_that_cannot_save_says_so_keeps_the_work_and_asks_before_it_goes(reader, storage):
    reader.page.add_init_script(storage)
    steer, first = reader.open(HANDLING).snippet("steer"), reader.digest()
    steer.click()
    assert (edited := reader.replace(steer, "0.84", "0.92").digest()) != first
    expect(steer).to_contain_text("will not survive a reload")
    assert reader.go("exercises/").go(HANDLING).digest() == edited
    with reader.page.expect_event("dialog") as asked:
        reader.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()
