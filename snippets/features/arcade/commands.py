"""Carries out the arcade's commands."""

from copy import copy
from functools import partial

from game.arcade import waking
from game.arcade.cabinets import YOURS
from snippets.core.command import Table
from snippets.core.page import Page
from snippets.core.replay.playback import Playback
from snippets.features.arcade import protocol
from snippets.features.arcade.referee import Referee
from snippets.features.arcade.scoreboard import Scoreboard


def table(page: Page) -> Table:
    scoreboard, sleeper = Scoreboard(), waking.Sleeper()

    def referee_of(playback: Playback, cabinet: str) -> Referee:
        return Referee(
            playback,
            announce=lambda notice: scoreboard.notices.append(notice),
            credit=lambda world: scoreboard.games.append((cabinet, copy(world))),
        )

    referees = {
        playback.scene.whole_game(): referee_of(playback, playback.scene.whole_game())
        for playback in page.playbacks
        if playback.scene.sets_records
    }

    def look(cabinet: str) -> None:
        referees[cabinet].look(edited=bool(page.drafts.typed) and cabinet != YOURS)

    def has_news() -> bool:
        scoreboard.counting = [name for name, referee in referees.items() if referee.counting]
        return scoreboard.has_news

    def watch_games(command: protocol.WatchGames) -> None:
        for cabinet in command.counting:
            referees[cabinet].take_up()
        for cabinet, referee in referees.items():
            referee.playback.after_flown_tick = partial(look, cabinet)
        page.observers["arcade"] = has_news

    def hear_key(command: protocol.HearKey) -> None:
        scoreboard.woken |= waking.woken_by_key(sleeper, command.key)

    def hear_knock(command: protocol.HearKnock) -> None:
        scoreboard.woken |= waking.woken_by_knock(sleeper, command.seconds)

    return {
        **protocol.WatchGames.handled_by(watch_games),
        **protocol.GetBoard.handled_by(lambda c: scoreboard.board(c.stored, c.restored)),
        **protocol.ForgetRecords.handled_by(lambda _: scoreboard.forget()),
        **protocol.HearKey.handled_by(hear_key),
        **protocol.HearKnock.handled_by(hear_knock),
    }
