"""One of the game's sounds at a time, played once and laid out to be looked at."""

from dataclasses import dataclass

from game.engine import synth
from game.engine.canvas import Canvas
from game.engine.clock import TICK_RATE
from game.engine.controls import Controls
from game.engine.synth import Sound
from game.view import sounds
from snippets.scene import Knob, Moment, Watched
from snippets.scenes.kit.exhibit import Exhibit
from snippets.scenes.sound.scope import SIZE, draw_playhead, scope
from snippets.scenes.sound.takes import take_of
from snippets.variant import Body, Change, Value, Variant

PRESETS = {
    "coin": sounds.COIN,
    "shot": sounds.SHOT,
    "laser": sounds.LASER,
    "alarm": sounds.ALARM,
    "gulp": sounds.gulp(0.25),
    "splash": sounds.SPLASH,
    "boom": sounds.boom(1),
}
STARTS_TICK = 4


def knobs_for(preset: str, lens: float = 20) -> list[Knob]:
    return [
        Knob("preset", "Sound", preset, choices=tuple(PRESETS)),
        Knob("lens", "Magnify at", lens, 0, 100, 0.5, "%", reruns=False),
    ]


@dataclass
class Playing:
    sound: Sound
    ticks: int = 0


class Bench(Exhibit[Playing]):
    description = (
        "A sound drawn three ways: its whole wave, a few of its samples magnified, and its pitch."
    )
    size = SIZE
    ticks = 45
    poster_tick = 0
    audible = only_heard = True
    knobs = knobs_for("coin")

    def begin(self, seed: int, start: int) -> Playing:
        return Playing(PRESETS[self.settings["preset"]])

    def update(self, state: Playing, controls: Controls) -> None:
        state.ticks += 1

    def sounds(self, state: Playing) -> list[Sound]:
        return [state.sound] if state.ticks == STARTS_TICK else []

    def draw(self, canvas: Canvas, moment: Moment[Playing]) -> None:
        sound = moment.state.sound
        canvas.stamp(scope(sound, self.settings["lens"] / 100), 0, 0)
        if sound.seconds > 0:
            seconds = (moment.tick + moment.blend - 1 - STARTS_TICK) / TICK_RATE
            draw_playhead(canvas, seconds / sound.seconds)

    def watch(self, state: Playing) -> Watched:
        take = take_of(state.sound)
        lowest = min((hz for _, hz in take.pitches), default=None)
        return {
            "samples": len(take.levels),
            "last sample": f"{take.last_jump:.0%} of the peak",
            "lowest pitch": "none" if lowest is None else f"{lowest:.0f} Hz",
            "peak": take.peak,
        }

    def facts(self, state: Playing) -> object:
        return {"samples": take_of(state.sound).levels}

    def summary(self, state: Playing) -> str:
        return f"after {len(take_of(state.sound).levels):,} samples"


class Glide(Bench):
    knobs = knobs_for("shot")


COIN = "game/view/sounds.py:COIN"
SOFT_COIN = Variant("A sine", (Change(COIN, '"sine"', old='"square"'),))
LOW_COIN = Variant(
    "Two falling notes", (Value(COIN, 'Sound("square", 494, 330, 0.4, 0.12, step_at=0.08)'),)
)
ARCADE_JUMP = Variant("A glide", (Value(COIN, 'Sound("square", 200, 900, 0.25, 0.12)'),))

NO_ENVELOPE = Variant(
    "Full volume from start to finish",
    (Body("game/engine/synth.py:envelope", "return 1"),),
    measure="last sample",
)

PHASE_FROM_TIME = Variant(
    "The place in the cycle is pitch times time",
    (
        Change(
            "game/engine/synth.py:tone",
            """def tone(sound: Sound, times: list[float]) -> Iterator[float]:
    for t in times:
        phase = pitch(sound, t) * t % 1
        yield oscillator(sound.wave, phase)
""",
        ),
    ),
    measure="lowest pitch",
)


def sample_rate() -> str:
    return f"{synth.SAMPLE_RATE:,}"


def coin_samples() -> str:
    return f"{len(take_of(sounds.COIN).levels):,}"
