"""A play link: a whole game and its title, with no run."""

from typing import Any

from snippets.links import diffs, fragments, patches
from snippets.protocol import PlayLink, Refused, SharedRun, Standalone
from snippets.sharing import games
from snippets.source import Files


def link_to(game: Standalone, released: Files) -> str:
    edits = {p: patches.change(released.get(p, ""), text) for p, text in game["files"].items()}
    contents = {"game": game["name"], "title": game["title"], "edits": edits}
    return fragments.packed("play", contents, label=game["title"])


def read(contents: dict[str, Any], released: Files) -> PlayLink:
    name, title, edits = contents.get("game"), contents.get("title"), contents["edits"]
    if not (isinstance(name, str) and isinstance(title, str) and name in games.SCENES):
        raise Refused(fragments.DAMAGED)
    if not all(games.may_hold(name, path) for path in edits):
        raise Refused(fragments.DAMAGED)
    changes = diffs.placed(edits, dict(released))
    return {"game": games.standalone(name, title, changes["edits"]), "changes": changes}


def on_the_workbench(link: PlayLink) -> SharedRun:
    """An editor's text lacks the last line break."""
    changes = link["changes"].copy()
    changes["edits"] = {
        path: text.removesuffix("\n") if path.endswith(".py") else text
        for path, text in changes["edits"].items()
    }
    return SharedRun(changes=changes, harmless=False, game=0, memory=None, switch="", beside=False)
