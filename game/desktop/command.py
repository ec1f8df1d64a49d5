"""The `upriver` command."""

import sys
from argparse import (
    SUPPRESS,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
)
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import randrange

import pygame

from game.arcade.cabinets import CABINETS, YOURS, cabinet_named
from game.desktop import saves, seal
from game.desktop.replaying import replayed_in_full, reported_apart
from game.desktop.scores import Scorekeeper, table
from game.desktop.window import Window
from game.engine import recording
from game.engine.digest import digest
from game.engine.effects import CALM
from game.engine.recording import Recording, RecordingError
from game.engine.words import counted
from game.upriver import UPRIVER


def main(arguments: list[str] | None = None) -> None:
    options = parser().parse_args(arguments)
    if "file" in options and ("seed" in options or "start" in options):
        parser().error("a recording has its own seed and start")
    usual = {"seed": randrange(1_000_000), "start": 0, "calm": False}
    with suppress(KeyboardInterrupt):
        obey(Namespace(**usual | vars(options)))


def obey(options: Namespace) -> None:
    match options.command:
        case "records":
            print(*table(saves.load(saves.RECORDS)), sep="\n")
        case "replay":
            report(opened(options.file))
        case "watch":
            run = opened(options.file)
            print(reported_apart(options.file), end="", flush=True)
            play(run, options.calm, "a recording")
        case _:
            name = options.command or UPRIVER.name
            run = Recording(name, options.seed, options.start, True)
            play(run, options.calm, excuse_for(run))


def excuse_for(run: Recording) -> str:
    """Say why this run cannot set a record, or return "" if it can."""
    if not (run.cabinet == YOURS or seal.unedited()):
        return "edited code"
    return "a head start" if run.start else ""


def play(run: Recording, calm: bool, excuse: str) -> None:
    """Open a window on the run, and go on from the end of it."""
    cabinet = cabinet_named(run.cabinet)
    blank = replace(run, controls=[])  # the window records into this
    off = CALM if calm else frozenset()
    keeper = Scorekeeper(run.cabinet, excuse)
    script = iter(run.controls)
    once = 0 if seal.intact() else len(run.controls)
    try:
        window = Window(cabinet, blank, script, off, keeper, once)
    except pygame.error as error:
        sys.exit(f"Cannot open a window: {error}.")
    window.play(save)


def parser() -> ArgumentParser:
    looks = ArgumentParser(add_help=False, argument_default=SUPPRESS)
    looks.add_argument(
        "--calm",
        action="store_true",
        help="no shake, flash, flicker or speed lines",
    )
    game = ArgumentParser(add_help=False, argument_default=SUPPRESS)
    game.add_argument(
        "--seed",
        type=up_to(recording.MAX_SEED),
        help="which river, road or moon (default: any)",
    )
    game.add_argument(
        "--start",
        type=up_to(recording.MAX_START),
        help="a head start: pixels of river, ticks of road, or "
        "landing sites",
    )
    parser = ArgumentParser(
        prog="upriver",
        parents=[game, looks],
        description="Fly up the river. Arrows or WASD steer and "
        "throttle, Space fires, P pauses, M mutes, F5 saves a "
        "recording, Esc quits.",
    )
    add = parser.add_subparsers(dest="command").add_parser
    add("dodger", parents=[game, looks], help="drive the lane dodger")
    add("lander", parents=[game, looks], help="fly the lunar lander")
    add(YOURS, parents=[game, looks], help="play your own cabinet")
    add("records", help="print your high scores and achievements")
    unseen = "replay a recording unseen, and print its digest"
    seen = "play a recording in a window, then take over"
    replay = add("replay", help=unseen)
    watch = add("watch", parents=[looks], help=seen)
    for command in replay, watch:
        command.add_argument("file", type=Path)
    return parser


def up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or int(text) > most:
            raise ArgumentTypeError(f"give a whole number, 0 to {most}")
        return int(text)

    return number


def opened(path: Path) -> Recording:
    """The recording in a file. If there is none, say why and stop."""
    try:
        with path.open("rb") as file:
            run = recording.loads(file.read(recording.MAX_BYTES + 1))
    except OSError as error:
        sys.exit(f"{path}: {error.strerror}.")
    except RecordingError as error:
        sys.exit(f"{path}: {error}")
    if run.cabinet not in (*CABINETS, YOURS):
        sys.exit(f"{path}: There is no game named {run.cabinet!r}.")
    return run


def report(run: Recording) -> None:
    """Replay the run, and print how it ended."""
    cabinet = cabinet_named(run.cabinet)
    replay = recording.replayed if seal.intact() else replayed_in_full
    world = replay(run, cabinet)
    if digest(world) != run.digest:
        print(
            "This recording ends differently here. It was made under "
            "other rules, or a rule reads what the drawing changes."
        )
    ticks = counted(len(run.controls), "tick")
    print(f"{ticks}: {cabinet.summary(world)}")
    print(digest(world), flush=True)


def save(run: Recording) -> None:
    """Write a new file in the current folder; never lose the game."""
    now = f"{datetime.now():%Y%m%d-%H%M%S}"
    path = Path(f"{run.cabinet}-{now}-{len(run.controls)}.upriver.json")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(recording.dumps(run))
        print(f"Saved {path}", flush=True)
    except OSError as error:
        print(f"Cannot save {path}: {error.strerror}.", file=sys.stderr)
