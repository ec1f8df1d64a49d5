"""Tells the page what a program's mixer is playing. Only a flight is heard, so none is kept."""

from base64 import b64encode
from math import inf

from snippets.core.messages import Voice
from snippets.kinds.program.pygame_web.tracks import Heard
from snippets.kinds.program.running.program import Program


class Voices:
    def __init__(self) -> None:
        self.told: set[str] = set()  # the keys of those that the page last heard of

    def of(self, program: Program) -> list[Voice]:
        mixer, now = program.machine.mixer, program.machine.until
        playing = mixer.heard(now) if mixer and not program.ended else []
        told, self.told = self.told, set()
        return [self.described(each, now, told) for each in playing]

    def described(self, heard: Heard, now: float, told: set[str]) -> Voice:
        voice, (left, right) = heard
        file, place = voice.clip.file, voice.start + voice.age(now)
        volume = voice.fade(now) * (voice.sound._volume_ if voice.sound else 1)
        is_new = file.key not in told and file.key not in self.told
        self.told.add(file.key)
        return {
            "number": voice.number,
            "key": file.key,
            "file": file.name,
            "content": b64encode(file.content).decode() if is_new else "",
            "length": voice.clip.seconds,
            "seconds": place / 1000,
            "passes": int(voice.passes) if voice.passes < inf else None,
            "left": volume * left,
            "right": volume * right,
        }
