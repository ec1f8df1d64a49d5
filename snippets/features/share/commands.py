"""Carries out the commands that take work away and bring it back."""

from snippets.core.command import Refused, Table
from snippets.core.kind import kind_holding
from snippets.core.page import Page
from snippets.features.share import protocol, single_files
from snippets.features.share.links import fragments, play_links, shared_runs
from snippets.features.share.packer import Packer
from snippets.features.share.protocol import (
    DesktopProject,
    ImportedFile,
    PlayLink,
    SharedRun,
    Spliced,
)
from snippets.source import splice


def table(page: Page) -> Table:
    games, drafts, released = page.playbacks, page.drafts, page.copies.original.files
    packers: list[Packer] = [g.experiment.kind.part("packing").PACKER(page, g) for g in games]

    def make_link(command: protocol.MakeLink) -> str:
        edits = packers[command.game].implied_edits() | command.edits
        return shared_runs.link_to(games[command.game], edits, command.editors, command.enclosures)

    def make_play_link(command: protocol.MakePlayLink) -> str:
        return play_links.link_to(command.standalone, released, command.enclosures)

    def read_link(command: protocol.ReadLink) -> SharedRun:
        link = fragments.unpacked(command.fragment)
        if link.purpose == "play":
            return play_links.on_the_workbench(play_links.read(link, released))
        return shared_runs.read(games, command, link)

    def read_play_link(command: protocol.ReadPlayLink) -> PlayLink:
        link = fragments.unpacked(command.fragment)
        if link.purpose != "play":
            raise Refused(fragments.DAMAGED)
        return play_links.read(link, released)

    def make_project(command: protocol.MakeProject) -> DesktopProject:
        packer = packers[command.game]
        return packer.project(packer.files(command.as_typed), command)

    def splice_files(command: protocol.SpliceFiles) -> Spliced:
        """Takes the edits as Python has tidied them, so that they fit wherever they were typed."""
        texts = {each: drafts.typed[each] for each in command.editors if each in drafts.typed}
        spliced, files, run = splice(released, texts)[0], {}, ""
        for path in (reference.partition(":")[0] for reference in [*texts, *command.editors]):
            if kind := kind_holding(path):
                text, base = spliced[path].removesuffix("\n"), released[path].removesuffix("\n")
                files[path] = ImportedFile(text=text, base=base)
                run = run or kind.game_holding(path).name
        return Spliced(files=files, run=run)

    return {
        **protocol.MakeLink.handled_by(make_link),
        **protocol.ReadLink.handled_by(read_link),
        **protocol.Extract.handled_by(lambda c: packers[c.game].extracted(c)),
        **protocol.ListImports.handled_by(lambda c: packers[c.game].imports(c.files)),
        **protocol.MakePlayLink.handled_by(make_play_link),
        **protocol.ReadPlayLink.handled_by(read_play_link),
        **protocol.MakeProject.handled_by(make_project),
        **protocol.MakeRecording.handled_by(lambda c: packers[c.game].recording()),
        **protocol.PlayRecording.handled_by(lambda c: packers[c.game].play_recording(c.text)),
        **protocol.ImportFile.handled_by(lambda c: single_files.imported(released, c)),
        **protocol.SpliceFiles.handled_by(splice_files),
    }
