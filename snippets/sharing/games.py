"""The reader's game, apart from the page that it is on: which it is, its title and its files."""

import re

from snippets.protocol import Extract, Extracted, Standalone, Texts
from snippets.runtime import guard
from snippets.runtime.drafts import Drafts
from snippets.runtime.faults import CopyFailed
from snippets.runtime.page import Page
from snippets.runtime.playback import Playback
from snippets.sharing.imports import imported_by, reached
from snippets.source import MAIN, NEW_FILE, PROGRAM, Files, splice

README = "README.md"
# What plays each game by itself.
SCENES = {
    "upriver": "play.upriver.Upriver",
    "dodger": "play.dodger.Dodger",
    "lander": "play.lander.Lander",
    "yours": "play.yours.Yours",
    "program": "adapters.program.Alone",
}
NO_CAPTION = "pygame window"
LONGEST_TITLE = 60


def name_of(playback: Playback, drafts: Drafts) -> str:
    """A scene that shows only part of a game stands for the cabinet that has been edited."""
    if hasattr(playback.scene, "main"):
        return "program"
    edited = (re.match(r"game/cabinets/(dodger|lander|yours)\b", each) for each in drafts.typed)
    concerned = next((found[1] for found in edited if found), "upriver")
    return getattr(playback.scene, "cabinet_name", "") or concerned


def files_of(drafts: Drafts, as_typed: bool) -> Files:
    return splice(drafts.original, drafts.typed)[0] if as_typed else drafts.files


def program_in(files: Files, playback: Playback) -> Texts:
    main: str = getattr(playback.scene, "main", "")
    return {MAIN: main} | {path: text for path, text in files.items() if path.startswith(PROGRAM)}


def may_hold(name: str, path: str) -> bool:
    if name == "program":
        return path.startswith(PROGRAM) and ":" not in path and ".." not in path.split("/")
    return bool(NEW_FILE.fullmatch(path))


def extracted(page: Page, command: Extract) -> Extracted:
    playback = page.playbacks[command.game]
    name, files = name_of(playback, page.drafts), files_of(page.drafts, command.as_typed)
    released = page.copies.original.files
    changed = {path for path, text in files.items() if text != released.get(path)}
    if name == "program":
        own = program_in(files, playback)
        own.pop(PROGRAM + README, None)
        title = caption(playback) or command.called
        needed, changed = {"snippets.adapters.program", "snippets.program.commands"}, set()
    else:
        used = reached(files, f"snippets.scenes.{SCENES[name].rpartition('.')[0]}")
        own = {path: files[path] for path in sorted(changed & used) if may_hold(name, path)}
        title, needed = title_screen(page, name), set()
    for path, text in own.items():
        needed |= imported_by(path, text) if path.endswith(".py") else set()
    return {
        "standalone": standalone(name, title, own),
        "imports": sorted(needed),
        "left_out": sorted(changed - own.keys()),
    }


def standalone(name: str, title: str, files: Texts) -> Standalone:
    """No character of the title can hide, or turn the page's text round."""
    words = "".join(each if each.isprintable() else " " for each in title[:1000]).split()
    title = " ".join(words)[:LONGEST_TITLE] or "Untitled"
    return {"name": name, "scene": SCENES[name], "title": title, "files": files}


def caption(playback: Playback) -> str:
    """The first that the program sets, since later ones tend to hold the score."""
    playback.comparison.reach(min(playback.run.ticks, 60))
    captions = map(str, playback.comparison.main.trace["caption"])
    return next((each for each in captions if each != NO_CAPTION), "")


def title_screen(page: Page, name: str) -> str:
    copy = page.copies.edited.fork()
    try:
        with copy.running(guard.TURNS_AT_IMPORT):
            return str(copy.find(SCENES[name]).own_title())
    except CopyFailed:  # the page's own scene may never have run these lines
        return name.title()
    finally:
        copy.close()
