"""Packs a cabinet, for a link, the web or the desktop."""

from snippets.core.command import Texts
from snippets.core.faults import CopyFailed
from snippets.core.importing import guard
from snippets.core.importing.resolver import Resolver
from snippets.core.kind import Game
from snippets.features.share.packer import README, Packer
from snippets.features.share.protocol import DesktopProject, MakeProject
from snippets.kinds.cabinet import recordings, zips
from snippets.source import Files


class CabinetPacker(Packer):
    @property
    def game(self) -> Game:
        """A scene that shows only part of a game counts as the cabinet that has been edited."""
        first, *_ = games = self.kind.games
        named = [game for game in games if game.name == self.playback.scene.whole_game()]
        edited = map(self.kind.game_holding, self.page.drafts.typed)
        return [*named, *(game for game in edited if game != first), first][0]

    def title(self) -> str:
        copy = self.page.copies.edited.fork()
        try:
            with copy.running(guard.TURNS_AT_IMPORT):
                return str(copy.find(self.game.alone).own_title())
        except CopyFailed:  # the page's own scene may never have run these lines
            return ""
        finally:
            copy.close()

    def own_files(self, files: Files) -> Texts:
        scene = self.game.alone.rpartition(".")[0].replace(".", "/")
        used = Resolver(files).reached(f"snippets/scenes/{scene}.py")
        return {path: text for path, text in super().own_files(files).items() if path in used}

    def origins(self, own: Texts) -> Texts:
        return zips.manifest_of(own, self.released, "")

    def project(self, files: Files, command: MakeProject) -> DesktopProject:
        playback = self.playback
        recordable = playback.scene.whole_game() and files == self.page.drafts.files
        run = self.recording() if recordable and not recordings.staged(playback) else ""
        texts = zips.project_files(self.game.name, self.released, files, run, command.id)
        left_out = self.left_out(files, texts)
        return DesktopProject(
            title="My Upriver", files=texts, guide=README, tracked=True, left_out=left_out
        )

    def recording(self) -> str:
        return recordings.recorded(self.playback)

    def play_recording(self, text: str) -> str:
        return recordings.play(self.playback, text)


PACKER = CabinetPacker
