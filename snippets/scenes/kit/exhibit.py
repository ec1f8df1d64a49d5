"""A scene to watch, in which the controls do nothing."""

from game.engine.controls import Controls
from snippets.scene import Scene, State


class Exhibit(Scene[State]):
    playable = False

    def pilot(self, state: State) -> Controls:
        return Controls()
