"""What the page is told about a game, as plain data."""

from typing import Any

from snippets.runtime.compare import parting, plotted, verdict, worded
from snippets.runtime.player import Player
from snippets.source import cut

Data = dict[str, Any]
LINES_SHOWN = 40
MARKS_SHOWN = 120


def position(player: Player) -> Data:
    """Where the playhead is. Cheap enough to send with every answer."""
    return {
        "state": player.state,
        "flying": player.flying,
        "tick": player.tick,
        "ticks": player.run.ticks,
        "ownRun": player.run is not player.scene_run,
        "runPutBy": player.put_by is not None,
        "switch": player.switch,
        "beside": player.beside,
        "notice": player.notice,
    }


def instruments(player: Player) -> Data:
    """What goes with the picture that has just been drawn."""
    stage, tick = player.stage, player.tick
    main = stage.main
    state = main.state_at(tick)
    measure = player.loads.original.find(player.switch).measure if player.switch else ""
    names = dict.fromkeys(filter(None, [measure, *player.scene.shown]))
    edited = player.loads.edited is not player.loads.original
    printed = [f"{at}: {line}" for at, line in main.printed if at <= tick][-LINES_SHOWN:]
    return {
        "size": stage.size(player.beside),
        "summary": main.scene.summary(state),
        "columns": []
        if not stage.rival
        else ["Switched", "Yours" if edited else "Real"]
        if player.switch
        else ["Yours", "Ghost"],
        "watched": [
            [name, *(worded(line.trace[name][tick]) for line in reversed(stage.timelines))]
            for name in names
        ],
        "values": {name: values[tick] for name, values in main.trace.items()},
        "handles": [vars(handle) for handle in main.scene.handles(state)],
        "printed": printed + main.load.printed.take()[-LINES_SHOWN:],
    }


def report(player: Player) -> Data:
    """What there is to say about the whole run, once it has been worked out."""
    main, rival = player.stage.main, player.stage.rival
    unswitched = "the real code" if player.loads.edited is player.loads.original else "yours"
    marks, line = main.marks[-MARKS_SHOWN:], ""
    airborne = player.flying and player.state == "playing"
    if rival and not airborne:
        names = ("The switched code", unswitched) if player.switch else ("Yours", "the ghost")
        line = overruled(player) + verdict(main, rival, *names)
        if parted := parting(main.trace, rival.trace):
            marks = [*marks, (parted[0], "the runs part", "violet")]
    return {
        "digest": player.reference.digest() if player.reference else "",
        "runDigest": main.digest(),
        "verdict": line,
        "marks": marks,
        "rival": unswitched.removeprefix("the ") if player.switch else "ghost",
        "plots": plotted(main, rival, player.flying),
        "memory": memory(player, with_run=not airborne),
    }


def overruled(player: Player) -> str:
    """A sentence on the reader's edits that the switch stands in for, if there are any."""
    original, edited = player.loads.original, player.loads.edited
    references = (
        [c.reference for c in original.find(player.switch).changes] if player.switch else []
    )
    lost = {
        r.partition(":")[2] for r in references if cut(edited.files, r) != cut(original.files, r)
    }
    return f"The switch stands in for your `{', '.join(sorted(lost))}`. " if lost else ""


def memory(player: Player, with_run: bool = True) -> Data:
    """What a new worker needs in order to carry on: see `Page.recall`."""
    run = player.run if with_run else player.scene_run
    return {"run": vars(run) | {"keys": run.keys.hex()}, "settings": player.settings}
