"""What each button in a sentence is to do, as data for the page."""

import json

from snippets.build.elements import Showing, Suggestion
from snippets.build.page_builder import PageBuilder
from snippets.core.instruments import Setting
from snippets.source import SourceError, cut, locate
from snippets.variant import edits_of


def suggestion(builder: PageBuilder, target: str) -> list[Suggestion]:
    """The edits that `FRICTION=0.92,ACCELERATION=0.28`, or a variant's name, stands for."""
    if "=" not in target:
        files, changes = builder.files, builder.find(target).changes
        return [
            Suggestion(reference=editor_of(builder, at), constant="", old=cut(files, at), new=text)
            for at, text in edits_of(files, changes).items()
        ]
    return [
        Suggestion(reference=builder.constant(name)[0], constant=name, old="", new=value)
        for name, value in (pair.split("=", 1) for pair in target.split(","))
    ]


def editor_of(builder: PageBuilder, reference: str) -> str:
    path, first, last = locate(builder.files, reference)
    for editor, span in builder.snippets.items():
        if span.holds(path, first) and span.holds(path, last):
            return editor
    raise SourceError(f"no snippet on this page shows {reference}")


def settings(builder: PageBuilder, target: str) -> dict[str, Setting]:
    """The knob positions that `refresh=120,hitch=true` stands for."""
    knobs = {knob.name: knob for playback in builder.playbacks for knob in playback.scene.knobs}
    found: dict[str, Setting] = {}
    for name, value in (pair.split("=", 1) for pair in target.split(",") if pair):
        if name not in knobs:
            raise SourceError(f"no scene on this page has a knob named {name}")
        if knobs[name].choices and value not in knobs[name].choices:
            raise SourceError(f"the knob {name} has no choice {value}")
        found[name] = value if knobs[name].choices else json.loads(value)
    return found


def showing(builder: PageBuilder, target: str) -> Showing:
    """The tick, and the calls to show values for, that `80` or `80,crash=2` stands for."""
    tick, *picks = target.split(",")
    calls = {}
    for name, number in (pick.split("=", 1) for pick in picks):
        shown = (r for r in builder.snippets if f"def {name}(" in cut(builder.files, r))
        if not (editor := next(shown, "")):
            raise SourceError(f"no snippet on this page shows the function {name}")
        calls[f"{editor.partition(':')[0]}:{name}"] = int(number)
    return {"tick": int(tick), "calls": calls}
