"""Merges a page's edits into the workbench's files."""

from snippets.protocol import Carried
from snippets.source import Edits, Files, SourceError, cut, splice


def carried(original: Files, edits: Edits, bench: Files) -> dict[str, Carried]:
    """For each file of the game that the edits touch, what the workbench would hold."""
    found = {}
    for path in {ref.partition(":")[0] for ref in edits if ref.startswith("game/")}:
        ours = {ref: text for ref, text in edits.items() if ref.partition(":")[0] == path}
        there = {path: bench.get(path, original[path])}
        try:
            clashes = any(cut(there, ref) not in (cut(original, ref), ours[ref]) for ref in ours)
            text = splice(there, ours)[0][path]
        except (SourceError, SyntaxError):  # the workbench's file has lost these symbols
            clashes, text = True, splice(original, ours)[0][path]
        found[path] = Carried(base=original[path], text=text, clashes=clashes)
    return found
