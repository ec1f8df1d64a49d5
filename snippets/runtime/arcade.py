"""Notices which games count, and works out the records that the page is to keep and show."""

from typing import Any

from snippets.runtime.copies import Copies
from snippets.runtime.playback import Playback
from snippets.runtime.status import Data
from snippets.runtime.timeline import Run


class Arcade:
    """The rules are those of `game.arcade`, unedited, and are loaded only when first needed."""

    def __init__(self, copies: Copies) -> None:
        self.copies = copies
        self.flights: dict[Playback, Run] = {}  # the latest of each
        self.excuses: dict[Playback, str] = {}  # why that flight does not count, if it does not
        self.over: set[Playback] = set()
        self.gains: list[Any] = []  # records that the page has yet to hear of
        self.notices: list[str] = []
        self.known: Any = None  # all that the page has heard of, whether or not it was kept
        self.sleeper: Any = None

    def rules(self, name: str) -> Any:
        return self.copies.original.module(f"game.arcade.{name}")

    def watch(self, playbacks: list[Playback]) -> bool:
        """Look at each flight before it goes on, and say whether the page has news to fetch."""
        for playback in playbacks:
            if playback.scene.sets_records and playback.flying:
                self.referee(playback)
                if not playback.redraw:
                    self.collect(playback)
        return bool(self.gains or self.notices)

    def referee(self, playback: Playback) -> None:
        excuse = self.aid(playback) if playback.state == "playing" else ""
        if self.flights.get(playback) is not playback.run:
            self.flights[playback], self.excuses[playback] = playback.run, ""
            if playback.run.ticks:
                excuse = "a take-over"
            elif playback.run.start:
                excuse = "a head start"
        if excuse and not self.excuses[playback]:
            self.excuses[playback] = excuse
            self.notices.append(f"This game will not count ({excuse})")

    def aid(self, playback: Playback) -> str:
        if playback.switch or self.copies.edited is not self.copies.original:
            return "edited code"
        return "slow motion" if playback.speed != 1 else ""

    def collect(self, playback: Playback) -> None:
        main = playback.comparison.main
        world: Any = main.scene.facts(main.state_at(playback.tick))
        if world.phase != "over":
            self.over.discard(playback)
        elif playback not in self.over:
            self.over.add(playback)
            if excuse := self.excuses[playback]:
                self.notices.append(f"That game did not count ({excuse})")
            else:
                self.gains.append(self.rules("achievements").earned(main.scene.cabinet_name, world))

    def rouse(self, how: str, what: str | float) -> None:
        """Hear a "key" by its name, or a "knock" by its time in seconds."""
        waking = self.rules("waking")
        self.sleeper = self.sleeper or waking.Sleeper()
        if {"key": waking.woken_by_key, "knock": waking.woken_by_knock}[how](self.sleeper, what):
            self.gains.append(self.rules("records").Records(awake=True))

    def board(self, stored: str | None) -> Data:
        """Given the text that the browser holds: what to show, and what to hold in its place."""
        records, achievements = self.rules("records"), self.rules("achievements")
        kept, fault = records.Records(), ""
        try:
            kept = kept if stored is None else records.loads(stored)
        except records.SaveError as error:
            fault = str(error)
        before = after = achievements.credited(kept, self.known or kept)
        for gain in self.gains:
            after = achievements.credited(after, gain)
        news = self.notices + achievements.news(before, after)
        if after.awake and not before.awake:
            news.append("The third cabinet has come to life")
        self.known, self.gains, self.notices = after, [], []
        return {
            "save": None if after == kept else records.dumps(after),
            "fault": fault,
            "news": news,
            "awake": after.awake,
            "scores": {name: [f"{n:,}" for n in table] for name, table in after.scores.items()},
            "achievements": [
                {"title": feat.title, "goal": feat.goal, "earned": feat.name in after.achieved}
                for feat in achievements.ACHIEVEMENTS
            ],
        }
