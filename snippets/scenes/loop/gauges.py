"""The two scenes that put a gauge over the real game: frames in a row, and the backlog."""

from math import ceil

from game.engine.canvas import CENTRE, RIGHT, Canvas
from game.engine.words import counted
from game.sim.space import WIDTH, jet_distance, screen_y_at
from game.view import palette
from snippets.scene import Knob, Moment, Watched
from snippets.scenes.kit.ghost import OUTLINE
from snippets.scenes.loop.monitor import MEASURED_SECONDS, Monitor, Shown, Viewing
from snippets.scenes.loop.screen import refresh_knob

MARGIN = 16
SPAN = WIDTH - 2 * MARGIN
STRIP_SECONDS = 1 / 6
COLUMNS = 24
SLOW_SECONDS = 0.04
DRAW_SECONDS = 0.001  # what we pretend that a picture costs


class Frames(Monitor):
    description = (
        "Upriver on a pretend screen. A strip across the top has a box for each frame in a "
        "sixth of a second, with a dot in it for each tick that the frame runs."
    )
    seed = 4
    keys = "300 fire"
    poster_tick = 30
    warm_up = 16
    knobs = [refresh_knob(60)]
    shown = ["pixels a second"]

    def draw(self, canvas: Canvas, moment: Moment[Viewing]) -> None:
        super().draw(canvas, moment)
        if moment.ghost:
            theirs = moment.ghost.state
            y = screen_y_at(jet_distance(theirs.drawn_scroll), moment.state.drawn_scroll)
            canvas.stamp(OUTLINE, theirs.game.world.jet.x, y)
        draw_strip(canvas, moment.state.recent(STRIP_SECONDS))


def draw_strip(canvas: Canvas, frames: list[Shown]) -> None:
    """Draw a strip of frames, each over an old one, so that a steady pattern holds still."""
    draw_panel(canvas, 118)
    with canvas.clipped(MARGIN, 0, SPAN, 118):
        for frame in frames:
            width = SPAN * min(1, frame.elapsed / STRIP_SECONDS)
            began = round((frame.seconds - frame.elapsed) / STRIP_SECONDS, 6) % 1
            left = MARGIN + SPAN * began if width < SPAN else MARGIN
            draw_box(canvas, left, width, frame.ticks)
            if left + width > MARGIN + SPAN + 1:
                draw_box(canvas, left - SPAN, width, frame.ticks)
    ticks = sum(frame.ticks for frame in frames)
    seconds = max(STRIP_SECONDS, frames[-1].elapsed)
    span = "a sixth of a second" if seconds == STRIP_SECONDS else f"{seconds:.1f} seconds"
    canvas.text(counted(len(frames), "frame").upper(), MARGIN, 14, 15, palette.STEEL)
    canvas.text(counted(ticks, "tick").upper(), WIDTH - MARGIN, 14, 15, palette.PLAYER, RIGHT)
    canvas.text(f"← {span} →", WIDTH / 2, 92, 13, palette.STEEL, CENTRE, 0.75)


def draw_box(canvas: Canvas, left: float, width: float, ticks: int) -> None:
    canvas.rect(left + 1, 42, width - 2, 40, palette.STEEL, 0.27)
    for tick in range(ticks):
        x = left + width * (tick + 0.5) / ticks
        canvas.circle(x, 62, min(6, 0.36 * width / ticks), palette.PLAYER)


class Backlog(Monitor):
    description = (
        "Upriver on a pretend screen. A chart across the top has a column for each frame: an "
        "amber block for each tick run, grey for the part of a tick kept, and red for time dropped."
    )
    seed = 8
    keys = "300 fire"
    poster_tick = 150
    knobs = [refresh_knob(240), Knob("cost", "A tick costs", 1, 1, 30, 1, "ms")]
    stall_tick, stall_seconds = 255, 0.25
    shown = ["frame time (ms)", "pixels a second"]
    in_words = {**Monitor.in_words, "longest jump": "the river's longest jump in one frame"}

    def delay(self, state: Viewing) -> float:
        begun = state.screen.updates > self.warm_up
        work: float = state.frames[-1].ticks * self.settings["cost"] / 1000 + DRAW_SECONDS
        return max(work, super().delay(state)) if begun else 0

    def draw(self, canvas: Canvas, moment: Moment[Viewing]) -> None:
        super().draw(canvas, moment)
        draw_backlog(canvas, moment.state.frames[-COLUMNS:])

    def watch(self, state: Viewing) -> Watched:
        return {
            "frame time (ms)": round(1000 * state.frames[-1].elapsed),
            "longest jump": round(max(frame.moved for frame in state.recent(MEASURED_SECONDS)), 2),
        } | super().watch(state)


def draw_backlog(canvas: Canvas, frames: list[Shown]) -> None:
    """Draw what became of the backlog in each frame.

    Quick frames overwrite the old in place, so that a steady pattern holds still. Slow ones scroll.
    """
    floor, width, newest = 164, SPAN / COLUMNS, frames[-1]
    first = newest.number + 1 if newest.elapsed > SLOW_SECONDS else 0
    most = max(2, *(ceil(round(frame.owed, 6)) for frame in frames))
    unit = 120 / most
    draw_panel(canvas, 204)
    canvas.text("BACKLOG, FRAME BY FRAME", MARGIN, 14, 14, palette.TEXT)
    for frame in frames:
        x = MARGIN + width * ((frame.number - first) % COLUMNS) + 1
        run, kept = frame.ticks * unit, max(0, frame.left) * unit
        dropped = max(0, frame.owed * unit - run - kept)
        for tick in range(1, frame.ticks + 1):
            canvas.rect(x, floor - tick * unit, width - 2, unit - min(2, unit / 4), palette.PLAYER)
        canvas.rect(x, floor - run - kept, width - 2, kept, palette.STEEL, 0.6)
        if dropped > 0.01:
            canvas.rect(x, floor - run - kept - dropped, width - 2, dropped, palette.ENEMY)
    canvas.line((MARGIN, floor + 1, WIDTH - MARGIN, floor + 1), palette.STEEL, 1, 0.5)
    x = MARGIN + width * ((newest.number - first) % COLUMNS + 0.5)
    canvas.polygon((x, floor + 3, x + 5, floor + 9, x - 5, floor + 9), palette.STEEL, 0.7)
    lost = max(0, newest.owed - newest.ticks - newest.left)
    canvas.text(f"RUN {newest.ticks}", MARGIN, 181, 13, palette.PLAYER)
    change = int(100 * newest.left) / 100  # rounded down, so that 0.999 is not a whole tick
    canvas.text(f"KEPT {change:.2f}", 136, 181, 13, palette.STEEL)
    canvas.text(f"DROPPED {lost:.1f}", WIDTH - MARGIN, 181, 13, palette.ENEMY, RIGHT)


def draw_panel(canvas: Canvas, height: float) -> None:
    canvas.rect(0, 0, WIDTH, height, palette.SHADOW)
