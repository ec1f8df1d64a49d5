"""A picture, as a flat list of numbers that any painter can paint.

Each drawing call adds its code, how many numbers follow, and those
numbers. Points are flat too: x, y, x, y, and so on.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from game.engine import font
from game.engine.colour import Colour, check_colour

POLYGON, CIRCLE, LINE, GLOW, MOVE, CLIP, RESTORE = range(7)
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Points = Sequence[float]


class Canvas:
    """Records drawing calls, for a painter to turn into pixels."""

    def __init__(self) -> None:
        self.calls = array("d")  # a list that holds only floats

    def add(self, code: int, *numbers: float) -> None:
        """Record a call: its code, a count, and that many numbers."""
        try:
            self.calls.fromlist([code, len(numbers), *numbers])
        except TypeError:  # most often, a colour that is not a number
            if code <= GLOW:
                check_colour(numbers[0])
            raise

    def polygon(
        self, points: Points, colour: Colour, alpha: float = 1
    ) -> None:
        """Fill the shape whose corners are x, y, x, y and so on."""
        self.add(POLYGON, colour, alpha, *points)

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour,
        alpha: float = 1,
    ) -> None:
        """Fill a rectangle whose top left corner is at (x, y)."""
        right, bottom = x + width, y + height
        corners = x, y, right, y, right, bottom, x, bottom
        self.add(POLYGON, colour, alpha, *corners)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        colour: Colour,
        alpha: float = 1,
        stroke: float = 0,
    ) -> None:
        """A disc or, given a stroke, a ring that wide."""
        self.add(CIRCLE, colour, alpha, x, y, radius, stroke)

    def line(
        self,
        points: Points,
        colour: Colour,
        width: float = 1,
        alpha: float = 1,
    ) -> None:
        """A line through the points, with round ends and corners."""
        self.add(LINE, colour, alpha, width, *points)

    def glow(
        self,
        x: float,
        y: float,
        radius: float,
        colour: Colour,
        alpha: float = 1,
    ) -> None:
        """Brighten a round patch, most at its middle."""
        self.add(GLOW, colour, alpha, x, y, radius)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        align: float = LEFT,
        alpha: float = 1,
    ) -> None:
        """Words with capitals `size` tall, their tops at y."""
        if not isinstance(colour, int):
            check_colour(colour)
        left = x - font.width(words, size) * align
        letters = lettering(words, colour, alpha)
        self.stamp(letters, left, y, scale=size / font.HEIGHT)

    def stamp(
        self,
        sprite: "Canvas",
        x: float,
        y: float,
        turn: float = 0,
        scale: float = 1,
        squeeze: float = 1,
    ) -> None:
        """Draw a sprite at (x, y). `squeeze` scales only its width."""
        self.add(MOVE, x, y, turn, scale * squeeze, scale)
        self.calls += sprite.calls
        self.add(RESTORE)

    def recoloured(self, swap: Callable[[Colour], Colour]) -> "Canvas":
        """A copy, with each colour put through `swap`."""
        copy = Canvas()
        for code, numbers in each_call(self.calls):
            if code <= GLOW:
                numbers = [swap(int(numbers[0])), *numbers[1:]]
            copy.add(code, *numbers)
        return copy

    @contextmanager
    def moved(
        self, x: float, y: float, scale: float = 1
    ) -> Iterator[None]:
        """Draw with the origin at (x, y), magnified by scale."""
        self.add(MOVE, x, y, 0, scale, scale)
        yield
        self.add(RESTORE)

    @contextmanager
    def clipped(
        self, x: float, y: float, width: float, height: float
    ) -> Iterator[None]:
        """Draw inside this rectangle only."""
        self.add(CLIP, x, y, width, height)
        yield
        self.add(RESTORE)


def each_call(calls: Points) -> Iterator[tuple[int, Points]]:
    """The code and the numbers of each call, in order."""
    start = 0
    while start < len(calls):
        end = start + 2 + int(calls[start + 1])
        yield int(calls[start]), calls[start + 2 : end]
        start = end


@lru_cache(maxsize=256)
def lettering(words: str, colour: Colour, alpha: float) -> Canvas:
    """The words as pen strokes, in the font's own units."""
    sprite = Canvas()
    for stroke in font.strokes(words):
        sprite.line(stroke, colour, font.PEN, alpha)
    return sprite
