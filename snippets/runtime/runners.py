"""A runner holds one state of a run, and moves it forwards. To go back takes a snapshot.

There are three kinds, each for code that keeps its state further afield than the last one's.
"""

import pickle
from array import array
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from copy import copy as shallow_copy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self, TypeVar

from snippets.runtime.adapter import Adapter, BaseScene, Keys, Moment, Settings, Trace
from snippets.runtime.faults import Attributed
from snippets.runtime.game_copy import GameCopy
from snippets.runtime.runs import Run
from snippets.runtime.saving import Redo, Saved

Value = TypeVar("Value")
Observer = AbstractContextManager[object]  # entered for just as long as the game's code runs

NOBODY = nullcontext()
MOST_BYTES_TO_CHECK_EACH_PICTURE = 500_000


class Snapshot(NamedTuple):
    tick: int
    size: int  # in bytes
    runner: Callable[[], "Runner"]


class Runner:
    """For code that keeps everything in the state, as the released game does."""

    def __init__(self, copy: GameCopy, scene: str, settings: Settings, run: Run) -> None:
        self.copy, self.seed, self.tick = copy, run.seed, 0
        with copy.running():
            self.scene: BaseScene[Any] = copy.find(scene)(settings)
            self.scene.title = run.title
            self.adapter: Adapter[Any] = copy.find(self.scene.adapter)(self.scene, copy.files)
        with self.running("beginning"):
            self.state = self.adapter.begin(run.seed, run.start)

    @property
    def spent(self) -> bool:
        """Is it unable to draw its tick as the knobs now stand?"""
        return False

    def running(self, purpose: str) -> GameCopy:
        """For a `with`, in which the game's code may use the state."""
        return self.copy.running()

    def advance(self, keys: Keys, observer: Observer = NOBODY) -> None:
        with self.running("rules"), observer:
            self.adapter.advance(self.state, keys)
        self.tick += 1

    def ask(self, purpose: str, question: Callable[[Any], Value]) -> Value:
        """Put a question about the state, such as what the pilot would do."""
        with self.running(purpose):
            return question(self.state)

    def draw(self, moment: Moment[Any], observer: Observer = NOBODY) -> "array[float]":
        with self.running("drawing"), observer:
            return self.adapter.draw(moment)

    def reset_pilot(self) -> None:
        """The pilot starts afresh, as it would if this tick were reached by recorded keys."""

    def moved(self, tick: int, state: object) -> Self:
        other = shallow_copy(self)
        other.tick, other.state = tick, state
        return other

    def snapshot(self) -> Snapshot:
        with self.copy.running():
            tick, pickled = self.tick, pickle.dumps(self.state, pickle.HIGHEST_PROTOCOL)

        def runner() -> Runner:
            with self.copy.running():
                return self.moved(tick, pickle.loads(pickled))

        return Snapshot(tick, len(pickled), runner)


@dataclass
class Habits:
    """What a run's code has been found to do."""

    draws: bool = False  # does drawing change anything? Then each tick is drawn, seen or not
    asks: bool = False  # does the pilot, or a watched value?
    hides: bool = False  # does it keep something that cannot be saved, such as a generator?


class NewHabit(Attributed):
    """What has been worked out so far took no account of it."""


class FreshRunner(Runner):
    """Has a copy of the game to itself, in which the dice and the clocks follow the run."""

    def __init__(
        self,
        copy: GameCopy,
        scene: str,
        settings: Settings,
        run: Run,
        habits: Habits,
        trace: Trace,
    ) -> None:
        super().__init__(copy.fork(), scene, settings, run)
        self.copy.keep_for(self.adapter)
        self.habits, self.trace = habits, trace

    def running(self, purpose: str) -> GameCopy:
        with self.copy.running():
            self.adapter.set_clock(self.seed, self.tick, purpose)
        return self.copy

    def draw_unseen(self) -> None:
        Runner.draw(self, Moment(self.scene, self.state, self.tick, 1, self.trace))
        self.copy.printed.take()


@dataclass
class Sharing:
    """The runners of one run take turns with the same objects."""

    present: "InPlaceRunner | None" = None
    size: int = 0
    pilots_changes: list[Redo] = field(default_factory=list)


class InPlaceRunner(FreshRunner):
    """Saves the state along with all else that the edited code can reach."""

    sharing: Sharing | None = None
    saved: Saved  # while another runner has the objects

    def take_turn(self) -> Sharing:
        sharing = self.sharing = self.sharing or Sharing(self)
        if sharing.present is not self:
            if sharing.present:
                sharing.present.saved = sharing.present.save()
            self.saved.restore()
            sharing.present = self
        return sharing

    def running(self, purpose: str) -> GameCopy:
        if purpose != "beginning":
            self.take_turn()
        return super().running(purpose)

    def save(self) -> Saved:
        with self.copy.running():
            saved = self.copy.saved(self.state)
        if not saved.whole:
            self.habits.hides = True
            raise NewHabit
        return saved

    def advance(self, keys: Keys, observer: Observer = NOBODY) -> None:
        if self.habits.draws:
            self.draw_unseen()
        super().advance(keys, observer)

    def ask(self, purpose: str, question: Callable[[Any], Value]) -> Value:
        """The pilot remembers what it changes, but the rules never see it: a recording of the
        run holds only the keys."""
        if not self.habits.asks:
            return super().ask(purpose, question)
        sharing, before = self.take_turn(), self.save()
        for change in sharing.pilots_changes if purpose == "pilot" else []:
            change()
        answer = super().ask(purpose, question)
        changes = before.restore()
        if purpose == "pilot":
            sharing.pilots_changes = changes
        return answer

    def reset_pilot(self) -> None:
        self.take_turn().pilots_changes = []

    def draw(self, moment: Moment[Any], observer: Observer = NOBODY) -> "array[float]":
        """A picture leaves no trace, since there may be any number of them for one tick."""
        too_big = self.take_turn().size > MOST_BYTES_TO_CHECK_EACH_PICTURE
        if too_big and not self.habits.draws:
            return super().draw(moment, observer)
        before = self.save()
        picture = super().draw(moment, observer)
        if before.restore() and not self.habits.draws:
            self.habits.draws = True
            raise NewHabit
        return picture

    def snapshot(self) -> Snapshot:
        sharing = self.take_turn()
        tick, saved = self.tick, self.save()
        sharing.size = saved.size

        def runner() -> Runner:
            other = self.moved(tick, self.state)
            other.saved = saved
            return other

        return Snapshot(tick, saved.size, runner)

    def probe(self, questions: list[Callable[[Any], object]]) -> None:
        """Try the drawing and the questions, to find their habits on ticks that nobody looks at."""
        self.take_turn()
        before, habits, printed = self.save(), self.habits, self.copy.printed.pieces
        held_back, found = list(printed), False
        if not habits.draws:
            self.draw_unseen()
            found = habits.draws = bool(before.restore())
        if not habits.asks:
            for question in questions:
                super().ask("probe", question)
            habits.asks = bool(before.restore())
            found |= habits.asks
        printed.clear()
        printed += held_back
        if found:
            raise NewHabit


class OneWayRunner(FreshRunner):
    """For state that cannot be saved: going back takes a fresh import, and a replay from tick 0.

    Drawing cannot be undone either, so each tick is drawn just once, and the picture is kept.
    """

    drawn_tick = -1
    drawn_with: Settings
    picture: "array[float]"

    def advance(self, keys: Keys, observer: Observer = NOBODY) -> None:
        if self.drawn_tick != self.tick:
            self.draw_unseen()
        super().advance(keys, observer)

    def draw(self, moment: Moment[Any], observer: Observer = NOBODY) -> "array[float]":
        if self.drawn_tick != self.tick:
            self.picture = super().draw(replace(moment, blend=1), observer)
            self.drawn_tick, self.drawn_with = self.tick, dict(self.scene.settings)
        return self.picture

    @property
    def spent(self) -> bool:
        return self.drawn_tick == self.tick and self.drawn_with != self.scene.settings


def keeps_its_past(copy: GameCopy, scene: str) -> bool:
    return bool(copy.find(copy.find(scene).adapter).keeps_its_past)


def runner_for(
    copy: GameCopy, scene: str, settings: Settings, run: Run, habits: Habits, trace: Trace
) -> Runner:
    """The quickest kind that will do, at tick 0."""
    with copy.running():
        self_contained = not copy.only_numbers_differ and keeps_its_past(copy, scene)
    if copy.only_numbers_differ or self_contained:
        return Runner(copy, scene, settings, run)
    kind = OneWayRunner if habits.hides else InPlaceRunner
    return kind(copy, scene, settings, run, habits, trace)
