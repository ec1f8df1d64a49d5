"""The copies of the game that a page has in use: unedited, edited, and with each bug."""

from snippets.runtime.game_copy import GameCopy
from snippets.source import Files


class Copies:
    def __init__(self, files: Files) -> None:
        self.original = self.edited = GameCopy(files, files)
        self.variants: dict[str, GameCopy] = {}

    def edit(self, files: Files) -> bool:
        """Make these the edited files, and say whether that changes anything."""
        if files == self.edited.files:
            return False
        for copy in {self.edited, *self.variants.values()} - {self.original}:
            copy.close()
        self.variants = {}
        unedited = self.original.files
        self.edited = self.original if files == unedited else GameCopy(files, unedited)
        return True

    def variant(self, name: str) -> GameCopy:
        if name not in self.variants:
            unedited = self.original.files
            files = self.original.find(name).spliced(unedited, self.edited.files)
            self.variants[name] = GameCopy(files, unedited)
        return self.variants[name]

    def close(self) -> None:
        self.edit(self.original.files)
        for copy in self.original, *self.variants.values():
            copy.close()
