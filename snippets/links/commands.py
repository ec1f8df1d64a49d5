"""The commands that make links, and read them."""

from snippets import protocol
from snippets.links import fragments, play_links, shared_runs
from snippets.protocol import PlayLink, Refused, SharedRun, Table
from snippets.runtime.page import Page
from snippets.sharing.games import extracted


def table(page: Page) -> Table:
    games, released = page.playbacks, page.copies.original.files

    def read_link(command: protocol.ReadLink) -> SharedRun:
        kind, contents = fragments.unpacked(command.fragment)
        if kind == "play":
            return play_links.on_the_workbench(play_links.read(contents, released))
        return shared_runs.read(games, command, contents)

    def read_play_link(command: protocol.ReadPlayLink) -> PlayLink:
        kind, contents = fragments.unpacked(command.fragment)
        if kind != "play":
            raise Refused(fragments.DAMAGED)
        return play_links.read(contents, released)

    return {
        **protocol.MakeLink.handled_by(lambda c: shared_runs.link_to(games[c.game], c)),
        **protocol.ReadLink.handled_by(read_link),
        **protocol.MakePlayLink.handled_by(lambda c: play_links.link_to(c.standalone, released)),
        **protocol.ReadPlayLink.handled_by(read_play_link),
        **protocol.Extract.handled_by(lambda c: extracted(page, c)),
    }
