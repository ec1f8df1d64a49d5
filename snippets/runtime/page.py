"""The page's one way in: it sends orders and the time, and gets back pictures and news."""

from array import array
from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Any

from snippets.runtime import checking, guard, status
from snippets.runtime.arcade import Arcade
from snippets.runtime.drafts import Drafts
from snippets.runtime.errors import explained
from snippets.runtime.loads import Loads
from snippets.runtime.player import Player
from snippets.runtime.stage import SwitchFailed
from snippets.runtime.status import Data
from snippets.runtime.timeline import Run
from snippets.runtime.voices import Voices
from snippets.source import Edits

WAIT_FOR_PICTURE = 0.2  # seconds of replay before we answer without one
BACKGROUND_SLICE = 0.006  # seconds of each turn that go to what is not yet on screen


class Page:
    def __init__(
        self, loads: Loads, scenes: list[str], figures: list[str], upcoming: Iterable[str] = ()
    ) -> None:
        self.loads, self.figures = loads, figures
        self.upcoming = list(upcoming)  # the next page's scenes, to import when all else is done
        loads.edit(loads.original.files)
        self.drafts = Drafts(loads.original.files)
        self.players = [Player(loads, scene) for scene in scenes]
        self.figures_due: list[str] = []
        self.calm = False
        self.voices = Voices()
        self.arcade = Arcade(loads)

    def turn(self, request: Data) -> tuple[Data, "array[float]"]:
        """Carry out the orders, play each game in sight, and work a little on the rest."""
        if self.calm != request.get("calm", False):
            self.calm = not self.calm
            for player in self.players:
                player.adjust({"calm": self.calm}, reruns=True)
        self.voices.muted = request.get("muted", True)
        answer: Data = {"games": [{} for _ in self.players], "figures": {}, "results": []}
        for game, name, *arguments in request.get("orders", []):
            target = self if game is None else self.players[game]
            answer["results"].append(self.safely(target, getattr(target, name), *arguments))
        answer["arcadeNews"] = self.arcade.watch(self.players)
        pictures = array("d")
        for game, elapsed, devices in request.get("frames", []):
            player, news = self.players[game], answer["games"][game]
            self.safely(player, self.show, player, elapsed, devices, news, pictures)
        answer["busy"] = not self.work(answer, hurry=bool(pictures))
        for player, news in zip(self.players, answer["games"], strict=True):
            news |= status.position(player) | {"stale": player.redraw}
        answer["samples"] = self.voices.take_fresh()
        answer["problems"] = self.drafts.problems
        answer["good"] = {ref: texts[-2:] for ref, texts in self.drafts.good.items()}
        return answer, pictures

    def show(
        self,
        player: Player,
        elapsed: float,
        devices: list[list[str]],
        news: Data,
        pictures: "array[float]",
    ) -> None:
        picture = player.frame(elapsed, devices, perf_counter() + WAIT_FOR_PICTURE)
        if picture is not None:
            news["instruments"] = status.instruments(player)
            news["picture"] = len(pictures), len(pictures) + len(picture)
            pictures += picture
        sounds, player.sounds = player.sounds, []
        news["sounds"] = self.voices.keys(player.stage.main.load, sounds)

    def work(self, answer: Data, hurry: bool) -> bool:
        """Finish the runs, then the figures, and say whether all is done."""
        deadline = perf_counter() + BACKGROUND_SLICE * (1 if hurry else 3)
        for player, news in zip(self.players, answer["games"], strict=True):
            if player.unreported and not self.safely(player, self.finish, player, news, deadline):
                return False
        while self.figures_due and perf_counter() < deadline:
            name = self.figures_due.pop()
            answer["figures"][name] = self.figure(name)
        if self.figures_due or any(player.unreported for player in self.players):
            return False
        self.drafts.approve()
        if self.upcoming:
            self.loads.original.find(self.upcoming.pop())
            return False
        return all(self.safely(player, self.rehearse, player) for player in self.players)

    def rehearse(self, player: Player) -> bool:
        """Make one sound that the game is going to need, and say whether none is left."""
        main = player.stage.main
        return self.voices.rehearse(main.load, main.scene.usual_sounds() if player.flying else [])

    def finish(self, player: Player, news: Data, deadline: float) -> bool:
        if not player.work(deadline):
            return False
        if player.redraw:  # out of sight, but an edit to the drawing must still be tried
            player.stage.picture(player.tick, 1, player.beside)
        news["report"] = status.report(player)
        player.unreported = False
        return True

    def figure(self, name: str) -> str:
        """A number for the prose. Some have no answer under some edits, and that is no fault."""
        try:
            compute = self.loads.edited.find(name)
            guard.refill(guard.TURNS_AT_IMPORT)
            return str(compute())
        except (Exception, guard.EndlessLoop):
            return "?"
        finally:
            self.loads.edited.printed.take()

    def safely(self, target: object, action: Callable[..., Any], *arguments: Any) -> Any:
        """Do something that runs the reader's code. If that fails, fall back and go on."""
        try:
            return action(*arguments)
        except SwitchFailed as failure:
            if not self.drafts.in_force or not isinstance(target, Player):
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
        changed = self.loads.edit(self.drafts.files)
        if changed:
            self.figures_due = list(self.figures)
            for player in self.players:
                player.invalidate()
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
        self.players[game].pinned &= not insist
        if not self.drafts.problems:
            self.players[game].rewind()

    def recall(self, game: int, memory: Data) -> None:
        """Go back to a run and settings that `status.memory` gave."""
        player, run = self.players[game], memory["run"]
        run = Run(**run | {"keys": bytearray.fromhex(run["keys"])})
        player.settings.update(memory["settings"] | {"calm": self.calm})
        player.run = player.scene_run if run == player.scene_run else run
        player.tick = min(player.tick, run.ticks)
        player.invalidate(ghost_too=True)

    def board(self, stored: str | None) -> Data:
        return self.arcade.board(stored)

    def rouse(self, how: str, what: str | float) -> None:
        self.arcade.rouse(how, what)

    def check(self, exercise: str, typed: Edits) -> checking.Outcome:
        return checking.check(self.loads.original, exercise, typed)

    def errand(self, name: str, *arguments: Any) -> Data:
        from snippets.runtime.takeaway.desk import Desk  # late, so that no page waits for zipfile

        return Desk(self.drafts, self.players).serve(name, *arguments)
