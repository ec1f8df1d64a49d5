"""What the mixer is playing, by the run's clock. Times are in milliseconds.

Nothing is done on each tick. Whoever looks at the mixer first ends what has run out by then.
"""

from collections import deque
from dataclasses import dataclass, field
from itertools import count
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple

from snippets.kinds.program.pygame_web import event, machine
from snippets.kinds.program.pygame_web.clips import Clip, SampleFormat

CHANNELS = 8
LOUDEST = 128  # a volume has this many steps
CENTRE = 1.0, 1.0
RING_MS = 250  # the page starts a sound a little late, so it is left this much longer to finish

numbers = count()  # shared by all runs, so that the page never takes one voice for another


@dataclass(eq=False)
class Voice:
    """One playing of a clip. Its age is how long it has played, not counting pauses."""

    clip: Clip
    sound: Any = None  # the Sound, unless it is music
    passes: float = 1
    fade_in: float = 0
    most: float = inf  # the age at which it is cut off
    start: float = 0  # where it is at age 0, counting through all its passes
    began: float = 0  # each pause puts this later
    paused_at: float | None = None
    silent_age: float = inf  # when a fade out ends...
    fade_out: float = 0  # ...and how long that would take from full volume
    number: int = field(default_factory=numbers.__next__)

    @property
    def length(self) -> float:
        return 1000 * self.clip.seconds

    @property
    def span(self) -> float:
        return self.length and self.length * self.passes

    @property
    def ends(self) -> float:
        lasts = min(self.span - self.start, self.most, self.silent_age)
        return self.began + lasts if self.paused_at is None else inf

    @property
    def fading_out(self) -> bool:
        return self.silent_age < inf

    def age(self, now: float) -> float:
        return (now if self.paused_at is None else self.paused_at) - self.began

    def fade(self, now: float) -> float:
        """Gives the share of its volume that fading leaves it."""
        age = self.age(now)
        rising = age / self.fade_in if self.fade_in > 0 else 1
        falling = (self.silent_age - age) / self.fade_out if self.fade_out > 0 else 1
        return max(0, min(1, rising, falling))

    def pause(self, now: float) -> None:
        if self.paused_at is None:
            self.paused_at = now

    def unpause(self, now: float) -> None:
        self.began, self.paused_at = now - self.age(now), None

    def seek(self, now: float, place: float) -> None:
        """Goes to a place in the present pass."""
        age = self.age(now)
        passed = self.length and (self.start + age) // self.length * self.length
        self.start, self.number = passed + place - age, next(numbers)


@dataclass(eq=False)
class Track:
    """A channel, or the music. It plays one voice at a time."""

    channel: int | None = None
    voice: Voice | None = None
    queued: Voice | None = None
    clip: Clip | None = None  # the latest, which for the music is the one that is loaded
    volume: float = 1
    pan: tuple[float, float] = CENTRE
    end_event: int = 0

    def begin(self, voice: Voice, now: float) -> None:
        self.voice, self.clip, voice.began = voice, voice.clip, now

    @property
    def levels(self) -> tuple[float, float]:
        return self.volume * self.pan[0], self.volume * self.pan[1]


class Heard(NamedTuple):
    voice: Voice
    levels: tuple[float, float]  # of its track, on the left and on the right


class Mixer:
    def __init__(self) -> None:
        self.format = self.preferred = SampleFormat()
        self.endings: list[tuple[float, Any]] = []  # when, and the event that is yet to be posted
        self.music = Track()
        self.reset()

    def reset(self) -> None:
        self.channels = [Track(channel) for channel in range(CHANNELS)]
        self.reserved = 0
        self.music = Track(volume=(LOUDEST - 1) / LOUDEST, end_event=self.music.end_event)
        self.ringing: deque[Heard] = deque(maxlen=4 * CHANNELS)  # those that ran out last

    def catch_up(self, now: float) -> None:
        for track in self.music, *self.channels:
            while (voice := track.voice) and voice.ends <= now:
                self.ringing.append(Heard(voice, track.levels))
                self.end(track, voice.ends)

    def end(self, track: Track, now: float) -> None:
        """Ends its voice, if it has one, and begins any that is queued."""
        if not track.voice:
            return
        if track.end_event:
            told = {} if track.channel is None else {"code": track.channel}
            self.endings.append((now, event.Event(track.end_event, told)))
        following, track.voice, track.queued, track.pan = track.queued, None, None, CENTRE
        if following:
            track.begin(following, now)

    def post_endings(self) -> None:
        self.catch_up(machine.current.now)
        endings, self.endings = self.endings, []
        for _, ending in sorted(endings, key=itemgetter(0)):
            event.post(ending)

    def heard(self, now: float) -> list[Heard]:
        """Says what sounds at a time that the program, which may be waiting, has reached."""
        self.catch_up(now)
        tracks = self.music, *self.channels
        voices = [Heard(track.voice, track.levels) for track in tracks if track.voice]
        for each in self.ringing:
            age, voice = each.voice.age(now), each.voice
            if now < voice.ends + RING_MS and age < min(voice.most, voice.silent_age):
                voices.append(each)
        return [each for each in voices if each.voice.paused_at is None and each.voice.began <= now]


def mixer() -> Mixer:
    """Gives the running program's, whether or not it has been initialised."""
    found: Mixer = machine.current.mixer or Mixer()
    machine.current.mixer = found
    return found


def ready() -> Mixer:
    """Gives the mixer as it is by now, or pygame's error if it has not been initialised."""
    machine.current.need("mixer")
    mixer().catch_up(machine.current.now)
    return mixer()


def stepped(volume: float, present: float) -> float:
    """Gives the volume that pygame sets. A negative one changes nothing."""
    if not hasattr(volume, "__float__"):
        raise TypeError(f"a volume must be a number from 0 to 1, not {type(volume).__name__}")
    steps = int(min(1, volume) * LOUDEST)
    return present if steps < 0 else steps / LOUDEST
