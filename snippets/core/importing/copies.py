"""The copies of the game that a page has in use: unedited, edited, and with each bug."""

import sys
from pkgutil import get_data

from snippets.core.faults import SwitchFailed
from snippets.core.importing.game_copy import GameCopy
from snippets.core.importing.output import reset_logging
from snippets.source import Files, SourceError


class Copies:
    def __init__(self, files: Files) -> None:
        self.released = dict(files)
        self.original = self.edited = GameCopy(self.released, self.released)
        self.variants: dict[str, GameCopy] = {}
        self.recursion_limit = sys.getrecursionlimit()

    @property
    def any_edits(self) -> bool:
        return self.edited is not self.original

    def include(self, path: str) -> None:
        """Adds a scene's file to the released ones, if a page's start has done without it."""
        if path.startswith("snippets/scenes/") and path not in self.released:
            folder, _, name = path.rpartition("/")
            self.released[path] = (get_data(folder.replace("/", "."), name) or b"").decode()

    def edit(self, files: Files) -> bool:
        """Make these the edited files, and say whether that changes anything."""
        if files == self.edited.files:
            return False
        self.import_afresh(files)
        return True

    def import_afresh(self, files: Files) -> None:
        for copy in {self.edited, *self.variants.values()} - {self.original}:
            copy.close()
        self.variants = {}
        reset_logging()
        sys.setrecursionlimit(self.recursion_limit)
        unedited = self.original.files
        self.edited = self.original if files == unedited else GameCopy(files, unedited)

    def variant(self, name: str) -> GameCopy:
        if name not in self.variants:
            unedited = self.original.files
            try:
                files = self.original.find(name).spliced(unedited, self.edited.files)
            except (SourceError, SyntaxError) as error:
                raise SwitchFailed(name, error) from error
            self.variants[name] = GameCopy(files, unedited, self.edited.only_numbers_differ)
        return self.variants[name]

    def close(self) -> None:
        self.edit(self.original.files)
        for copy in self.original, *self.variants.values():
            copy.close()
