"""Packs a program, for a link, the web or the desktop."""

import re
from collections.abc import Collection
from itertools import count
from posixpath import basename

from snippets.core.command import Refused, Texts
from snippets.core.messages import Controls
from snippets.features.share.packer import README, Packer, how_to_play, quoted
from snippets.features.share.protocol import DesktopProject, MakeProject
from snippets.kinds.program import MAIN, PROGRAM, commands, own_path, package_of, top_of
from snippets.kinds.program.playing import ProgramScene
from snippets.kinds.program.pygame_web import loading, media, typefaces
from snippets.kinds.program.pygame_web.machine import NO_CAPTION
from snippets.kinds.program.running.controls import controls_of
from snippets.kinds.program.running.folder import starting_place
from snippets.source import Files

OTHER_ENCODING = r"""(?i)["'](cp-?\d|windows-|latin|iso-?8859|utf[-_]?(16|32))"""


class ProgramPacker(Packer):
    def title(self) -> str:
        """Gives the program's first caption, since later ones tend to hold the score."""
        main, last = self.playback.comparison.main, min(self.playback.run.ticks, 60)
        captions = (str(main.values(tick)["caption"]) for tick in range(last + 1))
        return next((each for each in captions if each != NO_CAPTION), "")

    def files(self, as_typed: bool) -> Files:
        """An example leaves its page as a program like any of the reader's."""
        files, path = super().files(as_typed), self.playback.scene.path
        if not path:
            return files
        return {**self.released, MAIN: own_path(path), PROGRAM + own_path(path): files[path]}

    def own_files(self, files: Files) -> Texts:
        return {path: text for path, text in self.whole(files).items() if path != PROGRAM + README}

    def whole(self, files: Files) -> Texts:
        own = self.implied_edits() | super().own_files(files)
        if not own.get(PROGRAM + own[MAIN], "").strip():
            raise Refused(f"`{own[MAIN]}` is empty, so there is no game to give yet.")
        return own

    def modules(self, code: Texts) -> set[str]:
        faces = {typefaces.PIECE} if typefaces.needs_the_piece(code.values()) else set()
        return super().modules(code) | {commands.__name__, *faces, *readers_for(code)}

    def controls(self, own: Texts) -> Controls:
        return controls_of(own, PROGRAM + own[MAIN])

    def implied_edits(self) -> Texts:
        assert issubclass(self.playback.scene, ProgramScene)
        return {} if self.playback.scene.path else {MAIN: self.playback.scene.main}

    def project(self, files: Files, command: MakeProject) -> DesktopProject:
        own = self.whole(files)
        main = own.pop(MAIN)
        texts = {path.removeprefix(PROGRAM): text for path, text in own.items()}
        guide = how_to_play("pygame-ce", *way_to_start(texts, main, command.media))
        name = name_for(guide, dict.fromkeys(command.media, "") | texts)
        title = self.title() or command.called
        return DesktopProject(
            title=title, files={name: guide} | texts, guide=name, tracked=False, left_out=[]
        )


def readers_for(code: Texts) -> set[str]:
    """Names what it may take to read the program's files, whatever they are called."""
    text, has_media = "\n".join(code.values()), bool(media.shelf.keys)
    decoders = loading.PIECES.values() if has_media or "image" in text else ()
    return {*decoders, *(["encodings.ascii"] if re.search(OTHER_ENCODING, text) else [])}


def name_for(guide: str, texts: Files) -> str:
    """Finds a name that none of the program's files has, unless that file is this very guide."""
    held = {path.lower(): text for path, text in texts.items()}
    names = ({0: README, 1: "HOW-TO-PLAY.md"}.get(n, f"HOW-TO-PLAY-{n}.md") for n in count())
    return next(n for n in names if n.lower() not in held or texts.get(n, "").startswith(guide))


def way_to_start(files: Files, main: str, media: Collection[str]) -> tuple[str, str]:
    """Says what to give Python, and in which folder, for it to run as it does in the page."""
    sources = {main: ""} | {path: text for path, text in files.items() if path.endswith(".py")}
    code, package = "\n".join(sources.values()), package_of(sources, main)
    outermost = re.escape(package.partition(".")[0])
    if package and re.search(rf"(?m)^\s*(from \.|(from|import) {outermost}\b)", sources[main]):
        return f"-m {package}.{basename(main).removesuffix('.py')}", top_of(sources)
    folder = starting_place((*sources, *files, *media), main, code)
    return quoted(main.removeprefix(f"{folder}/")), folder


PACKER = ProgramPacker
