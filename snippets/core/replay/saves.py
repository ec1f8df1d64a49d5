"""Works out which of the files that a run has saved the page is to keep."""

from snippets.core.messages import SavedFile, Saves
from snippets.core.replay.runs import Run


class SaveTracker:
    """Follows a play. One that goes on from older files must not write over the newer."""

    def __init__(self) -> None:
        self.kept: Saves | None = None  # what the page had when the reader last took the controls
        self.run: Run | None = None
        self.latest: Saves = {}  # of that run
        self.is_kept = False
        self.untold: dict[str, SavedFile | None] = {}

    def follow(self, run: Run, saves: Saves) -> bool:
        """Takes a live play's files as they now are. Says whether it has saved any in vain."""
        if run is not self.run:
            self.run, self.is_kept = run, self.kept in (run.outset.saves, saves)
            self.latest = (self.kept or {}) if self.is_kept else saves
        if saves is self.latest:
            return False
        old, self.latest = self.latest, saves
        changes = {
            path: saves.get(path) for path in old | saves if old.get(path) != saves.get(path)
        }
        if self.is_kept:
            self.untold |= changes
        return bool(changes) and not self.is_kept

    def take_news(self) -> dict[str, SavedFile | None]:
        untold, self.untold = self.untold, {}
        return untold
