"""Upriver with each crash on show, and the same under its state diagram."""

from game.engine import cabinet
from game.engine.canvas import LEFT, RIGHT, Canvas
from game.engine.clock import TICK_RATE
from game.engine.controls import Controls
from game.engine.effects import pace
from game.engine.phases import Phase
from game.engine.synth import Sound
from game.engine.words import counted
from game.sim import collisions, step
from game.sim.space import HEIGHT, WIDTH, jet_distance
from game.sim.state import Thing, World
from game.upriver import UPRIVER
from game.view import palette, sprites
from snippets.scene import Knob, Moment, Tone, Watched
from snippets.scenes.death.crash_log import CrashLog, logged_tick
from snippets.scenes.kit import diagram
from snippets.scenes.kit.diagram import draw_diagram
from snippets.scenes.kit.flight import unwanted
from snippets.scenes.kit.host import Host

FIRST_ROW = 220  # of the game's picture: the diagram stands in for what is above it
PANEL_HEIGHT = diagram.SIZE[1]
SCORE_HEIGHT = 48


class Ambush(Host[CrashLog]):
    """Lists the calls to `crash`. Each new game has a ship in the jet's way."""

    size = WIDTH, HEIGHT
    seed, start = 7, 900
    lives = 3

    def ships(self) -> int:
        return 1

    def begin(self, seed: int, start: int) -> CrashLog:
        off = unwanted(self.settings)
        game = cabinet.sit_down(UPRIVER, seed, start, self.title, off)
        if not self.title:
            self.lay_ambush(game.world)
        return CrashLog(game)

    def lay_ambush(self, world: World) -> None:
        """Anchor ships dead ahead, with a helicopter beyond them and no checkpoint in sight."""
        x, here = world.jet.x, jet_distance(world.scroll)
        berths = [x] if self.ships() == 1 else [x - 25, x + 25]
        world.things = [Thing("ship", berth, here + 230, last_x=berth) for berth in berths]
        world.things.append(Thing("helicopter", x, here + 520, last_x=x))
        world.spawner.next_distance = here + 700
        world.lives, world.checkpoint = self.lives, 0
        world.jet.timers.clear()

    def update(self, state: CrashLog, controls: Controls) -> None:
        world, waiting = state.game.world, state.game.world.phase == Phase.TITLE
        logged_tick(state, controls)
        if waiting and world.phase == Phase.PLAYING:
            self.lay_ambush(world)

    def draw(self, canvas: Canvas, moment: Moment[CrashLog]) -> None:
        cabinet.draw(UPRIVER, moment.state.game, canvas, moment.blend)
        draw_crashes(canvas, moment.state, SCORE_HEIGHT)

    def watch(self, state: CrashLog) -> Watched:
        world = state.game.world
        return {
            "phase": world.phase.value,
            "lives": world.lives,
            "score": world.score,
            "calls to crash": state.calls,
            "ticks of wreck seen": state.wreck_ticks,
            "ticks in this phase": world.phase_ticks,
        }

    def mark(self, state: CrashLog) -> tuple[str, Tone] | None:
        for tick, (source, target, granted) in reversed(state.requests):
            if tick == state.tick and granted:
                return f"{source} to {target}", "cool"
            if tick == state.tick:
                return f"{source} to {target}, refused", "red"
        return None

    def pace(self, state: CrashLog) -> float:
        return pace(state.game.show.effects)

    def sounds(self, state: CrashLog) -> list[Sound]:
        return state.game.show.sounds


class Machine(Ambush):
    """Shows the game under its state diagram."""

    size = WIDTH, PANEL_HEIGHT + HEIGHT - FIRST_ROW

    def draw(self, canvas: Canvas, moment: Moment[CrashLog]) -> None:
        state, world = moment.state, moment.state.game.world
        with canvas.moved(0, PANEL_HEIGHT - FIRST_ROW):
            cabinet.draw(UPRIVER, state.game, canvas, moment.blend)
        refused = [(r.source, r.target) for _, r in state.requests if not r.granted]
        draw_diagram(canvas, world.phase, state.taken, refused)
        if world.phase != Phase.TITLE:
            canvas.text(f"{world.score:06}", WIDTH - 12, 16, 14, palette.TEXT, RIGHT)
            for life in range(min(world.lives, 4)):
                canvas.stamp(sprites.JET, WIDTH - 26 - 34 * life, 172, scale=0.85)
        if world.phase != Phase.PAUSED:  # the pause sign goes in the same place
            draw_crashes(canvas, state, PANEL_HEIGHT)


def draw_crashes(canvas: Canvas, log: CrashLog, first_row: float) -> None:
    for row, (tick, before, after) in enumerate(log.crashes[-2:]):
        top = first_row + 26 * row
        cost = f"lives {before} → {after}" if after != before else "no life lost"
        canvas.rect(0, top, WIDTH, 26, palette.SHADOW, 0.72)
        canvas.text(f"tick {tick}: crash()", 12, top + 6, 13, palette.TEXT, LEFT)
        canvas.text(cost, WIDTH - 12, top + 6, 13, palette.PLAYER, RIGHT)


class Crash(Ambush):
    description = "The jet flies into a ship and explodes. A second later there is a new jet."
    keys = "100, 30 fire, 65"
    poster_tick = 90
    knobs = [Knob("ships", "In the way", "one ship", choices=("one ship", "two ships"))]
    shown = ["lives", "calls to crash"]

    def ships(self) -> int:
        return 1 if self.settings["ships"] == "one ship" else 2


class TwoShips(Machine):
    description = (
        "The jet clips two ships at once, under a diagram of the game's five phases. "
        "The present phase is lit, and so is the arrow that led to it."
    )
    keys, poster_tick, shown = Crash.keys, Crash.poster_tick, Crash.shown

    def ships(self) -> int:
        return 2


class Tour(Machine):
    description = (
        "A whole game with one life: the title, play, a pause, a crash, a pause that is "
        "refused, game over and the title again. The diagram lights each phase."
    )
    title = True
    lives = 1
    keys = "39, 1 fire, 39, 1 pause, 49, 1 pause, 64, 1 pause, 29, 1 pause, 94, 1 fire, 50"
    poster_tick = 105
    shown = ["lives", "ticks in this phase"]


def transitions() -> str:
    return str(len(diagram.allowed_moves()))


def cost_of_two_ships() -> str:
    scene = TwoShips({})
    state = scene.begin(scene.seed, scene.start)
    world = state.game.world
    world.scroll = world.things[0].distance - jet_distance(0)
    collisions.hit_things(world)
    lost = scene.lives - world.lives
    return counted(lost, "life", "lives")


def dying_seconds() -> str:
    return f"{step.DYING_TICKS / TICK_RATE:.2f}"
