"""Where a program's own files go, such as a high score. Each run starts with none, or a replay
would find what the last one had saved."""

import os
import re
from collections.abc import Iterable


class Folder:
    """For a `with`, in which it is the current folder."""

    def __init__(self, sources: Iterable[str]) -> None:
        self.place = None
        if any(re.search(r"\b(open\(|pathlib|shelve|sqlite3)", text) for text in sources):
            from tempfile import TemporaryDirectory  # late, since in a page it has to be fetched

            self.place = TemporaryDirectory()

    def __enter__(self) -> None:
        if self.place:
            self.outside = os.getcwd()  # noqa: PTH109
            os.chdir(self.place.name)

    def __exit__(self, *_: object) -> None:
        if self.place:
            os.chdir(self.outside)
