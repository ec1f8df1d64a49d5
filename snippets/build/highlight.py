"""Source and diffs as highlighted HTML."""

from difflib import SequenceMatcher
from functools import lru_cache
from html import escape
from itertools import groupby

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_for_filename

from snippets.build.project import EXAMPLES
from snippets.source import Edits


@lru_cache
def highlighted(text: str, path: str) -> str:
    lexer = get_lexer_for_filename(path, stripnl=False, ensurenl=False)
    return highlight(text, lexer, HtmlFormatter(nowrap=True))


def diff(before: str, after: str, path: str, context: int = 4, place: str = "") -> str:
    """The lines that differ, marked as removed and added, among their neighbours."""
    old, new = (highlighted(text, path).splitlines() for text in (before, after))
    matcher = SequenceMatcher(None, before.splitlines(), after.splitlines(), autojunk=False)
    groups = []
    for group in matcher.get_grouped_opcodes(context):
        rows = ""
        for tag, i, j, k, m in group:
            if tag == "equal":
                rows += "".join(f"<span class='same'>{line}\n</span>" for line in old[i:j])
            else:
                rows += "".join(f"<del>{line}\n</del>" for line in old[i:j])
                rows += "".join(f"<ins>{line}\n</ins>" for line in new[k:m])
        groups.append(rows)
    caption = f"{path}, at {place}" if place else path
    return listing("<span class='same'>⋯\n</span>".join(groups), caption)


def marked(text: str, other: str, path: str) -> str:
    """All of a text, with a mark on each line that the other text does not have."""
    matcher = SequenceMatcher(None, text.splitlines(), other.splitlines(), autojunk=False)
    shared = {i + n for i, _, size in matcher.get_matching_blocks() for n in range(size)}
    return "".join(
        f"<span class='same'>{line}\n</span>" if number in shared else f"<mark>{line}\n</mark>"
        for number, line in enumerate(highlighted(text, path).splitlines())
    )


def whole(texts: Edits, others: Edits) -> str:
    """Whole definitions, by reference, with those of one file under one caption."""
    html = ""
    for path, references in groupby(texts, key=lambda reference: reference.partition(":")[0]):
        parts = [marked(texts[reference], others[reference], path) for reference in references]
        html += listing("<span class='same'>\n</span>".join(parts), caption_of(path))
    return html


def caption_of(path: str) -> str:
    """An example program is one file, and goes by that file's name."""
    return path.rpartition("/")[2] if path.startswith(EXAMPLES) else path


def listing(rows: str, caption: str) -> str:
    return (
        f"<div class='diff highlight'><div class='caption'>{escape(caption)}</div>"
        f"<pre tabindex='0'><code>{rows}</code></pre></div>"
    )
