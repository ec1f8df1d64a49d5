"""What the page is told about a game, as plain data."""

from typing import Any

from snippets.runtime.playback import Playback
from snippets.runtime.verdict import parting, plotted, verdict, worded
from snippets.source import cut

Data = dict[str, Any]
LINES_SHOWN = 40
MARKS_SHOWN = 120


def position(playback: Playback) -> Data:
    """Where the playhead is. Cheap enough to send with every answer."""
    return {
        "state": playback.state,
        "flying": playback.flying,
        "tick": playback.tick,
        "ticks": playback.run.ticks,
        "ownRun": playback.run is not playback.scene_run,
        "runPutBy": playback.put_by is not None,
        "switch": playback.switch,
        "beside": playback.beside,
        "notice": playback.notice,
    }


def instruments(playback: Playback) -> Data:
    """What goes with the picture that has just been drawn."""
    comparison, tick = playback.comparison, playback.tick
    main = comparison.main
    state = main.state_at(tick)
    measure = playback.copies.original.find(playback.switch).measure if playback.switch else ""
    names = dict.fromkeys(filter(None, [measure, *playback.scene.shown]))
    edited = playback.copies.edited is not playback.copies.original
    printed = [f"{at}: {line}" for at, line in main.printed if at <= tick][-LINES_SHOWN:]
    return {
        "size": comparison.size(playback.beside),
        "summary": main.scene.summary(state),
        "columns": []
        if not comparison.rival
        else ["Switched", "Yours" if edited else "Real"]
        if playback.switch
        else ["Yours", "Ghost"],
        "watched": [
            [name, *(worded(line.trace[name][tick]) for line in reversed(comparison.timelines))]
            for name in names
        ],
        "values": {name: values[tick] for name, values in main.trace.items()},
        "handles": [vars(handle) for handle in main.scene.handles(state)],
        "printed": printed + main.copy.printed.take()[-LINES_SHOWN:],
    }


def report(playback: Playback) -> Data:
    """What there is to say about the whole run, once it has been worked out."""
    main, rival = playback.comparison.main, playback.comparison.rival
    unswitched = "the real code" if playback.copies.edited is playback.copies.original else "yours"
    marks, line = main.marks[-MARKS_SHOWN:], ""
    airborne = playback.flying and playback.state == "playing"
    if rival and not airborne:
        names = ("The switched code", unswitched) if playback.switch else ("Yours", "the ghost")
        line = overruled(playback) + verdict(main, rival, *names)
        if parted := parting(main.trace, rival.trace):
            marks = [*marks, (parted[0], "the runs part", "violet")]
    return {
        "digest": playback.reference.digest() if playback.reference else "",
        "runDigest": main.digest(),
        "verdict": line,
        "marks": marks,
        "rival": unswitched.removeprefix("the ") if playback.switch else "ghost",
        "plots": plotted(main, rival, playback.flying),
        "memory": memory(playback, with_run=not airborne),
    }


def overruled(playback: Playback) -> str:
    """A sentence on the reader's edits that the switch stands in for, if there are any."""
    original, edited = playback.copies.original, playback.copies.edited
    references = (
        [c.reference for c in original.find(playback.switch).changes] if playback.switch else []
    )
    lost = {
        r.partition(":")[2] for r in references if cut(edited.files, r) != cut(original.files, r)
    }
    return f"The switch stands in for your `{', '.join(sorted(lost))}`. " if lost else ""


def memory(playback: Playback, with_run: bool = True) -> Data:
    """What a new worker needs in order to carry on: see `Page.recall`."""
    run = playback.run if with_run else playback.scene_run
    return {"run": vars(run) | {"keys": run.keys.hex()}, "settings": playback.settings}
