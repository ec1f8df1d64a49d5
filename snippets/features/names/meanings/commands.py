"""The commands that ask jedi about a name."""

import sys
from importlib import import_module
from importlib.util import find_spec
from zipfile import ZipFile

from snippets.core.command import Table
from snippets.core.importing import lazy_stdlib
from snippets.core.page import Page
from snippets.features.names.meanings.protocol import Complete, Explain, GetSignature

PIECE = "jedi"


def table(page: Page) -> Table:
    if not find_spec("jedi"):
        unpack()
    from snippets.features.names.meanings.analyst import Analyst  # late, since it imports jedi

    import_module("snippets.scenes")  # now, since an editor's file may be in that piece
    # jedi asks each finder about every import that it reads, and this one would download them.
    sys.meta_path = [finder for finder in sys.meta_path if finder is not lazy_stdlib.finder]
    analyst = Analyst(page.copies.original.files, page.copies.include)
    return {
        **Complete.handled_by(lambda command: analyst.completions(command.cursor)),
        **Explain.handled_by(lambda command: analyst.meaning(command.cursor)),
        **GetSignature.handled_by(lambda command: analyst.signature(command.cursor)),
    }


def unpack() -> None:
    """jedi cannot run from a zip, since it reads its grammar and its stubs as files."""
    archive = lazy_stdlib.finder.archive(PIECE, PIECE)
    with ZipFile(archive) as files:
        files.extractall(folder := archive.removesuffix(".zip"))
    sys.path.append(folder)
