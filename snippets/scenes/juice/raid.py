"""One run that sets off every effect, beside a twin world that has no view at all."""

from copy import deepcopy
from dataclasses import dataclass
from typing import cast

from game.engine.canvas import RIGHT, Canvas
from game.engine.clock import TICK_RATE
from game.engine.controls import Controls
from game.engine.digest import digest
from game.engine.effects import FLASH_REST_TICKS
from game.sim.space import HEIGHT, WIDTH
from game.sim.state import World
from game.sim.step import step
from game.view import palette
from snippets.scene import Knob, Moment, Watched
from snippets.scenes.kit.flight import Game
from snippets.scenes.kit.set_piece import Placed, SetPiece, Tracked
from snippets.variant import Body, Change, Variant

EFFECTS = "shake", "flash", "slow motion", "freeze", "speed lines", "moon"
DIGEST_TICKS = 30  # any more often, and nobody could read it
PANEL_HEIGHT = 64


@dataclass(kw_only=True)
class Twinned(Tracked):
    twin: World  # moved on by the rules alone
    digests: tuple[str, str]
    ticks: int = 0
    seconds: float = 0.0


class Raid(SetPiece):
    description = (
        "At full throttle the jet shoots a ship, a depot and a bridge, then crashes. Underneath, "
        "the digest of its world is compared with that of a world with no effects."
    )
    placed = [
        Placed("ship", 0, 392),
        Placed("depot", 0, 612),
        Placed("bridge", 0, 912),
        Placed("ship", 0, 1202),
    ]
    size = WIDTH, HEIGHT + PANEL_HEIGHT
    seed = 7
    keys = (
        "20, 25 faster, 10 faster fire, 25 faster, 10 faster fire, 60 faster, 10 faster fire, "
        "115 faster, 55"
    )
    poster_tick = 179
    knobs = [Knob(name.replace(" ", "_"), name.capitalize(), True) for name in EFFECTS]
    shown = ["pace", "real seconds"]

    def effects_off(self) -> frozenset[str]:
        unticked = {name for name in EFFECTS if not self.settings[name.replace(" ", "_")]}
        return super().effects_off() | unticked

    def begin(self, seed: int, start: int) -> Game:
        game = super().begin(seed, start)
        twin = deepcopy(game.world)
        return Twinned(game.world, game.show, twin=twin, digests=(digest(game.world), digest(twin)))

    def update(self, state: Game, controls: Controls) -> None:
        pair = cast(Twinned, state)
        pair.seconds += 1 / (TICK_RATE * self.pace(state))
        super().update(state, controls)
        twin, jet = pair.twin, pair.twin.jet
        step(twin, controls)
        if twin.jet is not jet:
            self.new_life(twin)
        pair.ticks += 1
        if pair.ticks % DIGEST_TICKS == 0:
            pair.digests = digest(pair.world), digest(twin)

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        super().draw(canvas, moment)
        draw_digests(canvas, *cast(Twinned, moment.state).digests)

    def watch(self, state: Game) -> Watched:
        pair = cast(Twinned, state)
        return {
            "pixels adrift": abs(pair.twin.scroll - pair.world.scroll),
            **super().watch(state),
            "pace": float(self.pace(state)),
            "real seconds": pair.seconds,
        }


def draw_digests(canvas: Canvas, ours: str, twins: str) -> None:
    canvas.rect(0, HEIGHT, WIDTH, PANEL_HEIGHT, palette.SHADOW)
    ink = palette.FRIEND if ours == twins else palette.ENEMY
    for y, name, text in (HEIGHT + 12, "this run", ours), (HEIGHT + 38, "rules alone", twins):
        canvas.text(name, 16, y, 14, palette.STEEL)
        canvas.text(text, WIDTH - 16, y, 14, ink, RIGHT)


SLOW_THE_WORLD = Variant(
    "Slow the world, not the clock",
    (
        Change(
            "game/view/show.py:animate",
            old="        react(show, world, event)\n",
            new="        react(show, world, event)\n"
            "    for pace, _ in show.effects.slowdowns:\n"
            "        world.speed *= pace\n",
        ),
        Body("game/engine/effects.py:pace", "return 1.0"),
    ),
    measure="pixels adrift",
)


def flashes_a_second() -> str:
    return f"{TICK_RATE / FLASH_REST_TICKS:.2g}"
