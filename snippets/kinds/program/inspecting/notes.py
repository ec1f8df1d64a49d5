"""Finds which line drew each part of a pygame picture, by having each call carry a note."""

import sys
from array import array
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import islice
from types import CodeType, FrameType
from typing import Any, NamedTuple

from snippets.features.inside.holdings import Held, holdings
from snippets.features.inside.shapes import (
    SAME,
    SMALL,
    Clip,
    Matrix,
    Shape,
    Stack,
    StackEntry,
    box,
    combined,
)
from snippets.features.inside.tracing import function_of
from snippets.kinds.program.pygame_web import machine
from snippets.kinds.program.pygame_web.pictures import Picture, Sheet
from snippets.kinds.program.pygame_web.protocol import Blend, Call
from snippets.kinds.program.pygame_web.surface import RGB, Surface
from snippets.kinds.program.running.program import Program
from snippets.source import Files

MOST_DEEP = 8  # clips, of which a surface within a surface has one or two
SCALINGS = Call.SCALE, Call.SMOOTH_SCALE, Call.DOUBLE
RECOLOURINGS = Call.SOLID, Call.CLEAR_KEY, Call.PREMULTIPLY, Call.GREY, Call.INVERT, Call.BLUR

# Code, line and, on a tick whose calls are being counted, the frame itself.
NotedFrame = tuple[CodeType, int, FrameType | None]


class Note(NamedTuple):
    call: bytes
    view: bytes
    frames: list[NotedFrame]
    flips: int  # that there had been
    source: Picture | None  # of a blit that is to be looked into
    held: list[Held]


class Notes:
    """Notes the stack of each call, while its `note` is set as that of the pictures."""

    def __init__(self, paths: Collection[str]) -> None:
        self.paths = paths
        self.in_depth = False  # a note that is to last keeps no source, or they would pile up
        self.holding: Files = {}  # the files of whose frames the holdings are noted
        self.numbers: dict[Any, int] = {}
        self.outer: list[NotedFrame] = []  # the callers of a loop, while its twin is running

    def note(self, call: bytes, sheet: Sheet) -> Note:
        kind, _, place = array("i", call[:12].ljust(12))
        looked_into = self.in_depth and kind == Call.BLIT
        source = next(islice(sheet.sources, place, None)) if looked_into else None
        frame, flips = sys._getframe(2), machine.current.flips
        held = list(self.held(frame)) if self.holding else []
        return Note(call, sheet.view, self.frames(frame), flips, source, held)

    def held(self, frame: FrameType) -> Iterator[Held]:
        """A group draws its sprites with no line of the reader's, but it blits each to its rect."""
        caller = frame.f_back.f_code.co_filename if frame.f_back else ""
        if frame.f_code is Surface.blit.__code__ and caller not in self.holding:
            yield Held(("", 0), "target", [frame.f_locals["dest"]])
        yield from holdings(frame, self.holding)

    def frames(self, frame: FrameType) -> list[NotedFrame]:
        found = []
        while frame.f_back and frame.f_code is not Program.advance.__code__:
            if frame.f_code.co_filename in self.paths:
                found.append(
                    (frame.f_code, frame.f_lineno, frame if frame in self.numbers else None)
                )
            frame = frame.f_back
        return found + self.outer

    def stack(self, note: Note) -> Stack:
        return tuple(
            StackEntry(code.co_filename, line, function_of(code), self.numbers.get(frame, 0))
            for code, line, frame in note.frames
        )

    def shapes_of(self, picture: Picture) -> Iterator[Shape]:
        notes = picture.notes
        return self.shapes(of_frame(notes, notes[-1]) if notes and picture.covers else notes)

    def shapes(
        self, notes: Sequence[Note], outer: Matrix = SAME, outer_clips: tuple[Clip, ...] = ()
    ) -> Iterator[Shape]:
        for note in notes:
            matrix, clips, alpha = outer, outer_clips, 255
            if note.view:
                x, y, left, top, right, bottom = array("i", note.view[8:])
                matrix = shifted(outer, x, y)
                clips += ((outer, (left, top, right - left, bottom - top)),)
            kind, _, *given = array("i", note.call)
            if kind == Call.BLENDED:
                alpha, kind, _, *given = given
            if kind == Call.BLIT:
                yield from self.blitted(note, given, matrix, clips)
            elif form := form_of(kind, given):
                alpha = 0 if kind == Call.TINT else min(alpha, given[0] >> 24 & 255)
                outline, numbers, width = form
                stack = self.stack(note)
                yield Shape(outline, numbers, width, alpha / 255, matrix, clips, stack, note.held)

    def blitted(
        self, note: Note, given: list[int], matrix: Matrix, clips: tuple[Clip, ...]
    ) -> Iterator[Shape]:
        """A sprite goes to the line that blits it. A surface just drawn on is looked into."""
        _, x, y, left, top, width, height, blend, alpha, key = given
        area, placed = (left, top, width, height), shifted(matrix, x - left, y - top)
        share = 1 if blend == Blend.COPY else alpha / 255 if blend <= Blend.PREMULTIPLIED else 0
        shape = Shape("polygon", box(*area), 0, share, placed, clips, self.stack(note), note.held)
        source = note.source
        if source and min(width, height) > SMALL:
            shape = shape._replace(shows_at=partial(shows_at, source, key))
        yield shape
        if source and len(clips) < MOST_DEEP:
            layer, inner = drawn_on(source, placed)
            if len(fresh := of_frame(layer.notes, note)) > 1 or any(n.source for n in fresh):
                yield from self.shapes(fresh, inner, (*clips, (placed, area)))


def of_frame(notes: Sequence[Note], one: Note) -> list[Note]:
    return [note for note in notes if note.flips == one.flips]


def shifted(matrix: Matrix, x: float, y: float) -> Matrix:
    return combined(matrix, (1, 0, 0, 1, x, y))


def shows_at(source: Picture, key: int, x: float, y: float) -> bool:
    width, height = source.size
    colour = source.colour_at(min(int(x), width - 1), min(int(y), height - 1))
    return bool(colour >> 24) and colour & RGB != key


def drawn_on(picture: Picture, matrix: Matrix) -> tuple[Picture, Matrix]:
    """Gives what a picture was scaled, flipped or cut from, and where that lies."""
    while not picture.notes and len(picture.sources) == 1 and all(picture.sources[0].size):
        (kind, _, *given), [source] = array("i", picture.calls), picture.sources
        if kind in SCALINGS:
            (width, height), (across, down) = picture.size, given or (0, 0)
            wider, taller = width / source.size[0], height / source.size[1]
            wider, taller = -wider if across else wider, -taller if down else taller
            matrix = combined(matrix, (wider, 0, 0, taller, across * width, down * height))
        elif kind == Call.BLIT and len(given) == 10:
            matrix = shifted(matrix, given[1] - given[3], given[2] - given[4])
        elif kind not in RECOLOURINGS:
            break
        picture = source
    return picture, matrix


def form_of(kind: int, given: list[int]) -> Any:
    """Gives a shape's kind, its numbers and its width, if it has a form that can be outlined."""
    match kind, given[1:]:
        case Call.FILL | Call.TINT, [x, y, width, height, *_]:
            return "polygon", box(x, y, width, height), 0
        case _, [line, *_] if line < 0:
            return None
        case Call.RECT, [line, x, y, width, height, *_]:
            return "polygon", box(x, y, width, height), line
        case Call.ELLIPSE | Call.ARC, [line, x, y, width, height, *_]:
            return "ellipse", (x + width / 2, y + height / 2, width / 2, height / 2), line
        case Call.CIRCLE, [line, x, y, radius, _]:
            return "ellipse", (x, y, radius, radius), line
        case Call.SMOOTH_ELLIPSE, [line, x, y, across, down, _]:
            return "ellipse", (x, y, across, down), line
        case Call.LINES | Call.SMOOTH_LINES, [line, *points]:
            return "line" if line else "polygon", array("f", array("i", points).tobytes()), line
    return None
