"""The commands that take work away and bring it back."""

from base64 import b64decode, b64encode

from snippets import protocol
from snippets.protocol import Imported, Refused, Table
from snippets.runtime.page import Page
from snippets.sharing import importing, projects, recordings, shared_runs
from snippets.sharing.carrying import carried
from snippets.source import cut, splice


def table(page: Page) -> Table:
    games, drafts, original = page.playbacks, page.drafts, page.copies.original.files

    def make_zip(command: protocol.MakeZip) -> str:
        """What has been typed goes into the zip even if it does not run: it is still their work."""
        playback = games[command.game]
        recordable = recordings.cabinet_of(playback) and not drafts.problems
        edited = splice(drafts.original, drafts.typed)[0]
        run = recordings.recorded(playback) if recordable else ""
        return b64encode(projects.zipped(original, edited, run)).decode()

    def import_file(command: protocol.ImportFile) -> Imported:
        name, data = command.name, b64decode(command.content)
        ending = name.lower().removesuffix(".txt").rpartition(".")[2]
        if ending == "zip":
            return Imported(files=importing.from_zip(original, data), digest=None)
        if ending == "py":
            known = {command.showing: ""} | dict(drafts.original)
            return Imported(
                files=importing.from_file(known, name, data, command.showing), digest=None
            )
        if ending == "json":
            return Imported(files={}, digest=recordings.play(games[command.game], data))
        raise Refused(f"{name} is not a .zip, a .py file or a recording (.json).")

    def carry(command: protocol.Carry) -> dict[str, protocol.Carried]:
        known = drafts.original
        edits = {ref: text for ref, text in drafts.typed.items() if text != cut(known, ref)}
        return carried(known, edits, command.bench)

    return {
        **protocol.MakeLink.handled_by(lambda c: shared_runs.link_to(games[c.game], c.edits)),
        **protocol.ReadLink.handled_by(lambda c: shared_runs.read(games, c)),
        **protocol.MakeZip.handled_by(make_zip),
        **protocol.MakeRecording.handled_by(lambda c: recordings.recorded(games[c.game])),
        **protocol.ImportFile.handled_by(import_file),
        **protocol.Carry.handled_by(carry),
    }
