"""The exercises' one command."""

from contextlib import suppress
from functools import lru_cache
from pkgutil import get_data

from snippets.checking.check import check
from snippets.exercise import JUDGE_FILES
from snippets.protocol import Check, Table
from snippets.runtime.game_copy import GameCopy
from snippets.runtime.page import Page

FOLDER = "snippets/exercises/"


@lru_cache(maxsize=1)
def with_judges(original: GameCopy) -> GameCopy:
    """The game as it was sent, and the files of each exercise that came with this piece."""
    files = dict(original.files)
    for folder in {path.split("/")[2] for path in files if path.startswith(FOLDER)}:
        for name in JUDGE_FILES:
            with suppress(OSError):
                text = get_data("snippets.exercises", f"{folder}/{name}") or b""
                files.setdefault(f"{FOLDER}{folder}/{name}", text.decode())
    return GameCopy(files, files)


def table(page: Page) -> Table:
    original = with_judges(page.copies.original)
    return Check.handled_by(lambda c: check(original, c.exercise, c.typed))
