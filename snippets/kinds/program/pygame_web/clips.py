"""What the mixer plays. Only the page decodes a sound: Python needs no more than its length."""

import re
from array import array
from contextlib import suppress
from os import PathLike, fsdecode
from typing import Any, NamedTuple

from snippets.kinds.program.pygame_web import machine, media
from snippets.kinds.program.pygame_web.missing import NotInThePage

# MIDI, tracker modules and other sounds that pygame plays, but whose headers give no length.
UNMEASURED = rb"(?s)MThd|RIFF....RMID|Extended Module|IMPM|.{44}SCRM|.{1080}(M.K.|.CHN|..CH|FLT.)"
UNMEASURED += rb"|Creative Voice|wvpk"
UNMEASURED_SECONDS = 30.0  # too short to be streamed: WebKit would wait for ever, and not refuse
OTHER_SIGN = bytes(level ^ 0x80 for level in range(256))

lengths: dict[str, float] = {}  # by key, since many games load a sound each time that it plays


class SampleFormat(NamedTuple):
    frequency: int = 44100
    size: int = -16  # bits a sample: negative if they have a sign, and -32 for floats
    channels: int = 2


class Clip(NamedTuple):
    file: media.File
    seconds: float


def of_file(given: Any) -> Clip:
    """Takes a path or a file object."""
    file = media.find(given)
    if file.key not in lengths:
        path = fsdecode(given) if isinstance(given, str | bytes | PathLike) else file.name
        lengths[file.key] = seconds_in(file, path.rpartition("/")[2])
    return Clip(file, lengths[file.key])


def seconds_in(file: media.File, name: str) -> float:
    with file.open() as opened:
        if re.match(UNMEASURED, opened.read(2000)):
            return UNMEASURED_SECONDS
    # Its first bytes say what it is, whatever its name. Only an MP3 may start with junk.
    header = header_of(file) or (name.lower().endswith(".mp3") and header_of(file, name))
    if not header:
        which = f"`{name}`" if name else "This file"
        raise machine.error(f"{which} is not a sound that pygame can read. Use WAV, Ogg or MP3.")
    seconds = float(header.duration or 0)
    if header.mime_type.startswith("audio/wav") and header.bitrate:  # it may have been cut short
        return min(seconds, float(8 * header.filesize / (1000 * header.bitrate)))
    return seconds


def header_of(file: media.File, name: str | None = None, tags: bool = False) -> Any:
    """Gives what tinytag reads there, or None if it is no sound."""
    from tinytag import TinyTag, TinyTagException  # late, since in a page it has to be fetched

    with file.open() as opened, suppress(TinyTagException):
        header = TinyTag.get(name, opened, tags=tags)
        return header if header.samplerate else None
    return None


def of_samples(samples: bytes, form: SampleFormat) -> Clip:
    """Makes a WAV file of them, for the page to play like any other."""
    frequency, size, channels = form
    width = abs(size) // 8
    frame = width * channels
    levels = bytearray(samples[: len(samples) // frame * frame])
    if size in (-8, 16):  # in a WAV, only samples of 8 bits have no sign
        levels[width - 1 :: width] = levels[width - 1 :: width].translate(OTHER_SIGN)
    layout = array("H", [3 if size == -32 else 1, channels]).tobytes()
    layout += array("I", [frequency, frequency * frame]).tobytes()
    layout += array("H", [frame, abs(size)]).tobytes()
    wave = chunk(b"RIFF", b"WAVE" + chunk(b"fmt ", layout) + chunk(b"data", bytes(levels)))
    return Clip(media.holding(wave), len(levels) / frame / frequency)


def chunk(name: bytes, content: bytes) -> bytes:
    return name + len(content).to_bytes(4, "little") + content


def samples_of(clip: Clip, form: SampleFormat) -> bytes:
    """Reads a plain WAV file in the mixer's format, by the nearest sample."""
    import wave

    refusal = NotInThePage("`get_raw`, for other than a plain WAV file and a mixer of size -16,")
    try:
        with clip.file.open() as file, wave.open(file, "rb") as sound:
            channels, width, rate, *_ = sound.getparams()
            frames = sound.readframes(sound.getnframes())
    except (wave.Error, EOFError):
        raise refusal from None
    if form.size != -16:
        raise refusal
    count = len(frames) // width // channels
    pairs, frames = bytearray(2 * count * channels), frames[: count * channels * width]
    pairs[1::2] = frames.translate(OTHER_SIGN) if width == 1 else frames[width - 1 :: width]
    if width > 1:
        pairs[::2] = frames[width - 2 :: width]
    if (rate, channels) == (form.frequency, form.channels):
        return bytes(pairs)
    levels, sides = array("h", pairs), [side % channels for side in range(form.channels)]
    starts = (n * rate // form.frequency * channels for n in range(count * form.frequency // rate))
    return array("h", (levels[start + side] for start in starts for side in sides)).tobytes()
