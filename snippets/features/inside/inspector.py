"""Answers the page's questions about a paused game, a short while's work at a time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from snippets.core.command import Refused
from snippets.core.faults import CopyFailed
from snippets.core.page import Page
from snippets.core.replay import slicing
from snippets.features.inside import protocol, shapes, tree
from snippets.features.inside.lines import Editors
from snippets.features.inside.protocol import Drawing, Search, Sight
from snippets.features.inside.replays import Replayer, kept_in
from snippets.features.inside.statements import FUNCTIONS, Statement, statements_of
from snippets.features.inside.subjects import Subjects
from snippets.features.inside.tracing import LineWatch, Recorder
from snippets.features.inside.values import values

SLICE = 0.08  # seconds, after which the reader's next move has its turn
MOST_OUTLINES, MOST_CALLERS = 400, 8


@contextmanager
def briefly() -> Iterator[None]:
    with suppress(slicing.OutOfTime), slicing.turn(SLICE):
        yield


class Inspector:
    def __init__(self, page: Page) -> None:
        self.page, self.subjects = page, Subjects(page)

    def editors(self, references: list[str], replay: Replayer) -> Editors:
        return Editors(self.page.drafts, references, replay.timeline.copy.files)

    def look(self, command: protocol.Look) -> Sight | None:
        with briefly():
            playback, replay = (
                self.page.playbacks[command.game],
                self.subjects.on_show(command.game),
            )
            tick, editors = playback.playhead.tick, self.editors(command.editors, replay)
            paths = {reference: editors.spans[reference].path for reference in command.editors}
            files = {
                path: editors.running[path] for path in paths.values() if path in editors.running
            }
            opened, before = set(map(tuple, command.opened or [])), None
            if command.opened is not None and tick:
                before = replay.read(tick - 1, lambda roots: tree.seen_rows(roots, opened))
            recorders: list[Recorder] = []
            with suppress(CopyFailed):  # what was seen up to there is all the more telling
                replay.play(tick, kept_in(recorders, lambda: Recorder(files, command.calls)))
            if not recorders:
                return Sight(tick=tick, editors={}, rows=[], broken=False)
            seen = {
                reference: values(recorders[-1], path, editors.lines(reference), last - first + 1)
                for reference in command.editors
                for path, first, last in [editors.spans[reference]]
            }
            rows = [] if command.opened is None else tree.rows(replay.roots(), opened, before)
            return Sight(tick=tick, editors=seen, rows=rows, broken=playback.showing_failure)
        return None

    # The picture

    def point_at(self, command: protocol.PointAt) -> Drawing | None:
        with briefly():
            playback = self.page.playbacks[command.game]
            replay = self.subjects.running(command.game, command.x)
            in_tree = replay is self.subjects.on_show(command.game)  # of two runs, only one is
            drawn, wanted = [], command.wants_thing and in_tree
            if not playback.showing_failure:
                drawn = self.subjects.shapes(command.game, replay, wanted)
            layers = shapes.layers_at(drawn, command.x - replay.left, command.y, command.reach)
            if not layers:
                return Drawing(stack=[], calls={}, outlines=[], layers=0, thing=[])
            shape = layers[command.layer % len(layers)]
            editors, fellows = self.editors(command.editors, replay), shapes.fellows(drawn, shape)
            if thing := self.subjects.things.drawn_as(shape) if wanted else ():
                fellows = [each for each in fellows if self.subjects.things.drawn_as(each) == thing]
            return Drawing(
                stack=[editors.place(step.path, step.line) for step in shape.stack[:MOST_CALLERS]],
                calls={step.function: step.call for step in shape.stack[::-1] if step.call},
                outlines=outlined(fellows, replay.left),
                layers=len(layers),
                thing=list(thing),
            )
        return None

    def outline_line(self, command: protocol.OutlineLine) -> list[list[float]] | None:
        with briefly():
            replay = self.subjects.running(command.game)
            path, statement = self.statement(replay, command.editor, command.line)
            if not statement or self.page.playbacks[command.game].showing_failure:
                return []
            whole = isinstance(statement.node, FUNCTIONS)
            lines = range(
                statement.first, (statement.node.end_lineno if whole else statement.last) + 1
            )
            drawn = self.subjects.shapes(command.game, replay)
            stacks = {each.stack for each in drawn}
            ours = {s for s in stacks if any(at.path == path and at.line in lines for at in s)}
            return outlined([each for each in drawn if each.stack in ours], replay.left)
        return None

    def statement(self, replay: Replayer, editor: str, line: int) -> tuple[str, Statement | None]:
        editors = self.editors([editor], replay)
        path, running = editors.spans[editor].path, editors.lines(editor).get(line)
        return path, statements_of(editors.running[path]).at.get(running) if running else None

    # The whole run

    def search(self, game: int, first: int, is_it: Callable[[int], bool]) -> Search:
        tick, last = first, self.page.playbacks[game].run.ticks
        with briefly():
            while tick <= last:
                if is_it(tick):
                    return Search(found=True, tick=tick, calls={})
                tick += 1
                slicing.allow(tick - first)
        return Search(found=False, tick=tick, calls={})

    def find_change(self, command: protocol.FindChange) -> Search:
        replay, seen = self.subjects.running(command.game), {}

        def changes(tick: int) -> bool:
            for each in tick - 1, tick:
                if each >= 0 and each not in seen:
                    seen[each] = replay.read(
                        each, lambda r: tree.flattened(tree.at(r, command.path))
                    )
            return tick > 0 and seen.pop(tick - 1) != seen[tick]

        return self.search(command.game, command.first, changes)

    def find_line(self, command: protocol.FindLine) -> Search:
        replay = self.subjects.running(command.game)
        path, statement = self.statement(replay, command.editor, command.line)
        if not statement:
            raise Refused("There is nothing on this line that the game is running.")

        watches: list[LineWatch] = []

        def runs(tick: int) -> bool:
            watches.clear()
            replay.timeline.reach(tick)
            replay.play(tick, kept_in(watches, lambda: LineWatch(path, statement)))
            return bool(watches[-1].call)

        search = self.search(command.game, command.first, runs)
        if search["found"]:
            search["calls"] = {watches[-1].function: watches[-1].call}
        return search

    def read_numbers(self, command: protocol.ReadNumbers) -> list[float | None]:
        replay, numbers = self.subjects.running(command.game), []

        def read(tick: int) -> bool:
            numbers.append(replay.read(tick, lambda roots: tree.number_at(roots, command.path)))
            return False

        self.search(command.game, command.first, read)
        return numbers

    def show_failure(self, _: protocol.ShowFailure) -> bool | None:
        with briefly():
            self.subjects.show_failure()
            return True
        return None


def outlined(drawn: list[shapes.Shape], shift: float) -> list[list[float]]:
    found = list(islice(shapes.outlines(drawn), MOST_OUTLINES))
    for outline in found if shift else []:
        outline[::2] = [x + shift for x in outline[::2]]
    return found
