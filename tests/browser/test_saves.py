"""A game's saves, from its author's page to a friend's, and in Your work."""

from playwright.sync_api import expect

from snippets.features.share.links import fragments
from tests.browser.actions import downloaded, play_link
from tests.browser.test_publishing import REFUSE_STORAGE, paste

# Its window's red is the number of the play, and the rest of its colour is left to chance.
GAME = """\
import os, random, sys, pygame
from pathlib import Path
screen = pygame.display.set_mode((80, 60))
pygame.display.set_caption("Counter")
plays = int(open("Slots/best.txt").read()) + 1 if os.path.exists("slots") else 1
assert (Path.home() / ".seen").exists() == (plays > 1)
(Path.home() / ".seen").touch()
os.makedirs("new", exist_ok=True)
file = open("new/best.txt", "w")
file.write(str(plays))
if plays > 1:
    os.remove("slots/best.txt")
os.replace("new", "slots")
screen.fill((plays, random.randrange(256), random.randrange(256)))
pygame.display.flip()
print("play", plays)
sys.exit()
"""
GREEDY = """\
try:
    for number in range(1000):
        open(f"/tmp/{number}", "w").close()
        open(f"{number}", "w").close()
except OSError:
    print("room for", number)
with open("0", "wb") as file:
    file.write(bytes(1_000_001))
"""
COLOUR = "canvas => [...canvas.getContext('2d').getImageData(9, 9, 1, 1).data]"
SHOWS = f"red => ({COLOUR})(document.querySelector('.glass canvas'))[0] === red"


def play(reader, number, button="Play"):
    """Gives the part of its colour that chance chose."""
    reader.press(button)
    reader.page.wait_for_function(SHOWS, arg=number)
    return tuple(reader.page.locator(".glass canvas").evaluate(COLOUR)[1:3])


def test_a_game_has_its_saves_wherever_it_is_played_and_no_other_game_has(visit, tmp_path):
    reader = visit().open("build/1/")
    page, editor = reader.page, reader.snippet("river.py")
    paste(editor, GAME)
    rolls = {play(reader.settle(), 1), play(reader, 2)}
    paste(editor, GAME.replace('"play"', '"replay"'))
    expect(reader.game()).to_contain_text("replay 2")
    rolls.add(play(reader.reload(), 3))
    link, file = play_link(reader), downloaded(reader, "Download for the web", tmp_path)

    reader.press("Saved files", page)
    box = page.get_by_role("dialog", name="Saved files")
    expect(box.get_by_role("listitem")).to_contain_text(["~/.seen", "slots/best.txt"])
    expect(box.locator("pre")).to_have_text("3")
    reader.press("Clear them", box)
    expect(page.get_by_role("button", name="Saved files")).to_be_hidden()
    play(reader, 1)

    paste(editor, GREEDY)
    reader.settle().press("Play")
    expect(reader.game()).to_contain_text("room for 197")
    expect(editor.get_by_role("alert")).to_contain_text("A game may save 200 files, and 1 MB")
    expect(editor.get_by_role("alert")).to_contain_text("ine 8")

    page.goto(reader.site + link)
    rolls |= {play(reader, 1), play(reader, 2, "Play again")}
    page.reload()
    play(reader, 3)
    assert len(rolls) > 3
    edits = {"program/main.py": GAME + "# another"}
    other = fragments.packed("play", {"game": "program", "title": "Counter", "edits": edits}, "-")
    page.goto("about:blank")
    page.goto(f"{reader.site}play/#{other}")
    play(reader, 1)

    page.goto(f"{reader.site}work/")
    expect(page.get_by_role("listitem").filter(has_text="sent to you")).to_have_count(2)
    reader.press("Clear this browser", page)
    reader.press("Clear it", page)
    expect(page.get_by_text("There is no work here.")).to_be_visible()

    friend = visit("file:")
    friend.page.goto(file.as_uri())
    play(friend, 1)
    friend.page.reload()
    play(friend, 2)
    friend.page.add_init_script(REFUSE_STORAGE)
    friend.page.reload()
    play(friend, 1)
    play(friend, 2, "Play again")
    expect(friend.game()).to_contain_text("only until you leave")
