"""A run and the one that it is compared with, and the picture that they make together."""

from array import array

from snippets.protocol import Opcode
from snippets.runtime.timeline import Timeline

GUTTER = 16  # between two pictures side by side


class Comparison:
    """The rival is the unedited run or, while a switch is on, the run without the switch."""

    def __init__(self, main: Timeline, rival: Timeline | None) -> None:
        self.main, self.rival = main, rival

    @property
    def timelines(self) -> list[Timeline]:
        return [self.rival, self.main] if self.rival else [self.main]

    @property
    def known(self) -> int:
        return min(timeline.known for timeline in self.timelines)

    def reach(self, tick: int) -> None:
        """The rival goes first, so that a fault that both have is put down to the rival."""
        for timeline in self.timelines:
            timeline.reach(tick)

    def size(self, beside: bool) -> tuple[int, int]:
        width, height = self.main.adapter.size
        return (2 * width + GUTTER if beside else width), height

    def picture(self, tick: int, blend: float, beside: bool) -> "array[float]":
        """The drawing calls for a tick: the rival as a ghost, or else on the right."""
        self.reach(tick)
        size = self.main.scene.size
        if beside and self.rival:
            right = placed(self.rival.picture(tick, blend), size[0] + GUTTER, size)
            return right + placed(self.main.picture(tick, blend), 0, size)
        ghost = self.rival.moment(tick, blend) if self.rival else None
        return self.main.picture(tick, blend, ghost)


def placed(calls: "array[float]", x: float, size: tuple[int, int]) -> "array[float]":
    """A picture moved across, and cut to size."""
    opening = array("d", [Opcode.MOVE, 5, x, 0, 0, 1, 1, Opcode.CLIP, 4, 0, 0, *size])
    return opening + calls + array("d", [Opcode.RESTORE, 0, Opcode.RESTORE, 0])
