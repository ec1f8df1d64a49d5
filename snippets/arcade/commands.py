"""The arcade's commands."""

from copy import copy

from game.arcade import waking
from game.arcade.cabinets import YOURS
from snippets import protocol
from snippets.arcade.referee import Referee
from snippets.arcade.scoreboard import Scoreboard
from snippets.protocol import Table
from snippets.runtime.page import Page
from snippets.runtime.playback import Playback
from snippets.scene import Scene


def table(page: Page) -> Table:
    scoreboard, sleeper = Scoreboard(), waking.Sleeper()

    def referee_of(playback: Playback, cabinet: str) -> Referee:
        return Referee(
            playback,
            announce=lambda notice: scoreboard.notices.append(notice),
            credit=lambda world: scoreboard.games.append((cabinet, copy(world))),
        )

    referees = {
        playback.scene.cabinet_name: referee_of(playback, playback.scene.cabinet_name)
        for playback in page.playbacks
        if issubclass(playback.scene, Scene) and playback.scene.sets_records
    }

    def look() -> bool:
        for cabinet, referee in referees.items():
            referee.look(edited=bool(page.drafts.typed) and cabinet != YOURS)
        return scoreboard.has_news

    def watch_games(_: protocol.WatchGames) -> None:
        page.observers["arcade"] = look

    def hear_key(command: protocol.HearKey) -> None:
        scoreboard.woken |= waking.woken_by_key(sleeper, command.key)

    def hear_knock(command: protocol.HearKnock) -> None:
        scoreboard.woken |= waking.woken_by_knock(sleeper, command.seconds)

    return {
        **protocol.WatchGames.handled_by(watch_games),
        **protocol.GetBoard.handled_by(lambda c: scoreboard.board(c.stored, c.restored)),
        **protocol.HearKey.handled_by(hear_key),
        **protocol.HearKnock.handled_by(hear_knock),
    }
