"""The painter's memory: which pictures have been painted, and for how long they stay so.

Those that a surface holds stay as long as it does. Any other stays only while it is being used.
"""

import gc
from collections import OrderedDict
from itertools import count
from typing import ClassVar
from weakref import WeakValueDictionary

from snippets.kinds.program.pygame_web import painter

RECENT_BYTES = 64_000_000
RECENT_PAINTINGS = 300
LEAST_BYTES = 4000  # that any pixels count for, with all that it takes to keep track of them
BYTES_BETWEEN_COLLECTIONS = 128_000_000

Size = tuple[int, int]


class Pixels:
    """Some memory of the painter's, which is freed once nothing refers to this."""

    numbers = count(1)
    unused: ClassVar[list[int]] = []  # which the painter has yet to hear of
    total = least_total = 0  # bytes: now, and since the last collection

    def __init__(self, size: Size) -> None:
        self.number, self.size, self.bytes = next(self.numbers), size, 4 * size[0] * size[1]
        self.name = b""  # of the picture that they show
        self.readers = 0  # while there are any, they must not be painted over
        Pixels.least_total = min(Pixels.least_total, Pixels.total)
        Pixels.total += self.bytes
        if Pixels.total > Pixels.least_total + BYTES_BETWEEN_COLLECTIONS:
            gc.collect()  # which cannot tell by itself that a finished run holds so much
            Pixels.least_total = Pixels.total

    def __del__(self) -> None:
        type(self).total -= self.bytes
        self.unused.append(self.number)

    def paint(
        self, name: bytes, base: "Pixels | None", calls: bytes, sources: list["Pixels"]
    ) -> None:
        """Makes them show a picture. Its base may be these very pixels."""
        painted.pop(self.name, None)
        under, numbers = base.number if base else 0, [source.number for source in sources]
        painter.ask("paint", self.number, *self.size, under, calls, numbers, take_unused())
        self.name, painted[name] = name, self


def take_unused() -> list[int]:
    unused, Pixels.unused = Pixels.unused, []
    return unused


class Recent:
    """Keeps the pixels that were last used, among those that no surface holds."""

    def __init__(self) -> None:
        self.last_used: OrderedDict[Pixels, int] = OrderedDict()
        self.bytes = self.paintings = 0

    def keep(self, pixels: Pixels) -> None:
        if self.last_used.pop(pixels, None) is None:
            self.bytes += room_for(pixels)
        self.last_used[pixels] = self.paintings
        while self.bytes > RECENT_BYTES:
            self.drop_oldest()

    def age(self) -> None:
        self.paintings += 1
        long_ago = self.paintings - RECENT_PAINTINGS
        while self.last_used and next(iter(self.last_used.values())) < long_ago:
            self.drop_oldest()

    def drop_oldest(self) -> None:
        self.bytes -= room_for(self.last_used.popitem(last=False)[0])


def room_for(pixels: Pixels) -> int:
    """Gives the bytes that they count for, which are few enough for even a huge map to stay."""
    return max(LEAST_BYTES, min(pixels.bytes, RECENT_BYTES // 4))


def free_what_can_be() -> None:
    while recent.last_used:
        recent.drop_oldest()
    if unused := take_unused():
        painter.ask("free", unused)


painted: WeakValueDictionary[bytes, Pixels] = WeakValueDictionary()  # by name
recent = Recent()
