"""A download for the web: what its author is told, what may befall it, and its way back."""

import json
from html import escape
from zipfile import ZipFile

from playwright.sync_api import expect

from snippets.build.project import ROOT
from tests.browser.actions import downloaded, import_file, plays
from tests.browser.axe import violations
from tests.snippets.program.sounds import wav

TITLE = "</title></script><!--<script>é"
GAME = f"""\
import pygame, words
from importlib import import_module
pygame.init()
pygame.display.set_mode((60, 40))
pygame.display.set_caption("{TITLE}")
pygame.font.SysFont("arial", 9).render(open("level.txt").read(), True, "red")
pygame.mixer.Sound("beep.wav").play()
clock = pygame.time.Clock()
while True:
    for event in pygame.event.get(pygame.KEYDOWN):
        if event.unicode == "a":
            import_module(words.LATE)
            pygame.image.load("tune.ogg.png")
        if event.unicode == "b":
            import_module("cs" + "v"), import_module("je" + "di")  # the second is not Python's
        if event.unicode == "c":
            import numpy
    pygame.display.flip()
    clock.tick(60)
"""
PROJECT = {
    "main.py": GAME.encode(),
    "words.py": b'LATE = "fractions"\n',
    "level.txt": b"# \xc3\xa9 #",
    "beep.wav": wav((300, 0.1)),
    "music/tune.ogg": b"OggS" + bytes(99),
}


def zipped(path, files):
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_one_file_is_honest_with_its_author_and_its_player_and_comes_back_whole(
    warm_reader, visit, tmp_path
):
    author = warm_reader().open("workbench/")
    expect(status := import_file(author, zipped(tmp_path / "a.zip", PROJECT))).to_contain_text(
        "a.zip"
    )
    web = downloaded(author.settle(), "Download for the web", tmp_path)
    for words in "It imports numpy,", "cannot play music/tune.ogg":
        expect(status).to_contain_text(words)
    assert web.stat().st_size < 10_000_000

    page = (friend := visit(site=tmp_path.as_uri())).page
    page.goto(web.as_uri())
    assert page.title() == page.locator("h1").text_content() == TITLE
    expect(page.get_by_text("open it in a browser")).to_be_hidden()
    page.get_by_text("Licences", exact=True).click()
    expect(page.get_by_text("Mozilla Public License")).to_be_in_viewport()
    assert violations(page) == []
    page.get_by_text("Licences", exact=True).click()
    alert = plays(page).get_by_role("alert")
    page.keyboard.press("a")
    expect(alert).to_contain_text("There is no file tune.ogg.png here.")
    expect(alert).not_to_contain_text("Add files")
    friend.press("Play again")
    expect(friend.game()).to_have_attribute("data-state", "playing")
    page.keyboard.press("b")
    expect(alert).to_contain_text("no module named jedi")

    (cut := tmp_path / "cut.html").write_bytes(web.read_bytes()[:-500])
    page.goto(cut.as_uri())
    expect(alert).to_contain_text("was cut off")
    preview = visit(site=cut.as_uri(), java_script_enabled=False).page
    preview.goto(cut.as_uri())
    expect(preview.get_by_text("open it in a browser")).to_be_visible()

    expect(import_file(author, cut)).to_contain_text("was cut off")
    expect(import_file(author, web.rename(tmp_path / "mailed.txt"))).to_contain_text("mailed.txt")
    with ZipFile(downloaded(author.settle(), "Download game", tmp_path)) as back:
        files = {name.partition("/")[2]: back.read(name) for name in back.namelist()}
    assert files.items() > PROJECT.items()

    old = {
        "name": "program",
        "title": "Old",
        "files": {"program/.main": "a.py", "program/a.py": ""},
    }
    packed = escape(json.dumps({"game": old, "media": {}}))
    older = zipped(tmp_path / "old-web.zip", {"index.html": f'<live-game data-packed="{packed}">'})
    expect(import_file(author, older)).to_contain_text("as a new program, which runs a.py")
    expect(import_file(author, ROOT / "tests/stored/web-1.html")).to_contain_text(
        "Imported game/sim/fuel.py, game/sim/jet.py"
    )
