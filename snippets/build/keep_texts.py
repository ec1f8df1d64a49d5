"""Adds today's texts to the released ones, so that what is made from them opens in later releases.

Run it after a change to game/, the course or a starter: python -m snippets.build.keep_texts
"""

import json
import re

from snippets.build.project import DOCS, ROOT, shipped
from snippets.core.importing.copies import Copies
from snippets.course.likeness import released_name
from snippets.course.stages import STEPS, stage
from snippets.features.checks.check import exercise_named
from snippets.features.share import bases
from snippets.features.share.links import fragments, patches

KEPT = ROOT / "snippets/features/released/texts.jsonl"


def todays_texts() -> dict[str, str]:
    """Gives the game's files, any other that has an editor, the starters, and the steps' ends."""
    files, pages = shipped(), "\n".join(page.read_text("utf-8") for page in DOCS.rglob("*.md"))
    shown = re.findall(r"(?m)^ *@snippet +([^\s:]+)", pages)
    texts = {path: files[path] for path in files if path.startswith("game/") or path in shown}
    copies = Copies(files)
    for name in sorted(set(re.findall(r"(?m)^ *@editors +(\S+)", pages))):
        exercise = exercise_named(copies.original, name)
        starter = exercise.edits(files, exercise.starter)
        texts |= {f"{editor} {name}": starter[editor] for editor in exercise.editors}
    copies.close()
    return texts | {released_name(step.number): stage(step.number) for step in STEPS}


def lines_to_add(texts: dict[str, str], links: int = fragments.VERSION) -> list[str]:
    return [
        json.dumps([name, links, patches.change(earlier[-1] if earlier else "", text)]) + "\n"
        for name, text in texts.items()
        if text not in (earlier := bases.texts_at(name))
    ]


if __name__ == "__main__":
    lines = lines_to_add(todays_texts())
    with KEPT.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(lines)
    print(f"Added {len(lines)} to {KEPT.relative_to(ROOT)}.")
