"""A program's files are there as on its author's computer, and what a run writes is its own."""

import json
import pickle
from io import BytesIO
from zipfile import ZipFile

from playwright.sync_api import expect

from snippets.features.share.links import fragments
from tests.browser.test_own_program import upload
from tests.snippets.program.picture_files import png
from tests.snippets.program.support import EXAMPLES

MAIN = r"""
import glob, io, json, os, pickle, shutil, pygame
from pathlib import Path
pygame.display.set_mode((80, 60))
def fresh(path):
    return not os.path.exists(path)
seen = [
    [files for _, _, files in os.walk("..\\ART")] == [["a.png", "B.jpg"]],
    pickle.load(open("../Level1_Data", "rb")) == [1],
    pygame.image.load(io.BytesIO(Path("../art/A.PNG").read_bytes())).size == (11, 9),
    pygame.image.load("..\\art\\b.jpg").get_at((0, 0)) == (254, 0, 0),
    glob.glob("..\\art\\*.PNG") == ["../art/a.png"],
    open("../words.txt").read() == "Größe",
    json.load(open("../.level")) == ["#" * 250_000],
    fresh("../." + "env"),
    fresh("saves") and fresh("/tmp/mine") and fresh(Path.home() / ".best"),
]
os.makedirs("saves\\old")
os.rmdir("Saves/Old")
with open("SAVES\\new.json", "w") as file:
    json.dump([2], file)
os.replace("saves/new.json", "saves/best.json")
with open("../level1_data", "r+b") as file:
    file.write(b"spoilt")
for path in "/tmp/mine", Path.home() / ".best":
    shutil.copy("saves/best.json", path)
shutil.rmtree("../art")
seen.append(os.listdir("saves") == ["best.json"] and fresh("../art"))
if __name__ == "__main__":
    print("run 1:", "all true" if all(seen) else seen)
"""
PROJECT = {
    "code/game.py": MAIN,
    "art/B.jpg": (EXAMPLES / "data/red.jpg").read_bytes(),
    "art/a.png": png(3, 4, interlaced=True),
    "code/level_editor.py": "import pygame\nwhile True:\n    pygame.event.get()",
    "words.txt": "Größe".encode("cp1252"),
    ".level": json.dumps(["#" * 250_000]),
    ".env": "SECRET=1",
    "level1_data": pickle.dumps([1]),
}
NOTE_FILES_SENT = """() => {
    const post = MessagePort.prototype.postMessage
    window.sent = []
    MessagePort.prototype.postMessage = function (message, buffers) {
        if (message?.path?.[0] === "hold") sent.push(...buffers.map(each => each.byteLength))
        post.call(this, message, buffers)
    }
}"""
PRYING = "import os\nprint('found', os.listdir('/files'), os.listdir())"


def link_to(code):
    edits, scene = {"program/main.py": code}, "kinds.program.playing.ProgramScene"
    shown = {"edits": edits, "scene": scene, "switch": "", "beside": False, "settings": {}}
    run = {"seed": 1, "start": 0, "title": False, "controls": "", "ticks": 9}
    return fragments.packed("share", shown | run)


def zipped(files):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return upload("mine.zip", buffer.getvalue())


def test_a_projects_files_are_opened_as_on_windows_and_each_run_starts_with_them_afresh(reader):
    page, game = reader.open("workbench/").page, reader.game()
    page.get_by_label("File to import").set_input_files(zipped(PROJECT))
    asking = page.get_by_role("dialog", name="Which file starts it?")
    expect(asking.get_by_role("option")).to_have_text(["code/game.py", "code/level_editor.py"])
    reader.press("Import", asking)
    expect(game).to_contain_text("run 1: all true")
    reader.replace(reader.snippet("game.py"), "run 1", "run 2")
    expect(game).to_contain_text("run 2: all true")

    # Only the file that has changed is sent.
    page.evaluate(NOTE_FILES_SENT)
    page.get_by_label("Files to add").set_input_files(upload("level1_data", pickle.dumps([2])))
    expect(game).to_contain_text("run 2: [True, False, True,")
    assert page.evaluate("sent") == [len(pickle.dumps([2]))]

    # A link's code gets a new Python with none of them, and the one after it has them all again.
    page.evaluate("hash => location.hash = hash", link_to(PRYING + "\n\t# \u202eunseen"))
    expect(page.locator(".diff ins").last).to_have_js_property(
        "textContent", "\t# \\u{202e}unseen\n"
    )
    reader.press("Run this code", page)
    expect(game).to_contain_text("found [] ['main.py']")
    reader.press("Back to my own", page)
    expect(game).to_contain_text("run 2: [True, False, True,")
