"""A link goes to a friend, who changes the game and sends it back: two people, two profiles."""

import re
from base64 import b64encode
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pygame
from playwright.sync_api import expect

from snippets.build.project import ROOT
from tests.browser.actions import open_file, play_link, plays
from tests.browser.axe import violations
from tests.browser.conftest import PHONE

JET = "game/sim/jet.py"
NAME = "<b>Ana & `Bo`"
SPRITES = ("art/a.png", "art/b.png", "art/c.png")
WALLS = "".join(f"    ({n * 37 % 320}, {n * n % 240}, {n % 9}, 4),\n" for n in range(200))
MOTH = f"""import pygame
SPEED = 1
LIVES = 3
WALLS = [\n{WALLS}]
REDS = [pygame.image.load(path).get_at((0, 0)).r for path in {SPRITES}]
TITLE = f"Moth {{sum(REDS)}}"
pygame.display.set_mode((320, 240)).fill("blue", WALLS[1])
pygame.display.set_caption(TITLE)
while pygame.event.wait().type != pygame.QUIT:
    pygame.display.flip()
"""
READ_QR_CODE = """async png => {
    const bytes = Uint8Array.from(atob(png), letter => letter.charCodeAt(0))
    const picture = await createImageBitmap(new Blob([bytes]))
    const {width, height} = picture, pen = new OffscreenCanvas(width, height).getContext("2d")
    pen.drawImage(picture, 0, 0)
    return jsQR(pen.getImageData(0, 0, width, height).data, width, height)?.data
}"""


def sprite(red):
    """Is 16 pixels square, in four colours, with no pattern that would compress."""
    picture, chance = pygame.Surface((16, 16)), Random(red)
    for place in ((x, y) for x in range(16) for y in range(16)):
        picture.set_at(place, (red, chance.choice([0, 80, 160, 240]), 0))
    pygame.image.save(picture, file := BytesIO(), "a.png")
    return file.getvalue()


def bring(reader, label, name, content):
    file = {"name": name, "mimeType": "", "buffer": content}
    reader.page.get_by_label(label).set_input_files(file)
    expect(said(reader)).to_contain_text(name)
    reader.settle()


def moth():
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("moth.py", MOTH)
        for red, path in enumerate(SPRITES, 1):
            archive.writestr(path, sprite(red))
    return file.getvalue()


def said(reader):
    return reader.page.locator(".notice .status")


def change_it(reader, words):
    reader.page.get_by_role("link", name="Change it yourself").click()
    expect(reader.page.locator(".visit, .notice .status", has_text=words)).to_be_visible()
    return reader.settle()


def added_lines(place):
    return place.locator("ins:visible")


def test_a_program_with_sprites_is_remixed_on_a_phone_and_its_author_takes_the_changes(
    warm_reader, visit
):
    author, friend = warm_reader().open("workbench/"), visit(**PHONE)
    bring(author, "File to import", "moth.zip", moth())
    play_link(author)
    author.press("Add your name", author.page)
    author.page.get_by_label("Your name").fill(NAME)
    author.press("Save", author.page)
    expect(author.page.get_by_role("button", name="Change your name")).to_be_visible()
    link = play_link(author)
    expect(said(author)).to_contain_text(re.compile(r"2,000\. Of those, [\d,]+ are for art/"))
    assert max(map(len, re.findall(r"[^\W_]+", link))) <= 250

    page = friend.page
    page.goto(f"{friend.site}{link}).")
    expect(page.locator("footer")).to_contain_text("link says that it is by “<b>Ana & 'Bo'”")
    plays(page)
    steps = page.evaluate("history.length")
    change_it(friend, "This copy is yours")
    assert page.evaluate("history.length") == steps + 1  # so Back leads to the player
    expect(page.locator(".title-bar")).to_contain_text("Moth 6")
    expect(page.locator(".visit")).to_have_count(0)
    friend.replace(code := friend.snippet("moth.py"), "SPEED = 1", "SPEED = 2")
    page.evaluate("hash => location.hash = hash", f"{link.partition('#')[2]}).")
    expect(said(friend)).to_contain_text("the copy that you made before")
    friend.write(code, friend.text(code).replace("LIVES = 3", "LIVES = 9").replace("Moth", "Bat"))
    bring(friend, "Files to add", "c.png", sprite(30))
    friend.press("Files", page)
    remix = play_link(friend)
    expect(page.get_by_role("option", name="(copy)")).to_have_count(1)
    # A program that was never sent from here is known by its text.
    bring(friend, "File to import", "moth.zip", moth())
    friend.replace(friend.snippet("moth.py"), "LIVES = 3", "LIVES = 5")
    page.evaluate("hash => location.hash = hash", remix.partition("#")[2])
    expect(page.locator(".visit")).to_contain_text("a remix of your game")
    friend.press("Run it as a copy", page)
    expect(page.get_by_role("option", name="(copy)")).to_have_count(2)
    page.close()

    # Meanwhile the author has changed one of the same lines, and another.
    author.replace(code := author.snippet("moth.py"), "LIVES = 3", "LIVES = 4")
    author.replace(code, "import pygame", "import pygame  # later")
    page, home = author.page, author.page.url
    page.goto(author.site + remix)
    author.press("See the code", page)
    three = ["SPEED = 2", "LIVES = 9", 'TITLE = f"Bat {sum(REDS)}"']
    expect(added_lines(page)).to_have_text(three)
    expect(added_lines(page).first.locator(".m")).to_have_text("2")
    author.press("Close", page)
    banner = change_it(author, "a remix of your game").page.locator(".visit")
    assert page.url.startswith(f"{home}#")
    expect(added_lines(banner)).to_have_text([three[0], three[2], three[1]])
    expect(banner).to_contain_text("New or changed: art/c.png.")
    expect(page.locator(".title-bar")).to_contain_text("Moth 6")
    assert violations(page) == []
    author.press("Take these changes", page)
    expect(page.locator(".title-bar")).to_contain_text("Bat 33")
    assert all(line in author.text(code) for line in ("SPEED = 2", "LIVES = 4", "# later"))
    expect(code.locator(".offer ins")).to_have_text("LIVES = 9")

    bring(author, "Files to add", "tune.wav", Random(1).randbytes(60_000))
    author.press("Share link", page)
    expect(said(author)).to_contain_text(re.compile(r"65,000 .* largest .* tune.wav \(60 kB\)"))
    expect(page.get_by_role("button", name="Get that file")).to_be_visible()


def test_a_remix_of_upriver_is_apart_from_ones_own_and_runs_only_once_agreed_to(warm_reader):
    author, friend = warm_reader().open("workbench/"), warm_reader()
    author.replace(open_file(author, JET), "CRUISE = 2.7", "CRUISE = 3.4")
    link = play_link(author)
    author.press("QR code", author.page)
    picture = b64encode(author.page.get_by_role("img", name="QR code").screenshot()).decode()
    author.page.evaluate(f"{(ROOT / 'node_modules/jsqr/dist/jsQR.js').read_text()}; 0")
    assert author.page.evaluate(READ_QR_CODE, picture) == author.site + link
    author.press("Close", author.page)

    page, jet = friend.open("workbench/").page, friend.snippet(JET)
    mine = friend.replace(open_file(friend, JET), "0.62", "0.11").digest()
    page.evaluate("hash => location.hash = hash", link.partition("#")[2])
    expect(page.locator(".visit")).to_contain_text("None of it has run")
    assert friend.digest() == mine
    friend.press("Run this code", page)
    expect(said(friend)).to_contain_text("This copy is yours")
    assert friend.digest() == author.digest()
    expect(jet).to_have_attribute("data-state", "original")
    remix = play_link(friend.replace(jet, "0.84", "0.95"))
    page.get_by_label("Run", exact=True).select_option("upriver")
    expect(friend.game()).to_have_attribute("data-digest", mine)

    author.page.evaluate("hash => location.hash = hash", remix.partition("#")[2])
    expect(added_lines(author.page.locator(".visit"))).to_have_text([re.compile("FRICTION = 0.95")])
    author.press("Take these changes", author.page)
    expect(author.snippet(JET)).to_contain_text("0.95")
    assert "CRUISE = 3.4" in author.text(author.snippet(JET))
