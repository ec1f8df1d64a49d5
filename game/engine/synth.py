"""Makes sound from numbers: a repeating wave that fades in and out."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.maths import TAU, clamp, lerp, sin
from game.engine.rng import Stream, between

SAMPLE_RATE = 22_050  # samples a second
LONGEST_SECONDS = 3


@dataclass(frozen=True)
class Sound:
    """A recipe for a sound, which `samples` turns into numbers."""

    wave: str  # "sine", "triangle", "square", "saw" or "noise"
    hz: float  # its pitch; for noise, where the filter cuts off
    end_hz: float
    seconds: float
    volume: float  # from 0 to 1
    attack: float = 0.004  # seconds from silence to full volume
    step_at: float = 0  # when to jump to end_hz; 0 glides there


def pitch(sound: Sound, t: float) -> float:
    """The sound's frequency, in cycles a second, t seconds in."""
    if sound.step_at:
        return sound.hz if t < sound.step_at else sound.end_hz
    return lerp(sound.hz, sound.end_hz, t / sound.seconds)


def oscillator(wave: str, phase: float) -> float:
    """The wave's height, -1 to 1, at a place in its cycle, 0 to 1."""
    match wave:
        case "sine":
            return sin(TAU * phase)
        case "triangle":
            return 4 * abs(phase - 0.5) - 1
        case "square":
            return 1 if phase < 0.5 else -1
        case "saw":
            return 2 * phase - 1
    raise ValueError(f"there is no wave named {wave!r}")


def tone(sound: Sound, times: list[float]) -> Iterator[float]:
    """Yield the wave's height at each time, as its pitch changes."""
    phase = 0.0
    for t in times:
        yield oscillator(sound.wave, phase)
        phase = (phase + pitch(sound, t) / SAMPLE_RATE) % 1


def noise(sound: Sound, times: list[float]) -> Iterator[float]:
    """Yield smoothed random numbers: a hiss, or a deeper rumble."""
    rng, level = Stream(int(sound.hz)), 0.0
    for t in times:
        chase = clamp(TAU * pitch(sound, t) / SAMPLE_RATE, 0.01, 1)
        level = lerp(level, between(rng, -1, 1), chase)
        yield level / (0.1 + 0.9 * chase + abs(level))  # within ±1


def envelope(sound: Sound, t: float) -> float:
    """The loudness t seconds in: from 0 up to 1, and back to 0."""
    if t < sound.attack:
        return t / sound.attack
    left = (sound.seconds - t) / (sound.seconds - sound.attack)
    return left * left * (3 - 2 * left)


def samples(sound: Sound) -> "array[int]":
    """The sound as 16-bit samples, the same on every machine."""
    if sound.seconds > LONGEST_SECONDS:
        raise ValueError(f"a sound lasts {LONGEST_SECONDS} s at most")
    count = int(sound.seconds * SAMPLE_RATE)
    times = [i / SAMPLE_RATE for i in range(count)]
    source = noise if sound.wave == "noise" else tone
    levels = (
        clamp(level * envelope(sound, t) * sound.volume, -1, 1)
        for t, level in zip(times, source(sound, times), strict=True)
    )
    return array("h", [round(32767 * level) for level in levels])
