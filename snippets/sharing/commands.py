"""The page's orders for taking work away and bringing it back."""

from base64 import b64decode, b64encode
from math import inf
from typing import Any

from snippets.runtime import guard, status
from snippets.runtime.copies import Copies
from snippets.runtime.drafts import Drafts
from snippets.runtime.playback import LONGEST_FLIGHT_TICKS, Playback
from snippets.runtime.status import Data
from snippets.runtime.timeline import Run, Timeline, packed
from snippets.scene import Knob
from snippets.sharing import Refused, importing, links, projects
from snippets.sharing.carrying import Carried, carried
from snippets.source import Edits, Files, cut, splice


class Desk:
    def __init__(self, drafts: Drafts, playbacks: list[Playback]) -> None:
        self.drafts, self.playbacks = drafts, playbacks
        self.copies = playbacks[0].copies
        self.original = self.copies.original.files
        self.recordings = self.copies.original.module("game.engine.recording")

    def serve(self, errand: str, *arguments: Any) -> Data:
        try:
            return {"value": getattr(self, errand)(*arguments)}
        except (Refused, self.recordings.RecordingError) as refusal:
            return {"refused": str(refusal)}

    def carry(self, bench: Files) -> dict[str, Carried]:
        known = self.drafts.original
        edits = {ref: text for ref, text in self.drafts.typed.items() if text != cut(known, ref)}
        return carried(known, edits, bench)

    def recording(self, game: int) -> str:
        """Under the reader's edits, but with no switch, since no switch is downloaded."""
        playback = self.playbacks[game]
        line = playback.comparison.rival if playback.switch else playback.comparison.main
        return line.recording() if line else ""

    def project(self, game: int) -> str:
        """What has been typed goes into the zip even if it does not run: it is still their work."""
        recordable = self.playbacks[game].scene.cabinet_name and not self.drafts.problems
        edited = splice(self.drafts.original, self.drafts.typed)[0]
        run = self.recording(game) if recordable else ""
        return b64encode(projects.zipped(self.original, edited, run)).decode()

    def bring(self, game: int, name: str, content: str, showing: str) -> Data:
        """A file that the reader has picked: a zip, a recording, or one file of the game."""
        data = b64decode(content)
        if name.lower().endswith(".zip"):
            return {"files": importing.from_zip(self.original, data)}
        if name.lower().removesuffix(".txt").endswith(".py"):
            known = {showing: ""} | dict(self.drafts.original)
            return {"files": importing.from_file(known, name, data, showing)}
        if not name.lower().removesuffix(".txt").endswith(".json"):
            raise Refused(f"{name} is not a .zip, a .py file or a recording (.json).")
        run, playback = self.recordings.loads(data), self.playbacks[game]
        if run.cabinet != playback.scene.cabinet_name:
            raise Refused("This recording is of another game. `upriver watch FILE` plays it.")
        if len(run.controls) > LONGEST_FLIGHT_TICKS:
            raise Refused("This recording is over half an hour. `upriver watch FILE` plays it.")
        keys = bytearray(map(packed, run.controls))
        playback.load_run(Run(run.seed, run.start, len(keys), keys, run.title))
        return {"digest": run.digest}

    def link(self, game: int, edits: Edits) -> str:
        playback = self.playbacks[game]
        run = playback.run
        unpacked = Timeline.controls_of(self.copies.original)
        controls = self.recordings.spelled([unpacked[byte] for byte in run.keys])
        settings = {name: value for name, value in playback.settings.items() if name != "calm"}
        shown = dict(edits), playback.name, playback.switch, playback.beside, settings
        link = links.Link(*shown, run.seed, run.start, run.title, controls, run.ticks)
        return links.packed(link)

    def read_link(self, fragment: str, editors: Edits, switches: list[str]) -> Data:
        """What a link holds, with none of it run. `editors` is what each one opens on."""
        link = links.unpacked(fragment)
        before = {reference: editors.get(reference, "") for reference in link.edits}
        harmless = all(
            ref in editors
            and ref.partition(":")[0].endswith(".py")
            and links.only_numbers_differ(before[ref], text)
            for ref, text in link.edits.items()
        )
        names = [playback.name for playback in self.playbacks]
        link = link._replace(scene=namesake(link.scene, names))
        game = names.index(link.scene) if link.scene else 0
        return {
            "edits": link.edits,
            "harmless": harmless,
            "diffs": {ref: links.differences(before[ref], t) for ref, t in link.edits.items()},
            "game": game,
            "memory": self.tried(link, names[game]),
            "switch": [namesake(link.switch, switches), link.beside],
        }

    def tried(self, link: links.Link, scene: str) -> Data:
        """The link's run and settings, once they have been seen to suit the unedited scene."""
        keys = bytearray(map(packed, self.recordings.script(link.controls)))
        limits = [
            (link.seed, self.recordings.MAX_SEED),
            (link.start, self.recordings.MAX_START),
            (link.ticks, LONGEST_FLIGHT_TICKS),
            (len(keys), link.ticks),
        ]
        trial = Playback(copies := Copies(self.original), scene)
        trial.settings |= link.settings if link.scene == scene else {}
        trial.run = Run(link.seed, link.start, link.ticks, keys, link.title)
        try:
            if not all(0 <= number <= most for number, most in limits):
                raise ValueError
            if not all(suits(knob, trial.settings[knob.name]) for knob in trial.scene.knobs):
                raise ValueError
            trial.catch_up(1, inf)
            trial.comparison.picture(0, 1, False)
        except (Exception, guard.EndlessLoop):
            raise Refused(links.DAMAGED) from None
        finally:
            copies.close()
        return status.memory(trial)


def namesake(name: str, known: list[str]) -> str:
    """Goes by the last part of a dotted name, so that a link outlives a move between modules."""
    return next((other for other in known if other.split(".")[-1] == name.split(".")[-1]), "")


def suits(knob: Knob, value: Any) -> bool:
    if knob.choices:
        return value in knob.choices
    if isinstance(knob.default, bool):
        return isinstance(value, bool)
    return isinstance(value, int | float) and knob.low <= value <= knob.high
