"""Answers one request: it carries out the commands, plays each game in sight, and works ahead."""

from functools import partial
from time import perf_counter
from typing import Any

from snippets.core.command import Command, Refused, Table, commands_module
from snippets.core.importing import lazy_stdlib
from snippets.core.importing.lazy_stdlib import PieceNeeded
from snippets.core.messages import Answer, News, PictureRequest, Position, Request, Result
from snippets.core.page import Page
from snippets.core.replay import slicing, status
from snippets.core.replay.sound_cache import SoundCache

WAIT_FOR_PICTURE = 0.2  # seconds of replay before we answer without one
BACKGROUND_SLICE = 0.006  # seconds of each turn that go to what is not yet on screen
LONGEST_SLICE = 0.06  # seconds of it, where frames are slow anyway
GESTURE_SECONDS = 0.2  # between the moves of a drag, at most
INTERRUPTED = "An edit stopped the game part-way. Mend it, or try again."


class Turns:
    def __init__(self, page: Page, upcoming: list[str]) -> None:
        self.page, self.upcoming = page, list(upcoming)
        self.table: Table = {}
        self.commands: dict[str, type[Command[Any]]] = {}  # those in the table, by name
        self.commanded_at = 0.0
        self.calm = False
        self.sounds = SoundCache()

    def answer(self, request: Request) -> tuple[Answer, list[object]]:
        pictures: list[object] = [None for _ in self.page.playbacks]
        answer = blank_answer([status.position(each) for each in self.page.playbacks])
        try:
            with slicing.turn():
                self.take_turn(request, answer, pictures)
        except slicing.OutOfTime:
            pass  # the answer says that we are busy, and lacks the results that are still to come
        except PieceNeeded as needed:  # whatever was running has been left half done
            answer["needs"] = needed.piece
            self.page.copies.import_afresh(self.page.drafts.files)
            self.page.start_over(ghosts_too=True)
        for playback, news in zip(self.page.playbacks, answer["games"], strict=True):
            playback.follow_saves()  # a game may save and fail before it has been asked to draw
            news["position"], news["saved"] = status.position(playback), playback.saves.take_news()
            news["runs"], news["flown"] = status.take_runs(playback)
        answer["samples"] = self.sounds.take_fresh()
        answer["problems"], answer["failure"] = self.page.troubles()
        answer["withdrawn"] = self.page.drafts.withdrawn
        answer["only_numbers"] = self.page.copies.edited.only_numbers_differ
        good = {reference: texts[-2:] for reference, texts in self.page.drafts.good.items()}
        if good != self.page.good_told:
            answer["good"] = self.page.good_told = good
        return answer, pictures

    def take_turn(self, request: Request, answer: Answer, pictures: list[object]) -> None:
        self.sounds.muted = request["muted"]
        if self.calm != request["calm"]:
            self.calm = request["calm"]
            for playback in self.page.playbacks:
                playback.adjust({"calm": self.calm}, reruns=True)
        for command in request["commands"]:
            try:
                self.learn(command["command"])
            except PieceNeeded as needed:  # no game was running, so they all go on as they were
                answer["needs"] = needed.piece
                lazy_stdlib.finder.stop_insisting()
                break
            except lazy_stdlib.DownloadFailed:
                answer["results"].append(self.give_up_download())
            else:
                answer["results"].append(self.obey(command))
        observers = self.page.observers.items()
        answer["alerts"] = [name for name, look in observers if self.page.safely(look)]
        for asked in request["pictures"]:
            self.page.safely(partial(self.show, asked, answer["games"][asked["game"]], pictures))
        drawn = any(news["picture"] for news in answer["games"])
        deadline = perf_counter() + self.time_to_spare(request, drawn)
        answer["busy"] = not self.page.safely(partial(self.work, answer, deadline))

    def time_to_spare(self, request: Request, drawn: bool) -> float:
        """There is none if the reader waits for this picture, and little if they may want more.

        A replay that they only watch gives up half of each frame, however slow the device.
        """
        commanded = bool(request["commands"])
        self.commanded_at = perf_counter() if commanded else self.commanded_at
        if commanded and drawn:
            return 0
        flying = any(each.playhead.flying for each in self.page.playbacks)
        if (drawn and flying) or perf_counter() < self.commanded_at + GESTURE_SECONDS:
            return BACKGROUND_SLICE
        frame = max((asked["elapsed"] for asked in request["pictures"]), default=0)
        return max(BACKGROUND_SLICE * (1 if drawn else 3), min(frame / 2, LONGEST_SLICE))

    def learn(self, name: str) -> None:
        """Imports a feature when one of its commands is first used, so no page waits for it."""
        if name not in self.commands:
            self.table |= commands_module(name).table(self.page)
            self.commands = {command.full_name(): command for command in self.table}

    def obey(self, message: dict[str, Any]) -> Result:
        arguments = dict(message)
        command = self.commands[arguments.pop("command")](**arguments)
        try:
            replies = self.page.safely(lambda: [self.table[type(command)](command)])
        except Refused as refusal:
            return {"reply": None, "refusal": str(refusal)}
        except lazy_stdlib.DownloadFailed:
            return self.give_up_download()
        return {"reply": replies and replies[0], "refusal": "" if replies else INTERRUPTED}

    def give_up_download(self) -> Result:
        """The next command that needs the piece asks for it again."""
        lazy_stdlib.finder.try_again()
        remedy = lazy_stdlib.finder.remedy
        return {"reply": None, "refusal": f"This needs a download, which failed. {remedy}"}

    def show(self, asked: PictureRequest, news: News, pictures: list[object]) -> None:
        playback = self.page.playbacks[asked["game"]]
        deadline = perf_counter() + WAIT_FOR_PICTURE
        playback.events += asked["events"] if playback.playhead.flying else []
        picture = playback.frame(asked["elapsed"], asked["devices"], deadline)
        if picture is not None:
            news["picture"] = status.picture(playback, empty=not picture)
            if picture is not playback.sent or not picture:
                pictures[asked["game"]] = playback.comparison.main.adapter.for_the_page(picture)
                playback.sent = picture
        sounds, playback.sounds = playback.sounds, []
        news["sounds"] = self.sounds.slots_of(playback.comparison.main, sounds)
        if playback.playhead.flying and playback.playhead.playing and not playback.redraw:
            news["voices"] = self.sounds.voices_of(playback.comparison.main, playback.playhead.tick)

    def work(self, answer: Answer, deadline: float) -> bool:
        """Finish the runs, then the figures, and say whether all is done."""
        for playback, news in zip(self.page.playbacks, answer["games"], strict=True):
            if playback.experiment.take_revision():
                playback.redraw = playback.unreported = True
            if playback.unreported and playback.run.outset.recorded:
                if not playback.experiment.finish(deadline):
                    return False
                if playback.redraw:  # out of sight, but an edit to the drawing must still be tried
                    playback.picture()
                news["report"] = report = status.report(playback)
                playback.unreported, playback.has_plots = False, bool(report["plots"])
        while self.page.figures_due and perf_counter() < deadline:
            name = self.page.figures_due.pop()
            answer["figures"][name] = self.page.figure(name)
        if self.page.figures_due:
            return False
        if any(playback.experiment.revised for playback in self.page.playbacks):
            return False
        self.page.drafts.approve()
        if self.upcoming:
            self.page.copies.original.find(self.upcoming.pop())
            return False
        flights = (each for each in self.page.playbacks if each.playhead.flying)
        return all(self.sounds.prepare(flight.comparison.main) for flight in flights)


def blank_news(position: Position) -> News:
    return {
        "position": position,
        "picture": None,
        "report": None,
        "runs": None,
        "flown": None,
        "sounds": [],
        "voices": [],
        "saved": {},
    }


def blank_answer(positions: list[Position]) -> Answer:
    return {
        "results": [],
        "games": [blank_news(position) for position in positions],
        "figures": {},
        "problems": {},
        "withdrawn": [],
        "failure": None,
        "good": None,
        "samples": [],
        "alerts": [],
        "needs": "",
        "only_numbers": True,
        "busy": True,
    }
