"""A run that is only played, as a sent game's is. Nothing grows, however long it lasts."""

from snippets.core.replay.adapter import Keys
from snippets.core.replay.runners import Snapshot
from snippets.core.replay.timeline import Timeline


class Unrecorded(Timeline):
    """Only its latest tick can be had."""

    @property
    def known(self) -> int:
        return self.front.tick

    def first_snapshot(self) -> Snapshot:
        return Snapshot(0, 0, self.new_runner)

    def keys_for(self, tick: int) -> Keys:
        return self.run.keys[tick - 1 if self.run.replayable else -1]

    def note(self) -> None:
        self.keys.clear()
        if not self.run.replayable:
            del self.run.keys[:-1]
            self.run.events.clear()

    def keep_printed(self, tick: int) -> None:
        self.front.copy.printed.pieces.clear()
