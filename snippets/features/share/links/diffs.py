"""What a link's changes come to on this release, and how they are shown to whoever opens it."""

import re
from difflib import unified_diff

from snippets.core.command import Texts
from snippets.features.share import bases
from snippets.features.share.links import enclosures, patches
from snippets.features.share.links.fragments import Unpacked
from snippets.features.share.protocol import Changes, Outdated, Remix

GAP = "⋯"


def placed(link: Unpacked, sources: Texts) -> Changes:
    """Gives each text as its author had it. The page merges those whose source has changed."""
    author = enclosures.author_of(link)
    found = Changes(
        edits={}, diffs={}, outdated={}, lost={}, author=author, media=link.media, remix=None
    )
    for reference, change in link.contents["edits"].items():
        source = sources.get(reference, "")
        if isinstance(change, str):
            text = change
            base = bases.of_first_link(text, reference, source) if link.version == 1 else source
        elif (known := bases.of_patch(change, reference, source)) is not None:
            text, base = patches.applied(change, known), known
        else:
            found["lost"][reference] = [line for hunk in change.hunks for line in shown(hunk)]
            continue
        if reference.partition(":")[0].endswith(".py"):
            text = re.sub(r"\r\n?", "\n", text)  # Python would take a lone one for a line break
        found["edits"][reference], found["diffs"][reference] = text, differences(base, text)
        if source and base != source:
            found["outdated"][reference] = Outdated(base=base, source=source)
    if link.origin is not None:
        found["remix"] = remix(link, sources | found["edits"])
    return found


def remix(link: Unpacked, texts: Texts) -> Remix:
    origin, after = enclosures.origin_of(link, texts)
    diffs = {r: differences(origin["texts"][r] or "", text or "") for r, text in after.items()}
    return Remix(origin=origin, texts=after, diffs=diffs)


def shown(hunk: patches.Hunk) -> list[str]:
    return [GAP, *differences("", hunk.new)]


def differences(before: str, after: str) -> list[str]:
    """Makes a diff to consent to. A stranger's texts could keep the page itself busy for long."""
    old, new = (text.rstrip("\n").split("\n") for text in (before, after))
    if not before:
        return [f"+{line}" for line in new]
    lines = unified_diff(old, new, n=2)
    return [GAP if line.startswith("@@") else line for line in list(lines)[2:]]
