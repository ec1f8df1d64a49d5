"""A scene that keeps Upriver inside a state of its own, with more beside it."""

from typing import Protocol, TypeVar

from game.engine.controls import Controls
from game.engine.synth import Sound
from game.upriver import UPRIVER
from snippets.scene import Scene
from snippets.scenes.kit.flight import Game


class HoldsGame(Protocol):
    game: Game


State = TypeVar("State", bound=HoldsGame)


class Host(Scene[State]):
    def pilot(self, state: State) -> Controls:
        return UPRIVER.pilot(state.game.world)

    def summary(self, state: State) -> str:
        return UPRIVER.summary(state.game.world)

    def facts(self, state: State) -> object:
        return state.game.world

    def usual_sounds(self) -> list[Sound]:
        return list(UPRIVER.sounds)
