"""pygame.mixer.music."""

from math import inf
from operator import index
from typing import Any

from snippets.kinds.program.pygame_web import clips, machine, tracks
from snippets.kinds.program.pygame_web.tracks import Voice, ready, stepped


def load(filename: Any, namehint: str = "") -> None:
    music, clip = ready().music, clips.of_file(filename)
    unload()
    music.clip = clip


def unload() -> None:
    """Waits for a fade to end, as pygame does."""
    music = ready().music
    if (voice := music.voice) and voice.fading_out and voice.ends < inf:
        machine.current.wait(voice.ends - machine.current.now)
        ready().catch_up(voice.ends)
    music.voice = music.queued = music.clip = None


def _loaded() -> clips.Clip:
    if clip := ready().music.clip:
        return clip
    raise machine.error("music not loaded. Call `pygame.mixer.music.load` first.")


def _passes(loops: int) -> float:
    """For music, 1 plays it once, as 0 does."""
    return inf if index(loops) < 0 else max(1, loops)


def _place(clip: clips.Clip, seconds: float) -> float:
    """Gives it in milliseconds. An MP3 can be sent beyond its end, and then ends."""
    if not 0 <= seconds <= clip.seconds:
        header = clips.header_of(clip.file)
        if header and header.mime_type != "audio/mpeg":
            raise machine.error(
                f"The music lasts {clip.seconds:.1f} seconds: {seconds} is not in it."
            )
    return 1000 * max(0, min(seconds, clip.seconds))


def play(loops: int = 0, start: float = 0.0, fade_ms: int = 0) -> None:
    voice = Voice(_loaded(), None, _passes(loops), index(fade_ms))
    voice.start = _place(voice.clip, max(0, start))
    ready().music.begin(voice, machine.current.now)


def queue(filename: Any, namehint: str = "", loops: int = 0) -> None:
    ready().music.queued = Voice(clips.of_file(filename), None, _passes(loops))


def stop() -> None:
    mixer = ready()
    mixer.music.queued = None
    mixer.end(mixer.music, machine.current.now)


def fadeout(time: int) -> None:
    music, now, time = ready().music, machine.current.now, max(0, index(time))
    music.queued = None
    if voice := music.voice:
        voice.silent_age, voice.fade_out = voice.age(now) + time * voice.fade(now), time


def pause() -> None:
    if voice := ready().music.voice:
        voice.pause(machine.current.now)


def unpause() -> None:
    if voice := ready().music.voice:
        voice.unpause(machine.current.now)


def rewind() -> None:
    if ready().music.voice:
        set_pos(0)


def set_pos(pos: float) -> None:
    if not (voice := ready().music.voice):
        raise machine.error("Music isn't playing")
    voice.seek(machine.current.now, _place(voice.clip, pos))


def get_pos() -> int:
    """Gives how long it has played for, wherever in the tune that began."""
    voice = ready().music.voice
    return round(voice.age(machine.current.now)) if voice else -1


def get_busy() -> bool:
    machine.current.hurry("ticks")
    voice = ready().music.voice
    return voice is not None and voice.paused_at is None


def set_volume(volume: float) -> None:
    music = ready().music
    music.volume = stepped(volume, music.volume)


def get_volume() -> float:
    return ready().music.volume


def set_endevent(event_type: int = 0) -> None:
    mixer = tracks.mixer()
    mixer.catch_up(machine.current.now)
    mixer.music.end_event = index(event_type)


def get_endevent() -> int:
    return tracks.mixer().music.end_event


def get_metadata(filename: Any = None, namehint: str = "") -> dict[str, str]:
    clip = _loaded() if filename is None else clips.of_file(filename)
    header = clips.header_of(clip.file, tags=True)
    tags = header.as_dict() if header else {}
    return {name: tags.get(name, [""])[0] for name in ("title", "album", "artist", "copyright")}
