"""Plays a scene on Upriver's engine, with the engine's own loop, input, canvas and synthesiser."""

from array import array
from collections.abc import Callable

from game.engine import digest, stand_ins, synth
from game.engine.canvas import CLIP, MOVE, RESTORE, Canvas
from game.engine.clock import Clock
from game.engine.controls import Controls, Latch, hold, merged, names, next_held
from game.engine.loop import run_paced_frame
from snippets.core.replay.adapter import Adapter, Keys
from snippets.scene import Moment, Scene, State
from snippets.source import Files


class CabinetAdapter(Adapter[State]):
    scene: Scene[State]
    inputs = Controls._fields
    pause_input = "pause"
    sound_files = "game/engine/synth.py", "game/engine/maths.py", "game/engine/rng.py"

    def __init__(self, scene: Scene[State], files: Files) -> None:
        super().__init__(scene, files)
        self.clock, self.latch = Clock(), Latch()

    def begin(self, seed: int, start: int) -> State:
        return self.scene.begin(seed, start)

    def advance(self, state: State, keys: Keys) -> None:
        self.scene.update(state, merged([self.held(keys)]))

    def draw(self, moment: Moment[State]) -> "array[float]":
        canvas = Canvas()
        self.scene.draw(canvas, moment)
        return array("d", canvas.calls)

    def side_by_side(self, left: "array[float]", right: "array[float]", x: int) -> "array[float]":
        return self.placed(right, x) + self.placed(left, 0)

    def placed(self, picture: "array[float]", x: float) -> "array[float]":
        opening = array("d", [MOVE, 5, x, 0, 0, 1, 1, CLIP, 4, 0, 0, *self.scene.size])
        return opening + picture + array("d", [RESTORE, 0, RESTORE, 0])

    def facts(self, state: State) -> str:
        return digest.plain(self.scene.facts(state))

    def digest(self, state: State) -> str:
        return str(digest.digest(self.scene.facts(state)))

    def pilot(self, state: State) -> Keys:
        return self.keys(names(self.scene.pilot(state)))

    def paused(self, state: State) -> bool:
        return self.scene.paused(state)

    def set_clock(self, seed: int, tick: int, purpose: str) -> None:
        stand_ins.set_clock(seed, tick, purpose)

    def play_frame(
        self,
        elapsed: float,
        devices: list[set[str]],
        state: Callable[[], State],
        advance: Callable[[Keys], None],
    ) -> float:
        def update() -> None:
            advance(self.keys(next_held(self.latch)))

        def pace() -> float:
            return self.scene.pace(state())

        blends = [1.0]
        hold(self.latch, devices)
        run_paced_frame(self.clock, elapsed, pace, update, blends.append)
        return blends[-1]

    def sounds(self, state: State) -> list[synth.Sound]:
        return self.scene.sounds(state)

    def usual_sounds(self) -> list[synth.Sound]:
        return self.scene.usual_sounds()

    def samples(self, sound: synth.Sound) -> tuple[int, bytes]:
        return synth.SAMPLE_RATE, synth.samples(sound).tobytes()


ADAPTER = CabinetAdapter
