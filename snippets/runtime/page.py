"""One page's games and edits. It takes commands and the time, and gives pictures and news."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from snippets.protocol import (
    COMMANDS,
    Answer,
    Command,
    FailedTick,
    Frame,
    News,
    Opening,
    Position,
    Refused,
    Request,
    Result,
    Table,
)
from snippets.runtime import guard, lazy_stdlib, slicing, status
from snippets.runtime.copies import Copies
from snippets.runtime.drafts import Drafts
from snippets.runtime.explain import explained
from snippets.runtime.faults import CopyFailed, SwitchFailed
from snippets.runtime.lazy_stdlib import PieceNeeded
from snippets.runtime.playback import Playback
from snippets.runtime.runs import Run
from snippets.runtime.sound_cache import SoundCache
from snippets.source import Edits, Files

WAIT_FOR_PICTURE = 0.2  # seconds of replay before we answer without one
BACKGROUND_SLICE = 0.006  # seconds of each turn that go to what is not yet on screen
GESTURE_SECONDS = 0.2  # between the moves of a drag, at most
INTERRUPTED = "An edit stopped the game part-way. Mend it, or try again."
NOT_DOWNLOADED = "This needs a download, which failed. Check your connection, and try again."

Value = TypeVar("Value")


class FailedRun(NamedTuple):
    """All that it takes to play an edit's failure again, once the edit has been withdrawn."""

    told: FailedTick
    files: Files
    run: Run


class Page:
    def __init__(
        self, copies: Copies, opening: Opening, table_of: Callable[[str, "Page"], Table]
    ) -> None:
        """`table_of` gives a feature's commands, the first time that one of them is used."""
        self.copies, self.table_of = copies, table_of
        self.figures, self.upcoming = opening["figures"], list(opening["upcoming"])
        copies.edit(copies.original.files)
        self.drafts = Drafts(copies.original.files)
        self.playbacks = [Playback(copies, scene) for scene in opening["scenes"]]
        self.table: Table = {}
        # By feature: called before the games go on, to say whether the page has news to fetch.
        self.observers: dict[str, Callable[[], bool]] = {}
        self.figures_due: list[str] = []
        self.good_told: dict[str, list[str]] = {}
        self.failed: FailedRun | None = None
        self.commanded_at = 0.0
        self.calm = False
        self.sounds = SoundCache()

    def answer(self, request: Request) -> tuple[Answer, bytearray]:
        pictures = bytearray()
        answer = blank_answer([status.position(each) for each in self.playbacks])
        try:
            with slicing.turn():
                self.take_turn(request, answer, pictures)
        except slicing.OutOfTime:
            pass  # the answer says that we are busy, and lacks the results that are still to come
        except PieceNeeded as needed:  # whatever was running has been left half done
            answer["needs"] = needed.piece
            self.copies.import_afresh(self.drafts.files)
            self.start_over(ghosts_too=True)
        for playback, news in zip(self.playbacks, answer["games"], strict=True):
            news["position"] = status.position(playback)
        answer["samples"] = self.sounds.take_fresh()
        answer["problems"] = self.drafts.problems
        answer["failure"] = self.failed.told if self.failed else None
        good = {reference: texts[-2:] for reference, texts in self.drafts.good.items()}
        if good != self.good_told:
            answer["good"] = self.good_told = good
        return answer, pictures

    def take_turn(self, request: Request, answer: Answer, pictures: bytearray) -> None:
        """Carry out the commands, play each game in sight, and work a little on the rest."""
        self.sounds.muted = request["muted"]
        if self.calm != request["calm"]:
            self.calm = request["calm"]
            for playback in self.playbacks:
                playback.adjust({"calm": self.calm}, reruns=True)
        for command in request["commands"]:
            try:
                self.import_feature(COMMANDS[command["command"]])
            except PieceNeeded as needed:  # no game was running, so they all go on as they were
                answer["needs"] = needed.piece
                lazy_stdlib.finder.stop_insisting()
                break
            except lazy_stdlib.DownloadFailed:
                lazy_stdlib.finder.try_again()
                answer["results"].append({"reply": None, "refusal": NOT_DOWNLOADED})
            else:
                answer["results"].append(self.obey(command))
        answer["alerts"] = [name for name, look in self.observers.items() if self.safely(look)]
        for frame in request["frames"]:
            self.safely(partial(self.show, frame, answer["games"][frame["game"]], pictures))
        deadline = perf_counter() + self.time_to_spare(bool(request["commands"]), bool(pictures))
        answer["busy"] = not self.safely(partial(self.work, answer, deadline))

    def time_to_spare(self, commanded: bool, drawn: bool) -> float:
        """None if the reader waits for this picture, and little while they may want another."""
        self.commanded_at = perf_counter() if commanded else self.commanded_at
        if commanded and drawn:
            return 0
        in_a_hurry = drawn or perf_counter() < self.commanded_at + GESTURE_SECONDS
        return BACKGROUND_SLICE * (1 if in_a_hurry else 3)

    def import_feature(self, kind: type[Command[Any]]) -> None:
        if kind not in self.table:
            self.table |= self.table_of(kind.feature, self)

    def obey(self, message: dict[str, Any]) -> Result:
        arguments = dict(message)
        kind = COMMANDS[arguments.pop("command")]
        try:
            replies = self.safely(lambda: [self.table[kind](kind(**arguments))])
        except Refused as refusal:
            return {"reply": None, "refusal": str(refusal)}
        return {"reply": replies and replies[0], "refusal": "" if replies else INTERRUPTED}

    def show(self, frame: Frame, news: News, pictures: bytearray) -> None:
        playback = self.playbacks[frame["game"]]
        deadline = perf_counter() + WAIT_FOR_PICTURE
        playback.events += frame["events"] if playback.playhead.flying else []
        calls = playback.frame(frame["elapsed"], frame["devices"], deadline)
        if calls is not None:
            start = len(pictures)
            pictures += calls
            news["picture"] = status.picture(playback, start, len(pictures))
        sounds, playback.sounds = playback.sounds, []
        news["sounds"] = self.sounds.slots_of(playback.comparison.main, sounds)
        if playback.playhead.flying and playback.playhead.playing and not playback.redraw:
            news["voices"] = self.sounds.voices_of(playback.comparison.main, playback.playhead.tick)

    # Work that is not yet on screen

    def work(self, answer: Answer, deadline: float) -> bool:
        """Finish the runs, then the figures, and say whether all is done."""
        for playback, news in zip(self.playbacks, answer["games"], strict=True):
            if playback.experiment.take_revision():
                playback.redraw = playback.unreported = True
            if playback.unreported:
                if not playback.experiment.finish(deadline):
                    return False
                if playback.redraw:  # out of sight, but an edit to the drawing must still be tried
                    playback.picture()
                news["report"], playback.unreported = status.report(playback), False
        while self.figures_due and perf_counter() < deadline:
            name = self.figures_due.pop()
            answer["figures"][name] = self.figure(name)
        if self.figures_due:
            return False
        if any(playback.experiment.revised for playback in self.playbacks):
            return False
        self.drafts.approve()
        if self.upcoming:
            self.copies.original.find(self.upcoming.pop())
            return False
        flights = (each for each in self.playbacks if each.playhead.flying)
        return all(self.sounds.prepare(flight.comparison.main) for flight in flights)

    def figure(self, name: str) -> str:
        """A number for the prose. Some have no answer under some edits, and that is no fault."""
        edited = self.copies.edited
        copy = edited if edited.only_numbers_differ else edited.fork()
        try:
            with copy.running():
                compute = copy.find(name)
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

    # Edits, and what to do when one fails

    def edit(self, typed: Edits, stopped: Edits) -> None:
        lazy_stdlib.finder.try_again()
        self.drafts.take(typed, stopped)
        self.failed = None
        self.reload()

    def reload(self) -> None:
        if self.copies.edit(self.drafts.files):
            self.start_over()

    def start_over(self, ghosts_too: bool = False) -> None:
        self.figures_due = list(self.figures)
        for playback in self.playbacks:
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
            if failure.copy is self.copies.original or not self.copies.any_edits:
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


def blank_answer(positions: list[Position]) -> Answer:
    return {
        "results": [],
        "games": [
            {"position": position, "picture": None, "report": None, "sounds": [], "voices": []}
            for position in positions
        ],
        "figures": {},
        "problems": {},
        "failure": None,
        "good": None,
        "samples": [],
        "alerts": [],
        "needs": "",
        "busy": True,
    }
