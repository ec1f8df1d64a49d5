"""Sets a run beside its ghost: where they part, and how each ends."""

import json

from snippets.runtime.adapter import Trace
from snippets.runtime.timeline import Timeline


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


def verdict(ours: Timeline, theirs: Timeline, us: str, them: str) -> str:
    """A line on two complete runs, which are called `us` and `them`."""
    our_end, their_end = ours.summary(ours.known), theirs.summary(theirs.known)
    if parted := parting(ours.trace, theirs.trace):
        tick, name = parted
        a, b = told_apart(ours.trace[name][tick], theirs.trace[name][tick])
        opening = f"The runs part on tick {tick}, in {name}: {a} against {b}."
    elif ours.digest() != theirs.digest():
        opening = (
            f"The watched values match, but the runs end with different {unlike(ours, theirs)}."
        )
    else:
        return f"The runs never part. Both end {our_end}."
    if our_end == their_end:
        return f"{opening} Both end {our_end}."
    return f"{opening} {us} ends {our_end}; {them} ends {their_end}."


def unlike(ours: Timeline, theirs: Timeline) -> str:
    """The parts of the final world that differ."""
    a, b = json.loads(ours.facts()), json.loads(theirs.facts())
    parts = [name for name in a if a[name] != b.get(name)] if isinstance(a, dict) else []
    return ", ".join(parts[:3]) or "details"


def worded(value: float | str, places: int = 2) -> str:
    if isinstance(value, str | bool):
        return str(value)
    return f"{value:,}" if isinstance(value, int) else f"{value:z,.{places}f}"


def told_apart(a: float | str, b: float | str) -> tuple[str, str]:
    """Two values, with just enough decimal places to show that they differ."""
    places = next((n for n in range(2, 15) if worded(a, n) != worded(b, n)), 15)
    return worded(a, places), worded(b, places)
