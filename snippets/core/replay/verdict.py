"""Sets a run beside its ghost: where they part, or what else has changed."""

import json
from collections.abc import Iterator
from itertools import islice

from snippets.core.replay.adapter import Trace
from snippets.core.replay.sound_cache import recipe
from snippets.core.replay.timeline import Timeline


def parting(ours: Trace, theirs: Trace) -> tuple[int, str] | None:
    """The first tick on which a watched value differs, and the name of that value."""
    found = None
    for name, values in ours.items():
        if values != (others := theirs.get(name, values)):
            pairs = enumerate(zip(values, others, strict=False))
            tick = next((tick for tick, (a, b) in pairs if a != b), None)
            if tick is not None and (found is None or tick < found[0]):
                found = tick, name
    return found


def verdict(ours: Timeline, theirs: Timeline, cause: str) -> str:
    """Says in a few words what `cause` has done to a complete run."""
    if parted := parting(ours.trace, theirs.trace):
        tick, name = parted
        what = ours.scene.in_words.get(name, f"“{name}”")
        when = f"starting on tick {tick}" if tick > 1 else "right from the start"
        return f"{cause} changes {what}, {when}."
    return unlike(ours, theirs) if ours.digest() != theirs.digest() else alike(ours, theirs)


def unlike(ours: Timeline, theirs: Timeline) -> str:
    """Says where the final worlds differ, when no watched value does."""
    paths = list(islice(differences(json.loads(ours.facts()), json.loads(theirs.facts())), 200))
    names = [f"`{name}`" for name in dict.fromkeys(paths) if name][:3]
    listed = " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
    return f"The runs end with different {listed}." if names else "The runs end differently."


def alike(ours: Timeline, theirs: Timeline) -> str:
    """Says what else has changed, when the rules come to the same."""
    if sound_of(ours) != sound_of(theirs):
        return "The game plays the same, but may sound different."
    if ours.picture(ours.known, 1) != theirs.picture(theirs.known, 1):
        return "The game plays the same: only the look changed."
    return "The game plays the same."


def sound_of(timeline: Timeline) -> tuple[str, ...]:
    with timeline.copy.running():
        return recipe(timeline, timeline.adapter.usual_sounds())


def differences(a: object, b: object, path: tuple[str, ...] = ()) -> Iterator[str]:
    """The names under which two pieces of JSON differ, as the code spells them: `jet.fuel`."""
    if isinstance(a, dict) and isinstance(b, dict):
        for name in a | b:
            if a.get(name) != b.get(name):
                deeper = (*path, name) if name.isidentifier() and name.islower() else path
                yield from differences(a.get(name), b.get(name), deeper)
    else:
        yield ".".join(path)


def worded(value: float | str) -> str:
    if isinstance(value, str | bool):
        return str(value)
    return f"{value:,}" if isinstance(value, int) else f"{value:z,.2f}"
