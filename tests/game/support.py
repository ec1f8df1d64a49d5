"""What the tests of the game's rules and pictures share."""

from pathlib import Path

from game.engine.cabinet import draw
from game.engine.canvas import Canvas
from game.engine.recording import loads

RECORDINGS = Path(__file__).parents[1] / "recordings"  # of version 1, so never to be made afresh


def stored_run(cabinet):
    return loads((RECORDINGS / f"{cabinet.name}.upriver.json").read_bytes())


def picture(cabinet, sitting, blend=1):
    draw(cabinet, sitting, canvas := Canvas(), blend)
    return canvas.calls
