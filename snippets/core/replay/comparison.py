"""A run and the one that it is compared with, and the picture that they make together."""

from snippets.core.replay.adapter import Drawing
from snippets.core.replay.timeline import Timeline

GUTTER = 16  # between two pictures side by side


def doubled(size: tuple[int, int], beside: bool) -> tuple[int, int]:
    width, height = size
    return (2 * width + GUTTER if beside else width), height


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
        return doubled(self.main.adapter.size, beside)

    def picture(self, tick: int, blend: float, beside: bool) -> Drawing:
        """The drawing calls for a tick: the rival as a ghost, or else on the right."""
        self.reach(tick)
        if beside and self.rival:
            right, left = (timeline.picture(tick, blend) for timeline in self.timelines)
            return self.main.adapter.side_by_side(left, right, self.main.adapter.size[0] + GUTTER)
        ghost = self.rival.moment(tick, blend) if self.rival else None
        return self.main.picture(tick, blend, ghost)
