"""Finds which line made each of the drawing calls on a `Canvas`, by watching it being drawn."""

from array import array
from collections.abc import Iterator
from math import cos, isfinite, sin
from types import FrameType

from game.engine.canvas import Canvas
from snippets.features.inside.holdings import Held, holdings
from snippets.features.inside.replays import TimelineReplayer, kept_in
from snippets.features.inside.shapes import SAME, Clip, Matrix, Shape, Stack, StackEntry, combined
from snippets.features.inside.tracing import Counting, Hook, function_of
from snippets.kinds.cabinet.protocol import Opcode
from snippets.source import Files

CANVAS = Canvas.__module__.replace(".", "/") + ".py"
ADD, STAMP = (f"{CANVAS}:{method.__qualname__}" for method in (Canvas.add, Canvas.stamp))
ADAPTER = __name__.rpartition(".")[0].replace(".", "/")  # its folder

Note = tuple[Stack, tuple[Held, ...]]


class CabinetReplayer(TimelineReplayer):
    def shapes(self, tick: int, holding: bool) -> list[Shape]:
        watches: list[CanvasWatch] = []
        self.play(tick, kept_in(watches, lambda: CanvasWatch(self.timeline.copy.files, holding)))
        return watches[-1].shapes(self.picture)


class CanvasWatch(Counting):
    def __init__(self, files: Files, holding: bool) -> None:
        super().__init__(files)
        self.files, self.holding = files, holding
        # For each canvas's calls, by their id: the calls, and a note at each place in them.
        self.notes: dict[int, tuple[array[float], dict[int, Note]]] = {}
        self.steps: dict[tuple[FrameType, int], Stack] = {}

    def counted(self, frame: FrameType, function: str) -> Hook | None:
        if function == ADD and frame.f_back:
            calls = frame.f_locals["self"].calls
            _, noted = self.notes.setdefault(id(calls), (calls, {}))
            if stack := self.stack(frame):
                held = holdings(frame.f_back, self.files) if self.holding else ()
                noted[len(calls)] = stack, tuple(held)
            if function_of(frame.f_back.f_code) == STAMP and frame.f_locals["code"] == Opcode.MOVE:
                _, inner = self.notes.get(id(frame.f_back.f_locals["sprite"].calls), (None, {}))
                start = len(calls) + 2 + len(frame.f_locals["numbers"])
                noted |= {start + place: note for place, note in inner.items()}
        return None

    def stack(self, frame: FrameType | None) -> Stack:
        """Most calls share their callers with the last, so those are remembered."""
        if frame is None or frame.f_code.co_name == "__enter__":
            return ()
        key, code = (frame, frame.f_lasti), frame.f_code
        if key not in self.steps:
            path, outer = code.co_filename, self.stack(frame.f_back)
            if path in self.paths and not path.startswith((CANVAS, ADAPTER)):
                if path.startswith("game/"):  # how the page came to call it is beside the point
                    outer = tuple(step for step in outer if step.path.startswith("game/"))
                number = self.numbers.get(frame, 0)
                outer = StackEntry(path, frame.f_lineno, function_of(code), number), *outer
            self.steps[key] = outer
        return self.steps[key]

    def shapes(self, picture: "array[float]") -> list[Shape]:
        noted = next((noted for calls, noted in self.notes.values() if calls == picture), {})
        return list(shapes_in(picture, noted))


def shapes_in(picture: "array[float]", noted: dict[int, Note]) -> Iterator[Shape]:
    """A sprite that was drawn beforehand goes to the line that stamps it."""
    states: list[tuple[Matrix, tuple[Clip, ...], Note]] = [(SAME, (), ((), ()))]
    start = 0
    while start < len(picture):
        code, end = picture[start], start + 2 + int(picture[start + 1])
        (matrix, clips, stamped_by), given = states[-1], picture[start + 2 : end]
        (stack, own), start = noted.get(start, (stamped_by[0], ())), end
        note = stack, stamped_by[1] + own
        if code == Opcode.RESTORE:
            states = states[:-1] or states
        elif code == Opcode.CLIP:
            states.append((matrix, (*clips, (matrix, given)), note))
        elif code == Opcode.MOVE:
            x, y, turn, across, down = given
            c, s = (cos(turn), sin(turn)) if isfinite(turn) else (1, 0)
            turned = c * across, s * across, -s * down, c * down, x, y
            states.append((combined(matrix, turned), clips, note))
        elif code in (Opcode.POLYGON, Opcode.LINE):
            line = code == Opcode.LINE
            points = given[2 + line :]
            del points[len(points) // 2 * 2 :]
            if points:
                kind, width = ("line", given[2]) if line else ("polygon", 0)
                yield Shape(kind, points, width, given[1], matrix, clips, *note)  # type: ignore[arg-type]
        else:
            _, alpha, x, y, radius, *stroke = given
            ring = x, y, radius, radius
            yield Shape(
                "ellipse" if stroke else "glow", ring, sum(stroke), alpha, matrix, clips, *note
            )


REPLAYER = CabinetReplayer
