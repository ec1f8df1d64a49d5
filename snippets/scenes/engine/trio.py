"""Three cabinets, run by one loop that cannot tell them apart."""

from typing import Any

from game.cabinets.dodger.cabinet import DODGER
from game.cabinets.lander.cabinet import LANDER
from game.engine import cabinet as cabinets
from game.engine.cabinet import Cabinet, Sitting
from game.engine.canvas import Canvas
from game.engine.controls import Controls
from game.engine.effects import pace
from game.engine.phases import Phase
from game.engine.synth import Sound
from game.upriver import UPRIVER
from game.view import palette
from snippets.scene import Knob, Moment, Scene, Watched
from snippets.scenes.kit.flight import unwanted
from snippets.variant import Change, Variant

Sittings = dict[str, Sitting[Any, Any]]

CABINETS: dict[str, Cabinet[Any, Any]] = {"Lander": LANDER, "Upriver": UPRIVER, "Dodger": DODGER}
SCREENS = [(0, 0, 426, 568), (430, 0, 210, 282), (430, 286, 210, 282)]  # x, y, width, height


class Trio(Scene[Sittings]):
    description = (
        "A lunar lander, the river shooter and a lane dodger all run at once, "
        "one on a large screen and two on small ones."
    )
    key_help = "Left and right steer. Space burns or fires."
    size = 640, 568
    seed = 2
    ticks = 450
    poster_tick = 215
    knobs = [
        Knob("yours", "You play", "Lander", choices=tuple(CABINETS)),
        Knob("shared", "Send your controls to all three", False),
    ]
    shown = ["ticks played"]

    @property
    def yours(self) -> str:
        return str(self.settings["yours"])

    def seated(self, name: str, seed: int) -> Sitting[Any, Any]:
        off = unwanted(self.settings)
        return cabinets.sit_down(CABINETS[name], seed, off=off)

    def begin(self, seed: int, start: int) -> Sittings:
        return {name: self.seated(name, seed) for name in CABINETS}

    def update(self, state: Sittings, controls: Controls) -> None:
        for name, cabinet in CABINETS.items():
            world = state[name].world
            if name == self.yours or self.settings["shared"]:
                cabinets.update(cabinet, state[name], controls)
            elif world.phase == Phase.OVER:
                state[name] = self.seated(name, world.seed + 1)
            else:
                cabinets.update(cabinet, state[name], cabinet.pilot(world))

    def pilot(self, state: Sittings) -> Controls:
        return CABINETS[self.yours].pilot(state[self.yours].world)

    def draw(self, canvas: Canvas, moment: Moment[Sittings]) -> None:
        canvas.rect(0, 0, *self.size, palette.SHADOW)
        names = sorted(CABINETS, key=lambda name: name != self.yours)
        for name, (x, y, width, height) in zip(names, SCREENS, strict=True):
            cabinet = CABINETS[name]
            scale = height / cabinet.size[1]
            left = x + (width - scale * cabinet.size[0]) / 2
            with canvas.moved(left, y, scale):
                cabinets.draw(cabinet, moment.state[name], canvas, moment.blend)

    def summary(self, state: Sittings) -> str:
        return CABINETS[self.yours].summary(state[self.yours].world)

    def facts(self, state: Sittings) -> object:
        return {name: sitting.world for name, sitting in state.items()}

    def watch(self, state: Sittings) -> Watched:
        return {"ticks played": state[self.yours].show.ticks}

    def pace(self, state: Sittings) -> float:
        return pace(state[self.yours].show.effects)

    def sounds(self, state: Sittings) -> list[Sound]:
        return list(state[self.yours].show.sounds)

    def usual_sounds(self) -> list[Sound]:
        return list(CABINETS[self.yours].sounds)


UPDATE = "game/engine/cabinet.py:update"
STEP = "    cabinet.step(sitting.world, controls)\n"

TWICE = Variant("Call step twice a tick", (Change(UPDATE, STEP * 2, old=STEP),))

ONLY_ON_EVENTS = Variant(
    "Do nothing until a control changes",
    (
        Change(
            UPDATE,
            old=STEP + "    sitting.show.sounds = []\n",
            new="    sitting.show.sounds = []\n"
            "    if controls == sitting.world.held:\n"
            "        return\n" + STEP,
        ),
    ),
    measure="ticks played",
)
