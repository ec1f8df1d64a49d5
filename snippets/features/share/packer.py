"""The reader's game, apart from the page that it is on: which it is, its title and its files."""

import re

from snippets.core.command import Refused, Texts
from snippets.core.importing.resolver import imported_by
from snippets.core.kind import Game, Kind
from snippets.core.messages import Controls
from snippets.core.page import Page
from snippets.core.replay.playback import Playback
from snippets.features.share import late_imports
from snippets.features.share.protocol import (
    DesktopProject,
    Extract,
    Extracted,
    MakeProject,
    Standalone,
)
from snippets.source import Files, splice

README = "README.md"
LONGEST_TITLE = 60
HOW_TO_PLAY = """\
# How to play

You need Python 3.11 or newer. In this folder, this fetches pygame-ce and starts the game:

    {}

Next time, you can leave out its first two parts. In the Command Prompt on Windows, it is:

    {}
"""


class Packer:
    """Packs the game that one scene shows. Each kind has a subclass, to say what differs."""

    def __init__(self, page: Page, playback: Playback) -> None:
        self.page, self.playback, self.kind = page, playback, playback.experiment.kind
        self.released = page.copies.original.files

    @property
    def game(self) -> Game:
        return self.kind.games[0]

    def title(self) -> str:
        """Gives the title that the game itself shows, if it shows one."""
        return ""

    def own_files(self, files: Files) -> Texts:
        """Picks those that the player needs, beyond the released ones."""
        return {path: files[path] for path in self.changed(files) if self.kind.may_hold(path)}

    def modules(self, code: Texts) -> set[str]:
        """Names those of the site's own that the player will import, to run this code."""
        return {f"snippets.kinds.{self.kind.name}.playing"}

    def origins(self, own: Texts) -> Texts:
        """Gives what an import needs, to tell these files' changes from a later release's."""
        return {}

    def controls(self, own: Texts) -> Controls | None:
        """Gives the controls of the game that has these files, unless they are the usual ones."""
        return None

    def implied_edits(self) -> Texts:
        """Gives what a link has to hold, though the reader may never have typed it."""
        return {}

    def project(self, files: Files, command: MakeProject) -> DesktopProject:
        raise Refused("This game has no version for the desktop.")

    def recording(self) -> str:
        raise Refused("This game has no recordings.")

    def play_recording(self, text: str) -> str:
        """Starts a recording's run, and gives the digest that it should end in."""
        raise Refused("This recording is of another game. `upriver watch FILE` plays it.")

    # What each kind has from those

    def files(self, as_typed: bool) -> Files:
        drafts = self.page.drafts
        whole = as_typed or not drafts.withdrawn
        return splice(drafts.original, drafts.typed)[0] if whole else drafts.files

    def changed(self, files: Files) -> list[str]:
        return sorted(path for path, text in files.items() if text != self.released.get(path))

    def left_out(self, files: Files, kept: Files) -> list[str]:
        """Lists the code that has been edited, and is no part of what is kept."""
        code = (p for p in self.changed(files) if p in self.released or p.endswith(".py"))
        return [path for path in code if path not in kept]

    def imports(self, own: Texts) -> list[str]:
        """Names the modules, beyond the game itself, that these files may need."""
        code = {path: text for path, text in own.items() if path.endswith(".py")}
        imports = self.modules(code).union(*map(imported_by, code, code.values()))
        imports |= late_imports.unforeseeable(code)
        return sorted(name for name in imports if not self.page.copies.original.owns(name))

    def extracted(self, command: Extract) -> Extracted:
        files = self.files(command.as_typed)
        own = self.own_files(files)
        code = {path: text for path, text in own.items() if path.endswith(".py")}
        return {
            "standalone": standalone(self.kind, self.game, self.title() or command.called, own),
            "imports": self.imports(own),
            "unavailable": late_imports.unavailable(code, self.kind.resolver(files)),
            "has_original": self.kind.has_original,
            "origins": self.origins(own),
            "left_out": self.left_out(files, own),
            "controls": self.controls(own),
        }


def standalone(kind: Kind, game: Game, title: str, files: Texts) -> Standalone:
    return Standalone(
        kind=kind.name,
        name=game.name,
        scene=game.alone,
        run=game.run or game.name,
        title=one_line(title, LONGEST_TITLE) or game.title,
        files=files,
    )


def one_line(text: str, longest: int) -> str:
    """Leaves no character that can hide, or turn the page's text round."""
    words = "".join(each if each.isprintable() else " " for each in text[:1000]).split()
    return " ".join(words)[:longest]


def how_to_play(needs: str, start: str, folder: str = "") -> str:
    """Writes a README's opening. `start` is what Python is given, in a `folder` of the zip."""

    def command(launcher: str, python: str, slash: str) -> str:
        way_back = f"..{slash}" * len(folder.split("/")) if folder else ""
        steps = [f"{launcher} -m venv .venv", f"{python} -m pip install {needs}"]
        steps += [f"cd {quoted(folder)}"] if folder else []
        return " && ".join([*steps, f"{way_back}{python} {start}"])

    unix = command("python3", ".venv/bin/python", "/")
    return HOW_TO_PLAY.format(unix, command("py", r".venv\Scripts\python", "\\"))


def quoted(path: str) -> str:
    return path if re.fullmatch(r"[\w./-]+", path) else f'"{path}"'
