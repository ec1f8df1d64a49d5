"""The page's one way in: it sends orders and the time, and gets back pictures and news."""

from array import array
from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Any

from snippets.runtime import checking, guard, status
from snippets.runtime.arcade import Arcade
from snippets.runtime.comparison import SwitchFailed
from snippets.runtime.copies import Copies
from snippets.runtime.drafts import Drafts
from snippets.runtime.errors import explained
from snippets.runtime.playback import Playback
from snippets.runtime.sound_cache import Voices
from snippets.runtime.status import Data
from snippets.runtime.timeline import Run
from snippets.source import Edits

WAIT_FOR_PICTURE = 0.2  # seconds of replay before we answer without one
BACKGROUND_SLICE = 0.006  # seconds of each turn that go to what is not yet on screen


class Page:
    def __init__(
        self, copies: Copies, scenes: list[str], figures: list[str], upcoming: Iterable[str] = ()
    ) -> None:
        self.copies, self.figures = copies, figures
        self.upcoming = list(upcoming)  # the next page's scenes, to import when all else is done
        copies.edit(copies.original.files)
        self.drafts = Drafts(copies.original.files)
        self.playbacks = [Playback(copies, scene) for scene in scenes]
        self.figures_due: list[str] = []
        self.calm = False
        self.voices = Voices()
        self.arcade = Arcade(copies)

    def turn(self, request: Data) -> tuple[Data, "array[float]"]:
        """Carry out the orders, play each game in sight, and work a little on the rest."""
        if self.calm != request.get("calm", False):
            self.calm = not self.calm
            for playback in self.playbacks:
                playback.adjust({"calm": self.calm}, reruns=True)
        self.voices.muted = request.get("muted", True)
        answer: Data = {"games": [{} for _ in self.playbacks], "figures": {}, "results": []}
        for game, name, *arguments in request.get("orders", []):
            target = self if game is None else self.playbacks[game]
            answer["results"].append(self.safely(target, getattr(target, name), *arguments))
        answer["arcadeNews"] = self.arcade.watch(self.playbacks)
        pictures = array("d")
        for game, elapsed, devices in request.get("frames", []):
            playback, news = self.playbacks[game], answer["games"][game]
            self.safely(playback, self.show, playback, elapsed, devices, news, pictures)
        answer["busy"] = not self.work(answer, hurry=bool(pictures))
        for playback, news in zip(self.playbacks, answer["games"], strict=True):
            news |= status.position(playback) | {"stale": playback.redraw}
        answer["samples"] = self.voices.take_fresh()
        answer["problems"] = self.drafts.problems
        answer["good"] = {ref: texts[-2:] for ref, texts in self.drafts.good.items()}
        return answer, pictures

    def show(
        self,
        playback: Playback,
        elapsed: float,
        devices: list[list[str]],
        news: Data,
        pictures: "array[float]",
    ) -> None:
        picture = playback.frame(elapsed, devices, perf_counter() + WAIT_FOR_PICTURE)
        if picture is not None:
            news["instruments"] = status.instruments(playback)
            news["picture"] = len(pictures), len(pictures) + len(picture)
            pictures += picture
        sounds, playback.sounds = playback.sounds, []
        news["sounds"] = self.voices.keys(playback.comparison.main.copy, sounds)

    def work(self, answer: Data, hurry: bool) -> bool:
        """Finish the runs, then the figures, and say whether all is done."""
        deadline = perf_counter() + BACKGROUND_SLICE * (1 if hurry else 3)
        for playback, news in zip(self.playbacks, answer["games"], strict=True):
            if playback.unreported and not self.safely(
                playback, self.finish, playback, news, deadline
            ):
                return False
        while self.figures_due and perf_counter() < deadline:
            name = self.figures_due.pop()
            answer["figures"][name] = self.figure(name)
        if self.figures_due or any(playback.unreported for playback in self.playbacks):
            return False
        self.drafts.approve()
        if self.upcoming:
            self.copies.original.find(self.upcoming.pop())
            return False
        return all(self.safely(playback, self.rehearse, playback) for playback in self.playbacks)

    def rehearse(self, playback: Playback) -> bool:
        """Make one sound that the game is going to need, and say whether none is left."""
        main = playback.comparison.main
        return self.voices.rehearse(main.copy, main.scene.usual_sounds() if playback.flying else [])

    def finish(self, playback: Playback, news: Data, deadline: float) -> bool:
        if not playback.work(deadline):
            return False
        if playback.redraw:  # out of sight, but an edit to the drawing must still be tried
            playback.comparison.picture(playback.tick, 1, playback.beside)
        news["report"] = status.report(playback)
        playback.unreported = False
        return True

    def figure(self, name: str) -> str:
        """A number for the prose. Some have no answer under some edits, and that is no fault."""
        try:
            compute = self.copies.edited.find(name)
            guard.refill(guard.TURNS_AT_IMPORT)
            return str(compute())
        except (Exception, guard.EndlessLoop):
            return "?"
        finally:
            self.copies.edited.printed.take()

    def safely(self, target: object, action: Callable[..., Any], *arguments: Any) -> Any:
        """Do something that runs the reader's code. If that fails, fall back and go on."""
        try:
            return action(*arguments)
        except SwitchFailed as failure:
            if not self.drafts.in_force or not isinstance(target, Playback):
                raise
            target.flip("", False)
            why = explained(failure.__cause__ or failure)
            target.notice = f"That switch does not fit your edit, so it is off. {why}"
        except BaseException as error:
            if not self.drafts.in_force:
                raise
            self.drafts.blame(error)
            self.reload()
        return None

    def reload(self) -> bool:
        changed = self.copies.edit(self.drafts.files)
        if changed:
            self.figures_due = list(self.figures)
            for playback in self.playbacks:
                playback.invalidate()
        return changed

    # Orders for the page as a whole

    def edit(self, typed: Edits, stopped: Edits) -> None:
        """Put these edits in force, with every playhead left where it is."""
        self.drafts.take(typed, stopped)
        self.reload()

    def remember(self, good: dict[str, list[str]]) -> None:
        """Take over the last good texts from a worker that had to be replaced."""
        self.drafts.good = good

    def rewind(self, game: int, insist: bool) -> None:
        self.playbacks[game].pinned &= not insist
        if not self.drafts.problems:
            self.playbacks[game].rewind()

    def recall(self, game: int, memory: Data) -> None:
        """Go back to a run and settings that `status.memory` gave."""
        playback, run = self.playbacks[game], memory["run"]
        run = Run(**run | {"keys": bytearray.fromhex(run["keys"])})
        playback.settings.update(memory["settings"] | {"calm": self.calm})
        playback.run = playback.scene_run if run == playback.scene_run else run
        playback.tick = min(playback.tick, run.ticks)
        playback.invalidate(ghost_too=True)

    def board(self, stored: str | None) -> Data:
        return self.arcade.board(stored)

    def rouse(self, how: str, what: str | float) -> None:
        self.arcade.rouse(how, what)

    def check(self, exercise: str, typed: Edits) -> checking.Outcome:
        return checking.check(self.copies.original, exercise, typed)

    def errand(self, name: str, *arguments: Any) -> Data:
        from snippets.sharing.commands import Desk  # late, so that no page waits for zipfile

        return Desk(self.drafts, self.playbacks).serve(name, *arguments)
