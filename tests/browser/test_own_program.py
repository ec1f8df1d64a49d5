"""A program is the reader's from its first line: no error, download or new file loses any of it."""

from io import BytesIO
from zipfile import ZipFile

import pygame
from playwright.sync_api import expect

GAME = """\
# -*- coding: cp1252 -*-
import pygame, util
screen, clock = pygame.display.set_mode((320, 240)), pygame.Clock()
pygame.display.set_caption("Käferjagd")
ship = pygame.image.load("art/ship.png")
print(open("save.dat", "rb").read())
while True:
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN and event.key == pygame.K_b:
            util.boom()
    screen.fill("navy")
    screen.blit(ship, (9, 9))
    pygame.display.flip()
    clock.tick(60)
"""


def picture(colour):
    (surface := pygame.Surface((8, 8))).fill(colour)
    pygame.image.save(surface, buffer := BytesIO(), "png")
    return buffer.getvalue()


PROJECT = {
    "game.py": GAME.replace("\n", "\r\n").encode("cp1252"),
    "util.py": "def boom():\n    return [1][3]".encode("utf-8-sig"),
    "empty.py": b"",
    "old/first.py": b"print 'never imported'\n",
    "old/notes.py": "# Größe".encode("cp1252"),
    "level.txt": "##\r\n#.".encode("utf-16"),
    "README.md": b"Mine\r",
    "save.dat": b"\x80\x04\0",
    "art/ship.xcf": b"gimp xcf",
    "art/ship.png": picture("red"),
}


def upload(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def bring(reader, name, files):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for path, content in files.items():
            archive.writestr(f"Win/{path}", content)
    reader.page.get_by_label("File to import").set_input_files(upload(name, buffer.getvalue()))
    expect(reader.page.locator(".notice .status")).to_contain_text(f"Imported {name}")
    reader.settle()


def download(reader, button):
    with reader.page.expect_download() as event:
        reader.press(button, reader.page)
    with ZipFile(event.value.path()) as archive:
        return event.value.suggested_filename, {n: archive.read(n) for n in archive.namelist()}


def test_a_project_comes_back_as_it_went_in_though_a_play_of_it_has_failed(reader):
    page, game = reader.open("workbench/").page, reader.game()
    bring(reader, "Win.zip", PROJECT)
    expect(game).to_contain_text(r"b'\x80\x04\x00'")
    expect(game.locator(".mishap")).to_have_count(0)
    reader.press("Play")
    expect(game).to_have_attribute("data-flying", "true")
    page.keyboard.press("b")
    expect(game.locator(".mishap")).to_contain_text("util.py, line 2")
    expect(game).to_have_attribute("data-flying", "false")
    name, files = download(reader, "Download game")
    assert (name, files.pop("käferjagd/HOW-TO-PLAY.md")[:5]) == ("käferjagd.zip", b"# How")
    assert files == {f"käferjagd/{path}": content for path, content in PROJECT.items()}

    reader.press("Play")
    expect(game.locator(".mishap")).to_have_count(0)
    expect(game).to_have_attribute("data-state", "playing")
    reader.replace(reader.snippet("game.py"), "navy", "teal")
    edited = download(reader, "Download game")[1]["käferjagd/game.py"]
    assert edited.decode() == GAME.replace("navy", "teal").replace("cp1252", "utf-8")

    bring(reader, "other.zip", {"main.py": "import pygame\npygame.image.load('art/ship.png')"})
    expect(game.locator(".mishap")).to_contain_text("There is no file art/ship.png")
    reader.press("Play link", reader.page)
    expect(reader.page.locator(".notice .status")).to_contain_text("There is an error in main.py")
    reader.write(reader.snippet("main.py"), "import webbrowser\nwebbrowser.open('credits.html')")
    expect(game.locator(".mishap")).to_contain_text("line 2. webbrowser works on the desktop")


def test_replacing_a_picture_and_removing_a_file_can_be_undone_in_the_course(reader):
    page = reader.open("build/1/").page
    status = page.locator(".notice .status")
    reader.press("Play link", page)
    expect(status).to_contain_text("river.py is empty")
    picker = page.locator("live-program input[type=file]")
    mine = {"ship.png": picture("red"), "util.py": b"A = 1\r\n"}
    picker.set_input_files([upload(*each) for each in mine.items()])
    expect(status).to_contain_text("Added")
    picker.set_input_files([upload("ship.png", picture("blue")), upload("util.py", b"A = 2")])
    reader.press("Undo", status)
    expect(status).to_contain_text("All is as it was")
    for name in mine:
        reader.press(f"Remove {name}", page)
        expect(page.get_by_role("button", name=f"Remove {name}")).to_have_count(0)
        reader.press("Undo", status)
        expect(status).to_contain_text(f"Brought back {name}")
    assert download(reader, "Download file")[1] == mine | {"river.py": b"\n"}
