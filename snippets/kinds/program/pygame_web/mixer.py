"""pygame.mixer. It keeps track of what is playing, and the page makes that so."""

from copy import copy
from math import inf
from operator import index
from os import PathLike
from typing import Any, Self

from snippets.kinds.program.pygame_web import clips, machine, media, tracks
from snippets.kinds.program.pygame_web import music as music
from snippets.kinds.program.pygame_web.missing import NotInThePage, missing
from snippets.kinds.program.pygame_web.tracks import CENTRE, Track, Voice, ready, stepped

LONGEST_PATH = 255


def pre_init(
    frequency: int = 0, size: int = 0, channels: int = 0, *_: object, **__: object
) -> None:
    tracks.mixer().preferred = _format((frequency, size, channels), clips.SampleFormat())


def init(frequency: int = 0, size: int = 0, channels: int = 0, *_: object, **__: object) -> None:
    if get_init():
        return
    mixer = tracks.mixer()
    frequency, size, channels = _format((frequency, size, channels), mixer.preferred)
    if size not in (8, -8, 16, -16, 32):
        raise ValueError(f"unsupported size {size}")
    channels = min(6, max(1, channels // 2 * 2))
    mixer.format = clips.SampleFormat(frequency, -32 if size == 32 else size, channels)
    machine.current.started.add("mixer")


def _format(given: tuple[int, int, int], usual: clips.SampleFormat) -> clips.SampleFormat:
    return clips.SampleFormat(
        *(index(own) or other for own, other in zip(given, usual, strict=True))
    )


def get_init() -> tuple[int, ...] | None:
    return tuple(tracks.mixer().format) if "mixer" in machine.current.started else None


def quit() -> None:
    machine.current.started.discard("mixer")
    tracks.mixer().reset()


def get_driver() -> str:
    ready()
    return "webaudio"


def get_sdl_mixer_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 9, 0


class Sound:
    def __init__(self, *given: Any, **named: Any) -> None:
        if len(given) + len(named) != 1 or named.keys() - {"file", "buffer", "array"}:
            raise TypeError("Sound takes one argument: a file, `buffer=` or `array=`")
        (source,), form = given or named.values(), ready().format
        self._volume_ = 1.0
        self._raw_: bytes | None = None
        if "file" in named or (given and _is_file(source)):
            self._clip_ = clips.of_file(source)
            return
        try:
            samples = memoryview(source.get_raw() if isinstance(source, Sound) else source)
        except TypeError:
            raise TypeError(f"Unrecognized argument (type {type(source).__name__})") from None
        if "array" in named:
            _check_array(samples, form)
        self._raw_ = samples.tobytes()
        self._clip_ = clips.of_samples(self._raw_, form)

    def __getattr__(self, name: str) -> Any:
        raise missing("pygame.mixer.Sound", name)

    def __repr__(self) -> str:
        return f"<Sound {self._clip_.file.name or self._clip_.file.key[:8]}>"

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> "Channel | None":
        mixer, voice = ready(), self._voice_(loops, maxtime, fade_ms)
        for number, track in enumerate(mixer.channels):
            if number >= mixer.reserved and not track.voice and voice.length:
                track.volume = 1
                track.begin(voice, machine.current.now)
                return Channel(number)
        return None

    def _voice_(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> Voice:
        passes = inf if index(loops) < 0 else loops + 1
        most = maxtime if index(maxtime) > 0 else inf
        return Voice(self._clip_, self, passes, index(fade_ms), most)

    def _channels_(self) -> "list[Channel]":
        return [channel for channel in _busy_channels() if channel.get_sound() is self]

    def stop(self) -> None:
        for channel in self._channels_():
            channel.stop()

    def fadeout(self, time: int) -> None:
        index(time)
        for channel in self._channels_():
            channel.fadeout(time)

    def set_volume(self, value: float) -> None:
        ready()
        self._volume_ = stepped(value, self._volume_)

    def get_volume(self) -> float:
        return self._volume_

    def get_num_channels(self) -> int:
        return len(self._channels_())

    def get_length(self) -> float:
        return self._clip_.seconds

    def get_raw(self) -> bytes:
        return clips.samples_of(self._clip_, ready().format) if self._raw_ is None else self._raw_

    def copy(self) -> Self:
        return copy(self)


def _is_file(source: object) -> bool:
    """Bytes are samples, unless they spell the path of a file."""
    if isinstance(source, bytes):
        return len(source) <= LONGEST_PATH and bool(media.named(source.decode(errors="replace")))
    return isinstance(source, str | PathLike) or hasattr(source, "read")


def _check_array(samples: memoryview, form: clips.SampleFormat) -> None:
    if form.channels == 1 and samples.ndim != 1:
        raise ValueError("Array must be 1-dimensional for mono mixer")
    if form.channels > 1 and (samples.shape or ())[1:] != (form.channels,):
        raise ValueError("Array must be 2-dimensional for stereo mixer")
    if 8 * samples.itemsize != abs(form.size):
        raise NotInThePage("An array whose numbers are not of the mixer's size")


class Channel:
    def __init__(self, id: int) -> None:
        if not 0 <= index(id) < get_num_channels():
            raise IndexError("invalid channel index")
        self._id_ = id

    def __getattr__(self, name: str) -> Any:
        raise missing("pygame.mixer.Channel", name)

    def __repr__(self) -> str:
        return f"<Channel {self._id_}>"

    @property
    def id(self) -> int:
        return self._id_

    @property
    def _track_(self) -> Track:
        """A channel that `set_num_channels` has taken away plays nothing."""
        channels = ready().channels
        return channels[self._id_] if self._id_ < len(channels) else Track()

    def play(self, sound: Sound, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        voice, track = _checked(sound)._voice_(loops, maxtime, fade_ms), self._track_
        while track.voice:
            self.stop()
        track.begin(voice, machine.current.now)

    def queue(self, sound: Sound) -> None:
        if self._track_.voice:
            self._track_.queued = _checked(sound)._voice_()
        else:
            self.play(sound)

    def stop(self) -> None:
        ready().end(self._track_, machine.current.now)

    def pause(self) -> None:
        if voice := self._track_.voice:
            voice.pause(machine.current.now)

    def unpause(self) -> None:
        if voice := self._track_.voice:
            voice.unpause(machine.current.now)

    def fadeout(self, time: int) -> None:
        voice, now, time = self._track_.voice, machine.current.now, max(0, index(time))
        if voice and not voice.fading_out and self._track_.volume:
            level = voice.fade(now)
            voice.silent_age, voice.fade_out = voice.age(now) + time, time / level if level else inf

    def set_volume(self, left: float, right: float | None = None) -> None:
        track = self._track_
        if right is not None:
            track.volume, track.pan = 1, (stepped(left, 0), stepped(right, 0))
            return
        track.pan = CENTRE
        if self._fade_() == 1:  # since a fade goes on as it began
            track.volume = stepped(left, track.volume)

    def set_source_location(self, angle: float, distance: float) -> None:
        if not 0 <= distance < 256:
            raise ValueError("distance out of range, expected (0, 255)")
        near, far_ear = max(0, 1 - distance / 255), abs(angle % 180 - 90) / 90
        self._track_.pan = (near * far_ear, near) if angle % 360 < 180 else (near, near * far_ear)

    def _fade_(self) -> float:
        voice = self._track_.voice
        return voice.fade(machine.current.now) if voice else 1

    def get_volume(self) -> float:
        return stepped(self._track_.volume * self._fade_(), 0)

    def get_busy(self) -> bool:
        machine.current.hurry("ticks")
        return bool(self._track_.voice)

    def get_sound(self) -> Sound | None:
        return voice.sound if (voice := self._track_.voice) else None

    def get_queue(self) -> Sound | None:
        return voice.sound if (voice := self._track_.queued) else None

    def set_endevent(self, type: int = 0) -> None:
        self._track_.end_event = index(type)

    def get_endevent(self) -> int:
        return self._track_.end_event


SoundType, ChannelType = Sound, Channel


def _checked(sound: object) -> Sound:
    if not isinstance(sound, Sound):
        raise TypeError(f"A channel plays a `pygame.mixer.Sound`, not {type(sound).__name__}")
    return sound


def _busy_channels() -> list[Channel]:
    return [Channel(number) for number, track in enumerate(ready().channels) if track.voice]


def stop() -> None:
    for channel in _busy_channels():
        channel.stop()


def pause() -> None:
    for channel in _busy_channels():
        channel.pause()


def unpause() -> None:
    for channel in _busy_channels():
        channel.unpause()


def fadeout(time: int) -> None:
    for channel in _busy_channels():
        channel.fadeout(time)


def get_busy() -> bool:
    machine.current.hurry("ticks")
    return bool(get_init() and _busy_channels())


def find_channel(force: bool = False) -> Channel | None:
    """Gives the first that is idle, or by force the one that has been playing for longest."""
    busy = []
    for number, track in enumerate(ready().channels):
        if not track.voice:
            return Channel(number)
        busy.append((track.voice.began, -number))
    return Channel(-min(busy)[1]) if force and busy else None


def set_num_channels(count: int) -> None:
    mixer = ready()
    if index(count) >= 0:
        for track in mixer.channels[count:]:
            mixer.end(track, machine.current.now)
        mixer.channels[count:] = map(Track, range(len(mixer.channels), count))


def get_num_channels() -> int:
    machine.current.need("mixer")
    return len(tracks.mixer().channels)


def set_reserved(count: int) -> int:
    mixer = ready()
    mixer.reserved = max(0, min(index(count), len(mixer.channels)))
    return mixer.reserved
