"""What the page is told about a game."""

from snippets.core.messages import Flown, Memory, Picture, Position, Report, Runs
from snippets.core.replay.experiment import Experiment
from snippets.core.replay.playback import Playback
from snippets.core.replay.plots import plotted
from snippets.core.replay.runs import Run
from snippets.core.replay.timeline import Timeline
from snippets.core.replay.verdict import parting, verdict, worded
from snippets.source import cut

LINES_SHOWN = 40
MARKS_SHOWN = 120


def position(playback: Playback) -> Position:
    """Says where the playhead is. Cheap enough to send with every answer."""
    head, experiment = playback.playhead, playback.experiment
    return {
        "state": head.state,
        "flying": head.flying,
        "pinned": head.pinned,
        "looping": head.looping,
        "speed": head.speed,
        "tick": head.tick,
        "ticks": playback.run.ticks,
        "own_run": playback.run is not experiment.scenes_run,
        "run_put_by": playback.put_by is not None,
        "switch": experiment.switch,
        "beside": experiment.beside,
        "settings": experiment.settings,
        "notice": playback.notice,
        "stale": playback.redraw,
        "unreported": playback.unreported and playback.run.outset.recorded and not head.flying,
        "progress": playback.progress,
    }


def picture(playback: Playback, empty: bool) -> Picture:
    """Gives what goes with the picture that has just been drawn."""
    experiment, tick = playback.experiment, playback.playhead.tick
    main, timelines = playback.comparison.main, playback.comparison.timelines[::-1]
    switch = experiment.switch and experiment.copies.original.find(experiment.switch)
    names = dict.fromkeys(filter(None, [switch and switch.measure, *playback.scene.shown]))
    printed = [f"{at}: {line}" for at, line in main.printed.up_to(tick, LINES_SHOWN)]
    width, height = playback.comparison.size(experiment.beside)
    handles = main.ask(tick, lambda runner: runner.scene.handles(runner.state))
    return {
        "width": width,
        "height": height,
        "summary": main.summary(tick),
        "columns": columns(experiment),
        "halved": experiment.beside and experiment.switch != experiment.own_switch,
        "watched": [[name, *(worded(t.values(tick)[name]) for t in timelines)] for name in names],
        "values": main.values(tick),
        "handles": handles,
        "printed": printed + main.printed_in_drawing[-LINES_SHOWN:],
        "failed": empty and playback.ending is not None,
    }


def columns(experiment: Experiment) -> list[str]:
    if experiment.switch:
        return ["Switched", "Yours" if experiment.copies.any_edits else "Real"]
    return ["Yours", "Ghost"] if experiment.comparison.rival else []


def report(playback: Playback) -> Report:
    experiment, head = playback.experiment, playback.playhead
    main, rival = playback.comparison.main, playback.comparison.rival
    unswitched = "yours" if experiment.copies.any_edits else "real code"
    marks, line = main.marks[-MARKS_SHOWN:], ""
    if rival and not (head.flying and head.playing):
        switched = experiment.switch not in ("", experiment.own_switch)
        if switched or (experiment.copies.any_edits and not experiment.switch):
            cause = "The switch" if experiment.switch else "Your edit"
            line = overruled(experiment) + verdict(main, rival, cause)
        if parted := parting(main.trace, rival.trace):
            marks.append((parted[0], "the runs first differ", "violet"))
    return {
        "digest": experiment.reference.digest() if experiment.reference else "",
        "run_digest": main.digest(),
        "verdict": line,
        "marks": [{"tick": tick, "label": label, "tone": tone} for tick, label, tone in marks],
        "rival": unswitched if experiment.switch else "ghost",
        "plots": plotted(main, rival, head.flying),
        "choices": choices(main),
    }


def choices(timeline: Timeline) -> dict[str, list[str]]:
    with timeline.copy.running():
        return timeline.scene.choices()


def overruled(experiment: Experiment) -> str:
    """Gives a sentence on the reader's edits that the switch hides, if there are any."""
    original, edited = experiment.copies.original, experiment.copies.edited
    alone = experiment.switch and not experiment.beside
    changes = original.find(experiment.switch).changes if alone else []
    lost = {
        change.reference.partition(":")[2]
        for change in changes
        if cut(edited.files, change.reference) != cut(original.files, change.reference)
    }
    return f"The switch takes the place of your `{', '.join(sorted(lost))}`. " if lost else ""


def take_runs(playback: Playback) -> tuple[Runs | None, Flown | None]:
    """Gives what the page has yet to hear of the runs, which have to outlive this worker."""
    experiment, run, put_by = playback.experiment, playback.run, playback.put_by
    told, ticks = playback.runs_told, playback.ticks_told
    playback.runs_told, playback.ticks_told = (run, put_by), run.ticks
    if not run.outset.recorded:
        return None, None
    if told != (run, put_by):
        aside = memory(experiment, put_by) if put_by else None
        return Runs(memory=memory(experiment, run), put_by=aside), None
    events = {str(tick): run.events[tick] for tick in range(ticks, run.ticks) if tick in run.events}
    return None, Flown(keys=run.keys[ticks:].hex(), events=events) if run.ticks > ticks else None


def memory(experiment: Experiment, run: Run) -> Memory:
    return {
        "seed": run.seed,
        "start": run.start,
        "ticks": run.ticks,
        "keys": run.keys.hex(),
        "title": run.title,
        "events": {str(tick): lines for tick, lines in run.events.items()},
        "date": run.outset.date,
        "saves": run.outset.saves,
        "settings": experiment.settings,
    }
