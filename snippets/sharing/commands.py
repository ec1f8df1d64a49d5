"""The commands that take work away and bring it back."""

from base64 import b64decode

from snippets import protocol
from snippets.protocol import Imported, ImportedFile, Refused, Table, Zip
from snippets.runtime.page import Page
from snippets.sharing import projects, recordings, single_files, zips
from snippets.sharing.games import files_of, name_of, program_in
from snippets.source import splice


def table(page: Page) -> Table:
    games, drafts, original = page.playbacks, page.drafts, page.copies.original.files

    def make_zip(command: protocol.MakeZip) -> Zip:
        playback, edited = games[command.game], files_of(drafts, command.as_typed)
        if (name := name_of(playback, drafts)) == "program":
            return projects.of_program(program_in(edited, playback), command.media)
        recordable = recordings.cabinet_of(playback) and edited == drafts.files
        staged = recordings.staged(playback)
        run = recordings.recorded(playback) if recordable and not staged else ""
        return projects.of_cabinet(name, original, edited, run, command.id)

    def import_file(command: protocol.ImportFile) -> Imported:
        name, data = command.name, b64decode(command.content)
        ending = name.lower().removesuffix(".txt").rpartition(".")[2]
        if ending == "zip" and ":" in command.showing:
            raise Refused("A zip holds a whole game, so import it on the workbench.")
        if ending == "zip":
            return zips.imported(original, data, command.bases)
        if ending == "py":
            return single_files.imported(original, command, data)
        if ending == "json":
            digest = recordings.play(games[command.game], data)
            return Imported(files={}, whole=False, download="", passed_over={}, digest=digest)
        raise Refused(f"{name} is not a .zip, a .py file or a recording (.json).")

    def splice_files(command: protocol.SpliceFiles) -> dict[str, ImportedFile]:
        """As Python has tidied them, so that they fit wherever they were typed."""
        texts = {r: drafts.typed[r] for r in command.editors if r in drafts.typed}
        return {
            path: ImportedFile(text=text.removesuffix("\n"), base=original[path].removesuffix("\n"))
            for path, text in splice(original, texts)[0].items()
            if path.startswith("game/")
            and any(r.partition(":")[0] == path for r in command.editors)
        }

    return {
        **protocol.MakeZip.handled_by(make_zip),
        **protocol.MakeRecording.handled_by(lambda c: recordings.recorded(games[c.game])),
        **protocol.ImportFile.handled_by(import_file),
        **protocol.SpliceFiles.handled_by(splice_files),
    }
