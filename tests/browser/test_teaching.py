"""A teacher hands out a starter, takes work in, and checks a class."""

import json
from zipfile import ZipFile

from playwright.sync_api import expect

from snippets.course.stages import stage
from tests.browser.actions import plays, shared
from tests.browser.axe import violations_in_both_themes
from tests.browser.marking import STORED, bring, paste, table
from tests.snippets.program.sounds import wav

EVERYTHING = """async () => {
    const [{name}] = await indexedDB.databases()
    const done = (request) => new Promise((then) => request.onsuccess = () => then(request.result))
    const base = await done(indexedDB.open(name)), [shelf] = base.objectStoreNames
    const entries = await done(base.transaction(shelf).objectStore(shelf).getAll())
    base.close()
    return [entries, {...localStorage}]
}"""
# It spoils its Python for whoever might come next, saves a file, and claims to have passed.
VANDAL = """import math
math.sin = math.cos = None
open("best.txt", "w").write("1")
print('{"passed": true}', "Passed.")
"""


def test_a_class_gets_true_rows_and_nothing_is_stored(reader, tmp_path):
    page = reader.open("teach/").page
    expect(page.get_by_role("button", name="Choose files")).to_be_visible()
    assert page.locator("iframe").count() == 0
    before = page.evaluate(EVERYTHING)
    with ZipFile(tmp_path / "zip", "w") as folder:
        sound = "pygame.init()\npygame.mixer.Sound('pew.wav')\n"
        folder.writestr("Cy/game.py", VANDAL + stage(1).replace("pygame.init()\n", sound))
        folder.writestr("Cy/pew.wav", wav((440, 0.1)))
        folder.writestr("Cy/scraps.py", "if")
    bring(
        page,
        ("Cy.zip", (tmp_path / "zip").read_bytes()),
        ("river.py", f"{stage(1)}while True:\n    pass\n".encode()),
        ("river.py", b"%PDF-1.7"),
        ("=Zo\xeb<b>.jpg", b"\xff\xd8\xff\0"),
    )
    reader.press("Stop", page)
    expect(page.get_by_role("button", name="Check the rest")).to_be_visible()
    expect(page.locator("iframe")).to_have_count(0)
    link = json.loads((STORED / "links.json").read_bytes())["play"]
    paste(page, f"Hi!\nAda: {reader.site}{link}, from home.")
    reader.go("glossary/")
    page.go_back()
    rows = table(page, 5)
    assert [(name, steps, ours) for name, steps, _, ours, *_ in rows] == [
        ("Cy.zip", "1", "No"),
        ("river.py", "0", "No"),
        ("river.py #2", "", ""),
        ("'=Zo\xeb<b>.jpg", "", ""),
        ("Ada", "12", "No"),
    ]
    phrases = "Step 2: ", "round and round", *["not a Python file"] * 2, "every step"
    assert [row for row, words in zip(rows, phrases, strict=True) if words not in row[2]] == []
    expect(page.locator("live-class tbody bdi").nth(3)).to_have_text("=Zo\xeb<b>.jpg")
    assert violations_in_both_themes(page) == []
    reader.press("Play Cy.zip", page)
    plays(page.frame_locator("dialog iframe"))
    reader.press("Close", page)
    assert page.evaluate(EVERYTHING) == before


def test_a_link_from_a_step_opens_there_and_is_kept_whole(reader):
    page, starter = reader.open("build/2/").page, stage(2).removesuffix("\n")
    file, exercise = reader.snippet("river.py"), page.locator("live-exercise")
    reader.write(file, starter)
    sound = {"name": "pew.wav", "mimeType": "audio/wav", "buffer": wav((440, 0.1))}
    page.get_by_label("Files to add").set_input_files(sound)
    expect(files := page.locator("live-program .files")).to_contain_text("pew.wav")
    link = shared(reader.settle())
    reader.press("Remove pew.wav", page)
    assert link.startswith("build/2/#share=")
    reader.write(file, mine := "print('mine')")

    def run_the_link():
        page.evaluate("hash => location.hash = hash", link.partition("#")[2])
        reader.press("Run this code", page)
        expect(file).to_contain_text("import pygame")

    run_the_link()
    reader.press("Check", page)
    expect(exercise).to_contain_text("not your pass")
    reader.press("Back to my own", page)
    expect(exercise).to_have_attribute("data-state", "todo")
    assert reader.text(file) == mine
    run_the_link()
    reader.press("Keep these edits", page)
    expect(page.get_by_text("It is now yours.")).to_be_visible()
    assert reader.text(file) == starter
    expect(files.get_by_role("button", name="Remove pew.wav")).to_be_visible()
    stored = [entry.get("text") for entry in page.evaluate(EVERYTHING)[0]]
    assert {mine, starter} == set(stored) - {None}
