"""One page's games and edits, and what becomes of an edit that fails."""

from collections.abc import Callable, Container
from typing import NamedTuple, TypeVar

from snippets.core.edits.drafts import Drafts
from snippets.core.edits.explain import explained
from snippets.core.faults import CopyFailed, SwitchFailed
from snippets.core.importing import guard, lazy_stdlib
from snippets.core.importing.copies import Copies
from snippets.core.messages import FailedTick, Opening, Problem
from snippets.core.replay.playback import Playback
from snippets.core.replay.runs import Run
from snippets.source import Edits, Files

Value = TypeVar("Value")


class FailedRun(NamedTuple):
    """All that it takes to play an edit's failure again, once the edit has been withdrawn."""

    told: FailedTick
    files: Files
    run: Run


class Page:
    def __init__(self, copies: Copies, opening: Opening) -> None:
        self.copies, self.figures = copies, opening["figures"]
        copies.edit(copies.original.files)
        self.playbacks = [Playback(copies, scene) for scene in opening["scenes"]]
        self.drafts = Drafts(copies.original.files)  # which the scenes may have added to
        # By feature: called before the games go on, to say whether the page has news to fetch.
        self.observers: dict[str, Callable[[], bool]] = {}
        self.figures_due: list[str] = []
        self.good_told: dict[str, list[str]] = {}  # the texts that worked, as the page knows them
        self.failed: FailedRun | None = None

    def close(self) -> None:
        for playback in self.playbacks:
            playback.experiment.adapter.forget_page()

    def troubles(self) -> tuple[dict[str, Problem], FailedTick | None]:
        """Gives what is wrong with each edit, and when one of them failed if that was in a run."""
        for game, playback in enumerate(self.playbacks):
            if ending := playback.ending:
                reference, problem = self.drafts.located(ending.error)
                told = FailedTick(reference=reference, game=game, tick=ending.tick)
                return {reference: problem} | self.drafts.problems, told
        return self.drafts.problems, self.failed.told if self.failed else None

    def figure(self, name: str) -> str:
        """Works out a number for the prose. Under some edits it has none, and that is no fault."""
        edited = self.copies.edited
        copy = edited if edited.only_numbers_differ else edited.fork()
        try:
            with copy.running():
                compute = copy.figure(name)
            with copy.running(guard.TURNS_AT_IMPORT):
                return str(compute())
        except CopyFailed:
            if not self.copies.any_edits:
                raise
            return "?"
        finally:
            copy.printed.take()
            if copy is not edited:
                copy.close()

    def edit(self, typed: Edits, stopped: dict[str, Problem]) -> None:
        lazy_stdlib.finder.try_again()
        self.drafts.take(typed, stopped)
        self.failed = None
        self.reload()

    def reload(self) -> None:
        old, new = self.copies.edited.files, self.drafts.files
        if self.copies.edit(new):
            self.start_over(unchanged={path for path in old if old[path] == new.get(path)})

    def start_over(self, ghosts_too: bool = False, unchanged: Container[str] = ()) -> None:
        """A scene that plays only an unchanged file goes on as it was."""
        self.figures_due = list(self.figures)
        for playback in self.playbacks:
            if playback.scene.path not in unchanged or playback.experiment.switch:
                playback.invalidate(ghosts_too)

    def safely(self, action: Callable[[], Value]) -> Value | None:
        """Do something that runs the reader's code. If that fails, fall back and go on.

        All other faults are Upriver's own, and end the turn.
        """
        try:
            return action()
        except SwitchFailed as failure:
            if not self.copies.any_edits:
                raise
            self.switch_off(failure.switch, failure.error)
        except CopyFailed as failure:
            if failure.copy is self.copies.original or not self.drafts.suspects():
                raise
            variants = self.copies.variants.items()
            if switch := next((name for name, copy in variants if copy is failure.copy), ""):
                self.switch_off(switch, failure.error)
            else:
                self.blame(failure)
        return None

    def blame(self, failure: CopyFailed) -> None:
        files, known = self.drafts.files, set(self.drafts.problems)
        reference = self.drafts.blame(failure.error)
        if self.failed and self.failed.told["reference"] not in self.drafts.problems:
            self.failed = None  # that edit has been cleared
        if failure.during and not self.failed and reference not in known:
            run, tick = failure.during
            for game, playback in enumerate(self.playbacks):
                if run is playback.run or run is playback.experiment.scenes_run:
                    told = FailedTick(reference=reference, game=game, tick=tick)
                    self.failed = FailedRun(told, files, run)
        self.reload()

    def switch_off(self, switch: str, error: BaseException) -> None:
        for playback in self.playbacks:
            if playback.experiment.switch == switch:
                playback.set_switch("", False)
                why = explained(error)
                playback.notice = f"That switch does not fit your edit, so it is off. {why}"
