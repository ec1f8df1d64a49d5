"""Says which code carries out each of the core's own commands."""

from snippets.core import protocol
from snippets.core.command import Table
from snippets.core.page import Page
from snippets.core.replay.adapter import Outset


def table(page: Page) -> Table:
    games = page.playbacks

    def remember(command: protocol.Remember) -> None:
        page.drafts.good, page.good_told = command.good, dict(command.good)

    def prepare(command: protocol.Prepare) -> None:
        outset = Outset(command.date, command.saves, command.recorded)
        games[command.game].prepare(command.seed, outset)

    def rewind(command: protocol.Rewind) -> None:
        head = games[command.game].playhead
        if command.insist:
            head.pinned = head.looping = False
        if not page.drafts.withdrawn:
            games[command.game].rewind()

    def step(command: protocol.StepBy) -> None:
        games[command.game].seek(games[command.game].playhead.tick + command.ticks)

    def set_speed(command: protocol.SetSpeed) -> None:
        games[command.game].playhead.speed = command.speed

    return {
        **protocol.Edit.handled_by(lambda c: page.edit(c.typed, c.stopped)),
        **protocol.Remember.handled_by(remember),
        **protocol.Prepare.handled_by(prepare),
        **protocol.Play.handled_by(lambda c: games[c.game].play()),
        **protocol.TakeOver.handled_by(lambda c: games[c.game].branch(flying=True)),
        **protocol.HandOver.handled_by(lambda c: games[c.game].branch(flying=False)),
        **protocol.Jump.handled_by(lambda c: games[c.game].jump(c.start, c.seed)),
        **protocol.ShowRun.handled_by(lambda c: games[c.game].show_run(c.run, c.tick)),
        **protocol.ShowScenesRun.handled_by(lambda c: games[c.game].show_scenes_run()),
        **protocol.SwapRuns.handled_by(lambda c: games[c.game].swap_runs()),
        **protocol.Recall.handled_by(lambda c: games[c.game].recall(c.memory)),
        **protocol.Reopen.handled_by(lambda c: games[c.game].reopen(c.bookmark)),
        **protocol.Replay.handled_by(lambda c: games[c.game].replay()),
        **protocol.GoRound.handled_by(lambda c: games[c.game].go_round()),
        **protocol.Rewind.handled_by(rewind),
        **protocol.Resume.handled_by(lambda c: games[c.game].resume()),
        **protocol.Pause.handled_by(lambda c: games[c.game].pause(c.pinned)),
        **protocol.Seek.handled_by(lambda c: games[c.game].seek(c.tick)),
        **protocol.Scrub.handled_by(lambda c: games[c.game].scrub(c.tick)),
        **protocol.StepBy.handled_by(step),
        **protocol.SetSpeed.handled_by(set_speed),
        **protocol.SetSwitch.handled_by(lambda c: games[c.game].set_switch(c.switch, c.beside)),
        **protocol.SetKnob.handled_by(lambda c: games[c.game].set_knob(c.knob, c.value)),
        **protocol.Drag.handled_by(lambda c: games[c.game].drag(c.handle, c.x, c.y)),
    }
