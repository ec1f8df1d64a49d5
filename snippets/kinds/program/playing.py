"""Plays a plain pygame program. It only ever runs forwards, and what it showed is kept."""

import json
from array import array
from dataclasses import dataclass
from math import inf
from typing import Any
from zlib import crc32

from snippets.core.importing import output
from snippets.core.messages import Saves, Voice
from snippets.core.replay import slicing
from snippets.core.replay.adapter import Adapter, BaseScene, Keys, Moment, Watched
from snippets.kinds.program import MAIN, PROGRAM
from snippets.kinds.program.pygame_web import media, painter, pixels
from snippets.kinds.program.pygame_web.media import Shelf
from snippets.kinds.program.pygame_web.pictures import Picture
from snippets.kinds.program.pygame_web.surface import Surface
from snippets.kinds.program.running.controls import controls_of
from snippets.kinds.program.running.devices import INPUTS
from snippets.kinds.program.running.film import Frame, Window
from snippets.kinds.program.running.folder import Folder
from snippets.kinds.program.running.program import Program
from snippets.kinds.program.running.take import Take
from snippets.kinds.program.running.voices import Voices
from snippets.source import Files

FILM_BYTES, RETAKE_BYTES = 150_000_000, 40_000_000


@dataclass
class ProgramState:
    tick: int
    window: Window  # on a tick that has been thinned out, this is right only once it is drawn
    controls: str  # as JSON
    values: Watched  # that the scene has read from the program


class ProgramScene(BaseScene[ProgramState]):
    kind = "program"
    description = "Your pygame program."
    main = "main.py"  # the file that is run
    ticks = 180
    poster_tick = 20  # early, since a dragged number has to be played up to it
    ghosted = traced = False
    key_help = "The keyboard and the mouse go to your program."
    uncut = "pointer", "controls"

    def read(self, program: Any) -> Watched:
        """Gives what a traced scene watches, from the program's variables after a tick."""
        return {}

    def summary(self, state: ProgramState) -> str:
        status = state.window.status
        return f"with this note: {status[:-1]}" if status else f"showing “{state.window.caption}”"

    def watch(self, state: ProgramState) -> Watched:
        (_, caption, pointer, status), controls = state.window, state.controls
        usual = {"caption": caption, "pointer": pointer, "controls": controls, "status": status}
        return state.values | usual


class Alone(ProgramScene):
    """Plays a link's or a web download's program, which has no run but the player's."""

    ticks = 0


class ProgramAdapter(Adapter[ProgramState]):
    scene: ProgramScene
    inputs = tuple(INPUTS)
    longest_flight = inf

    def __init__(self, scene: ProgramScene, files: Files) -> None:
        super().__init__(scene, files)
        Shelf.can_be_added_to = not (scene.path or isinstance(scene, Alone))
        self.main = scene.path or PROGRAM + (files.get(MAIN) or scene.main)
        own = {p: text for p, text in files.items() if p.startswith(PROGRAM) and p != MAIN}
        self.sources = {self.main: files.get(self.main, "")} | own
        self.voices = Voices()
        self.retake: Take | None = None  # for the ticks that the film has thinned out
        # For each tick:
        self.keys_held = bytearray()
        self.events: dict[int, list[str]] = {}
        self.values: list[Watched] = []  # if the scene is traced
        self.checksums = array("I")  # of all the pictures up to it
        self.afresh = bytearray()  # did it show a picture that owes nothing to the last?

    @classmethod
    def forget_page(cls) -> None:
        media.shelf = media.Shelf({})
        pixels.free_what_can_be()

    @classmethod
    def state_is_whole(cls, only_numbers_edited: bool) -> bool:
        """Its state is only a place in the film, whatever the program keeps."""
        return True

    def can_branch_at(self, tick: int) -> bool:
        return tick + 1 >= len(self.checksums)

    def begin(self, seed: int, start: int) -> ProgramState:
        self.seed = seed
        controls = json.dumps(controls_of(self.sources, self.main))  # first, to share its parse
        self.take = self.new_take(FILM_BYTES if self.outset.recorded else 0)
        self.play(0)
        return ProgramState(0, self.take.frame.window, controls, next(iter(self.values), {}))

    def new_program(self) -> Program:
        return Program(self.sources, self.main, self.seed, outset=self.outset)

    def new_take(self, budget: int) -> Take:
        return Take(self.new_program(), self.scene.size, budget)

    def hear(self, events: list[str]) -> None:
        self.events[self.take.program.tick + 1] = events

    def advance(self, state: ProgramState, keys: Keys) -> None:
        state.tick += 1
        if state.tick > self.take.program.tick:
            self.play(keys)
        if frame := self.take.frame_at(state.tick):
            state.window = frame.window
        if self.values:
            state.values = self.values[state.tick]

    def play(self, keys: Keys) -> None:
        take, flips = self.take, self.take.program.machine.flips
        take.play(self.held(keys), self.events.get(take.program.tick + 1, []))
        self.ending, picture = take.ending, take.frame.picture
        if self.ending and self.scene.path:
            raise self.ending.error  # so that the last text that worked goes back in
        if not self.outset.recorded:
            self.events.clear()
            return
        if self.scene.traced:
            self.values.append(self.scene.read(take.program.modules["__main__"]))
        flipped = take.program.machine.flips > flips
        self.keys_held.append(keys)
        self.checksums.append(self.checksum(len(self.checksums), picture))
        self.afresh.append(not picture or (flipped and picture.is_afresh()))

    def checksum(self, tick: int, picture: Picture | None) -> int:
        return crc32(picture.name if picture else b"", self.checksums[tick - 1] if tick else 0)

    def at_hand(self, tick: int) -> int:
        return tick if self.retake and self.retake.film.get(tick) else self.take.film.nearest(tick)

    def draw(self, moment: Moment[ProgramState]) -> Picture | bytes:
        picture, window = self.take.frame_at(moment.tick) or self.retaken(moment.tick)
        self.size, moment.state.window, self.progress = window.size, window, 1
        return picture or b""

    def retaken(self, tick: int) -> Frame:
        """Plays the program again as far as a tick, which may take many turns."""
        output.stream.divert(output.Printed())  # it was noted the first time round
        try:
            done = 0
            while not (frame := self.retake and self.retake.film.get(tick)):
                if not self.retake or self.retake.program.tick > tick:
                    self.retake = self.new_take(RETAKE_BYTES)
                following = self.retake.program.tick + 1
                self.progress = following / (tick + 1)
                slicing.allow(done)
                held, events = self.held(self.keys_held[following]), self.events.get(following, [])
                self.retake.play(held, events)
                done += 1
            return frame
        finally:
            output.stream.put_back()

    def side_by_side(self, left: Picture | bytes, right: Picture | bytes, x: int) -> Picture:
        both = Surface((x + self.size[0], self.size[1]))
        for picture, place in (left, 0), (right, x):
            if isinstance(picture, Picture):
                both.blit(Surface._showing_(picture, see_through=False), (place, 0))
        return both._picture_()

    def for_the_page(self, picture: Picture | bytes) -> object:
        if isinstance(picture, bytes):
            return picture
        return painter.copy_for_the_page(picture.pixels().number)

    def facts(self, state: ProgramState) -> str:
        return json.dumps({"pictures": self.checksums[state.tick], "window": state.window})

    def saves(self) -> Saves:
        folder = self.take.program.folder
        return folder.saves() if isinstance(folder, Folder) else {}

    def playing(self, state: ProgramState) -> list[Voice]:
        return self.voices.of(self.take.program)


ADAPTER = ProgramAdapter
