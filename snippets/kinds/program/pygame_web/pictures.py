"""What a surface holds: a picture, and the calls that have not yet been applied to it.

Nothing is painted until it is shown or read, so a replay paints only what is looked at.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from functools import cache
from hashlib import md5
from struct import Struct
from typing import Any, TypeVar
from weakref import ref

from snippets.kinds.program.pygame_web import machine, painter
from snippets.kinds.program.pygame_web.pixels import Pixels, painted, recent
from snippets.kinds.program.pygame_web.protocol import Call

LONGEST_HISTORY = 120  # steps, of which each picture that is made from another is about one
BYTES_A_STEP = 100_000  # of calls
LEAST_STEP = 0.05
LARGEST_WINDOW = 1920 * 1080
MOST_CALLS = 50_000  # that wait on one sheet
MOST_NOTES = 5000  # that a picture takes over from its base
BYTES_A_PICTURE, BYTES_A_NOTE = 300, 200  # roughly

Size = tuple[int, int]
Value = TypeVar("Value")
Painting = Generator["Picture", Pixels, Value]  # which yields each picture whose pixels it needs

# While this is set, it is given each call and its sheet, and the sheet keeps what it returns.
note: Callable[[bytes, "Sheet"], Any] | None = None
dying: list["Picture | None"] = []


@cache
def layout(count: int) -> Struct:
    """Packs a call that has so many numbers."""
    return Struct(f"<{count + 2}i")


def packed(kind: Call, *numbers: int) -> bytes:
    return layout(len(numbers)).pack(kind, len(numbers), *numbers)


class Hold:
    """Keeps a picture's pixels, or an earlier one's to paint over, while a sheet holds it."""

    __slots__ = "__weakref__", "is_firm", "pixels"

    def __init__(self, picture: "Picture", pixels: Pixels | None = None) -> None:
        self.pixels, picture.hold = pixels, ref(self)
        self.is_firm = True

    def let_go(self) -> None:
        """Leaves the picture's pixels to stay only while they are being used."""
        if self.pixels:
            recent.keep(self.pixels)
        self.pixels, self.is_firm = None, False


class Picture:
    """What a surface held at one moment: calls, applied to `base` or else to clear pixels.

    What it shows never changes. Two with the same `name` show the same, in any run.
    """

    __slots__ = (
        *("size", "calls", "sources", "base", "follows", "name", "notes"),
        *("step", "depth", "covers", "hold", "kept", "tally", "bytes"),
    )

    def __init__(
        self,
        size: Size,
        calls: bytes,
        sources: Iterable["Picture"] = (),
        base: "Picture | None" = None,
        follows: bool = False,
    ) -> None:
        """If it `follows` its base on one surface, it may paint over the base's pixels."""
        self.tally, self.bytes = machine.current.tally, BYTES_A_PICTURE + len(calls)
        self.tally.bytes += self.bytes
        self.size, self.calls, self.sources, self.base = size, calls, tuple(sources), base
        self.follows = follows and base not in self.sources
        # Was a forerunner found to cover all of its base? Then this one probably does too.
        self.covers: bool = self.follows and base is not None and base.covers
        self.notes: Sequence[Any] = ()
        self.hold: ref[Hold] | None = None
        self.kept: Pixels | None = None  # in place of its history, once that has been dropped
        recipe = b"%d %d %d %d " % (*size, base is None, len(self.sources))
        self.step, deepest = 1 + len(calls) / BYTES_A_STEP, 0.0
        if self.follows and size[0] * size[1] > LARGEST_WINDOW:
            # A map changes in a few places at a time, and a copy of its pixels costs a lot.
            self.step -= 1 - max(LEAST_STEP, (LARGEST_WINDOW / (size[0] * size[1])) ** 2)
        if parts := self.parts():
            recipe += b"".join([part.name for part in parts])
            deepest = max([part.depth for part in parts])
        self.name: bytes = md5(recipe + calls, usedforsecurity=False).digest()
        self.depth: float = self.step + deepest
        if self.depth > LONGEST_HISTORY:
            self.shorten(LONGEST_HISTORY)

    def __del__(self) -> None:
        self.tally.bytes -= self.bytes
        if self.base:
            # One at a time, since to free a long history by recursion overflows the stack.
            dying.append(self.base)
            self.base = None
            if len(dying) == 1:
                while dying:
                    dying[0] = None
                    del dying[0]

    def weigh(self, size: int) -> None:
        self.tally.bytes += size - self.bytes
        self.bytes = size

    def parts(self) -> tuple["Picture", ...]:
        return (self.base, *self.sources) if self.base else self.sources

    def holder(self) -> Hold | None:
        hold = self.hold() if self.hold else None
        return hold if hold and hold.is_firm else None

    # Its history, which must not grow for ever

    def is_afresh(self) -> bool:
        """Does it seem to owe nothing to what its surface held before?"""
        return self.covers or not (self.base or self.kept)

    def shorten(self, limit: float, most_back: int = 8) -> None:
        """Brings its depth within a limit, by keeping the pixels of the part that keeps growing."""
        if self.depth <= limit:
            return
        grows = self.follows and self.base and self.base.depth + self.step > limit
        if grows:
            grows = not carried_out(self.dropping_hidden_base())
        if grows or not most_back or self.step > limit:
            self.kept = self.pixels()
            self.kept.readers += 1
            self.base, self.calls, self.sources, self.depth = None, b"", (), 0
            self.weigh(BYTES_A_PICTURE + self.kept.bytes)
            return
        for part in self.parts():
            part.shorten(limit - self.step, most_back - 1)
        self.depth = self.step + max([part.depth for part in self.parts()], default=0)

    def dropping_hidden_base(self) -> Painting[bool]:
        """Drops its base if its calls cover all of that, and says whether they do."""
        sources = [source.number for source in (yield from gathered(self.sources))]
        self.covers = bool(painter.ask("covers", *self.size, self.calls, sources))
        if self.covers:
            self.base = None
        return self.covers

    # Its pixels

    def pixels(self) -> Pixels:
        """Has it painted, unless it has been. Ask again after any other picture is painted."""
        if pixels := self.found():
            return pixels
        recent.age()
        return carried_out(self.painting())

    def found(self) -> Pixels | None:
        if self.kept:
            return self.kept
        pixels = painted.get(self.name)
        if pixels and (holder := self.holder()):
            holder.pixels = pixels
        elif pixels:
            recent.keep(pixels)
        return pixels

    def painting(self) -> Painting[Pixels]:
        if self.covers and self.base and not self.base.found():
            yield from self.dropping_hidden_base()
        base, sources = self.base, (yield from gathered(self.parts()))
        under = sources.pop(0) if base else None
        is_last_use = base and self.follows and not base.holder() and under not in sources
        pixels = under if under and is_last_use and not under.readers else Pixels(self.size)
        pixels.paint(self.name, under, self.calls, sources)
        return self.found() or pixels

    def read(self) -> bytes:
        """Gives red, green, blue and alpha for each pixel, in rows from the top."""
        rgba: bytes = painter.ask("read", self.pixels().number)
        return rgba

    def colour_at(self, x: int, y: int) -> int:
        return int(painter.ask("pixel", self.pixels().number, x, y))


def gathered(pictures: Iterable[Picture]) -> Painting[list[Pixels]]:
    """Gives the pixels of each, none of which the painting of the others has changed."""
    found = []
    for picture in pictures:
        found.append(pixels := picture.found() or (yield picture))
        pixels.readers += 1
    for pixels in found:
        pixels.readers -= 1
    return found


def carried_out(painting: Painting[Value]) -> Value:
    """Paints all that it asks for. A history is too deep to do that by recursion."""
    waiting: list[Painting[Any]] = [painting]
    reply: Any = None
    while waiting:
        try:
            waiting.append(waiting[-1].send(reply).painting())
            reply = None
        except StopIteration as end:
            waiting.pop()
            reply = end.value
    return reply  # type: ignore[no-any-return]


class Sheet:
    """What a surface and its subsurfaces draw on."""

    def __init__(self, size: Size, base: Picture | None = None) -> None:
        self.size = size
        self.start_from(base)

    def start_from(self, base: Picture | None, follows: bool = False) -> None:
        self.base, self.follows = base, follows
        self.hold = (base.holder() or Hold(base)) if base else None
        self.calls: list[bytes] = []
        self.notes: list[Any] = []
        self.sources: dict[Picture, int] = {}  # with the place of each
        self.dots: dict[tuple[int, int], int] = {}  # the colour of each pixel that was set alone
        self.view = b""  # the VIEW call that is in force, or none for the whole sheet

    def place_of(self, source: Picture) -> int:
        """Gives the number by which the next call can name a source."""
        return self.sources.setdefault(source, len(self.sources))

    def add(self, view: bytes, call: bytes) -> None:
        if view is not self.view:
            self.view = view
            self.calls.append(view or packed(Call.VIEW, 0, 0, 0, 0, *self.size))
        self.calls.append(call)
        if note:
            self.notes.append(note(call, self))
        if len(self.calls) > MOST_CALLS:
            self.picture()

    def set_at(self, x: int, y: int, colour: int) -> None:
        self.dots[x, y] = colour
        self.add(b"", packed(Call.FILL, colour, x, y, 1, 1))

    def colour_at(self, x: int, y: int) -> int:
        """Paints nothing while only dots are waiting, as when a game recolours each pixel."""
        if self.base and 0 < len(self.dots) == len(self.calls):
            return self.dots[x, y] if (x, y) in self.dots else self.base.colour_at(x, y)
        return self.picture().colour_at(x, y)

    def picture(self) -> Picture:
        base = self.base
        if base and not self.calls:
            return base
        forerunner, self.hold = self.hold.pixels if self.hold else None, None
        made = Picture(self.size, b"".join(self.calls), self.sources, base, self.follows)
        if self.notes:
            made.notes = [*(base.notes[-MOST_NOTES:] if base else ()), *self.notes]
            made.weigh(made.bytes + 4 * len(made.notes) + BYTES_A_NOTE * len(self.notes))
        self.hold = Hold(made, made.kept or forerunner)
        self.start_from(made, follows=True)
        return made
