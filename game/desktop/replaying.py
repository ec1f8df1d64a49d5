"""Replays an edited game, which may keep state outside its world."""

import subprocess
import sys
from pathlib import Path

from game.desktop.seal import GAME
from game.engine.cabinet import Cabinet, draw, sit_down, update
from game.engine.canvas import Canvas
from game.engine.phases import World
from game.engine.recording import Recording
from game.engine.show import Show
from game.engine.stand_ins import set_clock


def replayed_in_full(
    run: Recording, cabinet: Cabinet[World, Show]
) -> World:
    """The world at the end of the run, played as a page plays it.

    Each tick is animated and drawn too, since either may change a
    global that an edited rule reads.
    """
    set_clock(run.seed, 0, "beginning")
    sitting = sit_down(cabinet, run.seed, run.start, run.title)
    for tick, controls in enumerate(run.controls):
        set_clock(run.seed, tick, "drawing")
        draw(cabinet, sitting, Canvas(), 1)
        set_clock(run.seed, tick, "rules")
        update(cabinet, sitting, controls)
    return sitting.world


def reported_apart(file: Path) -> str:
    """What `replay` prints. It runs in a process of its own, to leave
    this one's globals as they were at the start."""
    path = str(file.resolve())
    command = [sys.executable, "-m", "game", "replay", path]
    done = subprocess.run(
        command, cwd=GAME.parent, stdout=subprocess.PIPE, text=True
    )
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout
