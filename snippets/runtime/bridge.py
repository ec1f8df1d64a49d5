"""What the worker calls: JSON in, JSON and one flat buffer out."""

import gc
import json
import sys
from array import array
from collections.abc import Callable

from snippets.runtime.copies import Copies
from snippets.runtime.lazy_stdlib import RestOfTheLibrary
from snippets.runtime.page import Page
from snippets.source import Files

RECURSION_LIMIT = 300  # at 500, recursion through C can overflow the browser's own stack
OBJECTS_BETWEEN_COLLECTIONS = 20_000


class Bridge:
    def __init__(self, files: Files, rest: str, fetch_rest: Callable[[str], bool]) -> None:
        sys.meta_path.append(RestOfTheLibrary(set(rest.split()), fetch_rest))
        self.copies = Copies(files)
        gc.freeze()  # what start-up made is here to stay, so the collector need not look at it
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        sys.setrecursionlimit(RECURSION_LIMIT)
        self.page = Page(self.copies, [], [])
        self.pictures = array("d")
        self.collected_at = self.copies.edited

    def turn(self, message: str) -> str:
        request = json.loads(message)
        if opening := request.get("open"):
            self.page = Page(self.copies, **opening)
        answer, self.pictures = self.page.turn(request)
        if self.copies.edited is not self.collected_at and not answer["busy"]:
            self.collected_at = self.copies.edited
            gc.collect()  # old copies of the game, which the collector is slow to reach by itself
        # JavaScript's JSON has no NaN or Infinity. A plot shows null as a gap.
        try:
            return json.dumps(answer, allow_nan=False)
        except ValueError:
            return json.dumps(json.loads(json.dumps(answer), parse_constant=lambda _: None))
