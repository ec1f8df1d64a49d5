"""Where a game is in its run, whether it is moving, and who has the controls."""

from snippets.core.messages import PlayState


class Playhead:
    def __init__(self, tick: int) -> None:
        self.tick = tick
        self.state: PlayState = "ready"
        self.flying = False  # does the reader have the controls?
        self.pinned = False  # has the reader chosen this tick, to watch it change?
        self.looping = False  # did it start by itself, to go round until the reader steps in?
        self.speed = 1.0

    @property
    def playing(self) -> bool:
        return self.state == "playing"

    def play_from(self, tick: int, flying: bool = False) -> None:
        self.tick, self.state, self.flying, self.pinned = tick, "playing", flying, False
        self.looping = False

    def pause(self, pinned: bool) -> None:
        self.state, self.pinned, self.looping = "paused", pinned and not self.flying, False

    def pin(self, tick: int) -> None:
        self.tick, self.flying = tick, False
        self.pause(pinned=True)
